"""Whether the other reading of a scoring switch would have changed who won."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules_core.battle import Battle, Setup
from rules_core.battle.awards import Verdict
from rules_core.battle.events import BattleEvent, Events
from rules_core.errors import InputError
from rules_core.rulings import Reading, Switch


@dataclass(frozen=True)
class OtherResult:
    """`verdict` is None if the battle would not have been decided yet."""

    switch: Switch
    reading: Reading
    verdict: Verdict | None


def other_results(battle: Battle, events: Events) -> Iterator[OtherResult]:
    if battle.verdict is None:
        return
    for switch in battle.scenario.rulings:
        if isinstance(switch, Switch) and switch.scoring:
            rulings = battle.setup.rulings.flipped(switch)
            verdict = _replayed_leniently(replace(battle.setup, rulings=rulings), events).verdict
            if verdict is None or verdict.outcomes != battle.verdict.outcomes:
                yield OtherResult(switch, rulings.reading(switch), verdict)


def _replayed_leniently(setup: Setup, events: Events) -> Battle:
    battle = setup.start()
    for event in events:
        try:
            battle = battle.play(event)
        except InputError:
            if isinstance(event, BattleEvent) and not battle.finished:
                battle = event.under_other_reading(battle)
    return battle
