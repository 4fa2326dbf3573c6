"""Who plays whom, at what, and on what terms. A draw is recorded, never made again on opening."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.errors import RuleError, require, within
from rules_core.log import Event
from rules_core.tournament import telling
from rules_core.tournament.bracket import Cut
from rules_core.tournament.plan import MOST_ROUNDS, Pick, Round, Terms
from rules_core.tournament.state import KNOCKOUT, Knockout, Tournament, key_of


@dataclass(frozen=True)
class RoundsDrawn(Event[Tournament]):
    """They take the place of round `first` and all after it. A game that is in both keeps its
    result."""

    type: ClassVar[str] = "rounds-drawn"

    first: int
    rounds: tuple[Round, ...]

    def apply(self, tournament: Tournament) -> Tournament:
        require(not tournament.is_league, "A league has no draw.")
        within(self.first, 1, len(tournament.rounds) + 1, "The first round drawn", "first")
        require(self.rounds, "There are no games left to draw.")
        for number, each in enumerate(self.rounds, self.first):
            each.check(number, len(tournament.entrants), tournament.plan.boards)
        return tournament.drawn_from(self.first, self.rounds)

    def describe(self, before: Tournament, after: Tournament) -> str:
        last = len(after.rounds)
        which = f"Round {last}" if last == self.first else f"Rounds {self.first} to {last}"
        again = " again" * (self.first <= len(before.rounds))
        return f"{which} drawn{again}{telling.struck_out(before, after)}"


@dataclass(frozen=True)
class SeatsSwapped(Event[Tournament]):
    """Two entrants change places in a round. A bye, or having no table, is a place too."""

    type: ClassVar[str] = "seats-swapped"

    round: int
    entrants: tuple[int, ...]

    def apply(self, tournament: Tournament) -> Tournament:
        within(self.round, 1, len(tournament.rounds), "The round", "round")
        require(len(self.entrants) == len({*self.entrants}) == 2, "Choose two to swap.", "second")
        drawn = tournament.rounds[self.round - 1]
        for each in self.entrants:
            tournament.require_entrant(each, "entrants")
            if key_of(self.round, drawn.table_of(each)) in tournament.results:
                name = tournament.name(each)
                raise RuleError(f"{name} has a result in this round. Clear it first.", "second")
        first, second = ((drawn.seated.get(each), each in drawn.byes) for each in self.entrants)
        require(first != second, "Those two are in the same place already.", "second")
        other = dict(zip(self.entrants, reversed(self.entrants), strict=True))

        def swapped(entrants: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(other.get(each, each) for each in entrants)

        tables = tuple(replace(table, entrants=swapped(table.entrants)) for table in drawn.tables)
        rounds = list(tournament.rounds)
        rounds[self.round - 1] = Round(tables, swapped(drawn.byes))
        return replace(tournament, rounds=tuple(rounds))

    def describe(self, before: Tournament, after: Tournament) -> str:
        first, second = map(before.name, self.entrants)
        return f"Round {self.round}: {first} and {second} swapped seats"


@dataclass(frozen=True)
class KnockoutDrawn(Event[Tournament]):
    """The seeds are recorded, so a game corrected later never moves a bracket unasked.

    Drawing again keeps the results of the games that are in both brackets.
    """

    type: ClassVar[str] = "knockout-drawn"

    cut: Cut
    seeds: tuple[int, ...]

    def apply(self, tournament: Tournament) -> Tournament:
        for entrant in self.seeds:
            tournament.require_entrant(entrant, "seeds")
        count, terms = len(self.seeds), tournament.terms
        require(len(set(self.seeds)) == count, f"A {terms.one} is seeded twice.", "seeds")
        require(
            self.cut.fewest <= count <= (self.cut.size or count),
            f"That knockout takes {terms.counted(self.cut.fewest)}, not {count}.",
            "cut",
        )
        return replace(tournament, knockout=Knockout(self.cut, self.seeds)).without_stale_games()

    def describe(self, before: Tournament, after: Tournament) -> str:
        again = " again" if before.knockout else ""
        return f"Knockout drawn{again}: {self.cut.label}{telling.struck_out(before, after)}"


@dataclass(frozen=True)
class WeekBegun(Event[Tournament]):
    """In a league."""

    type: ClassVar[str] = "week-begun"

    week: int

    def apply(self, tournament: Tournament) -> Tournament:
        require(tournament.is_league, "Only a league has weeks.")
        require(self.week == tournament.week + 1, f"This is week {tournament.week}.", "week")
        return replace(tournament, week=within(self.week, 1, MOST_ROUNDS, "The week"))

    def describe(self, before: Tournament, after: Tournament) -> str:
        return f"Week {after.week} begun"


@dataclass(frozen=True)
class ScenarioChosen(Event[Tournament]):
    """Results that are already recorded keep their verdicts."""

    type: ClassVar[str] = "scenario-chosen"

    round: int
    """A round or week, or 0 for the knockout."""
    scenario: Pick

    def apply(self, tournament: Tournament) -> Tournament:
        within(self.round, KNOCKOUT, MOST_ROUNDS, "The round", "round")
        return replace(tournament, picks={**tournament.picks, self.round: self.scenario})

    def describe(self, before: Tournament, after: Tournament) -> str:
        return f"{before.stage(self.round)} plays {self.scenario.title}"


@dataclass(frozen=True)
class TermsChanged(Event[Tournament]):
    type: ClassVar[str] = "terms-changed"

    terms: Terms

    def apply(self, tournament: Tournament) -> Tournament:
        return replace(tournament, terms=self.terms)

    def describe(self, before: Tournament, after: Tournament) -> str:
        return "Settings changed"
