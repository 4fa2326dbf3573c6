"""A tournament's file with `gangs` for its entrants, which can hold only the Tourney's format."""

from dataclasses import dataclass
from typing import Any, ClassVar

from rules_core.files import schema
from rules_core.files.results import Score
from rules_core.log import Event, read_events
from rules_core.tournament.draw_events import KnockoutDrawn
from rules_core.tournament.plan import Plan
from rules_core.tournament.programme import Programme
from rules_core.tournament.roster_events import Dropped, Returned
from rules_core.tournament.scoring_events import Overruled, ResultCleared, ResultRecorded
from rules_core.tournament.state import KNOCKOUT, Tournament, key_of


@dataclass(frozen=True)
class _Recorded(Event[Tournament]):
    type: ClassVar[str] = "result-recorded"
    gangs: tuple[int, ...]
    vp: tuple[int, ...]
    knockout: bool = False


@dataclass(frozen=True)
class _Cleared(Event[Tournament]):
    type: ClassVar[str] = "result-cleared"
    gangs: tuple[int, ...]
    knockout: bool = False


@dataclass(frozen=True)
class _TieSettled(Event[Tournament]):
    type: ClassVar[str] = "tie-settled"
    gangs: tuple[int, ...]
    winner: int


@dataclass(frozen=True)
class _Dropped(Event[Tournament]):
    type: ClassVar[str] = "gang-dropped"
    gang: int


@dataclass(frozen=True)
class _Returned(Event[Tournament]):
    type: ClassVar[str] = "gang-returned"
    gang: int


EVENTS = (_Recorded, _Cleared, _TieSettled, _Dropped, _Returned, KnockoutDrawn)


def upgraded(fields: dict[str, Any], written: object) -> tuple[Plan, list[Event[Any]]]:
    programme = schema.read(Programme, fields, "tournament")
    return programme.plan, [_upgraded(event, programme) for event in read_events(written, EVENTS)]


def _upgraded(event: Event[Any], programme: Programme) -> Event[Any]:
    def key(gangs: tuple[int, ...], knockout: bool) -> str:
        return key_of(KNOCKOUT if knockout else programme.round_of.get(frozenset(gangs), -1), gangs)

    match event:
        case _Recorded(gangs, vp, knockout):
            scores = tuple(map(Score, gangs, vp)) if len(gangs) == len(vp) else ()
            return ResultRecorded(key(gangs, knockout), scores)
        case _Cleared(gangs, knockout):
            return ResultCleared(key(gangs, knockout))
        case _TieSettled(gangs, winner):
            return Overruled(key(gangs, knockout=True), (winner,))
        case _Dropped(gang):
            return Dropped(gang)
        case _Returned(gang):
            return Returned(gang)
    return event
