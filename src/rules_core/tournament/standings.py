"""The table after the qualifiers, and which tie-break decided each place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from rules_core.tournament.bracket import Cut
from rules_core.tournament.state import Tournament

WIN, TIE, LOSS = 2, 1, 0
POINTS_IN_WORDS = f"A win scores {WIN}, a tie {TIE} and a loss {LOSS}."


class TieBreak(StrEnum):
    """In the order that they are tried."""

    VP_DIFFERENCE = "VP difference"
    VP_SCORED = "VP scored"
    HEAD_TO_HEAD = "Head-to-head"
    LOTS = "Drawn by lot"


@dataclass
class Standing:
    gang: int
    won: int = 0
    tied: int = 0
    lost: int = 0
    vp_scored: int = 0
    vp_conceded: int = 0
    walkovers: int = 0
    """How many of the wins were not played."""
    place: int = 0
    decided_by: TieBreak | None = None
    """What puts this gang above the next, when the two are level on points."""

    @property
    def games(self) -> int:
        return self.won + self.tied + self.lost

    @property
    def points(self) -> int:
        return WIN * self.won + TIE * self.tied + LOSS * self.lost

    @property
    def vp_difference(self) -> int:
        return self.vp_scored - self.vp_conceded


def standings(tournament: Tournament) -> tuple[Standing, ...]:
    rows, taken = _records(tournament)

    def merit(row: Standing) -> tuple[int, int, int]:
        return -row.points, -row.vp_difference, -row.vp_scored

    in_order = sorted((rows[gang] for gang in tournament.programme.lots), key=merit)
    groups = [g for _, level in groupby(in_order, merit) for g in _head_to_head([*level], taken)]
    table: list[Standing] = []
    for group in groups:
        for row in group:
            if table and table[-1].points == row.points and (row.games or table[-1].games):
                table[-1].decided_by = _parting(table[-1], row, level=row is not group[0])
            table.append(row)
            row.place = len(table)
    return tuple(table)


def seeds(tournament: Tournament, cut: Cut) -> tuple[int, ...]:
    """Who makes the cut as things stand, best first. A gang that has dropped gives up its place."""
    staying = [row.gang for row in standings(tournament) if row.gang not in tournament.dropped]
    return tuple(staying[: cut.size])


def seeding_is_stale(tournament: Tournament) -> bool:
    """Whether the standings have moved since the knockout was drawn from them."""
    knockout = tournament.knockout
    if knockout is None:
        return False
    # A seed that drops later hands out walkovers, and is no reason to draw again.
    order = [
        row.gang
        for row in standings(tournament)
        if row.gang in knockout.seeds or row.gang not in tournament.dropped
    ]
    return tuple(order[: knockout.cut.size]) != knockout.seeds


_PointsTaken = dict[tuple[int, int], int]


def _records(tournament: Tournament) -> tuple[list[Standing], _PointsTaken]:
    """Each gang's record, and the points that it took from each opponent."""
    rows = [Standing(gang) for gang in tournament.gangs]
    taken: _PointsTaken = {}
    for result in tournament.qualifiers.values():
        first, second = result.vp.items()
        for (gang, scored), (enemy, conceded) in ((first, second), (second, first)):
            row = rows[gang]
            row.won += scored > conceded
            row.tied += scored == conceded
            row.lost += scored < conceded
            row.vp_scored += scored
            row.vp_conceded += conceded
            taken[gang, enemy] = TIE if scored == conceded else WIN if scored > conceded else LOSS
    for winner, absent in tournament.walkovers():
        rows[winner].won += 1
        rows[winner].walkovers += 1
        if absent is not None:
            taken[winner, absent] = WIN
    return rows, taken


def _head_to_head(level: Sequence[Standing], taken: _PointsTaken) -> Iterator[Sequence[Standing]]:
    """Split gangs by the points from their games with each other, then those still level."""
    among = {a.gang: -sum([taken.get((a.gang, b.gang), 0) for b in level]) for a in level}
    if len(set(among.values())) == 1:
        yield level
        return
    for _, group in groupby(sorted(level, key=lambda r: among[r.gang]), lambda r: among[r.gang]):
        yield from _head_to_head([*group], taken)


def _parting(above: Standing, below: Standing, *, level: bool) -> TieBreak:
    if above.vp_difference != below.vp_difference:
        return TieBreak.VP_DIFFERENCE
    if above.vp_scored != below.vp_scored:
        return TieBreak.VP_SCORED
    return TieBreak.LOTS if level else TieBreak.HEAD_TO_HEAD
