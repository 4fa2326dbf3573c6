"""Limits on what is typed about a gang, and the ways in which one leaves a battle."""

from collections.abc import Sequence

from rules_core.parts.statuses import Status

MOST_FIGHTERS = 60
HIGHEST_RATING = 99_999

BOTTLED_OUT = Status("Bottled Out", "Bottled Out", leaves=True)
WIPED_OUT = Status("Wiped Out", "had nobody left", leaves=True)


def enemy_of(gang: int) -> int:
    """In a battle between two gangs."""
    return 1 - gang


def majority(counts: Sequence[int]) -> int | None:
    """Which of two gangs has more. A tie is nobody's."""
    return None if counts[0] == counts[1] else counts.index(max(counts))
