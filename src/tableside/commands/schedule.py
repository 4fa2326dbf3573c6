"""`tableside schedule`: qualifier pairings from a roster file."""

import argparse
import json
import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rules_core.errors import require
from rules_core.necromunda.tourney.tournament.draw import Draw
from rules_core.necromunda.tourney.tournament.entrants import AUTHORS_BOARDS, FRESH_SEEDS, Board
from rules_core.necromunda.tourney.tournament.roster import read_roster
from rules_core.necromunda.tourney.tournament.schedule import (
    FormatTooLongError,
    format_in_words,
    schedule,
)
from rules_core.words import counted, listed, tidy
from tableside.commands.reading import read_with
from tableside.errors import BuildError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("roster", type=Path, metavar="ROSTER", help="a CSV, or one gang a line")
    parser.add_argument("--seed", type=int, metavar="N", help="repeat an earlier draw")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--board",
        action="append",
        metavar="NAME",
        help=f"give once for each board (default: {listed(b.name for b in AUTHORS_BOARDS)})",
    )
    each = "one number for all boards, or one for each, such as"
    parser.add_argument(
        "--games",
        type=_numbers,
        default=[AUTHORS_BOARDS[0].games],
        metavar="N[,N]",
        help=f"games for each gang on a board: {each} 3,2 (default: {AUTHORS_BOARDS[0].games})",
    )
    parser.add_argument(
        "--tables",
        type=_numbers,
        metavar="N[,N]",
        help=f"tables that the store has: {each} 2,1 (default: as many as it takes)",
    )
    parser.add_argument(
        "--nearest", action="store_true", help="take the nearest format if the field is too small"
    )


def run(arguments: argparse.Namespace) -> None:
    seed = random.choice(FRESH_SEEDS) if arguments.seed is None else arguments.seed
    gangs = read_with(read_roster, arguments.roster).gangs
    try:
        draw = schedule(gangs, _boards(arguments), seed=seed)
    except FormatTooLongError as error:
        if not arguments.nearest:
            raise BuildError(f"{error} Add --nearest to use it.") from error
        print(error, file=sys.stderr)
        draw = schedule(gangs, error.nearest, seed=seed)
    print(json.dumps(as_json(draw), indent=2) if arguments.json else "\n".join(as_text(draw)))


def as_json(draw: Draw) -> dict[str, object]:
    numbers = range(1, len(draw.rounds) + 1)
    return {
        "seed": draw.seed,
        "gangs": [{"name": gang.name, "player": gang.player or None} for gang in draw.gangs],
        "rounds": [
            [
                {
                    "gangs": _names(draw, game.gangs),
                    "board": draw.boards[game.board].name,
                    "sitting": game.sitting,
                    "table": table,
                }
                for game, table in draw.tables(number)
            ]
            for number in numbers
        ],
        "byes": [_names(draw, draw.byes(number)) for number in numbers],
        "notes": list(draw.notes()),
    }


def as_text(draw: Draw) -> Iterator[str]:
    yield f"{len(draw.gangs)} gangs, {format_in_words(draw.boards)}. Seed {draw.seed}."
    yield from draw.notes()
    width = max(len(board.name) for board in draw.boards) + len(" 00")
    for number in range(1, len(draw.rounds) + 1):
        sitting = 0
        for game, table in draw.tables(number):
            if game.sitting != sitting:
                sitting = game.sitting
                yield f"\nRound {number}" + (f", sitting {sitting}" * (draw.sittings(number) > 1))
            where = f"{draw.boards[game.board].name} {table}"
            yield f"  {where:{width}}  {' v '.join(_names(draw, game.gangs))}"
        if byes := draw.byes(number):
            yield f"  Bye: {listed(_names(draw, byes))}"


def _names(draw: Draw, gangs: Sequence[int]) -> list[str]:
    return [draw.gangs[gang].name for gang in gangs]


def _numbers(text: str) -> list[int]:
    try:
        return [int(part) for part in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number or a list like 3,2") from None


def _boards(arguments: argparse.Namespace) -> list[Board]:
    names = [tidy(name) for name in arguments.board or (board.name for board in AUTHORS_BOARDS)]

    def one_each(numbers: list[int], flag: str) -> list[int]:
        require(
            len(numbers) in (1, len(names)),
            f"{flag} has {len(numbers)} numbers, for {counted(len(names), 'board')}.",
        )
        return numbers * len(names) if len(numbers) == 1 else numbers

    boards = list(map(Board, names, one_each(arguments.games, "--games")))
    if arguments.tables:
        tables = one_each(arguments.tables, "--tables")
        boards = [replace(board, tables=n) for board, n in zip(boards, tables, strict=True)]
    return [board for board in boards if board.games]
