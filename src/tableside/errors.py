class BuildError(Exception):
    """A command cannot go on. The message is one line that says what to do."""


class ReportedError(Exception):
    """A command failed, and has already printed why."""
