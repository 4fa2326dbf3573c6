"""Comparative Gang Rating, and who chooses Priority."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules_core.errors import within
from rules_core.necromunda.gangs import HIGHEST_RATING, MOST_FIGHTERS, enemy_of, majority

HIGHEST_REPUTATION = 999


class Decider(StrEnum):
    """What ranks a gang higher, in the order that they are tried."""

    RATING = "the larger Comparative Gang Rating"
    FIGHTERS = "more fighters in its crew"
    REPUTATION = "more Reputation"
    AGE = "the older player"


@dataclass(frozen=True)
class Credentials:
    """`hangers_on` is the rating of those not in Recovery. They are not among the `fighters`."""

    crew_rating: int
    fighters: int
    reputation: int = 0
    hangers_on: int = 0

    def __post_init__(self) -> None:
        within(self.crew_rating, 0, HIGHEST_RATING, "The crew's rating", "crew_rating")
        within(self.hangers_on, 0, HIGHEST_RATING, "The Hangers-on's rating", "hangers_on")
        within(self.fighters, 1, MOST_FIGHTERS, "The number of fighters", "fighters")
        within(self.reputation, 0, HIGHEST_REPUTATION, "Reputation", "reputation")

    @property
    def rating(self) -> int:
        return self.crew_rating + self.hangers_on


@dataclass(frozen=True)
class Ranking:
    higher: int
    decider: Decider

    @property
    def lower(self) -> int:
        return enemy_of(self.higher)

    def chooses_priority(self, arbitrator: int | None = None) -> int:
        """`arbitrator` is the gang that the Arbitrator plays, if either."""
        return self.lower if arbitrator is None else enemy_of(arbitrator)


def rank(gangs: Sequence[Credentials], older: int | None = None) -> Ranking | None:
    """None when only the players' ages can settle it, and they have not said who is older."""
    for decider, higher in (
        (Decider.RATING, majority([gang.rating for gang in gangs])),
        (Decider.FIGHTERS, majority([gang.fighters for gang in gangs])),
        (Decider.REPUTATION, majority([gang.reputation for gang in gangs])),
        (Decider.AGE, older),
    ):
        if higher is not None:
            return Ranking(higher, decider)
    return None
