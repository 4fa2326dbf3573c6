"""The table before any knockout, and which tie-break decided each place."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from rules_core.battle.awards import VP, Outcome
from rules_core.files.results import Score
from rules_core.tournament.bracket import Cut
from rules_core.tournament.plan import TieBreak
from rules_core.tournament.scoring_events import POINTS
from rules_core.tournament.state import KNOCKOUT, Result, Tournament


@dataclass
class Standing:
    entrant: int
    points: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    vp_scored: int = 0
    vp_conceded: int = 0
    """At a table of three or four, the best opponent's."""
    walkovers: int = 0
    byes: int = 0
    """Like walkovers, these are among the wins."""
    adjustment: int = 0
    """The part of the points that was added by hand."""
    taken: list[tuple[int, int]] = field(default_factory=list)
    """Each opponent, with the points from that game."""
    strength: Fraction = Fraction(0)
    """Of schedule: its opponents' average points a game."""
    place: int = 0
    decided_by: TieBreak | None = None
    """What puts this entrant above the next, when the two are level on points."""

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def vp_difference(self) -> int:
        return self.vp_scored - self.vp_conceded


def standings(tournament: Tournament) -> tuple[Standing, ...]:
    rows = _records(tournament)
    lots = (*tournament.plan.lots, *tournament.everyone[len(tournament.plan.lots) :])
    in_order = sorted((rows[entrant] for entrant in lots), key=lambda row: -row.points)
    table: list[Standing] = []
    for _, level in groupby(in_order, lambda row: row.points):
        table += _parted([*level], tournament.terms.tie_breaks)
    for place, row in enumerate(table, 1):
        row.place = place
        if not any(each.games for each in table[place - 1 : place + 1]):
            row.decided_by = None
    return tuple(table)


def seeds(tournament: Tournament, cut: Cut) -> tuple[int, ...]:
    """Who makes the cut as things stand, best first. Whoever has dropped gives up their place."""
    return tournament.staying(row.entrant for row in standings(tournament))[: cut.size]


def seeding_is_stale(tournament: Tournament) -> bool:
    """Whether the standings have moved since the knockout was drawn from them."""
    knockout = tournament.knockout
    if knockout is None:
        return False
    # A seed that drops later hands out walkovers, and is no reason to draw again.
    order = [
        row.entrant
        for row in standings(tournament)
        if row.entrant in knockout.seeds or row.entrant not in tournament.dropped
    ]
    return tuple(order[: knockout.cut.size]) != knockout.seeds


def counting(tournament: Tournament, result: Result) -> list[Score]:
    """A table of three or four still counts for those whose games are not void."""
    scores = [score for score in result.scores if score.entrant not in tournament.voided]
    return scores if len(scores) >= min(2, len(result.scores)) else []


def walkovers(tournament: Tournament) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """Each game won because the others left: its round, the winner, and those others.

    One counts when its round comes, so that nobody leads on games that others have yet to play.
    Someone who has dropped too keeps only those from before their last game.
    """
    if not (tournament.dropped or tournament.missed):
        return
    reached = tournament.round_reached
    last = dict.fromkeys(tournament.dropped, 0)
    for result in tournament.results.values():
        for each in last.keys() & result.by_entrant.keys():
            last[each] = max(last[each], result.round or reached + 1)
    for game in tournament.unplayed:
        there = (each for each in game.entrants if (game.round, each) not in tournament.missed)
        able = tournament.present(game.round, game.entrants) or there
        present = [each for each in able if last.get(each, reached + 1) > game.round]
        absent = tuple(each for each in game.entrants if each not in present)
        is_void = tournament.voided.intersection(present) or tournament.voided.issuperset(absent)
        if len(present) == 1 and not is_void:
            yield game.round, present[0], absent


def byes(tournament: Tournament) -> Iterator[tuple[int, int]]:
    """Each bye whose round has come: the round, and the entrant."""
    reached = tournament.round_reached
    for number in range(1, len(tournament.rounds) + 1):
        for each in tournament.byes_in(number):
            if number <= reached or each in tournament.dropped:
                yield number, each


def _records(tournament: Tournament) -> list[Standing]:
    rows, terms = [Standing(entrant) for entrant in tournament.everyone], tournament.terms
    points = {outcome: terms.points(outcome) for outcome in Outcome}

    def add(entrant: int, outcome: Outcome, opponents: Sequence[int]) -> Standing:
        row = rows[entrant]
        row.points += points[outcome]
        row.won += outcome is Outcome.WIN
        row.drawn += outcome is Outcome.DRAW
        row.lost += outcome is Outcome.LOSS
        row.taken += [(each, points[outcome]) for each in opponents]
        return row

    for result in tournament.results.values():
        scores = counting(tournament, result) if result.round != KNOCKOUT else []
        for score in scores:
            others = [each for each in scores if each is not score]
            row = add(score.entrant, result.outcomes[score.entrant], [o.entrant for o in others])
            row.vp_scored += score.vp or 0
            row.vp_conceded += max([each.vp or 0 for each in others], default=0)
    played = [[each for each, _ in row.taken] for row in rows]
    for _, winner, absent in walkovers(tournament):
        add(winner, Outcome.WIN, absent).walkovers += 1
    for _, entrant in byes(tournament):
        add(entrant, Outcome.WIN, ()).byes += 1
    # Before penalties, which are no fault of an opponent's.
    rates = [Fraction(row.points, row.games or 1) for row in rows]
    for row, opponents in zip(rows, played, strict=True):
        row.strength = _mean([rates[each] for each in opponents])
    for line in tournament.lines:
        row = rows[line.entrant]
        row.points += line.amount * (line.currency == POINTS)
        row.adjustment += line.amount * (line.currency == POINTS)
        row.vp_scored += line.amount * (line.currency == VP)
    return rows


def _mean(rates: Sequence[Fraction]) -> Fraction:
    """Adding fractions is slow, so those over the same number are added as whole numbers."""
    sums: dict[int, int] = {}
    for rate in rates:
        sums[rate.denominator] = sums.get(rate.denominator, 0) + rate.numerator
    return sum((Fraction(top, bottom * len(rates)) for bottom, top in sums.items()), Fraction(0))


def _parted(level: list[Standing], tie_breaks: Sequence[TieBreak]) -> list[Standing]:
    """`level` is in the order of the lots."""
    if len(level) == 1 or not tie_breaks or tie_breaks[0] is TieBreak.LOTS:
        for row in level[:-1]:
            row.decided_by = TieBreak.LOTS
        return level
    tie_break = tie_breaks[0]
    merit = _merit(tie_break, {row.entrant for row in level})
    groups = [[*group] for _, group in groupby(sorted(level, key=merit, reverse=True), merit)]
    # Head-to-head is tried again among those whom it leaves level.
    again = tie_break is TieBreak.HEAD_TO_HEAD and len(groups) > 1
    table: list[Standing] = []
    for group in groups:
        if table:
            table[-1].decided_by = tie_break
        table += _parted(group, tie_breaks if again else tie_breaks[1:])
    return table


def _merit(tie_break: TieBreak, level: set[int]) -> Callable[[Standing], int | Fraction]:
    merits: dict[TieBreak, Callable[[Standing], int | Fraction]] = {
        TieBreak.STRENGTH: lambda row: row.strength,
        TieBreak.VP_DIFFERENCE: lambda row: row.vp_difference,
        TieBreak.VP_SCORED: lambda row: row.vp_scored,
        TieBreak.HEAD_TO_HEAD: lambda row: sum(got for each, got in row.taken if each in level),
        TieBreak.WINS: lambda row: row.won,
    }
    return merits[tie_break]
