"""The cheapest way to put everyone in pairs, by Edmonds' blossom method.

networkx has the one well-kept version in pure Python, but is too large and too slow for a phone.
This one is quick because a Swiss round is nearly paired before any search: most games are free.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush

Edge = tuple[int, int]
_ALONE = -1
_OUTER, _INNER = 1, -1


def cheapest_pairs(costs: Sequence[Sequence[int]]) -> list[Edge]:
    """`costs` is square and symmetric, with an even number of rows and nothing below 0."""
    matching = _Matching(costs)
    for vertex in matching.everyone:
        if matching.mate[vertex] == _ALONE:
            _Tree(matching, vertex).grow()
    return [(one, other) for one, other in enumerate(matching.mate) if one < other]


@dataclass(eq=False)
class _Blossom:
    """One vertex, or an odd ring of blossoms that starts with the one that has the base."""

    vertices: set[int]
    base: int
    ring: list["_Blossom"] = field(default_factory=list)
    links: list[Edge] = field(default_factory=list)
    """From each of the ring to the next."""
    dual: int = 0


class _Matching:
    """No edge costs less than its two ends' prices, and a matched edge costs exactly that."""

    def __init__(self, costs: Sequence[Sequence[int]]) -> None:
        # Doubled, so that half of a slack is a whole number.
        self.costs = [[2 * cost for cost in row] for row in costs]
        self.everyone = range(len(costs))
        self.mate = [_ALONE for _ in costs]
        self.price = [0 for _ in costs]
        self.top = [_Blossom({vertex}, vertex) for vertex in self.everyone]
        for vertex in self.everyone:
            if self.mate[vertex] == _ALONE:
                self._take_if_free(vertex)

    def _take_if_free(self, vertex: int) -> None:
        row = self.costs[vertex]
        self.price[vertex], is_taken, other = min(
            (row[each] - self.price[each], self.mate[each] != _ALONE, each)
            for each in self.everyone
            if each != vertex
        )
        if not is_taken:
            self.mate[vertex], self.mate[other] = other, vertex

    def join(self, edge: Edge, *blossoms: _Blossom) -> None:
        """Matches the edge, whose ends are in these two, and pairs the rest of each inside it."""
        for vertex, blossom in zip(edge, blossoms, strict=True):
            self._rebase(blossom, vertex)
        self.mate[edge[0]], self.mate[edge[1]] = edge[1], edge[0]

    def _rebase(self, blossom: _Blossom, vertex: int) -> None:
        if blossom.base == vertex:
            return
        at = next(at for at, each in enumerate(blossom.ring) if vertex in each.vertices)
        ring = blossom.ring = blossom.ring[at:] + blossom.ring[:at]
        blossom.links, blossom.base = blossom.links[at:] + blossom.links[:at], vertex
        self._rebase(ring[0], vertex)
        for at in range(1, len(ring), 2):
            self.join(blossom.links[at], ring[at], ring[at + 1])


class _Tree:
    """Alternating paths from one unmatched vertex, which grow until they reach another."""

    def __init__(self, matching: _Matching, root: int) -> None:
        self.matching, self.top, self.price = matching, matching.top, matching.price
        self.sides: dict[_Blossom, int] = {}
        self.reached_by: dict[_Blossom, Edge] = {}
        self.risen = 0
        """How far the outer prices have risen. Slacks are kept as if they had not."""
        self.outer: list[int] = []
        self.nearest: dict[int, tuple[int, int]] = dict.fromkeys(matching.everyone, (0, _ALONE))
        """For each vertex that is not outer: its cheapest edge from one that is."""
        self.between_outer: list[tuple[int, int, int]] = []
        self._add(self.top[root], _OUTER)

    def grow(self) -> None:
        while True:
            step, edge, blossom = min(self._moves(), key=lambda move: move[0])
            self._reprice(step)
            if blossom:
                self._expand(blossom)
            elif self.top[edge[1]] in self.sides:
                self._shrink(edge)
            elif (mate := self.matching.mate[self.top[edge[1]].base]) != _ALONE:
                self._add(self.top[edge[1]], _INNER, edge)
                self._add(self.top[mate], _OUTER, (self.top[edge[1]].base, mate))
            else:
                return self._augment(edge)

    def _moves(self) -> list[tuple[int, Edge, _Blossom | None]]:
        """Each comes with the change of prices that it waits for."""
        top, price, mate, heap = self.top, self.price, self.matching.mate, self.between_outer
        slack, _, start, end = min(
            (cost - price[each], mate[each] != _ALONE, start, each)
            for each, (cost, start) in self.nearest.items()
            if top[each] not in self.sides
        )
        moves: list[tuple[int, Edge, _Blossom | None]] = [(slack - self.risen, (start, end), None)]
        while heap and top[heap[0][1]] is top[heap[0][2]]:
            heappop(heap)
        moves += [(slack // 2 - self.risen, (start, end), None) for slack, start, end in heap[:1]]
        inner = (each for each, side in self.sides.items() if each.ring and side == _INNER)
        return moves + [(each.dual, (0, 0), each) for each in inner]

    def _reprice(self, step: int) -> None:
        self.risen += step
        for blossom, side in self.sides.items() if step else ():
            blossom.dual += side * step
            for vertex in blossom.vertices:
                self.price[vertex] += side * step

    def _add(self, blossom: _Blossom, side: int, edge: Edge | None = None) -> None:
        self.sides[blossom] = side
        if edge:
            self.reached_by[blossom] = edge
        for vertex in blossom.vertices:
            self.top[vertex] = blossom
        for vertex in sorted(self.nearest.keys() & blossom.vertices) if side == _OUTER else ():
            self._scan(vertex)

    def _scan(self, vertex: int) -> None:
        row, price = self.matching.costs[vertex], self.price[vertex] - self.risen
        del self.nearest[vertex]
        for other, (cost, start) in self.nearest.items():
            if row[other] - price < cost or start == _ALONE:
                self.nearest[other] = row[other] - price, vertex
        for other in self.outer:
            if self.top[other] is not self.top[vertex]:
                slack = row[other] - price - self.price[other] + self.risen
                heappush(self.between_outer, (slack, vertex, other))
        self.outer.append(vertex)

    def _way_up(self, vertex: int) -> list[_Blossom]:
        way = [self.top[vertex]]
        while way[-1] in self.reached_by:
            way.append(self.top[self.reached_by[way[-1]][0]])
        return way

    def _shrink(self, edge: Edge) -> None:
        left, right = map(self._way_up, edge)
        while left and right and left[-1] is right[-1]:
            stem = left.pop()
            right.pop()
        ring = [stem, *reversed(left), *right]
        down, up = ([self.reached_by[each] for each in way] for way in (left, right))
        links = [*reversed(down), edge, *_turned(up)]
        for each in ring:
            del self.sides[each]
        vertices = {vertex for each in ring for vertex in each.vertices}
        self._add(_Blossom(vertices, stem.base, ring, links), _OUTER, self.reached_by.get(stem))

    def _expand(self, blossom: _Blossom) -> None:
        """The even way round from where it was entered to its base stays in the tree."""
        del self.sides[blossom]
        ring, links, entry = blossom.ring, blossom.links, self.reached_by[blossom]
        for each in ring:
            for vertex in each.vertices:
                self.top[vertex] = each
        if ring.index(self.top[entry[1]]) % 2:
            ring, links = [ring[0], *ring[:0:-1]], _turned(links[::-1])
        first = ring.index(self.top[entry[1]])
        for at, edge in enumerate([*_turned(links[:first]), entry]):
            self._add(ring[at], _OUTER if at % 2 else _INNER, edge)

    def _augment(self, edge: Edge) -> None:
        way = self._way_up(edge[0])
        for each in (edge, *(self.reached_by[inner] for inner in way[1::2])):
            self.matching.join(each, self.top[each[0]], self.top[each[1]])


def _turned(edges: Sequence[Edge]) -> list[Edge]:
    return [(end, start) for start, end in edges]
