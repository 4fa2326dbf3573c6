"""How the values in a file's blocks are read. Each problem is noted, and reading goes on."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, dataclass, field, fields
from enum import StrEnum
from functools import lru_cache
from typing import Any

from rules_core.battle.awards import Currency
from rules_core.errors import FormatError
from rules_core.files import schema
from rules_core.scenario_files.formula import Formula
from rules_core.words import LONGEST_NAME, listed, quoted

LARGEST_NUMBER = 100_000
MOST_ITEMS = 100

Path = tuple[str | int, ...]
_RANGE = re.compile(r"(-?\d{1,6})\s*(?:(?:[-–—]|to)\s*(-?\d{1,6})|(\+|or more)|(-|or less))?")
_INCHES_IN = {
    **dict.fromkeys(("", '"', "″", "”", "in", "inches"), 1.0),
    **dict.fromkeys(("'", "′", "’", "ft", "feet"), 12.0),
    "cm": 1 / 2.54,
}


def slug(text: object) -> str:
    """One spelling for a key or a name, whatever its case, spaces and underscores."""
    return _slug(str(text))


@lru_cache(maxsize=512)
def _slug(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "").replace("'", "")
    return "-".join(re.findall(r"[^\W_]+", plain))


def label(name: str) -> str:
    """A name as it is shown: `gate-held` becomes "Gate held", and "Hit-and-Run" stays."""
    return re.sub("[-_]", " ", name).capitalize() if name.islower() else name


def did_you_mean(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches  # Only a faulty file needs it.

    options = list(known)
    if close := get_close_matches(word[:LONGEST_NAME], options, n=1):
        return f"did you mean `{close[0]}`?"
    shown = [f"`{each}`" for each in options[:25]]
    return f"expected {listed(shown, 'or')}." if shown else "this file has none of those."


@dataclass(frozen=True)
class Fault:
    path: Path
    message: str
    is_about_others: bool = False
    """Whether another part of the file could put it right."""


@dataclass(frozen=True)
class Place:
    """Where a value stands, and what reading the file has found so far."""

    path: Path = ()
    currencies: Mapping[str, Currency] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    formulas: list[tuple[Path, Formula]] = field(default_factory=list)

    def at(self, *steps: str | int) -> "Place":
        return Place((*self.path, *steps), self.currencies, self.faults, self.formulas)

    def note(self, message: str) -> None:
        """The message follows the name of the key at fault."""
        key = next((step for step in reversed(self.path) if isinstance(step, str)), "")
        self.faults.append(Fault(self.path, f"`{key[:LONGEST_NAME]}`: {message}"))


class WrongKindError(Exception):
    """A value is not the kind of thing that its key takes."""


@dataclass(frozen=True)
class Kind:
    """What a key takes. `about` says so to an author. `inner` is the record inside it, if any."""

    about: str
    convert: Callable[[Any, Place], Any]
    inner: Any = None
    words: tuple[str, ...] = ()

    def read(self, value: object, place: Place, otherwise: Any = None) -> Any:
        try:
            return self.convert(value, place)
        except WrongKindError:
            found = "a table" if isinstance(value, dict) else quoted(value)
            place.note(f"this takes {self.about}, not {found}.")
        except FormatError as error:
            place.note(str(error)[:1].lower() + str(error)[1:])
        return otherwise


def key(default: Any, kind: Kind, about: str) -> Any:
    """A field of a record, and its line in the manual. A `default` of `...` makes it required."""
    metadata = {"kind": kind, "about": about, "required": default is ...}
    if isinstance(default, dict):
        return field(default_factory=dict, metadata=metadata)
    return field(default=None if default is ... else default, metadata=metadata)


def keys_of(record: Any) -> dict[str, Any]:
    """Its fields, by the key that a file uses."""
    return {slug(each.name): each for each in fields(record) if each.metadata}


def _expect(is_right: object) -> None:
    if not is_right:
        raise WrongKindError


def text(longest: int = schema.LONGEST_TEXT) -> Kind:
    def convert(value: object, _: Place) -> str:
        _expect(isinstance(value, str) and value.strip())
        if len(str(value)) > longest:
            raise FormatError(f"This has at most {longest} characters.")
        return schema.read(str, value, "text")

    return Kind('words in "quotes"', convert)


def whole(least: int = 0, most: int = LARGEST_NUMBER) -> Kind:
    def convert(value: object, _: Place) -> int:
        _expect(
            re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", str(value)) and least <= int(str(value)) <= most
        )
        return int(str(value))

    return Kind(f"a whole number from {least:,} to {most:,}", convert)


def _length(value: object, _: Place) -> float:
    found = re.fullmatch(r"(-?[0-9]{1,4}(?:\.[0-9]{1,15})?)\s*+(.*)", str(value).strip().lower())
    if not found or found[2] not in _INCHES_IN:
        raise WrongKindError
    return float(found[1]) * _INCHES_IN[found[2]]


def _flag(value: object, _: Place) -> bool:
    _expect(slug(value) in ("true", "yes", "false", "no"))
    return slug(value) in ("true", "yes")


def _target(value: object, place: Place) -> int:
    target: int = whole(1, 6).convert(str(value).strip().removesuffix("+"), place)
    return target


def _formula(value: object, place: Place) -> Formula:
    _expect(isinstance(value, int | float | str))
    if isinstance(value, bool) or re.fullmatch(r"\s*[-+]?[0-9]+\s*", str(value)):
        number = int(value) if isinstance(value, bool) else NUMBER.convert(value, place)
        return Formula.of(number)
    formula = Formula.parsed(str(value))
    place.formulas.append((place.path, formula))
    return formula


NAME, TEXT = text(LONGEST_NAME), text()
NUMBER = whole(-LARGEST_NUMBER)
LENGTH = Kind('inches, or a length such as `"4ft"` or `"30cm"`', _length)
FLAG = Kind("`true` or `false`", _flag, words=("true", "false"))
TARGET = Kind('a D6 roll such as `"4+"`', _target)
FORMULA = Kind('a number, or a formula in "quotes"', _formula)


def one_of(options: Iterable[StrEnum | str]) -> Kind:
    known = {str(each): each for each in options}

    def convert(value: object, _: Place) -> object:
        _expect(isinstance(value, str))
        if slug(value) not in known:
            raise FormatError(f"There is no {quoted(value)}: {did_you_mean(slug(value), known)}")
        return known[slug(value)]

    return Kind(listed((f'`"{each}"`' for each in known), "or"), convert, words=tuple(known))


def many(kind: Kind, most: int = MOST_ITEMS, *, exactly: int = 0) -> Kind:
    """A list, or unless it needs `exactly` so many, one item by itself."""

    def convert(value: object, place: Place) -> tuple[Any, ...]:
        if not isinstance(value, list):
            _expect(not exactly)
            return (kind.convert(value, place),)
        _expect(len(value) == exactly or not exactly)
        if len(value) > most:
            raise FormatError(f"This list has at most {most} items.")
        items = [kind.read(item, place.at(index)) for index, item in enumerate(value)]
        _expect(None not in items or not exactly)
        return tuple(item for item in items if item is not None)

    about = (
        f"a list of {exactly}, each {kind.about}" if exactly else f"{kind.about}, or a list of them"
    )
    return Kind(about, convert, kind.inner, kind.words)


def either(about: str, kinds: Mapping[type, Kind], otherwise: Kind) -> Kind:
    def convert(value: object, place: Place) -> Any:
        return kinds.get(type(value), otherwise).convert(value, place)

    inner = next((each.inner for each in (*kinds.values(), otherwise) if each.inner), None)
    return Kind(about, convert, inner)


def _entries(value: Any, most: int) -> list[tuple[str, Any]]:
    _expect(isinstance(value, dict))
    if len(value) > most:
        raise FormatError(f"There can be at most {most} of these.")
    return list(value.items())


def named(kind: Kind, most: int = MOST_ITEMS) -> Kind:
    """Things that the author names. A list of names stands for things with nothing more to say."""

    def convert(value: object, place: Place) -> dict[str, Any]:
        if isinstance(value, list) and all(isinstance(each, str) for each in value):
            value = {each: {} for each in value}
        things: dict[str, Any] = {}
        for name, each in _entries(value, most):
            if not slug(name) or len(name) > LONGEST_NAME or slug(name) in things:
                place.at(name).note(f"a name needs 1 to {LONGEST_NAME} letters, and is used once.")
            elif (thing := kind.read(each, place.at(name))) is not None:
                vars(thing).update(
                    key=slug(name), name=thing.name or label(NAME.read(name, place, ""))
                )
                things[slug(name)] = thing
        return things

    return Kind(f"names, each with {kind.about}", convert, kind.inner)


@dataclass(frozen=True)
class Band:
    """A run of numbers, such as 3–5 or 6+, and what it leads to."""

    least: int
    most: int
    value: Any

    def __str__(self) -> str:
        if self.most == _ENDLESS or self.least == -_ENDLESS:
            return f"{self.least}+" if self.most == _ENDLESS else f"{self.most} or less"
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"


_ENDLESS = 10**9


def in_band(bands: Iterable[Band], number: Any, otherwise: Any = None) -> Any:
    return next((band.value for band in bands if band.least <= number <= band.most), otherwise)


def banded(kind: Kind) -> Kind:
    def convert(value: object, place: Place) -> tuple[Band, ...]:
        bands: list[Band] = []
        for span, each in _entries(value, MOST_ITEMS):
            found = _RANGE.fullmatch(span.strip().lower().replace("−", "-"))
            if not found or (found[2] and int(found[2]) < int(found[1])):
                place.at(span).note('write a number, or a range such as "3-5" or "6+".')
                continue
            least = -_ENDLESS if found[4] else int(found[1])
            most = _ENDLESS if found[3] else int(found[2] or found[1])
            if clash := next((b for b in bands if b.least <= most and least <= b.most), None):
                place.at(span).note(f"this overlaps {clash}.")
            elif (read := kind.read(each, place.at(span))) is not None:
                bands.append(Band(least, most, read))
        return tuple(sorted(bands, key=lambda band: band.least))

    return Kind(f'ranges such as `"1-2"` and `"3+"`, each with {kind.about}', convert, kind.inner)


AMOUNT = many(FORMULA)


def record(kind: Any, short: Mapping[type, str] | None = None) -> Kind:
    """`short` gives the key that a bare value of each type stands for.

    A record with the field `pays` also takes each currency as a key.
    """
    known, pays = keys_of(kind), "pays" in kind.__dataclass_fields__

    def convert(value: Any, place: Place) -> Any:
        if short and type(value) in short:
            value = {short[type(value)]: value}
        given: dict[str, Any] = {"pays": {}} if pays else {}
        seen: set[str] = set()
        for typed, each in _entries(value, MOST_ITEMS):
            name, here = slug(typed), place.at(typed)
            if name in seen:
                here.note("this is given twice.")
            elif name in known:
                found = known[name].metadata["kind"].read(each, here, MISSING)
                given |= {} if found is MISSING else {known[name].name: found}
            elif pays and name in place.currencies:
                given["pays"][place.currencies[name]] = AMOUNT.read(each, here) or (Formula.of(0),)
            elif len(place.faults) > MOST_ITEMS:
                here.note("there is no such key.")  # A suggestion for each would take too long.
            else:
                here.note(did_you_mean(name, [*known, *place.currencies] if pays else known))
            seen.add(name)
        for name in (n for n in known if known[n].metadata["required"] and n not in seen):
            place.faults.append(
                Fault(place.path, f"`{name}` is missing. {known[name].metadata['about']}", True)
            )
        return kind(**given)

    return Kind("a table of keys", convert, kind)
