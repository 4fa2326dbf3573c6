"""The shape of a knockout: who goes where, and who has come through."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules_core.tournament.entrants import FEWEST_GANGS

_STAGES = {1: "Final", 2: "Semi-final", 4: "Quarter-final"}


class Cut(StrEnum):
    """Who goes through to the knockout."""

    ALPHA_BETA = "alpha-beta"
    ALPHA_BETA_CHAMPIONSHIP = "alpha-beta-championship"
    TOP_2 = "top-2"
    TOP_4 = "top-4"
    TOP_8 = "top-8"
    TOP_16 = "top-16"
    TOP_32 = "top-32"
    TABLE_OF_3 = "table-3"
    TABLE_OF_4 = "table-4"

    @property
    def size(self) -> int | None:
        """None where everyone goes through."""
        last = self.rpartition("-")[2]
        return int(last) if last.isdecimal() else None

    @property
    def seats(self) -> int:
        """At each of its games."""
        return self.fewest if self.startswith("table-") else 2

    @property
    def fewest(self) -> int:
        return self.size or FEWEST_GANGS

    @property
    def label(self) -> str:
        if self is Cut.ALPHA_BETA_CHAMPIONSHIP:
            return "Alpha and Beta brackets, then a championship game"
        if self.seats > 2:
            return f"A final table of {self.seats}"
        return f"Top {self.size}" if self.size else "Alpha and Beta brackets"


@dataclass(frozen=True)
class Match:
    stage: str
    entrants: tuple[int | None, ...]
    """None for a place that an earlier game has yet to fill, or for the empty side of a bye."""
    winner: int | None = None
    is_bye: bool = False

    @property
    def opponents(self) -> tuple[int, ...]:
        """All of them once all are known, and nobody until then."""
        known = tuple(each for each in self.entrants if each is not None)
        return known if known == self.entrants else ()


@dataclass(frozen=True)
class Bracket:
    name: str
    seeds: tuple[int, ...]
    rounds: tuple[tuple[Match, ...], ...]

    @property
    def winner(self) -> int | None:
        return self.rounds[-1][0].winner

    @property
    def matches(self) -> Iterator[Match]:
        return (match for matches in self.rounds for match in matches)


Decider = Callable[[tuple[int, ...]], int | None]
Places = list[tuple[int | None, int | None]]


def brackets(cut: Cut, seeds: Sequence[int], winner_of: Decider) -> tuple[Bracket, ...]:
    """`winner_of` gives the winner of a game between these, or None if it is still to play."""
    if cut.seats > 2:
        final = Match("Final", tuple(seeds), winner_of(tuple(seeds)))
        return (Bracket(final.stage, tuple(seeds), ((final,),)),)
    if cut.size:
        places: Places = [(seeds[rank], seeds[-1 - rank]) for rank in _spread(cut.size // 2)]
        return (Bracket(cut.label, tuple(seeds), _played_out(places, winner_of)),)
    half = -(-len(seeds) // 2)
    alpha, beta = (
        Bracket(name, tuple(field), _played_out(_authors_places(field), winner_of, f"{name} "))
        for name, field in (("Alpha", seeds[:half]), ("Beta", seeds[half:]))
    )
    if cut is Cut.ALPHA_BETA:
        return alpha, beta
    last = _match("Championship", alpha.winner, beta.winner, winner_of)
    return alpha, beta, Bracket(last.stage, (), ((last,),))


def _spread(games: int) -> list[int]:
    """Ranks from 0, top to bottom of a bracket, so that the best meet last: 0, 3, 1, 2."""
    order = [0]
    while len(order) < games:
        order = [rank for best in order for rank in (best, 2 * len(order) - 1 - best)]
    return order


def _authors_places(seeds: Sequence[int]) -> Places:
    """First meets third and second meets fourth: the upper half meets the lower half in order.

    Where the field does not fill a bracket, the best skip its first round.
    """
    games = 1 << (len(seeds) - 1).bit_length() - 1
    byes = 2 * games - len(seeds)
    lower = [*[None] * byes, *seeds[games:]]
    return [(seeds[rank], lower[rank]) for rank in _spread(games)]


def _played_out(
    places: Places, winner_of: Decider, prefix: str = ""
) -> tuple[tuple[Match, ...], ...]:
    rounds: list[tuple[Match, ...]] = []
    while places:
        stage = _STAGES.get(len(places), f"Round of {2 * len(places)}")
        stage = f"{prefix}{stage}".capitalize()
        matches = tuple(
            Match(stage, (first, None), first, is_bye=True)
            if second is None and not rounds
            else _match(stage, first, second, winner_of)
            for first, second in places
        )
        rounds.append(matches)
        places = [(a.winner, b.winner) for a, b in zip(matches[::2], matches[1::2], strict=False)]
    return tuple(rounds)


def _match(stage: str, first: int | None, second: int | None, winner_of: Decider) -> Match:
    winner = None if first is None or second is None else winner_of((first, second))
    return Match(stage, (first, second), winner)
