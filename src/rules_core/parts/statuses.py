"""What a player can become, such as Bottled Out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules_core.errors import RuleError
from rules_core.parts.tracks import Track

if TYPE_CHECKING:
    from rules_core.battle.state import B, Battle


@dataclass(frozen=True)
class Status:
    """`news` follows the player's name in the log. One who `leaves` can no longer act."""

    label: str
    news: str
    leaves: bool = False

    def holds(self, battle: "Battle", player: int) -> bool:
        return self in STATUSES.of(battle, player)

    def given(self, battle: "B", players: Iterable[int]) -> "B":
        for player in players:
            is_new = not self.holds(battle, player)
            if (absence := battle.absence(player)) and (is_new or not self.leaves):
                raise RuleError(f"{absence} That rules out “{self.label}”.")
            if is_new:
                battle = STATUSES.append(battle, player, item=self)
                battle = battle.remarking(f"{battle.name(player)} {self.news}")
        return battle


STATUSES = Track[tuple[Status, ...]]("statuses", ())
