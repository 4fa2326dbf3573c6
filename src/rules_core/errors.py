"""Refusals, each with a message that a player can act on."""


class InputError(ValueError):
    """Input was refused. `field` names the argument at fault, so a form can point at it."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class RuleError(InputError):
    """The rules do not allow this."""


class FormatError(InputError):
    """A file, link or save cannot be read."""


class ReplayError(RuleError):
    """An event in a list is illegal where it stands. `number` counts from 1."""

    def __init__(self, number: int, event_type: str, reason: str) -> None:
        super().__init__(f"Event {number} ({event_type}): {reason}")
        self.number = number
        self.reason = reason


def require(allowed: object, reason: str, field: str = "") -> None:
    if not allowed:
        raise RuleError(reason, field)


def within(value: int, least: int, most: int, what: str, field: str = "") -> int:
    if not least <= value <= most:
        raise RuleError(f"{what} must be from {least} to {most}, not {value}.", field)
    return value
