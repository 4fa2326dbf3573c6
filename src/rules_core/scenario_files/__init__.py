"""A scenario written as one Markdown file: a second way to put the engine's parts together.

Reading a file needs `reading`. Playing one needs only its rules as plain values, which is also how
a save carries them.
"""
