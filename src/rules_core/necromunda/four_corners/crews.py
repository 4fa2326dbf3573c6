"""Which fighters start, and which wait."""

from dataclasses import dataclass

from rules_core.errors import within
from rules_core.necromunda.gangs import MOST_FIGHTERS

MOST_INFILTRATORS = 1
MOST_COMMANDERS = 1
MOST_RANK_AND_FILE = 2
MOST_STARTING = MOST_INFILTRATORS + MOST_COMMANDERS + MOST_RANK_AND_FILE
LARGEST_TACTICS_DECK = 200


@dataclass(frozen=True)
class Crew:
    """A gang's available fighters, each counted once.

    `commanders` are the Leader and Champions. `rank_and_file` are Juves, Gangers, their
    equivalents and Specialists. `others`, such as Prospects, cannot join the Trench Detail.
    The fighter chosen to infiltrate is in none of the three.
    """

    commanders: int = 0
    rank_and_file: int = 0
    others: int = 0
    infiltrator: bool = False

    def __post_init__(self) -> None:
        for field in ("commanders", "rank_and_file", "others"):
            within(getattr(self, field), 0, MOST_FIGHTERS, "The number of fighters", field)
        within(self.size, 1, MOST_FIGHTERS, "The whole crew", "rank_and_file")

    @property
    def size(self) -> int:
        return self.commanders + self.rank_and_file + self.others + self.infiltrator

    @property
    def trench_detail(self) -> int:
        """At its largest. A missing commander's place stays empty."""
        return min(self.commanders, MOST_COMMANDERS) + min(self.rank_and_file, MOST_RANK_AND_FILE)

    @property
    def most_starting(self) -> int:
        return self.trench_detail + self.infiltrator

    @property
    def fewest_reserves(self) -> int:
        return self.size - self.most_starting


def most_tactics_set_aside(deck: int) -> int:
    return within(deck, 0, LARGEST_TACTICS_DECK, "A Tactics deck", "deck") // 2
