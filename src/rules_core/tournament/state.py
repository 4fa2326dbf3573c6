"""Where a tournament stands."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from rules_core.errors import require
from rules_core.log import State
from rules_core.tournament.bracket import Bracket, Cut, Match, brackets
from rules_core.tournament.programme import Pair, Programme


@dataclass(frozen=True)
class Result:
    vp: Mapping[int, int]
    """Each of the two gangs' Victory Points."""
    settled_for: int | None = None
    """The organiser's choice, when a knockout game is tied."""

    @property
    def is_tie(self) -> bool:
        return len(set(self.vp.values())) == 1

    @property
    def winner(self) -> int | None:
        return self.settled_for if self.is_tie else max(self.vp, key=self.vp.__getitem__)


@dataclass(frozen=True)
class Knockout:
    cut: Cut
    seeds: tuple[int, ...]


@dataclass(frozen=True)
class Tournament(State):
    programme: Programme
    qualifiers: Mapping[Pair, Result] = field(default_factory=dict)
    dropped: Mapping[int, int] = field(default_factory=dict)
    """The gangs that have left, in the order that they left, each with the round reached."""
    knockout: Knockout | None = None
    knockout_games: Mapping[Pair, Result] = field(default_factory=dict)

    @property
    def gangs(self) -> range:
        return range(len(self.programme.gangs))

    def name(self, gang: int) -> str:
        return self.programme.gangs[gang].name

    def require_gang(self, gang: int, field: str = "gang") -> None:
        last = len(self.gangs) - 1
        require(gang in self.gangs, f"There is no gang {gang}: use 0 to {last}.", field)

    def results(self, *, knockout: bool) -> Mapping[Pair, Result]:
        return self.knockout_games if knockout else self.qualifiers

    def outlasting(self, pair: Pair) -> int | None:
        """Who takes an unplayed game because the other gang dropped first."""
        gone = next((gang for gang in self.dropped if gang in pair), None)
        return None if gone is None else sum(pair) - gone

    @cached_property
    def waiting(self) -> tuple[Pair, ...]:
        """The qualifiers still to be played, in round order."""
        unplayed = (pair for pair in self.programme.round_of if pair not in self.qualifiers)
        return tuple(pair for pair in unplayed if pair.isdisjoint(self.dropped))

    @property
    def round(self) -> int:
        """The first round with a game still to play, or else the last."""
        return (
            self.programme.round_of[self.waiting[0]] if self.waiting else len(self.programme.rounds)
        )

    @property
    def round_reached(self) -> int:
        """As `round`, unless a later one has begun while a game is outstanding."""
        return max(self.round, *(self.programme.round_of[pair] for pair in self.qualifiers), 1)

    def walkovers(self) -> Iterator[tuple[int, int | None]]:
        """Each qualifier won without playing: the winner, and the opponent if there was one.

        One counts when its round comes, so that nobody leads on games that others have yet to play.
        """
        reached = self.round_reached
        for pair, number in self.programme.round_of.items() if self.dropped else ():
            winner = None if pair in self.qualifiers else self.outlasting(pair)
            if winner is not None and number <= self.dropped.get(winner, reached):
                yield winner, sum(pair) - winner
        for gang in self.programme.a_game_short:
            if self.dropped.get(gang, reached) == len(self.programme.rounds):
                yield gang, None

    @cached_property
    def brackets(self) -> tuple[Bracket, ...]:
        if self.knockout is None:
            return ()
        return brackets(self.knockout.cut, self.knockout.seeds, self._knockout_winner)

    @cached_property
    def matches(self) -> dict[Pair, Match]:
        """The knockout games for which both gangs are known."""
        every = (match for bracket in self.brackets for match in bracket.matches)
        return {frozenset(match.opponents): match for match in every if match.opponents}

    @property
    def champion(self) -> int | None:
        if self.knockout is None:
            return None
        return self.brackets[0 if self.knockout.cut is Cut.ALPHA_BETA else -1].winner

    def stage_of(self, pair: Pair, *, knockout: bool) -> str:
        return self.matches[pair].stage if knockout else f"Round {self.programme.round_of[pair]}"

    def with_results(self, results: Mapping[Pair, Result], *, knockout: bool) -> Self:
        if knockout:
            return replace(self, knockout_games=results).without_stale_games()
        return replace(self, qualifiers=results)

    def without_stale_games(self) -> Self:
        """Lets go of knockout results between gangs that the bracket no longer brings together."""
        kept = {pair: game for pair, game in self.knockout_games.items() if pair in self.matches}
        return self if len(kept) == len(self.knockout_games) else replace(self, knockout_games=kept)

    def _knockout_winner(self, first: int, second: int) -> int | None:
        pair = frozenset((first, second))
        result = self.knockout_games.get(pair)
        winner = result.winner if result else None
        return self.outlasting(pair) if winner is None else winner
