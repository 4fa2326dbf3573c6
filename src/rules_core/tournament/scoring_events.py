"""Results, and what the organiser does to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.battle.awards import VP, Currency, Outcome, Verdict
from rules_core.errors import RuleError, require, within
from rules_core.files.results import Score
from rules_core.log import Event
from rules_core.tournament import telling
from rules_core.tournament.plan import MOST_AT_A_TABLE
from rules_core.tournament.state import Fixture, Line, Result, Tournament
from rules_core.words import checked_name, listed, signed

MOST_VP = 9999
MOST_IN_A_LINE = 99_999
POINTS = "points"
"""The currency of the standings."""


@dataclass(frozen=True)
class ResultRecorded(Event[Tournament]):
    """A second result for a game corrects the first. In a league, the first makes the game."""

    type: ClassVar[str] = "result-recorded"

    game: str
    """`round-N` or `knockout`, then its entrants in rising order, with hyphens between. In a
    league, `week-N-` and any letters or digits."""
    scores: tuple[Score, ...]
    battle: str = ""
    """The `id` of the battle that it came from, which counts for one game only."""
    version: int = 0

    def apply(self, tournament: Tournament) -> Tournament:
        game = self._game(tournament)
        result = Result(_with_outcomes(self.scores), game.round, self.battle, self.version)
        old = tournament.results.get(self.game)
        if old and old.verdict == result.verdict:
            result = replace(result, ruling=old.ruling)
        results, recorded_as = dict(tournament.results), tournament.recorded_as
        if self.battle:
            earlier = recorded_as.get(self.battle, self.game)
            if (
                earlier != self.game
                and earlier in results
                and results[earlier].battle == self.battle
            ):
                del results[earlier]
            recorded_as = {**recorded_as, self.battle: self.game}
        results[self.game] = result
        return _settled(replace(tournament, results=results, recorded_as=recorded_as))

    def _game(self, tournament: Tournament) -> Fixture:
        scorers = tuple(score.entrant for score in self.scores)
        for side, score in enumerate(self.scores):
            tournament.require_entrant(score.entrant, "scores")
            within(score.vp or 0, -MOST_VP, MOST_VP, "A score", f"vp-{side}")
        require(len(set(scorers)) == len(scorers), "Someone is in this game twice.", "scores")
        if tournament.is_league and (week := re.fullmatch(r"week-([0-9]{1,3})-\w+", self.game)):
            number = within(int(week[1]), 1, tournament.week, "The week", "game")
            within(len(scorers), 1, MOST_AT_A_TABLE, "The number of scores", "scores")
            return Fixture(self.game, scorers, number, tournament.stage(number))
        game = tournament.game(self.game)
        # A table of three or four plays on without anyone who has left.
        present = tournament.present(game.round, game.entrants)
        if len(scorers) < 2 or not {*present} <= {*scorers} <= {*game.entrants}:
            names = listed(map(tournament.name, game.entrants))
            raise RuleError(f"{game.place} needs a score for each of {names}.", "scores")
        return game

    def describe(self, before: Tournament, after: Tournament) -> str:
        result, old = after.results[self.game], before.results.get(self.game)
        is_same = old and (old.by_entrant, old.outcomes) == (result.by_entrant, result.outcomes)
        was = f" ({'as before' if is_same else telling.as_it_was(old, result)})" if old else ""
        told = f"{after.game(self.game).stage}: {telling.result(after, result)}{was}"
        return told + telling.struck_out(before, after)


@dataclass(frozen=True)
class ResultCleared(Event[Tournament]):
    type: ClassVar[str] = "result-cleared"

    game: str

    def apply(self, tournament: Tournament) -> Tournament:
        results = dict(tournament.results)
        require(results.pop(self.game, None), "That game has no result to clear.")
        game = tournament.game(self.game)
        missed = tournament.missed - {(game.round, each) for each in game.entrants}
        return _settled(replace(tournament, results=results, missed=missed))

    def describe(self, before: Tournament, after: Tournament) -> str:
        game, also = before.game(self.game), telling.struck_out(before, after, but=self.game)
        return f"{game.stage}: result cleared for {before.versus(game.entrants)}{also}"


@dataclass(frozen=True)
class Overruled(Event[Tournament]):
    """It holds until a corrected result changes the scenario's verdict."""

    type: ClassVar[str] = "overruled"

    game: str
    leaders: tuple[int, ...] | None = None
    """One wins, several draw, and the rest lose. None goes back to the scenario's verdict."""

    def apply(self, tournament: Tournament) -> Tournament:
        result = tournament.results.get(self.game)
        if result is None:
            raise RuleError("That game has no result to overrule.")
        ruling = None
        if self.leaders is not None:
            sides = list(result.by_entrant)
            require({*self.leaders} <= {*sides}, "Only those who played can win.", "leaders")
            ruling = dict(zip(sides, outcomes_led_by(self.leaders, sides), strict=True))
        ruled = replace(result, ruling=None if ruling == result.verdict else ruling)
        return _settled(replace(tournament, results={**tournament.results, self.game: ruled}))

    def describe(self, before: Tournament, after: Tournament) -> str:
        told = telling.result(after, after.results[self.game])
        return f"{before.game(self.game).stage}: {told}{telling.struck_out(before, after)}"


@dataclass(frozen=True)
class LineAdded(Event[Tournament]):
    """A penalty, a bonus, or something bought or earned between battles."""

    type: ClassVar[str] = "line-added"

    entrant: int
    amount: int
    currency: str = POINTS
    """`points`, `vp`, or any that battles pay."""
    note: str = ""
    fighter: str = ""

    def apply(self, tournament: Tournament) -> Tournament:
        tournament.require_entrant(self.entrant)
        within(self.amount, -MOST_IN_A_LINE, MOST_IN_A_LINE, "The amount", "amount")
        require(self.amount, "An amount of 0 changes nothing.", "amount")
        currency = Currency(checked_name(self.currency, "currency"))
        is_xp = currency is Currency.XP
        require(is_xp or not self.fighter, "Only XP can go to a fighter.", "fighter")
        key = POINTS if currency.lower() == POINTS else currency.value
        line = Line(self.entrant, self.amount, key, self.note, self.fighter, tournament.round)
        return replace(tournament, lines=(*tournament.lines, line))

    def describe(self, before: Tournament, after: Tournament) -> str:
        who = f"{before.name(self.entrant)}" + (f" ({self.fighter})" if self.fighter else "")
        why = f", {self.note}" if self.note else ""
        return f"{who}: {amount_in_words(self.amount, self.currency)}{why}"


def outcomes_led_by(leaders: Sequence[int], sides: Sequence[int]) -> tuple[Outcome, ...]:
    places = [at for at, each in enumerate(sides) if each in leaders]
    return Verdict.led_by(places, len(sides), "").outcomes


def _with_outcomes(scores: tuple[Score, ...]) -> tuple[Score, ...]:
    if all(score.outcome for score in scores):
        return scores
    points = [score.vp for score in scores if score.vp is not None]
    require(len(points) == len(scores), f"Say who won, or give everyone's {VP.label}.", "verdict")
    outcomes = Verdict.most_points([""] * len(points), points).outcomes
    return tuple(replace(s, outcome=each) for s, each in zip(scores, outcomes, strict=True))


def _settled(tournament: Tournament) -> Tournament:
    return tournament.without_stale_games() if tournament.knockout else tournament


def amount_in_words(amount: int, currency: str) -> str:
    is_one_point = currency == POINTS and abs(amount) == 1
    return f"{signed(amount)} {'point' if is_one_point else Currency(currency).label}"
