"""Who defends which corner. Gangs here are in priority order."""

from dataclasses import dataclass, replace
from typing import Self

from rules_core.errors import require
from rules_core.necromunda.four_corners.layout import checked_gangs, corner_numbers, opposite
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D6
from rules_core.words import listed

LOW, HIGH = range(1, 4), range(4, 7)
FIRST_CORNER = {(LOW, LOW): 1, (LOW, HIGH): 3, (HIGH, LOW): 2, (HIGH, HIGH): 4}
GETS_CHOICE_ON = 4


@dataclass(frozen=True)
class CornerDraw:
    """`corners` grows as the dice are rolled. `choice` is the corner the third gang asked for."""

    gangs: int
    rulings: Rulings
    corners: tuple[int, ...] = ()
    rolls: tuple[int, ...] = ()
    choice: int | None = None

    def __post_init__(self) -> None:
        checked_gangs(self.gangs)

    @property
    def free(self) -> tuple[int, ...]:
        return tuple(sorted(set(corner_numbers(self.rulings)) - set(self.corners)))

    @property
    def is_complete(self) -> bool:
        return len(self.corners) == self.gangs

    def after_first_gang_rolls(self, first: int, second: int) -> Self:
        """That also settles the second gang, which sits diagonally opposite."""
        require(not self.corners, "The first gang already has a corner.")
        rolls = D6.checked(first, "first"), D6.checked(second, "second")
        corner = FIRST_CORNER[LOW if first in LOW else HIGH, LOW if second in LOW else HIGH]
        return replace(self, rolls=rolls, corners=(corner, opposite(corner, self.rulings)))

    def after_third_gang_rolls(self, choice: int, roll: int) -> Self:
        """That also settles a fourth gang, which takes what is left."""
        require(self.corners, "The gang with priority rolls first.")
        require(not self.is_complete, "Every gang already has a corner.")
        free = self.free
        require(choice in free, f"Choose a free corner: {listed(free, 'or')}.", "choice")
        (other,) = set(free) - {choice}
        rest = (choice, other) if D6.checked(roll) >= GETS_CHOICE_ON else (other, choice)
        corners = (*self.corners, *rest)[: self.gangs]
        return replace(self, corners=corners, rolls=(*self.rolls, roll), choice=choice)
