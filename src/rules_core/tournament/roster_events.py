"""Who comes, and who goes."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.errors import require, within
from rules_core.log import Event, Log
from rules_core.tournament import telling
from rules_core.tournament.entrants import Entrant, check_names
from rules_core.tournament.standings import walkovers
from rules_core.tournament.state import Tournament, key_of
from rules_core.words import listed


@dataclass(frozen=True)
class Entered(Event[Tournament]):
    """A late entrant, who has no games until some are drawn."""

    type: ClassVar[str] = "entered"

    entrant: int
    """The next free position. It stops another from taking over these games if this is removed."""
    details: Entrant

    def apply(self, tournament: Tournament) -> Tournament:
        count, system = len(tournament.entrants), tournament.plan.system
        require(self.entrant == count, f"The next entrant is number {count}.", "entrant")
        full = f"{system.label} takes at most {tournament.terms.counted(count)}."
        require(count < system.field[-1], full, "name")
        return _with(tournament, self.entrant, self.details)

    def describe(self, before: Tournament, after: Tournament) -> str:
        return f"{self.details.name} entered"


@dataclass(frozen=True)
class Renamed(Event[Tournament]):
    """Changes an entrant's name, player or rating."""

    type: ClassVar[str] = "renamed"

    entrant: int
    details: Entrant

    def apply(self, tournament: Tournament) -> Tournament:
        tournament.require_entrant(self.entrant)
        return _with(tournament, self.entrant, self.details)

    def describe(self, before: Tournament, after: Tournament) -> str:
        old, new = before.name(self.entrant), self.details.name
        return f"{new}: details changed" if old == new else f"{old} renamed {new}"


@dataclass(frozen=True)
class Dropped(Event[Tournament]):
    """Results stand, and each game still to play is a walkover for an opponent who stays."""

    type: ClassVar[str] = "dropped"

    entrant: int

    def apply(self, tournament: Tournament) -> Tournament:
        tournament.require_entrant(self.entrant)
        name = tournament.name(self.entrant)
        require(self.entrant not in tournament.dropped, f"{name} already dropped.", "entrant")
        dropped = {**tournament.dropped, self.entrant: tournament.round_reached}
        return replace(tournament, dropped=dropped)

    def describe(self, before: Tournament, after: Tournament) -> str:
        return f"{before.name(self.entrant)} dropped"


@dataclass(frozen=True)
class Voided(Event[Tournament]):
    """The two-player games of someone who dropped count for neither side, and give no walkover."""

    type: ClassVar[str] = "voided"

    entrant: int

    def apply(self, tournament: Tournament) -> Tournament:
        _require_gone(tournament, self.entrant)
        return replace(tournament, voided=tournament.voided | {self.entrant})

    def describe(self, before: Tournament, after: Tournament) -> str:
        return f"{before.name(self.entrant)}: games voided"


@dataclass(frozen=True)
class Missed(Event[Tournament]):
    """An entrant was away for these rounds. Their games in them are walkovers, as after a drop."""

    type: ClassVar[str] = "missed"

    entrant: int
    rounds: tuple[int, ...]

    def apply(self, tournament: Tournament) -> Tournament:
        tournament.require_entrant(self.entrant)
        require(self.rounds, "Say which rounds.", "rounds")
        for number in self.rounds:
            within(number, 1, len(tournament.rounds), "A round", "rounds")
        missed = {(number, self.entrant) for number in self.rounds}
        return replace(tournament, missed=tournament.missed | missed)

    def describe(self, before: Tournament, after: Tournament) -> str:
        word = "rounds" if len(self.rounds) > 1 else "round"
        return f"{before.name(self.entrant)} missed {word} {listed(map(str, self.rounds))}"


@dataclass(frozen=True)
class Returned(Event[Tournament]):
    """Walkovers become games to play again, unless their round was `missed`. Voided games count."""

    type: ClassVar[str] = "returned"

    entrant: int

    def apply(self, tournament: Tournament) -> Tournament:
        _require_gone(tournament, self.entrant)
        dropped = {each: at for each, at in tournament.dropped.items() if each != self.entrant}
        back = replace(tournament, dropped=dropped, voided=tournament.voided - {self.entrant})
        return back.without_stale_games()

    def describe(self, before: Tournament, after: Tournament) -> str:
        return f"{before.name(self.entrant)} returned{telling.struck_out(before, after)}"


def coming_back(log: Log[Tournament], entrant: int) -> list[Event[Tournament]]:
    """If the event has moved on while they were away, the rounds behind it stay as they are."""
    tournament, missed = log.state, list[int]()
    _require_gone(tournament, entrant)
    left_at = max(at for at, event in enumerate(log.events, 1) if event == Dropped(entrant))
    has_moved_on = tournament.rounds_behind > log.rewound(left_at).state.rounds_behind
    settled = {*tournament.missed, *(walkover[:2] for walkover in walkovers(tournament))}
    for number, drawn in enumerate(tournament.rounds, 1):
        table = drawn.table_of(entrant)
        result = tournament.results.get(key_of(number, table))
        if result:
            is_missed = entrant not in result.by_entrant
        else:
            had_place = table or (entrant in drawn.byes and number > tournament.dropped[entrant])
            is_missed = bool(had_place) and has_moved_on and number <= tournament.rounds_behind
        if is_missed and (number, entrant) not in settled:
            missed.append(number)
    return [*([Missed(entrant, tuple(missed))] if missed else ()), Returned(entrant)]


def _with(tournament: Tournament, entrant: int, details: Entrant) -> Tournament:
    earlier, later = tournament.entrants[:entrant], tournament.entrants[entrant + 1 :]
    check_names((*earlier, *later, details), "name")
    return replace(tournament, entrants=(*earlier, details, *later))


def _require_gone(tournament: Tournament, entrant: int) -> None:
    tournament.require_entrant(entrant)
    require(entrant in tournament.dropped, f"{tournament.name(entrant)} did not drop.", "entrant")
