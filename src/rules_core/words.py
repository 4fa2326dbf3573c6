"""Names as people type them, and small pieces of English."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rules_core.errors import RuleError, require

LONGEST_NAME = 60
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}


class _RightToLeft(str):
    """Text that would draw the numbers beside it into its own order, and turn 7–2 into 2–7.

    Formatting puts it between Unicode isolates, so it is safe in any sentence. Stored, compared or
    shown alone, it is just the text that was typed.
    """

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return f"\u2068{super().__format__(spec)}\u2069"


def tidy(text: str) -> str:
    """One line, single-spaced, with each accent spelled one way."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if text.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return _RightToLeft(text)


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


@lru_cache(maxsize=1024)
def likeness(name: str) -> str:
    """Equal for names that differ only in case, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", re.sub("[´ʼ]", "", name).casefold().replace("-", " "))
    return " ".join("".join(each for each in plain if each.isalnum() or each == " ").split())


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *rest, last = [format(item) for item in items] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def in_turn(items: Iterable[object]) -> str:
    return ", ".join(map(format, items))


def possessive(name: str, apostrophe: str = "'") -> str:
    return f"{name}{apostrophe}{'' if name[1:].endswith(('s', 'S')) else 's'}"


def with_verb(name: str, singular: str, either: str) -> str:
    """Saxons are many and Marcus is one, so a name like theirs gets words that suit `either`."""
    many = name[1:].casefold().endswith(("s", "z", "men", "folk")) or " and " in name or "&" in name
    return f"{name} {either if many else singular}"


def wins(name: str) -> str:
    return with_verb(name, "wins", "won")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def quoted(value: object) -> str:
    """A stranger's value, short and on one line, for a message."""
    text = repr(value) if isinstance(value, str) else tidy(str(value))
    return text if len(text) <= 40 else text[:39] + "…"
