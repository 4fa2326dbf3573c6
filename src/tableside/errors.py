class BuildError(Exception):
    """A command cannot go on. The message is one line that says what to do."""
