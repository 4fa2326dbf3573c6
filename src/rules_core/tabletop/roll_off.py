"""Putting players in order with a D6 each. The highest goes first, and ties roll again."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.errors import require
from rules_core.tabletop.dice import D6
from rules_core.words import counted


@dataclass(frozen=True)
class RollOff:
    """`ranks` runs from first to last. Players who share a rank are still tied."""

    ranks: tuple[tuple[int, ...], ...]

    @classmethod
    def between(cls, players: int) -> "RollOff":
        return cls((tuple(range(players)),))

    @property
    def to_roll(self) -> tuple[int, ...]:
        """Who rolls next: the highest-placed tie, or nobody once the order is settled."""
        return next((rank for rank in self.ranks if len(rank) > 1), ())

    @property
    def order(self) -> tuple[int, ...]:
        """Every player from first to last, or nobody while a tie is left."""
        return () if self.to_roll else tuple(player for (player,) in self.ranks)

    def after(self, rolls: Sequence[int]) -> "RollOff":
        """One roll for each of `to_roll`. A bad one is reported against `roll-PLAYER`."""
        tied = self.to_roll
        require(tied, "The roll-off is already settled.")
        require(
            len(rolls) == len(tied), f"This roll-off needs {counted(len(tied), 'die', 'dice')}."
        )
        rolled = {p: D6.checked(roll, f"roll-{p}") for p, roll in zip(tied, rolls, strict=True)}
        split = (
            tuple(player for player in tied if rolled[player] == result)
            for result in sorted(set(rolls), reverse=True)
        )
        place = self.ranks.index(tied)
        return RollOff((*self.ranks[:place], *split, *self.ranks[place + 1 :]))
