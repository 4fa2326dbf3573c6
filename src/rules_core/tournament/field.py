"""What a draw needs to know of the entrants, and what it gives back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Field:
    order: tuple[int, ...]
    """Those to be drawn, best first."""
    points: Mapping[int, int]
    met: Counter[frozenset[int]]
    """How often each pair has shared a table."""
    byes: Counter[int]
    players: Sequence[int]
    """A number for each entrant's player. One player's entrants must not meet."""


@dataclass(frozen=True)
class Seating:
    tables: tuple[tuple[int, ...], ...]
    """The top table first."""
    byes: tuple[int, ...] = ()
