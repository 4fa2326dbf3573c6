"""`tableside pair`: the standings, and the next Swiss round."""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from rules_core import scenarios
from rules_core.errors import RuleError, require
from rules_core.tournament import drawing, spreadsheet
from rules_core.tournament.entrants import FRESH_SEEDS
from rules_core.tournament.plan import Pick, System, Terms
from rules_core.tournament.roster_events import Dropped
from rules_core.tournament.standings import standings
from rules_core.tournament.state import Tournament
from rules_core.words import listed, quoted, tidy
from tableside import project
from tableside.commands import rosters
from tableside.commands.reading import read_with


def add_arguments(parser: argparse.ArgumentParser) -> None:
    rosters.add_arguments(parser)
    columns = listed(spreadsheet.COLUMNS[:-1])
    parser.add_argument("--results", type=Path, metavar="FILE", help=f"a CSV with {columns}")
    parser.add_argument("--scenario", default="", metavar="ID", help="judge and seat games by it")
    parser.add_argument(
        "--scenarios",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="add a folder of scenario files",
    )
    parser.add_argument(
        "--drop", action="append", default=[], metavar="NAME", help="someone who has left"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="repeat an earlier draw")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    seed = random.choice(FRESH_SEEDS) if arguments.seed is None else arguments.seed
    pick = _pick(arguments)
    terms = Terms(side=pick.side)
    roster = rosters.read(arguments)
    plan = drawing.planned(System.SWISS, roster.gangs, terms, pick, seed)
    played = Tournament.begun(replace(plan, rounds=()))
    if arguments.results:
        for event in read_with(partial(spreadsheet.imported, played), arguments.results):
            played = played.play(event)
    names = [each.name.casefold() for each in played.entrants]
    for name in dict.fromkeys(tidy(name).casefold() for name in arguments.drop):
        require(name in names, f"--drop: {quoted(name)} is not on the roster.")
        played = played.play(Dropped(names.index(name)))
    for game in played.waiting:
        raise RuleError(f"{game.stage} has no result for {played.versus(game.entrants)}.")
    drawn = played.play(drawing.drawn(played, len(played.rounds) + 1, seed))
    rosters.tell(roster, arguments)
    if arguments.json:
        print(json.dumps(_as_json(played, drawn), indent=2))
    else:
        print("\n".join(_as_text(played, drawn)))


def _pick(arguments: argparse.Namespace) -> Pick:
    scenario = arguments.scenario.strip().lower()
    if not arguments.scenarios and (not scenario or scenarios.is_built_in(scenario)):
        return Pick(scenario)
    from tableside.site import scenario_files  # It is slow to import.

    with scenarios.including(scenario_files.every(project.DOCS, arguments.scenarios)):
        return Pick.of(scenarios.find(scenario) if scenario else None)


def _as_json(played: Tournament, drawn: Tournament) -> dict[str, object]:
    last = drawn.rounds[-1]
    return {
        "round": len(drawn.rounds),
        "seed": drawn.plan.seed,
        "tables": [[drawn.name(each) for each in table.entrants] for table in last.tables],
        "byes": [drawn.name(each) for each in last.byes],
        "standings": [
            {
                "name": played.name(row.entrant),
                "points": row.points,
                "wins": row.won,
                "draws": row.drawn,
                "losses": row.lost,
                "strength_of_schedule": float(row.strength),
                "vp_difference": row.vp_difference,
                "vp_scored": row.vp_scored,
            }
            for row in standings(played)
        ],
    }


def _as_text(played: Tournament, drawn: Tournament) -> Iterator[str]:
    if played.rounds:
        yield f"Standings after round {len(played.rounds)}. {played.terms.points_in_words}"
        for row in standings(played):
            record = f"{row.won}-{row.drawn}-{row.lost}"
            yield f"{row.place:5}. {row.points:3} pts  {record:8}  {played.name(row.entrant)}"
        yield ""
    yield f"Round {len(drawn.rounds)}. Seed {drawn.plan.seed}."
    for number, table in enumerate(drawn.rounds[-1].tables, 1):
        yield f"  Table {number}: {drawn.versus(table.entrants)}"
    if byes := drawn.rounds[-1].byes:
        yield f"  Bye: {listed(map(drawn.name, byes))}"
