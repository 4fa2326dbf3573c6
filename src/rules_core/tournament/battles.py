"""From a game of an event to a battle, and from a battle's report back to a result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from rules_core.battle.awards import VP, Outcome, Verdict
from rules_core.errors import RuleError
from rules_core.files.results import Report, Score
from rules_core.files.slips import Slip
from rules_core.tournament import telling
from rules_core.tournament.plan import MOST_AT_A_TABLE, Pick
from rules_core.tournament.scoring_events import ResultRecorded
from rules_core.tournament.state import KNOCKOUT, Fixture, Tournament
from rules_core.words import likeness, listed

Seats = tuple[int | None, ...]
"""The entrant that each side of a battle is, where that is known."""


def slip_for(
    tournament: Tournament, game: Fixture, title: str, pick: Pick | None = None
) -> Slip | None:
    """None where results are only typed. `title` is the event's."""
    pick = pick or tournament.pick(game.round)
    playing = tournament.present(game.round, game.entrants)
    if pick.scenario is None or len(playing) not in pick.player_counts:
        return None
    entrants = [tournament.entrants[each] for each in playing]
    ratings = tuple(each.rating for each in entrants)
    return Slip(
        scenario=pick.id,
        pairing=f"{tournament.plan.fingerprint}/{game.key}",
        place=f"{title}: {game.place}",
        names=tuple(each.name for each in entrants),
        ratings=ratings if any(each is not None for each in ratings) else (),
        rules=pick.rules,
    )


def league_game(tournament: Tournament, entrants: Sequence[int]) -> Fixture:
    """One that has yet to be played. Its result will have a key of its own."""
    key, week = "-".join(("league", str(tournament.week), *map(str, entrants))), tournament.week
    return Fixture(key, tuple(entrants), week, tournament.stage(week))


def verdict_on(pick: Pick, points: Sequence[int | None]) -> tuple[Outcome, ...] | None:
    """What the scenario makes of these VP, or None if they cannot tell."""
    known = [each for each in points if each is not None]
    if len(known) < len(points):
        return None
    by_vp = pick.scenario.by_vp if pick.scenario else Verdict.most_points
    verdict = by_vp([""] * len(known), known) if counts_vp(pick) else None
    return verdict.outcomes if verdict else None


def counts_vp(pick: Pick) -> bool:
    return pick.scenario is None or VP in pick.scenario.currencies


@dataclass(frozen=True)
class Placing:
    """Where a report would go. The organiser confirms it, or changes `game` and `seats`."""

    tournament: Tournament
    report: Report
    game: Fixture | None
    seats: Seats

    @property
    def choices(self) -> Sequence[int]:
        """Who each side could be."""
        if self.game is None:
            return ()
        return self.tournament.everyone if self.game.key.startswith("week-") else self.game.entrants

    @property
    def result(self) -> ResultRecorded:
        report, seats = self.report, [each for each in self.seats if each is not None]
        if self.game is None:
            raise RuleError("Choose the game that this battle was.", "game")
        if len(set(seats)) < len(report.names):
            raise RuleError(f"Choose a different {self.tournament.terms.one} for each side.")
        scores = report.scores
        if not all(score.outcome for score in scores):
            scores = self._judged(self.game)
        seated = tuple(replace(s, entrant=each) for s, each in zip(scores, seats, strict=True))
        return ResultRecorded(self.game.key, seated, report.battle, report.version)

    def _judged(self, game: Fixture) -> tuple[Score, ...]:
        """An unfinished battle has no verdict of its own."""
        scores = self.report.scores
        outcomes = verdict_on(self.tournament.pick(game.round), [score.vp for score in scores])
        if outcomes is None or self.report.finished:  # Its scenario could name no winner.
            raise RuleError("This battle has no winner yet. Finish it, or type its result.")
        return tuple(replace(s, outcome=each) for s, each in zip(scores, outcomes, strict=True))

    def warnings(self) -> Iterator[str]:
        tournament, report, game = self.tournament, self.report, self.game
        coded = _coded(tournament, report)
        if report.pairing and not report.pairing.startswith(f"{tournament.plan.fingerprint}/"):
            yield "This battle was started for another event."
        elif report.pairing and game and (not coded or coded.key != game.key):
            if not tournament.is_league:
                yield "This battle was started for another game, or for one that was drawn again."
        elif game and not coded and len(_between(tournament, game.entrants)) > 1:
            yield "They meet more than once in this event: check the round."
        if not report.finished:
            yield "This battle is not finished."
        if report.caveat:
            yield report.caveat
        if game is None:
            yield f"{listed(report.names)} match no game here. Choose the game, and who is who."
        else:
            yield from self._warnings_about(game)

    def _warnings_about(self, game: Fixture) -> Iterator[str]:
        tournament, report = self.tournament, self.report
        known = (e is not None and _likeness(tournament, e, n) for e, n in self._sides())
        if not all(known):
            yield "The names are not those on the roster: check who is who."
        pick = tournament.pick(game.round)
        if pick.id not in ("", report.scenario) and not tournament.is_league:
            yield f"This battle is of another scenario: {game.stage} plays {pick.title}."
        earlier = recorded(tournament, report.battle)
        if earlier and earlier.key != game.key:
            yield f"This battle is recorded for {earlier.place}, and would move from there."
        if old := tournament.results.get(game.key):
            yield f"This replaces the result already recorded: {telling.result(tournament, old)}."
        elif None not in self.seats:
            seated = replace(game, entrants=tuple(each or 0 for each in self.seats))
            yield from filter(None, [played_already(tournament, seated)])

    def _sides(self) -> Iterator[tuple[int | None, str]]:
        return zip(self.seats, self.report.names, strict=True)


def placed(tournament: Tournament, report: Report, game: Fixture | None = None) -> Placing:
    """With no `game`, it is found from an earlier result, the slip or the names, in that order."""
    if len(report.names) > MOST_AT_A_TABLE:
        raise RuleError(f"A game of an event has at most {MOST_AT_A_TABLE} sides.")
    earlier = recorded(tournament, report.battle)
    game = game or earlier or _coded(tournament, report) or _by_names(tournament, report)
    if game is None:
        return Placing(tournament, report, None, (None,) * len(report.names))
    before = tuple(tournament.results[game.key].by_entrant) if game == earlier else ()
    seats = before if len(before) == len(report.names) else _seats(tournament, game, report.names)
    return Placing(tournament, report, game, seats)


def recorded(tournament: Tournament, battle: str) -> Fixture | None:
    """The game whose result is from this battle."""
    key = tournament.recorded_as.get(battle, "")
    is_still = key in tournament.results and tournament.results[key].battle == battle
    return tournament.find(key) if is_still else None


def agrees(tournament: Tournament, report: Report) -> bool:
    """Whether this battle is recorded, and has not changed since in any way that counts."""
    game = recorded(tournament, report.battle)
    if game is None:
        return False
    result = tournament.results[game.key]
    scores = tuple(replace(score, entrant=side) for side, score in enumerate(result.scores))
    return result.version == report.version or scores == report.scores


def played_already(tournament: Tournament, game: Fixture) -> str:
    """A warning if a league's new game may be one that it has, typed or from another tally."""
    for other in tournament.games_of(game.round) if game.key.startswith("week-") else ():
        if other.key != game.key and {*other.entrants} == {*game.entrants}:
            result = telling.result(tournament, tournament.results[other.key])
            return f"They have a result this week already: {result}. This would be a second game."
    return ""


def games_for(tournament: Tournament, report: Report) -> list[Fixture]:
    """Those that it could be, with the likeliest first."""
    size, reached = len(report.names), tournament.round_reached
    games = [
        game
        for game in _drawn_games(tournament)
        if len(tournament.present(game.round, game.entrants)) <= size <= len(game.entrants)
    ]
    games.sort(key=lambda g: (g.key in tournament.results, g.round and abs(g.round - reached)))
    if not tournament.is_league:
        return games
    own = recorded(tournament, report.battle) or _coded(tournament, report)
    is_weekly = own and not own.is_knockout
    return [own if own and is_weekly else _new_game(tournament, report, tournament.week), *games]


def _coded(tournament: Tournament, report: Report) -> Fixture | None:
    fingerprint, _, key = report.pairing.partition("/")
    if fingerprint != tournament.plan.fingerprint:
        return None
    stage, *parts = key.split("-")
    numbers = [int(part) for part in parts if part.isdecimal()]
    if stage == "qualifier":  # As the Tourney's own file has it.
        return next(iter(_between(tournament, numbers)), None)
    if stage == "league" and numbers and all(each in tournament.everyone for each in numbers[1:]):
        week = min(max(numbers[0], 1), tournament.week)
        return _new_game(tournament, report, week, tuple(numbers[1:]))
    return tournament.find(key)


def _new_game(
    tournament: Tournament, report: Report, week: int, entrants: tuple[int, ...] = ()
) -> Fixture:
    return Fixture(f"week-{week}-{report.battle}", entrants, week, tournament.stage(week))


def _drawn_games(tournament: Tournament) -> list[Fixture]:
    return [*(tournament.games_of(KNOCKOUT) if tournament.is_league else tournament.games())]


def _between(tournament: Tournament, entrants: Sequence[int]) -> list[Fixture]:
    return [game for game in _drawn_games(tournament) if sorted(game.entrants) == sorted(entrants)]


def _by_names(tournament: Tournament, report: Report) -> Fixture | None:
    games = games_for(tournament, report)
    could_be = [
        {each for each in tournament.everyone if _likeness(tournament, each, name)}
        for name in report.names
    ]
    matched = [sum(not each.isdisjoint(game.entrants) for each in could_be) for game in games]
    if tournament.is_league:
        return games[0]
    found = [game for game, count in zip(games, matched, strict=True) if count == max(matched) > 0]
    # The same scores again are a copy of the game that has them, and not the same pair's next.
    points = sorted(score.vp or 0 for score in report.scores)
    for game in found if max(matched, default=0) == len(report.names) else ():
        old = tournament.results.get(game.key)
        if old and sorted(score.vp or 0 for score in old.scores) == points:
            return game
    return next(iter(found), None)


def _seats(tournament: Tournament, game: Fixture, names: Sequence[str]) -> Seats:
    """Where names say nothing, the sides are taken to be in the table's order."""
    if len(game.entrants) < len(names):
        return tuple(_only(tournament, name) for name in names)
    in_order = sorted(game.entrants, key=lambda each: each in tournament.dropped)
    fit = {(each, name): _likeness(tournament, each, name) for each in in_order for name in names}
    return max(
        permutations(in_order, len(names)),
        key=lambda seats: sum(fit[side] for side in zip(seats, names, strict=True)),
    )


def _only(tournament: Tournament, name: str) -> int | None:
    fit = [_likeness(tournament, each, name) for each in tournament.everyone]
    return fit.index(max(fit)) if max(fit) and fit.count(max(fit)) == 1 else None


def _likeness(tournament: Tournament, entrant: int, typed: str) -> int:
    """Players often type their own names into a tally, or just part of one."""
    details, name = tournament.entrants[entrant], likeness(typed)
    known = likeness(details.name), likeness(details.player)
    if name in known:
        return 3 - known.index(name) if name else 0
    return int(any(f" {name} " in f" {each} " for each in known))
