"""The `tableside` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from rules_core.errors import InputError
from tableside import schedule
from tableside.build import build_site
from tableside.errors import BuildError
from tableside.score import score_file
from tableside.settings import Settings


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="tableside")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    build = commands.add_parser("build", help="build the online site")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR")
    build.set_defaults(run=_build)
    pairings = commands.add_parser("schedule", help="draw a tournament's qualifier pairings")
    schedule.add_arguments(pairings)
    pairings.set_defaults(run=schedule.run)
    score = commands.add_parser("score", help="score a saved battle")
    score.add_argument("file", type=Path, metavar="FILE")
    score.add_argument("--json", action="store_true", help="print JSON instead of text")
    score.set_defaults(run=lambda options: print(score_file(options.file, as_json=options.json)))
    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except (BuildError, InputError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _build(options: argparse.Namespace) -> None:
    build_site(options.out, Settings())
    print(f"Built the site in {options.out}")
