"""The ROSTER that `schedule` and `pair` read."""

import argparse
from pathlib import Path

from rules_core.tournament.entrants import Entrant
from rules_core.tournament.roster import read_entrants
from tableside.commands.reading import read_with


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("roster", type=Path, metavar="ROSTER", help="a CSV, or one name a line")


def entrants(arguments: argparse.Namespace) -> tuple[Entrant, ...]:
    return read_with(read_entrants, arguments.roster).gangs
