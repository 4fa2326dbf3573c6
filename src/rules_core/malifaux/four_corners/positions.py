"""What a position on the table is worth. Distances are in inches, and results in VP."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules_core.malifaux.four_corners import rules


def quarters_marked(markers: Iterable[int | None]) -> int:
    """Each scheme marker is given as its quarter, or as None if it lies on a dividing line."""
    return len(set(markers) - {None})


def deliver_a_message(*, distance: float, by_leader: bool, target_in_your_quarter: bool) -> int:
    return int(distance <= rules.MESSAGE_RANGE and not by_leader and not target_in_your_quarter)


def dig_their_graves(*, victim_to_marker: float) -> int:
    return int(victim_to_marker <= rules.GRAVE_RANGE)


def breakthrough(*, to_other_centres: Iterable[float]) -> int:
    """From each of your models to the nearest centre of a quarter that you did not start in."""
    return int(any(distance <= rules.BREAKTHROUGH_RANGE for distance in to_other_centres))


@dataclass(frozen=True)
class EnemyLeader:
    """As an Activation ends. `damaged` means by the model that was acting."""

    maximum_health: int
    health: int
    damaged: bool = True

    @property
    def worth(self) -> int:
        if not self.damaged or self.health * 2 > self.maximum_health:
            return 0
        return 1 if self.health else rules.VP_FOR_A_KILLED_LEADER


def assassinate(*leaders: EnemyLeader) -> int:
    """It pays once an Activation, however many Leaders were hurt."""
    return max((leader.worth for leader in leaders), default=0)


def take_prisoner(*, other_enemies: Iterable[float]) -> int:
    """From each other enemy, of any crew, to the nearer of your model and the one it engages."""
    return int(all(distance > rules.PRISONER_RANGE for distance in other_enemies))


def claim_jump(*, distance: float, by_leader: bool, engaged: bool) -> int:
    return int(distance <= rules.CLAIM_RANGE and not by_leader and not engaged)
