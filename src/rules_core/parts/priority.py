"""Who goes first in a round. It scores nothing, so a battle may leave it unrecorded."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Annotated, ClassVar

from rules_core.battle.events import BattleEvent
from rules_core.battle.moves import Ask, Item, Panel, Reminder, Tap, draft
from rules_core.battle.questions import Each, Who
from rules_core.battle.state import Battle
from rules_core.errors import require
from rules_core.parts.tracks import Span, Track

PRIORITY = Track[tuple[int, ...]]("priority order", (), Span.ROUND)
_PLACES = ("First", "Second", "Third", "Fourth")


@dataclass(frozen=True)
class PrioritySettled(BattleEvent[Battle]):
    """This round's order, from the player with Priority. A later one replaces it."""

    type: ClassVar[str] = "priority-settled"

    order: Annotated[tuple[int, ...], Each("", Who("Order"), count=0)]

    def apply(self, battle: Battle) -> Battle:
        is_whole = sorted(self.order) == list(battle.remaining)
        require(is_whole, "Give each player who is still in the battle one place.", "order")
        battle = PRIORITY.set(battle, to=self.order)
        return battle.told(f"Priority in round {battle.round}: {priority_order(battle)}")


def priority_order(battle: Battle) -> str:
    """Such as "Red, then Blue". Blank until it is recorded."""
    return ", then ".join(map(battle.name, PRIORITY.of(battle)))


def in_priority_order(battle: Battle) -> list[int]:
    """Those still in the battle. They keep their seats until Priority is recorded."""
    return [p for p in PRIORITY.of(battle) or battle.players if p in battle.remaining]


def priority_panel(battle: Battle, rule: Reminder) -> Panel:
    order = PRIORITY.of(battle)
    label = f"Priority: {battle.name(order[0])}" if order else "Record Priority"
    items = [rule, *([f"Now: {priority_order(battle)}."] if order else []), *_choices(battle)]
    return Panel("priority", f"Priority in round {battle.round}", items, aside=label)


def _choices(battle: Battle) -> Iterator[Item]:
    players, order = battle.remaining, PRIORITY.of(battle)
    if len(players) <= 2:
        for each in permutations(players):
            spent = "Already noted." * (each == order)
            yield Tap(f"Priority to {battle.name(each[0])}", PrioritySettled(each), spent=spent)
        return
    places = Each(
        "",
        Who(""),
        count=len(players),
        tailor=lambda at: {"label": _PLACES[at], "default": order[at] if order else None},
    )
    yield Ask(f"priority-{battle.round}", "Note the order", [draft(PrioritySettled, order=places)])
