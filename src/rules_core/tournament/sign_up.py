"""The best reading of a sign-up sheet, as people type, paste and save them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from rules_core.errors import FormatError, require
from rules_core.tournament import headings, sheets
from rules_core.tournament.entrants import check_gangs
from rules_core.tournament.headings import Heading
from rules_core.tournament.roster import FIELD, LeftOut, Meaning, Roster, Sheet, first_cell
from rules_core.tournament.sheets import Row

MOST_LINES = 500
MOST_COLUMNS = 60

_LONGEST_TITLE = 3
_WORDS_IN_A_SENTENCE = 7
_NAMING = set(Heading) - {Heading.RATING, Heading.OTHER}


def read_roster(data: bytes | str) -> Roster:
    """For the Tourney. Raises an InputError that names the cause, and any line at fault."""
    sheet = read_sheet(data)
    if sheet.questions:
        raise FormatError(" ".join(sheet.questions), FIELD)
    roster = sheet.roster()
    check_gangs(roster.gangs)
    return roster


def roster_text(data: bytes | str) -> str:
    return sheets.sheet_text(data, "a roster", MOST_LINES, FIELD)


def read_sheet(data: bytes | str) -> Sheet:
    rows, header = _table(roster_text(data))
    width = max((at + 1 for row in rows for at, cell in enumerate(row.cells) if cell), default=1)
    require(width <= MOST_COLUMNS, f"A roster has at most {MOST_COLUMNS} columns.", FIELD)
    header = header or _unknown_header(rows, width)
    body = [row for row in rows if not header or row.line > header.line]
    body = [row for row in body if not (header and row.cells == header.cells)]
    named = [column for column in range(width) if _holds_names(body, column)]
    sheet = Sheet(rows, [Meaning.NONE] * width, {}, header)
    if header and _is_header(header):
        return meaning(sheet, *_by_heading(sheet, header, body, named))
    in_order = dict(zip(named, (Meaning.NAME, Meaning.PLAYER), strict=False))
    doubt = "The headings do not say which column is which." * bool(header and len(named) > 1)
    return meaning(sheet, [in_order.get(at, Meaning.NONE) for at in range(width)], doubt)


def meaning(sheet: Sheet, meanings: Sequence[Meaning], doubt: str = "") -> Sheet:
    """The sheet with these columns, and the rows that are then no entrants left out."""
    sheet = replace(sheet, meanings=tuple(meanings), doubt=doubt)
    left_out = {row.line: why for row in sheet.rows if (why := _fault(sheet, row))}
    kept = [row for row in sheet.rows if row.line not in left_out]
    return replace(sheet, left_out={**left_out, **dict(_odd_ends(sheet, kept))})


def _table(text: str) -> tuple[list[Row], Row | None]:
    tables, lines = sheets.tables_in(text), sheets.lines_in(text)
    found = [
        (rows, row)
        for rows in tables.values()
        for row in rows
        if len(row.cells) > 1 and _is_header(row)
    ]
    if found:
        # A title such as "Gangs" looks like a header, but a real one has more in it.
        return max(found, key=lambda each: sum(map(bool, each[1].cells)))
    for separator, rows in tables.items():
        # A name may hold a comma, but most names do not, and none holds a tab.
        if sum(len(row.cells) > 1 for row in rows) > (0 if separator == "\t" else len(rows) // 2):
            return rows, next(filter(_is_header, rows[: _LONGEST_TITLE + 1]), None)
    return lines, next(filter(_is_header, lines[: _LONGEST_TITLE + 1]), None)


def _is_header(row: Row) -> bool:
    return any(headings.heading_of(cell) in _NAMING for cell in row.cells[:MOST_COLUMNS])


def _unknown_header(rows: Sequence[Row], width: int) -> Row | None:
    """A first row with words over a column of numbers, dates or addresses."""
    for column in range(width) if len(rows) > 2 else ():
        first, *rest = (row.cell(column) for row in rows)
        is_word = not (headings.is_unknown(first) or headings.why_no_name(first))
        if is_word and all(map(headings.why_no_name, rest)):
            return rows[0]
    return None


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    cells = [cell for row in rows if (cell := row.cell(column))]
    others = sum(bool(headings.why_no_name(c) or headings.is_yes_or_no(c)) for c in cells)
    return 2 * others < len(cells) and (len(cells) < 3 or len(set(cells)) > 1)


def _by_heading(
    sheet: Sheet, header: Row, body: Sequence[Row], named: Sequence[int]
) -> tuple[list[Meaning], str]:
    said = [headings.heading_of(header.cell(at)) for at in range(len(sheet.meanings))]
    at = {kind: said.index(kind) for kind in Heading if kind in said}
    # Beside "Prénom", "Nom" is the last name. Beside "Apellidos", "Nombre" is the first.
    missing = {Heading.FIRST_NAME, Heading.LAST_NAME} - at.keys()
    if len(missing) == 1 and Heading.NAME in at:
        at[missing.pop()] = at.pop(Heading.NAME)
    has_player = bool(at.keys() & {Heading.PLAYER, Heading.FIRST_NAME})
    forces = [Heading.FORCE_NAME, *[Heading.NAME] * has_player, Heading.FORCE, Heading.NAME]
    name = next((at.pop(kind) for kind in forces if kind in at), None)
    unread = [column for column in named if said[column] is None and header.cell(column)]
    distinct = [c for c in unread if len({row.cell(c) for row in body}) == len(body)]
    doubt = ""
    if name is None and distinct and sum(map(bool, header.cells)) == 2:
        name = distinct[0]
    elif name is None and distinct:
        doubt = f"Are the entrants the players, or those in {sheet.title(distinct[0])}?"
    columns = {
        at.get(Heading.RATING): Meaning.RATING,
        at.get(Heading.FIRST_NAME): Meaning.FIRST_NAME,
        at.get(Heading.LAST_NAME): Meaning.LAST_NAME,
        at.get(Heading.PLAYER, None if has_player else at.get(Heading.NAME)): Meaning.PLAYER,
        name: Meaning.NAME,
    }
    return [columns.get(column, Meaning.NONE) for column in range(len(said))], doubt


def _fault(sheet: Sheet, row: Row) -> LeftOut | None:
    header, (name, player) = sheet.header, sheet.names_in(row)
    if header and row.line < header.line:
        return LeftOut("above the headings")
    if header and [*map(str.casefold, row.cells)] == [*map(str.casefold, header.cells)]:
        return LeftOut("the headings")
    if headings.is_total(name) or headings.is_total(first_cell(row)):
        return LeftOut("a total")
    if header and len(header.cells) > 1 and any(row.cells[len(header.cells) :]):
        advice = "if a name holds the separator, put it in double quotes"
        return LeftOut(f"has more cells than the header: {advice}", is_sure=False)
    if instead := headings.why_no_name(name or row.cell(sheet.column(Meaning.NAME))):
        return LeftOut(f"has {instead} in place of a name", is_sure=False)
    if not name and not player:
        return LeftOut("with no name")
    if any(headings.has_withdrawn(cell) for cell in row.cells if cell != name):
        return LeftOut("may have withdrawn", is_sure=False)
    return None


def _odd_ends(sheet: Sheet, rows: Sequence[Row]) -> Iterator[tuple[int, LeftOut]]:
    """A title or a footnote has one cell, and something else that sets it apart."""
    filled = [sum(map(bool, row.cells)) for row in rows]
    used = {row.line for row in sheet.rows}
    gaps = [at for at, (_, row) in enumerate(pairwise(rows), 1) if row.line - 1 not in used]
    # Some programs leave a blank line after every row.
    gaps = gaps if len(gaps) <= min(2, len(rows) - 3) else []
    is_lone = len(rows) > 2 and not sheet.header and filled[0] == 1
    if is_lone and (headings.is_title(first_cell(rows[0])) or min(filled[1:]) > 1 or 1 in gaps):
        yield rows[0].line, LeftOut("may be a title", is_sure=False)
    footers = [gap for gap in gaps if filled[gap:] in ([1], [1, 1])]
    for at, row in enumerate(rows[2:], 2):
        is_apart = any(gap <= at and filled[gap - 1] > 1 for gap in footers)
        is_bare = min(filled[:at]) > 2 and at == len(rows) - 1
        text = first_cell(row)
        is_prose = len(text.split()) >= _WORDS_IN_A_SENTENCE or text.endswith(":")
        if filled[at] == 1 and (is_apart or is_bare or is_prose):
            yield row.line, LeftOut("may be a note", is_sure=False)
