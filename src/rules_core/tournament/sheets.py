"""Text from a spreadsheet as rows of cells, and rows as text that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rules_core import files
from rules_core.errors import FormatError
from rules_core.words import tidy

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
ADDRESS = "(address)"
"""Takes the place of each email address as soon as a sheet is read."""

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_EMAIL = re.compile(r"(?<![\w.+%:'-])[\w.+%:'-]++@[\w-]++(\.[\w-]++)+")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad\x1a]")
_RULED_LINE = re.compile(r"[-=_:|+ ]*|```.*")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def has_address(text: str) -> bool:
    return bool(_EMAIL.search(text))


def sheet_text(data: bytes | str, what: str, most_lines: int, field: str) -> str:
    """A file as text that can be shown and edited. `what` is such as "a roster"."""
    try:
        text = files.decode(data)
    except FormatError as error:
        raise FormatError(f"{error} Save the {field} as CSV.", field) from error
    if re.match(r'\s*(\{\s*"|\[\s*["{]|<[!?]|<html|<table)', text, re.IGNORECASE):
        raise FormatError(f"This is not {what}: use CSV.", field)
    lines = without_addresses(_INVISIBLE.sub("", text)).splitlines()
    # Excel's hint about the separator, and rows that hold nothing but separators.
    lines = ["" if re.fullmatch(r'"?sep=.*|[\s,;"]*', line) else line for line in lines]
    if sum(map(bool, lines)) > most_lines:
        raise FormatError(f"This has over {most_lines:,} lines, the limit for {what}.", field)
    return "\n".join(lines).rstrip("\n")


def without_addresses(text: str) -> str:
    return _EMAIL.sub(ADDRESS, text) if "@" in text else text


def tables_in(text: str) -> dict[str, list[Row]]:
    """The rows that each separator in the text would give."""
    return {separator: _rows(text, separator) for separator in SEPARATORS if separator in text}


def lines_in(text: str) -> list[Row]:
    """With a separator that the text lacks, each line is one cell, less any quotes around it."""
    return _rows(text, "\x1f")


def written(rows: Iterable[Sequence[object]]) -> str:
    """Begins with a BOM, without which Excel misreads accents."""
    text = io.StringIO()
    # Quoted names stay whole where a spreadsheet splits on semicolons too.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return f"\ufeff{text.getvalue()}"


def _as_text(cell: object) -> object:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip("'").startswith(_FORMULA_STARTS)
    return "'" + str(cell) if is_formula else cell


def _as_typed(cell: str) -> str:
    is_guarded = cell.startswith("'") and cell.lstrip("'").startswith(_FORMULA_STARTS)
    return tidy(cell[is_guarded:])


def _rows(text: str, separator: str) -> list[Row]:
    """Falls back on reading quotes as part of the names, as in `"Mad" Dogs`."""
    try:
        return _parsed(text, separator, csv.QUOTE_MINIMAL)
    except csv.Error:
        pass
    try:
        rows = _parsed(text, separator, csv.QUOTE_NONE)
    except csv.Error as error:
        raise FormatError("A line is far too long to be a row of a sheet.") from error
    return [
        Row(row.line, tuple(tidy(re.sub(r'^"([^"]*)"$', r"\1", cell)) for cell in row.cells))
        for row in rows
    ]


def _parsed(text: str, separator: str, quoting: Literal[0, 3]) -> list[Row]:
    # The csv module refuses spaces after a closing quote, which people do type.
    text = re.sub(f'" +(?=[{separator}\n]|$)', '"', text)
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True
    )
    return [
        Row(reader.line_num, tuple(map(_as_typed, cells)))
        for cells in reader
        if not _RULED_LINE.fullmatch("".join(cells))
    ]
