"""Limits on what is typed about a gang, and values that are kept one a gang."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

MOST_FIGHTERS = 60
HIGHEST_RATING = 99_999


def with_item(items: tuple[T, ...], gang: int, item: T) -> tuple[T, ...]:
    return (*items[:gang], item, *items[gang + 1 :])


def enemy_of(gang: int) -> int:
    """In a battle between two gangs."""
    return 1 - gang


def majority(counts: Sequence[int]) -> int | None:
    """Which of two gangs has more. A tie is nobody's."""
    return None if counts[0] == counts[1] else counts.index(max(counts))
