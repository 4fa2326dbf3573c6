"""The ROSTER that `schedule` and `pair` read."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from rules_core.errors import FormatError
from rules_core.tournament.roster import LeftOut, Meaning, Roster, Sheet
from rules_core.tournament.sign_up import meaning, read_sheet
from rules_core.words import counted, likeness, quoted
from tableside.commands.reading import read_with

_MEANINGS = [each for each in Meaning if each is not Meaning.NONE]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("roster", type=Path, metavar="ROSTER", help="a CSV, or one name a line")
    group = parser.add_argument_group(
        "reading the roster",
        "COLUMN is a heading, or a number from 1. Name all that are to be used.",
    )
    for each in _MEANINGS:
        group.add_argument(f"--{each}-column", dest=each, metavar="COLUMN")
    for flag, about in (("--keep-line", "it is an entrant"), ("--skip-line", "leave it out")):
        group.add_argument(flag, type=int, action="append", default=[], metavar="N", help=about)


def read(arguments: argparse.Namespace) -> Roster:
    return read_with(lambda data: _settled(read_sheet(data), arguments), arguments.roster)


def tell(roster: Roster, arguments: argparse.Namespace) -> None:
    """How it was read, on the error stream so that JSON stays JSON."""
    names = counted(len(roster.gangs), "name")
    print(f"Read {names} from {arguments.roster.name}.", *roster.notes, file=sys.stderr)


def _settled(sheet: Sheet, arguments: argparse.Namespace) -> Roster:
    given = {_column(sheet, text): each for each in _MEANINGS if (text := vars(arguments)[each])}
    if given:
        sheet = meaning(sheet, [given.get(at, Meaning.NONE) for at in range(len(sheet.meanings))])
    left_out = {
        line: why for line, why in sheet.left_out.items() if line not in arguments.keep_line
    }
    left_out |= dict.fromkeys(arguments.skip_line, LeftOut("as asked"))
    sheet = replace(sheet, left_out=left_out)
    if sheet.questions:
        advice = (
            "--name-column and --player-column" if sheet.doubt else "--keep-line or --skip-line"
        )
        raise FormatError(f"{' '.join(sheet.questions)} Settle it with {advice}.")
    return sheet.roster()


def _column(sheet: Sheet, text: str) -> int:
    width = len(sheet.meanings)
    if text.isdecimal() and 1 <= int(text) <= width:
        return int(text) - 1
    for row in [sheet.header] if sheet.header else []:
        if likeness(text) in (said := [likeness(cell) for cell in row.cells[:width]]):
            return said.index(likeness(text))
    raise FormatError(f"There is no column {quoted(text)}: give a heading, or 1 to {width}.")
