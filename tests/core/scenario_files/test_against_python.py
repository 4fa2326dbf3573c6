"""Two scenarios are written both in Python and as files. Random games must score the same."""

from random import Random

import pytest

from rules_core import scenarios
from rules_core.battle.awards import REPUTATION
from rules_core.battle.random_play import random_battle, random_setup
from rules_core.scenario_files import examples
from rules_core.scenario_files.plays import PLAYERS
from rules_core.scenario_files.vocabulary import Example
from tests.written import TEXTS, book_from, points

SCHEMES = (None, "message", "graves", "breakthrough", "assassinate", "prisoner", "claim")


def in_python(scenario_id, seed):
    chance = Random(seed)
    log = random_battle(random_setup(scenarios.find(scenario_id), chance), chance, 200)
    assert log.state.finished
    return log


def from_the_file(name, log, plays, **start):
    example = Example(players=len(log.state.players), plays=tuple(plays), start=start)
    battle = examples.played(book_from(TEXTS[name]), example).state
    assert points(battle) == points(log.state)
    assert battle.verdict.outcomes == log.state.verdict.outcomes
    return battle


def malifaux_plays(log):
    held = [crew.scheme for crew in log.state.setup.players]
    yield from (f"{PLAYERS[p]} chooses scheme {SCHEMES[n]}" for p, n in enumerate(held))
    for event in log.events:
        if event.type == "scheme-scored":
            name, scheme = PLAYERS[event.by], SCHEMES[held[event.by]]
            kind = ("killed" if event.killed else "wounded") * (scheme == "assassinate")
            yield from (f"{name} {scheme} {kind}", f"{name} chooses scheme {SCHEMES[event.next]}")
            held[event.by] = event.next
        elif event.type == "turn-ended":
            yield from (f"{PLAYERS[p]} strategy {n}" for p, n in enumerate(event.quarters))
            yield "end turn"


def necromunda_plays(log):
    relics, in_corners, scored = [3] * 4, set(), set()
    for event in log.events:
        if event.type == "relic-wounded":
            taken = min(event.wounds, relics[event.target])
            relics[event.target] -= taken
            yield f"{PLAYERS[event.by]} relic wounded {PLAYERS[event.target]} x{taken}"
        elif event.type == "corner-held":
            in_corners.add(event.by)
        elif event.type == "round-ended":
            in_corners -= {*event.bottled_out, *scored}
            yield from (f"{PLAYERS[p]} corner held" for p in in_corners)
            yield from (f"{PLAYERS[p]} gone" for p in (*event.bottled_out, *event.wiped_out))
            yield "end round"
            scored |= in_corners
            in_corners.clear()
        elif event.type == "truce":
            rolls = ((PLAYERS[p], roll) for p, roll in enumerate(event.rolls) if roll)
            yield from (f"{name} rolls truce roll {roll}" for name, roll in rolls)
            yield "truce"


@pytest.mark.parametrize("seed", range(40))
def test_malifaux(seed):
    log = in_python("malifaux/four-corners", seed)
    from_the_file("malifaux-corners", log, malifaux_plays(log))


@pytest.mark.parametrize("seed", range(60))
def test_necromunda(seed):
    log = in_python("necromunda/four-corners", seed)
    ratings = [gang.rating or 0 for gang in log.state.setup.players]
    battle = from_the_file("necromunda-corners", log, necromunda_plays(log), rating=ratings)
    for player in battle.players:
        assert battle.total(player, REPUTATION) == log.state.total(player, REPUTATION)
