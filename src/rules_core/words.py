"""Names as people type them, and small pieces of English."""

import unicodedata
from collections.abc import Iterable

from rules_core.errors import RuleError, require

LONGEST_NAME = 60


def tidy(text: str) -> str:
    """One line, single-spaced, with each accent spelled one way."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def checked_name(text: str, field: str = "name") -> str:
    name = tidy(text)
    require(name, "A name cannot be blank.", field)
    require(len(name) <= LONGEST_NAME, f"A name has at most {LONGEST_NAME} characters.", field)
    return name


def require_distinct(names: Iterable[str], field: str = "name") -> None:
    """A clash is reported against `field-N`, where N is the position of the repeat."""
    seen: set[str] = set()
    for position, name in enumerate(names):
        if name.casefold() in seen:
            raise RuleError(f"The name {name} is used twice.", f"{field}-{position}")
        seen.add(name.casefold())


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def quoted(value: object) -> str:
    """A stranger's value, short and on one line, for a message."""
    text = repr(value) if isinstance(value, str) else tidy(str(value))
    return text if len(text) <= 40 else text[:39] + "…"
