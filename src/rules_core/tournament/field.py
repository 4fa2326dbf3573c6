"""What a draw needs to know of the entrants, and what it gives back."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rules_core.tournament.lots import Lots


@dataclass(frozen=True)
class Seating:
    tables: tuple[tuple[int, ...], ...]
    """The top table first."""
    byes: tuple[int, ...] = ()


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

    @cached_property
    def spread(self) -> int:
        """More than the squared differences in points of any draw add up to."""
        points = [self.points[each] for each in self.order]
        return (max(points) - min(points)) ** 2 * len(points) ** 2 + 1

    def mixed(self, lots: Lots) -> list[int]:
        """Best first, with those on equal points in any order."""
        return sorted(lots.shuffled(sorted(self.order)), key=lambda each: -self.points[each])

    def costs(self, order: Sequence[int], gap: int, rematch: int) -> list[list[int]]:
        """Of each two meeting, by position in `order`. Two of one player's cost most of all."""
        points = [self.points[each] for each in order]
        costs = [[gap * (one - other) ** 2 for other in points] for one in points]
        at = {entrant: position for position, entrant in enumerate(order)}
        for (one, other), times in self.met.items():
            if one in at and other in at:
                costs[at[one]][at[other]] += rematch * times
                costs[at[other]][at[one]] += rematch * times
        worst = rematch * (self.met.total() + 1)
        stables: dict[int, list[int]] = {}
        for position, entrant in enumerate(order):
            for other in stables.setdefault(self.players[entrant], []):
                costs[position][other] += worst
                costs[other][position] += worst
            stables[self.players[entrant]].append(position)
        return costs

    def seating(self, tables: Iterable[Iterable[int]], byes: Iterable[int]) -> Seating:
        place = {entrant: position for position, entrant in enumerate(self.order)}.__getitem__
        seated = [tuple(sorted(table, key=place)) for table in tables]
        return Seating(tuple(sorted(seated, key=lambda table: place(table[0]))), tuple(byes))
