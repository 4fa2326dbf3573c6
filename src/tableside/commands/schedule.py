"""`tableside schedule`: qualifier pairings from a roster file."""

import argparse
import json
import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules_core.errors import require
from rules_core.tournament.entrants import AUTHORS_BOARDS, FRESH_SEEDS, Board
from rules_core.tournament.programme import Programme
from rules_core.tournament.schedule import (
    FormatTooLongError,
    format_in_words,
    schedule,
)
from rules_core.words import counted, listed, tidy
from tableside.commands import rosters
from tableside.errors import BuildError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    rosters.add_arguments(parser)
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
    roster = rosters.read(arguments)
    try:
        programme = schedule(roster.gangs, _boards(arguments), seed=seed)
    except FormatTooLongError as error:
        if not arguments.nearest:
            raise BuildError(f"{error} Add --nearest to use it.") from error
        print(error, file=sys.stderr)
        programme = schedule(roster.gangs, error.nearest, seed=seed)
    rosters.tell(roster, arguments)
    print(
        json.dumps(as_json(programme), indent=2)
        if arguments.json
        else "\n".join(as_text(programme))
    )


def as_json(programme: Programme) -> dict[str, object]:
    numbers = range(1, len(programme.rounds) + 1)
    return {
        "seed": programme.seed,
        "gangs": [{"name": gang.name, "player": gang.player or None} for gang in programme.gangs],
        "rounds": [
            [
                {
                    "gangs": _names(programme, game.gangs),
                    "board": programme.boards[game.board].name,
                    "sitting": game.sitting,
                    "table": table,
                }
                for game, table in programme.tables(number)
            ]
            for number in numbers
        ],
        "byes": [_names(programme, programme.byes(number)) for number in numbers],
        "notes": list(programme.notes()),
    }


def as_text(programme: Programme) -> Iterator[str]:
    games = format_in_words(programme.boards)
    yield f"{len(programme.gangs)} gangs, {games}. Seed {programme.seed}."
    yield from programme.notes()
    width = max(len(board.name) for board in programme.boards) + len(" 00")
    for number in range(1, len(programme.rounds) + 1):
        sitting = 0
        for game, table in programme.tables(number):
            if game.sitting != sitting:
                sitting = game.sitting
                yield f"\nRound {number}" + (
                    f", sitting {sitting}" * (programme.sittings(number) > 1)
                )
            where = f"{programme.boards[game.board].name} {table}"
            yield f"  {where:{width}}  {' v '.join(_names(programme, game.gangs))}"
        if byes := programme.byes(number):
            yield f"  Bye: {listed(_names(programme, byes))}"


def _names(programme: Programme, gangs: Sequence[int]) -> list[str]:
    return [programme.gangs[gang].name for gang in gangs]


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
