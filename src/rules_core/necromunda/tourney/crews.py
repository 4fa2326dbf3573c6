"""Tactics cards, the three decks and the two details."""

from dataclasses import dataclass, replace

from rules_core.errors import within
from rules_core.necromunda.gangs import MOST_FIGHTERS
from rules_core.necromunda.tourney.ranking import HIGHEST_REPUTATION
from rules_core.words import counted, listed

TACTICS_CARDS = 2
REPUTATION_PER_CARD = 10
MOST_EXTRA_CARDS = 20


def tactics_cards(reputation: int, extra: int = 0) -> int:
    """`extra` cards come from Hangers-on and the Tactician skill."""
    within(reputation, 0, HIGHEST_REPUTATION, "Reputation", "reputation")
    within(extra, 0, MOST_EXTRA_CARDS, "Extra cards", "extra")
    return TACTICS_CARDS + reputation // REPUTATION_PER_CARD + extra


@dataclass(frozen=True)
class Detail:
    commanders: int
    warriors: int

    def __str__(self) -> str:
        counts = ((self.commanders, "Commander"), (self.warriors, "Warrior"))
        return listed(counted(number, deck) for number, deck in counts if number) or "nobody"

    @property
    def size(self) -> int:
        return self.commanders + self.warriors


LARGEST_SECURITY_DETAIL = Detail(commanders=1, warriors=4)
LARGEST_FLAG_DETAIL = Detail(commanders=1, warriors=2)


@dataclass(frozen=True)
class Decks:
    """Each fighter is in one deck. A Leader or Champion who infiltrates is an infiltrator.

    The details are given at their largest: a player may always draw fewer.
    """

    commanders: int = 0
    warriors: int = 0
    infiltrators: int = 0

    def __post_init__(self) -> None:
        for field in ("commanders", "warriors", "infiltrators"):
            within(getattr(self, field), 0, MOST_FIGHTERS, field.title(), field)
        within(self.size, 1, MOST_FIGHTERS, "The whole crew", "warriors")

    @property
    def size(self) -> int:
        return self.commanders + self.warriors + self.infiltrators

    @property
    def security_detail(self) -> Detail:
        return self._draw(LARGEST_SECURITY_DETAIL, after=Detail(0, 0))

    @property
    def flag_detail(self) -> Detail:
        return self._draw(LARGEST_FLAG_DETAIL, after=self.security_detail)

    @property
    def reserves(self) -> int:
        """If every infiltrator finds a place."""
        return self.size - self.security_detail.size - self.flag_detail.size - self.infiltrators

    def joined_by(self, hangers_on: int) -> "Decks":
        return replace(self, warriors=self.warriors + hangers_on)

    def _draw(self, most: Detail, after: Detail) -> Detail:
        return Detail(
            min(most.commanders, self.commanders - after.commanders),
            min(most.warriors, self.warriors - after.warriors),
        )
