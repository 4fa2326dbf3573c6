"""A round at tables of three or more. No quick method is sure of the best, so this is a search."""

from collections.abc import Iterable, Sequence

from rules_core.tournament.field import Field, Seating
from rules_core.tournament.lots import Lots

_SWAPS_TRIED = 300_000
_MOST_STEPS = 1_500
_RESTS = range(2, 8)


def seated(field: Field, sizes: Sequence[int], lots: Lots) -> Seating:
    """As few repeat meetings as it finds, and then entrants on like points together."""
    tables = table_plan(len(field.order), sizes)
    in_line = sorted(field.order, key=lambda each: (field.byes[each], -field.order.index(each)))
    byes = in_line[: len(field.order) - sum(tables)]
    order = [each for each in field.mixed(lots) if each not in byes]
    room = _Room(field.costs(order, 1, field.spread), tables)
    room.part(field.spread, lots)
    room.settle()
    found = [[order[at] for at in room.at_table(table)] for table in range(len(tables))]
    return field.seating(found, byes)


def table_plan(count: int, sizes: Sequence[int]) -> tuple[int, ...]:
    """As many seated as can be, at as few tables as can be."""
    plans: dict[int, tuple[int, ...]] = {0: ()}
    for total in range(1, count + 1):
        if ways := [(*plans[total - size], size) for size in sizes if total - size in plans]:
            plans[total] = min(ways, key=len)
    return tuple(sorted(plans[max(plans)], reverse=True))


class _Room:
    def __init__(self, costs: Sequence[Sequence[int]], sizes: Sequence[int]) -> None:
        self.costs, self.everyone = costs, range(len(costs))
        self.table = [table for table, size in enumerate(sizes) for _ in range(size)]
        self.load = [[0] * len(sizes) for _ in costs]
        """What each entrant's meetings would cost at each table."""
        for row, load in zip(costs, self.load, strict=True):
            for cost, table in zip(row, self.table, strict=True):
                load[table] += cost

    def at_table(self, table: int) -> list[int]:
        return [each for each in self.everyone if self.table[each] == table]

    def part(self, repeat: int, lots: Lots) -> None:
        """Moves someone who has a repeat meeting, for better or worse, and keeps the best seen."""
        best, total, least = list(self.table), 0, 0
        rests_until = [0 for _ in self.everyone]
        for step in range(min(_MOST_STEPS, _SWAPS_TRIED // len(self.table))):
            clashing = [e for e in self.everyone if self.load[e][self.table[e]] >= repeat]
            if not clashing:
                break
            one = lots.pick(clashing)
            if swaps := self._swaps(one, (e for e in self.everyone if rests_until[e] <= step)):
                change, other = min(swaps)
                self._swap(one, other)
                rests_until[one] = rests_until[other] = step + lots.pick(_RESTS)
                total += change
                if total < least:
                    best, least = list(self.table), total
        for one in self.everyone:
            self._move(one, best[one])

    def settle(self) -> None:
        """Until no swap is an improvement."""
        is_settled = False
        while not is_settled:
            is_settled = True
            for one in self.everyone:
                change, other = min(self._swaps(one, self.everyone[one:]), default=(0, one))
                if change < 0:
                    self._swap(one, other)
                    is_settled = False

    def _swaps(self, one: int, others: Iterable[int]) -> list[tuple[int, int]]:
        """What swapping with each would add to the cost."""
        load, row, here = self.load, self.costs[one], self.table[one]
        own = load[one]
        return [
            (
                own[there] - own[here] + load[other][here] - load[other][there] - 2 * row[other],
                other,
            )
            for other in others
            if (there := self.table[other]) != here
        ]

    def _swap(self, one: int, other: int) -> None:
        here, there = self.table[one], self.table[other]
        self._move(one, there)
        self._move(other, here)

    def _move(self, entrant: int, table: int) -> None:
        old, self.table[entrant] = self.table[entrant], table
        if old != table:
            for load, cost in zip(self.load, self.costs[entrant], strict=True):
                load[old] -= cost
                load[table] += cost
