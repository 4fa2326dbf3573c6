"""What an event starts with. Entrants and boards are referred to by position."""

import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from rules_core import scenarios
from rules_core.battle.awards import Outcome
from rules_core.battle.scenario import Scenario
from rules_core.errors import require, within
from rules_core.files.battles import scenario_of
from rules_core.tournament import entrants as rosters
from rules_core.tournament.entrants import Board, Entrant
from rules_core.words import checked_name, listed

TOURNEY = "necromunda/tourney"
MOST_ROUNDS = 99
MOST_POINTS = 99
MOST_AT_A_TABLE = 8
MOST_IN_A_ROUND_ROBIN = 32


class System(StrEnum):
    SWISS = "swiss"
    TABLES = "tables"
    ROUND_ROBIN = "round-robin"
    LEAGUE = "league"
    TOURNEY = "tourney"

    @property
    def label(self) -> str:
        return {
            System.SWISS: "Swiss",
            System.TABLES: "Tables of three or four",
            System.ROUND_ROBIN: "Round robin",
            System.LEAGUE: "League or campaign",
            System.TOURNEY: "Tourney qualifiers",
        }[self]

    @property
    def is_drawn_ahead(self) -> bool:
        return self in (System.ROUND_ROBIN, System.TOURNEY)

    @property
    def field(self) -> range:
        """How many entrants it can start with."""
        return {
            System.TABLES: range(3, rosters.MOST_ENTRANTS + 1),
            System.ROUND_ROBIN: range(2, MOST_IN_A_ROUND_ROBIN + 1),
            System.TOURNEY: range(rosters.FEWEST_GANGS, rosters.MOST_GANGS + 1),
        }.get(self, range(2, rosters.MOST_ENTRANTS + 1))


class TieBreak(StrEnum):
    STRENGTH = "strength-of-schedule"
    VP_DIFFERENCE = "vp-difference"
    VP_SCORED = "vp-scored"
    HEAD_TO_HEAD = "head-to-head"
    WINS = "wins"
    LOTS = "lots"

    @property
    def label(self) -> str:
        return {
            TieBreak.STRENGTH: "Strength of schedule",
            TieBreak.VP_DIFFERENCE: "VP difference",
            TieBreak.VP_SCORED: "VP scored",
            TieBreak.HEAD_TO_HEAD: "Head-to-head",
            TieBreak.WINS: "Games won",
            TieBreak.LOTS: "Drawn by lot",
        }[self]


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What the organiser can change at any time."""

    name: str = ""
    side: str = "Player"
    """What an entrant is called."""
    win: int = 3
    draw: int = 1
    loss: int = 0
    tie_breaks: tuple[TieBreak, ...] = tuple(TieBreak)[:4]
    """In the order that they are tried. Lots part whom they cannot."""
    rounds: int | None = None
    """How many are to be drawn one at a time, or `null` to leave that open."""

    def __post_init__(self) -> None:
        if self.name:
            checked_name(self.name)
        checked_name(self.side, "side")
        for outcome in Outcome:
            within(self.points(outcome), 0, MOST_POINTS, f"Points for a {outcome}", outcome)
        require(self.win >= self.draw >= self.loss, "A better result cannot score less.", "win")
        require(
            len(set(self.tie_breaks)) == len(self.tie_breaks),
            "A tie-break is listed twice.",
            "tie-break-0",
        )
        if self.rounds is not None:
            within(self.rounds, 1, MOST_ROUNDS, "The number of rounds", "rounds")

    def points(self, outcome: Outcome) -> int:
        return {Outcome.WIN: self.win, Outcome.DRAW: self.draw, Outcome.LOSS: self.loss}[outcome]

    @property
    def points_in_words(self) -> str:
        return f"A win scores {self.win}, a draw {self.draw} and a loss {self.loss}."

    @property
    def one(self) -> str:
        return self.side.lower()

    @property
    def many(self) -> str:
        if self.one.endswith("y") and self.one[-2:-1] not in "aeiou":
            return f"{self.one[:-1]}ies"
        return self.one + ("es" if self.one.endswith(("s", "x", "ch", "sh")) else "s")

    def counted(self, number: int) -> str:
        return f"{number} {self.one if number == 1 else self.many}"


AUTHORS_TERMS = Terms(
    side="Gang",
    win=2,
    tie_breaks=(TieBreak.VP_DIFFERENCE, TieBreak.VP_SCORED, TieBreak.HEAD_TO_HEAD),
)


@dataclass(frozen=True)
class Pick:
    """The scenario that games are played by. With no `id`, it is any game with typed results."""

    id: str = ""
    rules: object = None
    """A scenario file's, so that the event never changes when the file does."""

    def __post_init__(self) -> None:
        _ = self.scenario  # An unknown one is refused now, and not in mid-event.

    @classmethod
    def of(cls, scenario: Scenario | None) -> "Pick":
        return cls(scenario.id, scenario.carried) if scenario else cls()

    @cached_property
    def scenario(self) -> Scenario | None:
        if self.rules is None:
            return scenarios.find(self.id) if self.id else None
        return scenario_of(self.id, self.rules)

    @property
    def title(self) -> str:
        return self.scenario.full_title if self.scenario else "Any game, with typed results"

    @property
    def side(self) -> str:
        return self.scenario.game.side if self.scenario else Terms.side

    @property
    def how_many(self) -> str:
        return f"{self.title} is for {listed(self.player_counts, 'or')} players."

    @property
    def player_counts(self) -> tuple[int, ...]:
        return self.scenario.player_counts if self.scenario else (2, 3, 4)


@dataclass(frozen=True)
class Table:
    entrants: tuple[int, ...]
    board: int = 0
    sitting: int = 1


@dataclass(frozen=True)
class Round:
    tables: tuple[Table, ...]
    byes: tuple[int, ...] = ()
    """Each scores as a win. Anyone else with no table sits the round out, and scores nothing."""

    @cached_property
    def seated(self) -> dict[int, int]:
        """The position of each entrant's table."""
        return {each: at for at, table in enumerate(self.tables) for each in table.entrants}

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """Each table's number among those of its board and sitting."""
        taken, numbers = Counter[tuple[int, int]](), []
        for table in self.tables:
            taken[table.sitting, table.board] += 1
            numbers.append(taken[table.sitting, table.board])
        return tuple(numbers)

    @property
    def sittings(self) -> int:
        return max((table.sitting for table in self.tables), default=1)

    def table_of(self, entrant: int) -> tuple[int, ...]:
        """Everyone at it, or nobody if the entrant has no seat."""
        return self.tables[self.seated[entrant]].entrants if entrant in self.seated else ()

    def check(self, number: int, field: int, boards: Sequence[Board]) -> None:
        within(number, 1, MOST_ROUNDS, "The number of rounds")
        require(self.tables, f"Round {number} has no games.")
        seats = sum(len(table.entrants) for table in self.tables)
        is_once = seats == len(self.seated) and len(set(self.byes)) == len(self.byes)
        require(is_once, f"Round {number} books someone twice.")
        is_known = all(0 <= each < field for each in (*self.seated, *self.byes))
        require(is_known, f"Round {number} names someone who is not on the roster.")
        for table in self.tables:
            within(len(table.entrants), 2, MOST_AT_A_TABLE, f"A table's size in round {number}")
            within(table.board, 0, max(len(boards) - 1, 0), f"A board in round {number}")
            within(table.sitting, 1, len(self.tables), f"A sitting in round {number}")


@dataclass(frozen=True, kw_only=True)
class Plan:
    system: System
    seed: int
    terms: Terms = Terms()
    scenario: Pick = Pick()
    entrants: tuple[Entrant, ...]
    lots: tuple[int, ...]
    """Every entrant once, in the order that parts those whom no tie-break can."""
    boards: tuple[Board, ...] = ()
    """For the Tourney's qualifiers."""
    rounds: tuple[Round, ...] = ()
    """Those drawn at the start."""
    notes: tuple[str, ...] = ()
    """What an odd field has forced on that draw."""

    def __post_init__(self) -> None:
        field, count = self.system.field, len(self.entrants)
        require(
            count in field,
            f"{self.system.label} takes {field[0]} to {field[-1]} {self.terms.many}; "
            f"this roster has {count}.",
            "roster",
        )
        rosters.check_names(self.entrants)
        if self.system is System.TOURNEY:
            rosters.check_boards(self.boards)
        within(self.seed, 0, rosters.LARGEST_SEED, "The seed", "seed")
        require(sorted(self.lots) == list(range(count)), '"lots" must list every entrant once.')
        for number, each in enumerate(self.rounds, 1):
            each.check(number, count, self.boards)

    @property
    def home(self) -> str:
        """The scenario whose own page has this format, if there is one."""
        return TOURNEY if self.system is System.TOURNEY and self.scenario.id == TOURNEY else ""

    @cached_property
    def fingerprint(self) -> str:
        """Tells this event's battles from another's."""
        names = (each.name for each in self.entrants)
        identity = "\n".join((self.terms.name, str(self.seed), *names))
        return f"{zlib.crc32(identity.encode()):08x}"
