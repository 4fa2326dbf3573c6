"""What can happen in a tournament. Gangs are referred to by their position in the roster."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.errors import require, within
from rules_core.log import Event
from rules_core.tournament.bracket import Cut
from rules_core.tournament.programme import Pair
from rules_core.tournament.state import Knockout, Result, Tournament
from rules_core.words import listed

MOST_VP = 999


def _versus(tournament: Tournament, pair: Pair) -> str:
    return " v ".join(tournament.name(gang) for gang in sorted(pair))


def _struck_out(before: Tournament, after: Tournament, but: Pair = frozenset()) -> str:
    """Names the knockout results that an event has undone along the way."""
    lost = [
        f"{before.stage_of(pair, knockout=True)}, {_versus(before, pair)}"
        for pair in before.knockout_games
        if pair not in after.knockout_games and pair != but
    ]
    return f". No longer counts: {'; '.join(lost)}" if lost else ""


@dataclass(frozen=True)
class GameEvent(Event[Tournament]):
    gangs: tuple[int, ...]

    @property
    def pair(self) -> Pair:
        return frozenset(self.gangs)

    def require_game(self, tournament: Tournament, *, knockout: bool) -> None:
        require(len(self.gangs) == len(self.pair) == 2, "A game is between two gangs.", "gangs")
        for gang in self.gangs:
            tournament.require_gang(gang, "gangs")
        require(
            self.pair in (tournament.matches if knockout else tournament.programme.round_of),
            f"{listed(tournament.name(gang) for gang in self.gangs)} do not meet in the "
            f"{'knockout as it stands' if knockout else 'qualifiers'}.",
            "gangs",
        )


@dataclass(frozen=True)
class ResultRecorded(GameEvent):
    """A second result for a game corrects the first."""

    type: ClassVar[str] = "result-recorded"

    vp: tuple[int, ...]
    knockout: bool = False

    def apply(self, tournament: Tournament) -> Tournament:
        self.require_game(tournament, knockout=self.knockout)
        require(len(self.vp) == 2, "A result is two scores.", "vp-0")
        for side, points in enumerate(self.vp):
            within(points, 0, MOST_VP, "A score", f"vp-{side}")
        results = tournament.results(knockout=self.knockout)
        result = Result(dict(zip(self.gangs, self.vp, strict=True)))
        if result.is_tie and self.pair in results:
            result = replace(result, settled_for=results[self.pair].settled_for)
        return tournament.with_results({**results, self.pair: result}, knockout=self.knockout)

    def describe(self, before: Tournament, after: Tournament) -> str:
        stage = before.stage_of(self.pair, knockout=self.knockout)
        first, second = (before.name(gang) for gang in self.gangs)
        old = before.results(knockout=self.knockout).get(self.pair)
        was = f" (was {old.vp[self.gangs[0]]}–{old.vp[self.gangs[1]]})" if old else ""
        score = f"{self.vp[0]}–{self.vp[1]}"
        return f"{stage}: {first} {score} {second}{was}{_struck_out(before, after)}"


@dataclass(frozen=True)
class ResultCleared(GameEvent):
    type: ClassVar[str] = "result-cleared"

    knockout: bool = False

    def apply(self, tournament: Tournament) -> Tournament:
        self.require_game(tournament, knockout=self.knockout)
        results = dict(tournament.results(knockout=self.knockout))
        require(results.pop(self.pair, None), "That game has no result to clear.")
        return tournament.with_results(results, knockout=self.knockout)

    def describe(self, before: Tournament, after: Tournament) -> str:
        stage = before.stage_of(self.pair, knockout=self.knockout)
        also = _struck_out(before, after, but=self.pair)
        return f"{stage}: result cleared for {_versus(before, self.pair)}{also}"


@dataclass(frozen=True)
class TieSettled(GameEvent):
    """The organiser names who goes on from a tied knockout game."""

    type: ClassVar[str] = "tie-settled"

    winner: int

    def apply(self, tournament: Tournament) -> Tournament:
        self.require_game(tournament, knockout=True)
        result = tournament.knockout_games.get(self.pair)
        require(result and result.is_tie, "Only a tied knockout game needs settling.")
        require(self.winner in self.pair, "The winner must be one of the two gangs.", "winner")
        settled = replace(tournament.knockout_games[self.pair], settled_for=self.winner)
        results = {**tournament.knockout_games, self.pair: settled}
        return tournament.with_results(results, knockout=True)

    def describe(self, before: Tournament, after: Tournament) -> str:
        stage = before.stage_of(self.pair, knockout=True)
        return f"{stage}: tie settled for {before.name(self.winner)}{_struck_out(before, after)}"


@dataclass(frozen=True)
class GangDropped(Event[Tournament]):
    """Its results stand. Each game that it has yet to play is a walkover for the opponent."""

    type: ClassVar[str] = "gang-dropped"

    gang: int

    def apply(self, tournament: Tournament) -> Tournament:
        tournament.require_gang(self.gang)
        name = tournament.name(self.gang)
        require(self.gang not in tournament.dropped, f"{name} already dropped.", "gang")
        dropped = {**tournament.dropped, self.gang: tournament.round_reached}
        return replace(tournament, dropped=dropped)

    def describe(self, before: Tournament, after: Tournament) -> str:
        return f"{before.name(self.gang)} dropped"


@dataclass(frozen=True)
class GangReturned(Event[Tournament]):
    """Its walkovers become games to play again."""

    type: ClassVar[str] = "gang-returned"

    gang: int

    def apply(self, tournament: Tournament) -> Tournament:
        tournament.require_gang(self.gang)
        name = tournament.name(self.gang)
        require(self.gang in tournament.dropped, f"{name} did not drop.", "gang")
        dropped = {gang: when for gang, when in tournament.dropped.items() if gang != self.gang}
        return replace(tournament, dropped=dropped).without_stale_games()

    def describe(self, before: Tournament, after: Tournament) -> str:
        return f"{before.name(self.gang)} returned{_struck_out(before, after)}"


@dataclass(frozen=True)
class KnockoutDrawn(Event[Tournament]):
    """The seeds are recorded, so a qualifier corrected later never moves a bracket unasked.

    Drawing again keeps the results of the games that are in both brackets.
    """

    type: ClassVar[str] = "knockout-drawn"

    cut: Cut
    seeds: tuple[int, ...]

    def apply(self, tournament: Tournament) -> Tournament:
        for gang in self.seeds:
            tournament.require_gang(gang, "seeds")
        count = len(self.seeds)
        require(len(set(self.seeds)) == count, "A gang is seeded twice.", "seeds")
        require(
            self.cut.fewest_gangs <= count <= (self.cut.size or count),
            f"That knockout takes {self.cut.fewest_gangs} gangs, not {count}.",
            "cut",
        )
        return replace(tournament, knockout=Knockout(self.cut, self.seeds)).without_stale_games()

    def describe(self, before: Tournament, after: Tournament) -> str:
        again = " again" if before.knockout else ""
        return f"Knockout drawn{again}: {self.cut.label}{_struck_out(before, after)}"


EVENTS = (ResultRecorded, ResultCleared, TieSettled, GangDropped, GangReturned, KnockoutDrawn)
