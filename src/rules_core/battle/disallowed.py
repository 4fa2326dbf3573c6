"""Keeps a saved entry that the rules allowed until a fault in scoring them was corrected."""

from dataclasses import dataclass
from typing import Any, ClassVar

from rules_core.battle.state import Battle
from rules_core.errors import InputError
from rules_core.log import Event
from rules_core.parts.tracks import Track

NOT_COUNTED = Track[tuple[int, ...]]("entries that do not count", ())
"""Numbered from 1."""


@dataclass(frozen=True)
class Disallowed(Event[Battle]):
    """It is saved as it was, and counts again if a correction makes it legal."""

    type: ClassVar[str] = "disallowed"

    event: Event[Any]

    def played(self, battle: Battle, /) -> Battle:
        try:
            return battle.play(self.event)
        except InputError as error:
            number = battle.events_played + 1
            battle = NOT_COUNTED.append(battle, item=number).told(str(error))
            return battle.but(events_played=number)

    def describe(self, before: Battle, after: Battle, /) -> str:
        if after.events_played in NOT_COUNTED.of(after):
            return f"Not counted ({self.event.type}): {after.headline}"
        return self.event.describe(before, after)

    def to_json(self) -> dict[str, Any]:
        return self.event.to_json()
