"""A tiny scenario made of nothing but shared parts, and registered only while a test needs it."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from rules_core import new_battle, scenarios
from rules_core.battle import Player, Setup
from rules_core.battle.awards import VP, Currency, Rule
from rules_core.battle.events import Actor, BattleEvent
from rules_core.battle.moves import Ask, Panel, PerPlayer, Tap, draft
from rules_core.battle.questions import Count
from rules_core.battle.scenario import Scenario
from rules_core.game import Game
from rules_core.parts.endings import LastOneLeft
from rules_core.parts.limits import ONCE_A_ROUND
from rules_core.parts.rounds import Rounds, TurnEnded
from rules_core.parts.statuses import Status

GOLD = Currency("gold")
HILL = Rule("Hill held", "$vp for the hill, once a round.", pays={VP: 2}, limit=ONCE_A_ROUND)
CHEST = Rule("Chest opened", "$gold a chest.", pays={GOLD: 5})
SURVIVOR = Rule("Survivor", "$vp for the last one left.", pays={VP: 1})
FLED = Status("Fled", "fled", leaves=True)


@dataclass(frozen=True, kw_only=True)
class ScrambleSetup(Setup):
    scenario: ClassVar[str] = "parlour/scramble"


@dataclass(frozen=True)
class HillHeld(BattleEvent):
    type: ClassVar[str] = "hill-held"

    by: Actor

    def apply(self, battle):
        return battle.score(self.by, HILL).told(f"{battle.name(self.by)} held the hill")


@dataclass(frozen=True)
class ChestsOpened(BattleEvent):
    type: ClassVar[str] = "chests-opened"

    by: Actor
    chests: Annotated[int, Count("Chests", 1, 3)]

    def apply(self, battle):
        return battle.score(self.by, CHEST, self.chests).told(f"{battle.name(self.by)} struck gold")


@dataclass(frozen=True)
class Fled(BattleEvent):
    type: ClassVar[str] = "fled"

    by: Actor

    def apply(self, battle):
        return FLED.given(battle, [self.by]).told("Panic")


def moves(battle):
    def deeds(player):
        return [Tap("Held the hill", HillHeld(player)), Tap("Fled", Fled(player))]

    if not battle.finished:
        chests = Ask("chests", "Open them", [draft(ChestsOpened)])
        end = Tap("End the turn", TurnEnded())
        yield Panel("deeds", "What happened?", [PerPlayer(deeds, battle.remaining), chests, end])


SCRAMBLE = Scenario(
    id=ScrambleSetup.scenario,
    game=Game("parlour", "Parlour"),
    title="Scramble",
    player_counts=(2, 3),
    currencies=(VP, GOLD),
    rules=(HILL, CHEST, SURVIVOR),
    rounds=Rounds(most=2, take_turns=True, endings=(LastOneLeft(SURVIVOR),)),
    setup=ScrambleSetup,
    events=(HillHeld, ChestsOpened, Fled, TurnEnded),
    moves=moves,
)


@contextmanager
def registered(**changes):
    scenario = replace(SCRAMBLE, **changes)
    scenarios.register(scenario)
    try:
        yield scenario
    finally:
        scenarios.unregister(scenario.id)


def game(*events, names=("Ann", "Bo")):
    return new_battle(ScrambleSetup(players=tuple(map(Player, names)))).extended(events)
