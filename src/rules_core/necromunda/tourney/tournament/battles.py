"""From a pairing to a battle, and from a battle back to a result."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules_core.awards import Currency
from rules_core.battle import Battle
from rules_core.errors import RuleError, require
from rules_core.necromunda.tourney.battle import Gang, Tourney, TourneySetup
from rules_core.necromunda.tourney.tournament.events import ResultRecorded
from rules_core.necromunda.tourney.tournament.state import Tournament
from rules_core.rulings import DEFAULT_RULINGS, Rulings
from rules_core.scenarios import TITLES
from rules_core.words import listed


@dataclass(frozen=True)
class Fixture:
    """One game of a tournament."""

    gangs: tuple[int, ...]
    knockout: bool = False


@dataclass(frozen=True)
class Reported:
    """A battle's result, and what the organiser should know before accepting it."""

    result: ResultRecorded
    warnings: tuple[str, ...]


def pairing_code(tournament: Tournament, fixture: Fixture) -> str:
    """Such as `5f3a9c01/qualifier/2-7`. The first part tells one tournament from another."""
    stage = "knockout" if fixture.knockout else "qualifier"
    return f"{_fingerprint(tournament)}/{stage}/{'-'.join(map(str, sorted(fixture.gangs)))}"


def battle_for(
    tournament: Tournament, fixture: Fixture, rulings: Rulings = DEFAULT_RULINGS
) -> TourneySetup:
    players = tuple(Gang(tournament.name(gang)) for gang in fixture.gangs)
    return TourneySetup(players=players, rulings=rulings, pairing=pairing_code(tournament, fixture))


def reported(tournament: Tournament, battle: Battle, fixture: Fixture | None = None) -> Reported:
    """With no `fixture`, the game is found from the battle's pairing code or its gangs' names."""
    if not isinstance(battle, Tourney):
        raise RuleError(f"This is a battle of {TITLES[battle.setup.scenario]}, not the Tourney.")
    names = [name.casefold() for name in battle.names]
    fixture = fixture or _fixture_of(tournament, battle)
    first, second = (_known_as(tournament, gang) for gang in fixture.gangs)
    straight = (names[0] in first) + (names[1] in second)
    crossed = (names[0] in second) + (names[1] in first)
    vp = tuple(battle.total(p, Currency.VP) for p in ((1, 0) if crossed > straight else (0, 1)))
    result = ResultRecorded(fixture.gangs, vp, fixture.knockout)
    warnings = list(_warnings(tournament, battle, fixture, result))
    if max(straight, crossed) < 2:
        expected = listed(tournament.name(gang) for gang in fixture.gangs)
        warnings.insert(0, f"This battle is between {listed(battle.names)}, not {expected}.")
    return Reported(result, tuple(warnings))


def fixtures(tournament: Tournament) -> Iterator[Fixture]:
    """Every game whose gangs are known, the knockout's last."""
    yield from (Fixture(game.gangs) for games in tournament.draw.rounds for game in games)
    yield from (Fixture(match.opponents, knockout=True) for match in tournament.matches.values())


def _fingerprint(tournament: Tournament) -> str:
    draw = tournament.draw
    identity = "\n".join((draw.name, str(draw.seed), *(gang.name for gang in draw.gangs)))
    return f"{zlib.crc32(identity.encode()):08x}"


def _known_as(tournament: Tournament, gang: int) -> Sequence[str]:
    """Players often type their own names into a tally."""
    entrant = tournament.draw.gangs[gang]
    return entrant.name.casefold(), entrant.player.casefold()


def _fixture_of(tournament: Tournament, battle: Tourney) -> Fixture:
    names = {name.casefold() for name in battle.names}
    found = [
        fixture
        for fixture in fixtures(tournament)
        if {tournament.name(gang).casefold() for gang in fixture.gangs} == names
    ]
    require(
        found,
        f"{listed(battle.names)} have no game in this tournament. "
        "If the names are just spelled differently, open the battle from its pairing.",
    )
    coded = [f for f in found if pairing_code(tournament, f) == battle.setup.pairing]
    # Gangs that meet again in the knockout have left their qualifier behind.
    return (coded or found)[-1]


def _warnings(
    tournament: Tournament, battle: Tourney, fixture: Fixture, result: ResultRecorded
) -> Iterator[str]:
    if battle.setup.pairing not in ("", pairing_code(tournament, fixture)):
        yield "This battle was started for another game or another tournament."
    if not battle.finished:
        yield f"This battle is not finished: it is in round {battle.round}."
    if battle.objectives_only or battle.unvalued_kills(Currency.VP):
        yield battle.caveat()
    old = tournament.results(knockout=fixture.knockout).get(result.pair)
    if old and (scores := tuple(old.vp[gang] for gang in fixture.gangs)) != result.vp:
        yield f"This replaces the result already recorded, {scores[0]}–{scores[1]}."
