"""Widgets and maps for any scenario that is written as a file."""
