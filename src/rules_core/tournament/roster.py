"""A sign-up sheet, what each of its columns means, and which of its rows are entrants."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules_core.errors import FormatError, InputError, RuleError, require
from rules_core.files import schema
from rules_core.tournament import headings
from rules_core.tournament.entrants import HIGHEST_RATING, MOST_ENTRANTS, Entrant
from rules_core.tournament.sheets import Row
from rules_core.words import checked_name, listed, quoted

FIELD = "roster"
_LIST_MARK = re.compile(r"([0-9]{1,3}[.)]|[-*•]) +")
_REPEATS_NAMED = 8


class Meaning(StrEnum):
    NONE = "none"
    NAME = "name"
    PLAYER = "player"
    FIRST_NAME = "first-name"
    LAST_NAME = "last-name"
    RATING = "rating"

    @property
    def label(self) -> str:
        return "Not used" if self is Meaning.NONE else self.replace("-", " ").capitalize()


@dataclass(frozen=True)
class LeftOut:
    reason: str
    """Such as "a total"."""
    is_sure: bool = True


@dataclass(frozen=True)
class Roster:
    gangs: tuple[Entrant, ...]
    notes: tuple[str, ...] = ()
    """How the text was understood, for the organiser to check."""


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Row]
    meanings: Sequence[Meaning]
    left_out: Mapping[int, LeftOut]
    """By line."""
    header: Row | None = None
    doubt: str = ""
    """What cannot be told about the columns."""

    @property
    def questions(self) -> list[str]:
        """What only the organiser can settle."""
        unsure = (
            f"Line {row.line}, {quoted(first_cell(row))}, {why.reason}."
            for row in self.rows
            if (why := self.left_out.get(row.line)) and not why.is_sure
        )
        return [*filter(None, [self.doubt]), *unsure]

    def column(self, meaning: Meaning) -> int | None:
        return self.meanings.index(meaning) if meaning in self.meanings else None

    def title(self, column: int) -> str:
        heading = self.header.cell(column) if self.header else ""
        return f"the column {quoted(heading)}" if heading else f"column {column + 1}"

    def names_in(self, row: Row) -> tuple[str, str]:
        """The entrant and its player. With no column of names, the players are the entrants."""

        def said(*meanings: Meaning) -> str:
            cells = (headings.name_in(row.cell(self.column(each))) for each in meanings)
            return " ".join(filter(None, cells))

        player = said(Meaning.PLAYER) or said(Meaning.FIRST_NAME, Meaning.LAST_NAME)
        if Meaning.NAME not in self.meanings:
            return player, ""
        is_nobody = headings.is_unknown(player) or headings.why_no_name(player) == "a date"
        return said(Meaning.NAME), "" if is_nobody else player

    def roster(self) -> Roster:
        """Raises an InputError that names the cause, and the line if one is at fault."""
        for meaning in set(self.meanings) - {Meaning.NONE}:
            twice = f"Two columns are marked “{meaning.label}”: keep one."
            require(self.meanings.count(meaning) == 1, twice, FIELD)
        named = set(self.meanings) - {Meaning.NONE, Meaning.RATING}
        require(named or not self.rows, "No column holds names: say which one does.", FIELD)
        rows = [row for row in self.rows if row.line not in self.left_out]
        is_list = all(_LIST_MARK.match(self.names_in(row)[0]) for row in rows)
        entrants = {row.line: self._entrant(row, is_list) for row in rows}
        _require_once_each(entrants)
        many = f"An event takes up to {MOST_ENTRANTS} entrants; this roster has {len(entrants)}."
        require(len(entrants) <= MOST_ENTRANTS, many, FIELD)
        return Roster(tuple(entrants.values()), tuple(self._notes()))

    def _entrant(self, row: Row, is_list: bool) -> Entrant:
        name, player = self.names_in(row)
        if player and not name:
            raise FormatError(f"Line {row.line}: {quoted(player)} has no gang or crew.", FIELD)
        name = _LIST_MARK.sub("", name, count=1) if is_list else name
        if instead := headings.why_no_name(name):
            raise FormatError(f"Line {row.line}: {quoted(name)} is {instead}, not a name.", FIELD)
        written = row.cell(self.column(Meaning.RATING))
        digits = re.match(r"[0-9]{1,3}([,. ][0-9]{3})\b|[0-9]{1,5}(?![0-9])", written)
        rating = int(re.sub(r"\D", "", digits[0])) if digits else None
        rating = None if (rating or 0) > HIGHEST_RATING else rating
        return Entrant(_checked(name, row.line), player and _checked(player, row.line), rating)

    def _notes(self) -> Iterator[str]:
        if len(self.meanings) == 1 and not self.header:
            yield "Each line is one name."
        else:
            for column, meaning in enumerate(self.meanings):
                if meaning is not Meaning.NONE:
                    yield f"{meaning.label}s are from {self.title(column)}."
        for row in self.rows:
            if row != self.header and (why := self.left_out.get(row.line)):
                reason = why.reason if why.is_sure else "which was in doubt"
                yield f"Left out line {row.line}, {quoted(first_cell(row))}, {reason}."


def first_cell(row: Row) -> str:
    return next(filter(None, row.cells), "")


def write_roster(entrants: Sequence[Entrant]) -> str:
    """Text that reads as these entrants."""
    text = io.StringIO()
    rows = [("Name", "Player", "Rating"), *((e.name, e.player, e.rating) for e in entrants)]
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _require_once_each(entrants: Mapping[int, Entrant]) -> None:
    lines = defaultdict(list)
    for line, entrant in entrants.items():
        lines[entrant.name.casefold()].append(line)
    repeats = [
        f"{entrants[found[0]].name} (lines {listed(found[:_REPEATS_NAMED])})"
        for found in lines.values()
        if len(found) > 1
    ]
    if repeats:
        raise FormatError(f"Listed more than once: {listed(repeats[:_REPEATS_NAMED])}.", FIELD)


def _checked(name: str, line: int) -> str:
    try:
        return schema.read(str, checked_name(name), "name")
    except InputError as error:
        cause = error if isinstance(error, RuleError) else "A name cannot hold control characters."
        raise FormatError(f"Line {line}, {quoted(name)}: {cause}", FIELD) from error
