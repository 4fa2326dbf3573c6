"""How often a rule pays or an event may happen."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules_core.parts.tracks import Span, Track

if TYPE_CHECKING:
    from rules_core.battle.state import B, Battle


@dataclass(frozen=True)
class Limit:
    """For each player, or if `shared`, for whoever gets there first.

    `key` names what is limited. Each `subject` of it, such as a marker, has its own count, and
    asking with no subject counts them all.
    """

    per: Span = Span.GAME
    times: int = 1
    shared: bool = False

    def is_reached(self, battle: "Battle", key: str, player: int, subject: Hashable = None) -> bool:
        used = self.subjects(battle, key, player)
        return (len(used) if subject is None else used.count(subject)) >= self.times

    def subjects(self, battle: "Battle", key: str, player: int) -> list[object]:
        """One for each use so far."""
        return [subject for subject, _ in self._uses(key).of(battle, self._whose(player))]

    def used(self, battle: "B", key: str, player: int, subject: Hashable = None) -> "B":
        use = (subject, battle.events_played)
        return self._uses(key).append(battle, self._whose(player), item=use)

    def given_back(self, battle: "B", key: str, player: int) -> "B":
        """As if it had not been used this round."""
        uses, whose = self._uses(key), self._whose(player)
        earlier = tuple(use for use in uses.of(battle, whose) if use[1] < battle.round_began_at)
        return uses.set(battle, whose, to=earlier)

    def _uses(self, key: str) -> Track[tuple[tuple[Hashable, int], ...]]:
        return Track(f"uses of {key}", (), self.per)

    def _whose(self, player: int) -> int | None:
        return None if self.shared else player


ONCE_A_TURN = Limit(Span.TURN)
ONCE_A_ROUND = Limit(Span.ROUND)
ONCE_A_GAME = Limit()
FIRST_ONLY = Limit(shared=True)
