"""Reading a roster as people type, paste and save it."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules_core import files
from rules_core.errors import FormatError, InputError, RuleError, within
from rules_core.files import schema
from rules_core.tournament.entrants import MOST_ENTRANTS, MOST_GANGS, Entrant, check_gangs
from rules_core.tournament.spreadsheet import FORMULA_STARTS
from rules_core.words import checked_name, listed, quoted, tidy

MOST_LINES = 500
FIELD = "roster"

_LONGEST_TITLE = 3
_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_GANG_HEADINGS = ("gang", "gangname", "gangs", "gangnames", "nameofgang", "team", "teamname")
_PLAYER_HEADINGS = ("player", "playername", "players", "playersname", "playedby", "owner")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad\x1a]")
_LIST_MARK = re.compile(r"([0-9]{1,3}[.)]|[-*•]) +")
_RULED_LINE = re.compile(r"[-=_:|+ ]*|```.*")


@dataclass(frozen=True)
class Roster:
    gangs: tuple[Entrant, ...]
    notes: tuple[str, ...] = ()
    """How the text was understood, for the organiser to check."""


@dataclass(frozen=True)
class _Row:
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_roster(data: bytes | str) -> Roster:
    """Raises an InputError that names the cause, and the line if one is at fault."""
    roster = read_entrants(data)
    check_gangs(roster.gangs)
    return roster


def read_entrants(data: bytes | str) -> Roster:
    text = roster_text(data)
    tables = {separator: _rows(text, separator) for separator in _SEPARATORS if separator in text}
    # With a separator that the text lacks, each line is one cell, less any quotes around it.
    lines = _rows(text, "\x1f")
    headers = [
        (rows, position, *columns)
        for rows in tables.values()
        for position, row in enumerate(rows)
        if len(row.cells) > 1 and (columns := _columns(row))
    ]
    if headers:
        # A title such as "Gangs" looks like a header, but a real one has more in it.
        return _under_header(*max(headers, key=lambda h: sum(map(bool, h[0][h[1]].cells))))
    for position, row in enumerate(lines[: _LONGEST_TITLE + 1]):
        if _columns(row):
            return _under_header(lines, position, 0, None)
    return _without_header(tables, lines)


def roster_text(data: bytes | str) -> str:
    """A roster file as text that can be shown and edited."""
    try:
        text = files.decode(data)
    except FormatError as error:
        raise FormatError(f"{error} Save the roster as CSV, or paste its cells.", FIELD) from error
    if re.match(r'\s*(\{\s*"|\[\s*["{]|<[!?]|<html|<table)', text, re.IGNORECASE):
        raise FormatError("This is not a roster: use CSV, or one gang a line.", FIELD)
    lines = _INVISIBLE.sub("", text).splitlines()
    # Excel's hint about the separator, and rows that hold nothing but separators.
    lines = ["" if re.fullmatch(r'"?sep=.*|[\s,;"]*', line) else line for line in lines]
    if sum(map(bool, lines)) > MOST_LINES:
        raise FormatError(
            f"The roster has over {MOST_LINES} lines; a tournament takes {MOST_GANGS} gangs.", FIELD
        )
    return "\n".join(lines).rstrip("\n")


def write_roster(gangs: Sequence[Entrant]) -> str:
    """Text that `read_roster` reads as these gangs."""
    text = io.StringIO()
    rows = [("Gang", "Player"), *((gang.name, gang.player) for gang in gangs)]
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _rows(text: str, separator: str) -> list[_Row]:
    """Falls back on reading quotes as part of the names, as in `"Mad" Dogs`."""
    try:
        return _parsed(text, separator, csv.QUOTE_MINIMAL)
    except csv.Error:
        pass
    try:
        rows = _parsed(text, separator, csv.QUOTE_NONE)
    except csv.Error as error:
        raise FormatError("A line of the roster is far too long to be a gang.", FIELD) from error
    return [
        _Row(row.line, tuple(re.sub(r'^"([^"]*)"$', r"\1", cell) for cell in row.cells))
        for row in rows
    ]


def _parsed(text: str, separator: str, quoting: Literal[0, 3]) -> list[_Row]:
    # The csv module refuses spaces after a closing quote, which people do type.
    text = re.sub(f'" +(?=[{separator}\n]|$)', '"', text)
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True
    )
    return [
        _Row(reader.line_num, tuple(tidy(cell) for cell in cells))
        for cells in reader
        if not _RULED_LINE.fullmatch("".join(cells))
    ]


def _heading(cell: str) -> str:
    """`Gang_Name (required)` is `gangname`. `Gang 1` keeps its number, and is no heading."""
    return re.sub(r"\([^()]*\)|[\W_]", "", cell.casefold())


def _columns(row: _Row) -> tuple[int, int | None] | None:
    """The gang and player columns, if this row is a header."""
    headings = [_heading(cell) for cell in row.cells]

    def find(names: Sequence[str]) -> int | None:
        return next((headings.index(name) for name in names if name in headings), None)

    gang, player, name = find(_GANG_HEADINGS), find(_PLAYER_HEADINGS), find(("name", "names"))
    if gang is not None and player is not None and name is not None:
        # Beside a Name and a Player, a column headed just Gang holds the kind of gang.
        return name if headings[gang] == "gang" else gang, player
    if gang is not None:
        return gang, name if player is None else player
    if name is not None:
        return name, player
    if player is None:
        return None
    others = [column for column, cell in enumerate(row.cells) if cell and column != player]
    if len(others) != 1:
        raise FormatError(f'Line {row.line} has a player column, but none headed "Gang".', FIELD)
    return others[0], player


def _under_header(rows: list[_Row], position: int, gang: int, player: int | None) -> Roster:
    header = rows[position]
    headings = [_heading(cell) for cell in header.cells]
    notes = [f"Gangs are from the column {quoted(header.cell(gang))}."]
    if player is not None:
        notes.append(f"Players are from the column {quoted(header.cell(player))}.")
    if position:
        title = next(cell for cell in rows[0].cells if cell)
        notes.append(f"Skipped what is above the header, starting with {quoted(title)}.")
    body = [row for row in rows[position + 1 :] if [_heading(c) for c in row.cells] != headings]
    for row in body:
        if any(row.cells[len(headings) :]) and len(headings) > 1:
            raise FormatError(
                f"Line {row.line} has more cells than the header. "
                "If a name holds the separator, put it in double quotes.",
                FIELD,
            )
    return _roster(body, gang, player, notes)


def _without_header(tables: dict[str, list[_Row]], lines: list[_Row]) -> Roster:
    for separator, rows in tables.items():
        split = sum(len(row.cells) > 1 for row in rows)
        # A name may hold a comma, but most names do not, and none holds a tab.
        if split > (0 if separator == "\t" else len(rows) // 2):
            width = min(MOST_LINES, max(len(row.cells) for row in rows))
            named = [
                column
                for column in range(width)
                if not all(re.fullmatch(r"[0-9.#]*", row.cell(column)) for row in rows)
            ]
            gang, player, *_ = *(named or [0]), None, None
            how = f"No header: read as gang, then player, split at {_SEPARATORS[separator]}."
            return _roster(rows, gang or 0, player, [how] if player is not None else [])
    notes = ["Each line is one gang."]
    if tables:
        notes.append('To name only some of the players, add a first line "Gang, Player".')
    return _roster(lines, 0, None, notes)


def _roster(rows: list[_Row], gang: int, player: int | None, notes: list[str]) -> Roster:
    for row in rows:
        if row.cell(player) and not row.cell(gang):
            raise FormatError(f"Line {row.line}: {quoted(row.cell(player))} has no gang.", FIELD)
    rows = [row for row in rows if row.cell(gang)]
    is_list = all(_LIST_MARK.match(row.cell(gang)) for row in rows)
    gangs = []
    lines = defaultdict(list)
    for row in rows:
        name = _LIST_MARK.sub("", row.cell(gang), count=1) if is_list else row.cell(gang)
        who = "" if _is_blank(row.cell(player)) else _name(row.cell(player), row.line)
        gangs.append(Entrant(_name(name, row.line), who))
        lines[gangs[-1].name.casefold()].append((gangs[-1].name, row.line))
    repeats = [
        f"{found[0][0]} (lines {listed(line for _, line in found)})"
        for found in lines.values()
        if len(found) > 1
    ]
    if repeats:
        raise FormatError(f"Listed more than once: {listed(repeats[:MOST_GANGS])}.", FIELD)
    within(len(gangs), 2, MOST_ENTRANTS, "The number of entrants", FIELD)
    return Roster(tuple(gangs), tuple(notes))


def _is_blank(player: str) -> bool:
    """Two gangs whose player is "TBC" do not have the same player."""
    return player.casefold().strip("-–—?#. ") in ("", "n/a", "tbc", "tbd", "tba", "none", "null")


def _name(cell: str, line: int) -> str:
    if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS):
        cell = cell[1:]
    try:
        return schema.read(str, checked_name(cell), "name")
    except InputError as error:
        cause = error if isinstance(error, RuleError) else "A name cannot hold control characters."
        raise FormatError(f"Line {line}, {quoted(cell)}: {cause}", FIELD) from error
