"""Where an event stands."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from rules_core.battle.awards import Outcome
from rules_core.errors import RuleError
from rules_core.files.results import Score
from rules_core.log import State
from rules_core.tournament.bracket import Bracket, Cut, Match, brackets
from rules_core.tournament.entrants import Entrant
from rules_core.tournament.plan import Pick, Plan, Round, System, Terms

KNOCKOUT = 0
"""In place of a round's number."""


@dataclass(frozen=True)
class Fixture:
    """One game. Its `key` is like `round-3-2-7`, `knockout-2-7` or, in a league, `week-3-ID`."""

    key: str
    entrants: tuple[int, ...]
    round: int
    stage: str
    table: str = ""

    @property
    def is_knockout(self) -> bool:
        return self.round == KNOCKOUT

    @property
    def place(self) -> str:
        return f"{self.stage}, {self.table}" if self.table else self.stage


def key_of(number: int, entrants: Iterable[int]) -> str:
    stage = "knockout" if number == KNOCKOUT else f"round-{number}"
    return "-".join((stage, *map(str, sorted(entrants))))


@dataclass(frozen=True)
class Result:
    scores: tuple[Score, ...]
    """Each has its outcome."""
    round: int
    battle: str = ""
    version: int = 0
    ruling: Mapping[int, Outcome] | None = None
    """The organiser's outcomes, in place of the scores' own."""

    @cached_property
    def by_entrant(self) -> dict[int, Score]:
        return {score.entrant: score for score in self.scores}

    @cached_property
    def verdict(self) -> dict[int, Outcome]:
        return {score.entrant: score.outcome or Outcome.LOSS for score in self.scores}

    @property
    def outcomes(self) -> Mapping[int, Outcome]:
        return self.ruling or self.verdict

    @property
    def winner(self) -> int | None:
        winners = [each for each, outcome in self.outcomes.items() if outcome is Outcome.WIN]
        return winners[0] if len(winners) == 1 else None


@dataclass(frozen=True)
class Line:
    """A penalty, or anything else that the organiser adds to a total by hand."""

    entrant: int
    amount: int
    currency: str
    note: str
    fighter: str
    round: int


@dataclass(frozen=True)
class Knockout:
    cut: Cut
    seeds: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Tournament(State):
    plan: Plan
    terms: Terms
    entrants: tuple[Entrant, ...]
    rounds: tuple[Round, ...]
    picks: Mapping[int, Pick] = field(default_factory=dict)
    """The rounds whose scenario is not the plan's."""
    week: int = 1
    results: Mapping[str, Result] = field(default_factory=dict)
    """By each game's key."""
    recorded_as: Mapping[str, str] = field(default_factory=dict)
    """The game that each battle was last recorded for."""
    lines: tuple[Line, ...] = ()
    dropped: Mapping[int, int] = field(default_factory=dict)
    """Those who have left, in the order that they left, each with the round reached."""
    missed: frozenset[tuple[int, int]] = frozenset()
    """Each round that an entrant was away for, with that entrant, even if they are now back."""
    voided: frozenset[int] = frozenset()
    knockout: Knockout | None = None

    @classmethod
    def begun(cls, plan: Plan) -> Self:
        return cls(plan=plan, terms=plan.terms, entrants=plan.entrants, rounds=plan.rounds)

    # Entrants.

    @property
    def everyone(self) -> range:
        return range(len(self.entrants))

    def staying(self, among: Iterable[int] | None = None) -> tuple[int, ...]:
        return tuple(
            e for e in (self.everyone if among is None else among) if e not in self.dropped
        )

    def present(self, number: int, among: Iterable[int]) -> tuple[int, ...]:
        """Those who can play in that round."""
        return tuple(each for each in self.staying(among) if (number, each) not in self.missed)

    def byes_in(self, number: int) -> tuple[int, ...]:
        """Those that count, or will when their round comes."""
        return tuple(
            each
            for each in self.rounds[number - 1].byes
            if each not in self.voided and (number, each) not in self.missed
            if number <= self.dropped.get(each, number)
        )

    def name(self, entrant: int) -> str:
        return self.entrants[entrant].name

    def versus(self, entrants: Iterable[int]) -> str:
        return " v ".join(f"{self.name(each)}" for each in entrants)

    def require_entrant(self, entrant: int, field: str = "entrant") -> None:
        if entrant not in self.everyone:
            last = len(self.entrants) - 1
            raise RuleError(f"There is no {self.terms.one} {entrant}: use 0 to {last}.", field)

    # Games.

    @property
    def is_league(self) -> bool:
        return self.plan.system is System.LEAGUE

    @property
    def last_round(self) -> int:
        """Of those that have been drawn, or the week."""
        return self.week if self.is_league else len(self.rounds)

    @property
    def notes(self) -> tuple[str, ...]:
        return self.plan.notes if self.rounds == self.plan.rounds else ()

    def stage(self, number: int) -> str:
        if number == KNOCKOUT:
            return "Knockout"
        return f"{'Week' if self.is_league else 'Round'} {number}"

    def pick(self, number: int) -> Pick:
        return self.picks.get(number, self.plan.scenario)

    def games_of(self, number: int) -> list[Fixture]:
        """A league's are those that have been played, and a knockout's those that are known."""
        if number == KNOCKOUT:
            return [self._knockout_game(key) for key in self.matches]
        if self.is_league:
            keys = (key for key, result in self.results.items() if result.round == number)
            return [self._league_game(key) for key in keys]
        return [self._seated(number, at) for at in range(len(self.rounds[number - 1].tables))]

    def games(self) -> Iterator[Fixture]:
        """In playing order."""
        for number in (*range(1, self.last_round + 1), KNOCKOUT):
            yield from self.games_of(number)

    def find(self, key: str) -> Fixture | None:
        match key.split("-"):
            case "knockout", *_ if key in self.matches:
                return self._knockout_game(key)
            case "week", *_ if key in self.results:
                return self._league_game(key)
            case "round", number, first, *_ if f"{number}{first}".isdecimal() and number and first:
                drawn = self.rounds[int(number) - 1 : int(number)]
                at = drawn[0].seated.get(int(first)) if drawn else None
                game = None if at is None else self._seated(int(number), at)
                return game if game and game.key == key else None
        return None

    def game(self, key: str) -> Fixture:
        found = self.find(key)
        if found is None:
            raise RuleError("That game is not in the draw as it stands.", "game")
        return found

    def _seated(self, number: int, at: int) -> Fixture:
        drawn = self.rounds[number - 1]
        table, where = drawn.tables[at], f"table {drawn.numbers[at]}"
        if self.plan.boards:
            where = f"{self.plan.boards[table.board].name}, {where}"
        key = key_of(number, table.entrants)
        return Fixture(key, table.entrants, number, self.stage(number), where)

    def _league_game(self, key: str) -> Fixture:
        result = self.results[key]
        return Fixture(key, tuple(result.by_entrant), result.round, self.stage(result.round))

    def _knockout_game(self, key: str) -> Fixture:
        match = self.matches[key]
        return Fixture(key, match.opponents, KNOCKOUT, match.stage)

    @cached_property
    def unplayed(self) -> tuple[Fixture, ...]:
        """The rounds' games with no result, in order."""
        return tuple(
            self._seated(number, at)
            for number, drawn in enumerate(self.rounds, 1)
            for at, table in enumerate(drawn.tables)
            if key_of(number, table.entrants) not in self.results
        )

    @cached_property
    def waiting(self) -> tuple[Fixture, ...]:
        """Those of them that can still be played."""
        return tuple(g for g in self.unplayed if len(self.present(g.round, g.entrants)) > 1)

    @property
    def round(self) -> int:
        """The first round with a game still to play, or else the last."""
        if self.is_league:
            return self.week
        return self.waiting[0].round if self.waiting else len(self.rounds)

    @cached_property
    def last_begun(self) -> int:
        """The last round with a result, or 0."""
        return max((result.round for result in self.results.values()), default=0)

    @property
    def round_reached(self) -> int:
        """As `round`, unless a later one has begun while a game is outstanding."""
        return max(self.round, self.last_begun)

    @property
    def rounds_behind(self) -> int:
        """How many the event has moved on from."""
        if self.knockout or self.is_over:
            return len(self.rounds)
        return (self.round if self.plan.system.is_drawn_ahead else len(self.rounds)) - 1

    @property
    def has_more_rounds(self) -> bool:
        """Whether another is still to be drawn."""
        if self.is_league or self.plan.system.is_drawn_ahead or self.knockout:
            return False
        return self.terms.rounds is None or len(self.rounds) < self.terms.rounds

    @property
    def is_over(self) -> bool:
        if self.knockout:
            return all(bracket.winner is not None for bracket in self.brackets)
        return not (self.is_league or self.waiting or self.has_more_rounds)

    def before(self, number: int) -> Self:
        """As if that round and those after it had never been drawn."""
        return replace(self, knockout=None).drawn_from(number, ())

    def drawn_from(self, number: int, rounds: Iterable[Round]) -> Self:
        """With these in place of that round and those after it."""
        rounds = (*self.rounds[: number - 1], *rounds)
        missed = frozenset(
            (at, each)
            for at, each in self.missed
            if at <= len(rounds)
            and rounds[at - 1].table_of(each) == self.rounds[at - 1].table_of(each)
        )
        return replace(self, rounds=rounds, missed=missed).without_stale_games()

    def without_stale_games(self) -> Self:
        """Lets go of the results of games that are no longer in the draw."""
        drawn = {
            key_of(number, table.entrants)
            for number, each in enumerate(self.rounds, 1)
            for table in each.tables
        }
        kept = {
            key: result
            for key, result in self.results.items()
            if key in drawn or key in self.matches or key.startswith("week-")
        }
        return self if len(kept) == len(self.results) else replace(self, results=kept)

    # The knockout.

    @cached_property
    def brackets(self) -> tuple[Bracket, ...]:
        if self.knockout is None:
            return ()
        return brackets(self.knockout.cut, self.knockout.seeds, self._knockout_winner)

    @cached_property
    def matches(self) -> dict[str, Match]:
        """The knockout games whose entrants are all known, by key."""
        every = (match for bracket in self.brackets for match in bracket.matches)
        return {key_of(KNOCKOUT, match.opponents): match for match in every if match.opponents}

    @property
    def champion(self) -> int | None:
        if self.knockout is None:
            return None
        return self.brackets[0 if self.knockout.cut is Cut.ALPHA_BETA else -1].winner

    def _knockout_winner(self, opponents: tuple[int, ...]) -> int | None:
        result = self.results.get(key_of(KNOCKOUT, opponents))
        if result and result.winner is not None:
            return result.winner
        # If all have left, the bracket still needs someone: the last to go.
        staying = self.staying(opponents) or [e for e in self.dropped if e in opponents][-1:]
        return staying[0] if len(staying) == 1 else None
