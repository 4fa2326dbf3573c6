"""From a pairing to a battle, and from a battle back to a result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_core.battle import Setup
from rules_core.battle.questions import Answers
from rules_core.battle.scenario import Scenario
from rules_core.battle.starting import Start
from rules_core.errors import require
from rules_core.rulings import DEFAULT_RULINGS, Rulings
from rules_core.tournament.events import ResultRecorded
from rules_core.tournament.programme import Pair
from rules_core.tournament.score import Score
from rules_core.tournament.state import Tournament
from rules_core.words import listed


@dataclass(frozen=True)
class Fixture:
    """One game of a tournament."""

    gangs: tuple[int, ...]
    knockout: bool = False

    @property
    def pair(self) -> Pair:
        return frozenset(self.gangs)

    @property
    def key(self) -> str:
        """Such as `qualifier-2-7`."""
        stage = "knockout" if self.knockout else "qualifier"
        return "-".join((stage, *map(str, sorted(self.gangs))))


@dataclass(frozen=True)
class Reported:
    """A battle's result, and what the organiser should know before accepting it."""

    result: ResultRecorded
    warnings: tuple[str, ...]


def pairing_code(tournament: Tournament, fixture: Fixture) -> str:
    return f"{tournament.programme.fingerprint}/{fixture.key}"


def battle_for(
    tournament: Tournament,
    fixture: Fixture,
    scenario: Scenario,
    answers: Answers,
    rulings: Rulings = DEFAULT_RULINGS,
) -> Setup:
    """`answers` are to the scenario's `Start`. Its set-up must have a `pairing` field."""
    names = [tournament.name(gang) for gang in fixture.gangs]
    mark: dict[str, Any] = {"pairing": pairing_code(tournament, fixture)}
    return replace(Start(scenario, len(names)).setup(names, answers, rulings), **mark)


def reported(tournament: Tournament, score: Score, fixture: Fixture | None = None) -> Reported:
    """With no `fixture`, the game is found from the battle's pairing code or its gangs' names."""
    names = [name.casefold() for name in score.names]
    fixture = fixture or _fixture_of(tournament, score)
    first, second = (_known_as(tournament, gang) for gang in fixture.gangs)
    straight = (names[0] in first) + (names[1] in second)
    crossed = (names[0] in second) + (names[1] in first)
    vp = score.vp[::-1] if crossed > straight else score.vp
    result = ResultRecorded(fixture.gangs, vp, fixture.knockout)
    warnings = list(_warnings(tournament, score, fixture, result))
    if max(straight, crossed) < 2:
        expected = listed(tournament.name(gang) for gang in fixture.gangs)
        warnings.insert(0, f"This battle is between {listed(score.names)}, not {expected}.")
    return Reported(result, tuple(warnings))


def fixtures(tournament: Tournament) -> Iterator[Fixture]:
    """Every game whose gangs are known, the knockout's last."""
    yield from (Fixture(game.gangs) for games in tournament.programme.rounds for game in games)
    yield from (Fixture(match.opponents, knockout=True) for match in tournament.matches.values())


def _known_as(tournament: Tournament, gang: int) -> Sequence[str]:
    """Players often type their own names into a tally."""
    entrant = tournament.programme.gangs[gang]
    return entrant.name.casefold(), entrant.player.casefold()


def _fixture_of(tournament: Tournament, score: Score) -> Fixture:
    names = {name.casefold() for name in score.names}
    found = [
        fixture
        for fixture in fixtures(tournament)
        if {tournament.name(gang).casefold() for gang in fixture.gangs} == names
    ]
    require(
        found,
        f"{listed(score.names)} have no game in this tournament. "
        "If the names are just spelled differently, open the battle from its pairing.",
    )
    coded = [f for f in found if pairing_code(tournament, f) == score.pairing]
    # Gangs that meet again in the knockout have left their qualifier behind.
    return (coded or found)[-1]


def _warnings(
    tournament: Tournament, score: Score, fixture: Fixture, result: ResultRecorded
) -> Iterator[str]:
    if score.pairing not in ("", pairing_code(tournament, fixture)):
        yield "This battle was started for another game or another tournament."
    if not score.finished:
        yield f"This battle is not finished: it is in round {score.round}."
    if score.caveat:
        yield score.caveat
    old = tournament.results(knockout=fixture.knockout).get(result.pair)
    if old and (scores := tuple(old.vp[gang] for gang in fixture.gangs)) != result.vp:
        yield f"This replaces the result already recorded, {scores[0]}–{scores[1]}."
