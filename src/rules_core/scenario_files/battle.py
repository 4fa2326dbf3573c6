"""The set-up and the state of a battle played by a file's rules."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Annotated, Self

from rules_core.battle import Battle, Player, Setup
from rules_core.battle.awards import VP, Award
from rules_core.battle.disallowed import NOT_COUNTED
from rules_core.battle.questions import Who
from rules_core.battle.state import Stage
from rules_core.errors import RuleError, require, within
from rules_core.parts.caps import paid
from rules_core.parts.tracks import Span, Track
from rules_core.rulings import Switch, Table
from rules_core.scenario_files import names, rewards
from rules_core.scenario_files.formula import Formula, Number
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.names import CHOSEN, CLAIMED, REVEALED, PlayerScope
from rules_core.scenario_files.vocabulary import (
    Asked,
    Choice,
    Conditional,
    Counter,
    Kept,
    Line,
    Markers,
    Rules,
    State,
)
from rules_core.words import listed, quoted

if TYPE_CHECKING:
    from rules_core.battle.scenario import Scenario
    from rules_core.scenario_files.scenario import Book

_SPANS = {"game": Span.GAME, "round": Span.ROUND}
_STARTED_AT = Track("track's start", 0)


@dataclass(frozen=True)
class FilePlayer(Player):
    answers: Mapping[str, object] = field(default_factory=dict)
    """To the questions that each player is asked."""


@dataclass(frozen=True, kw_only=True)
class FileSetup(Setup):
    rules: object
    """The file's blocks, so that the battle never changes when the file does."""
    players: tuple[FilePlayer, ...]
    answers: Mapping[str, object] = field(default_factory=dict)
    """To the shared questions."""
    markers: Mapping[str, int] = field(default_factory=dict)
    """How many there are of each kind whose number is rolled."""
    first_player: Annotated[int, Who("First turn", default=0)] = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        rules = self.book.rules
        for given, is_shared in ((self.answers, True), *((p.answers, False) for p in self.players)):
            for key in given:
                is_known = key in rules.ask and rules.ask[key].shared == is_shared
                require(is_known, f"{quoted(key)} is not asked here.", "answers")
        for ask in rules.ask.values():
            for player in range(len(self.players)):
                self.answer(ask, player)
        for key, kind in self.book.markers.items():
            counts = names.marker_counts(kind, len(self.players))
            number = self.markers.get(key, counts[0] if len(counts) == 1 else 0)
            within(number, counts[0], counts[-1], f"The number of {kind.name} markers", key)

    @cached_property
    def book(self) -> "Book":
        from rules_core.scenario_files.scenario import book_of  # It imports this module.

        return book_of(self.rules)

    @property
    def played_by(self) -> "Scenario":
        return self.book.scenario

    @property
    def scenario(self) -> str:  # type: ignore[override]
        return self.played_by.id

    def answer(self, ask: Asked, player: int) -> int | str:
        """0 for a player who is not asked."""
        if not self.book.is_side(player, ask.side):
            return 0
        given = self.answers if ask.shared else self.players[player].answers
        return names.answer(ask, given.get(ask.key, ask.default))


@dataclass(frozen=True, kw_only=True)
class FileBattle(Battle):
    setup: FileSetup
    previous: "FileBattle | None" = None
    """As the round before ended."""
    closing: "FileBattle | None" = None
    """As the latest round ended. It becomes `previous` if another begins."""

    def begun(self) -> Self:
        battle = self.but(active=self.setup.first_player)
        for counter in self.rules.track.values():
            for player in self.players if counter.start else ():
                start = min(
                    max(battle.worked_out(counter.start, player), counter.least), counter.most
                )
                battle = _STARTED_AT.set(battle, counter.key, _whose(counter, player), to=start)
        return battle

    @property
    def book(self) -> "Book":
        return self.setup.book

    @property
    def rules(self) -> Rules:
        return self.setup.book.rules

    # Formulas.

    def exactly(
        self,
        formula: Formula,
        player: int,
        dice: Sequence[int | None] = (),
        counts: Callable[[int], int] | None = None,
    ) -> Number:
        """Raises RuleError if it lacks a die or a ruling."""
        return formula.value(PlayerScope(dice, battle=self, player=player, counts=counts))

    def worked_out(self, formula: Formula | None, player: int, *, up: bool = False) -> int:
        return names.whole(self.exactly(formula, player), up=up) if formula else 0

    def holds(self, formula: Formula, player: int) -> bool:
        return self.exactly(formula, player) != 0

    def standing(self, player: int) -> int:
        """What the result compares."""
        by = self.rules.win.by
        return self.worked_out(by, player) if by else self.total_earned(player, VP)

    def is_side(self, player: int, side: str) -> bool:
        return self.book.is_side(player, side)

    def is_in_season(self, thing: Conditional) -> bool:
        is_within = thing.from_round <= self.round <= (thing.until_round or self.round)
        return is_within and self.round in (thing.rounds or (self.round,))

    def applies(self, thing: Conditional, player: int) -> bool:
        is_due = self.is_side(player, thing.side) and self.is_in_season(thing)
        return is_due and (thing.if_ is None or self.holds(thing.if_, player))

    def ruled(self, key: str) -> int:
        ruling = self.book.rulings[key]
        if isinstance(ruling, Switch):
            return self.rulings.is_switched(ruling)
        assert isinstance(ruling, Table)
        number = self.rulings.cell(ruling, ruling.cells[0].key)
        if number is None:
            raise RuleError(f"Fill in “{ruling.title}” first.")
        return number

    # What it keeps.

    def answer(self, ask: Asked, player: int) -> int | str:
        return self.setup.answer(ask, player)

    def paid(self, player: int, key: str) -> int:
        return paid(self, player, key)

    def holders(self, kind: Markers) -> list[int | None]:
        key = slug(kind.name)
        number = self.setup.markers.get(key) or names.marker_counts(kind, len(self.players))[0]
        return [_holder(kind).of(self, key, each) for each in range(1, number + 1)]

    def with_holder(self, kind: Markers, number: int, player: int | None) -> Self:
        return _holder(kind).set(self, slug(kind.name), number, to=player)

    def claimed(self, line: Line, player: int, kind: str = "") -> int:
        """Markers are counted by who holds them, unless the players gave the counts."""
        marker = self.book.markers.get(slug(line.count))
        given = (CLAIMED.of(self, each, line.key, "") is not None for each in self.players)
        if marker and (names.rolls_dice(line) or not any(given)):
            return self.holders(marker).count(player)
        return CLAIMED.of(self, player, line.key, kind) or 0

    def is_revealed(self, choice: Choice, player: int) -> bool:
        has_stopped = self.stage in (Stage.COUNTING, Stage.OVER)
        return not choice.secret or has_stopped or REVEALED.of(self, player, choice.key)

    def shown(self, choice: Choice, player: int) -> tuple[str, ...]:
        """A secret counts for nothing until it is revealed, so no button or score can betray it."""
        return CHOSEN.of(self, player, choice.key) if self.is_revealed(choice, player) else ()

    def counter(self, counter: Counter, player: int | None) -> int:
        whose = _whose(counter, player)
        value = _value(counter).of(self, counter.key, whose)
        return _STARTED_AT.of(self, counter.key, whose) if value is None else value

    def with_counter_moved(self, counter: Counter, player: int | None, change: int) -> Self:
        value, whose = self.counter(counter, player) + change, _whose(counter, player)
        name = counter.name if whose is None else f"{self.whose(whose)} {counter.name}"
        require(value >= counter.least, f"{name} cannot go below {counter.least}.")
        require(value <= counter.most, f"{name} cannot go above {counter.most}.")
        battle = _value(counter).set(self, counter.key, whose, to=value)
        return battle.remarking(f"{name} is now {value}")

    def has(self, state: State, player: int | None) -> bool:
        return bool(_value(state).of(self, state.key, _whose(state, player)))

    def with_state(self, state: State, player: int | None, *, on: bool) -> Self:
        return _value(state).set(self, state.key, _whose(state, player), to=int(on))

    # What the engine asks.

    def victory_points(self, player: int) -> int | None:
        """None is derived, and the rewards depend on them."""
        return self.total_earned(player, VP) if VP in self.currencies else None

    def lowest_vp(self) -> int | None:
        floor = self.rules.win.never_below
        return None if floor is None else min(floor, 0)

    def derived_awards(self) -> Iterator[Award]:
        with suppress(RuleError):  # A blank ruling, which the caveat names.
            yield from rewards.awards(self)

    def headline_figure(self, player: int) -> tuple[str, str]:
        if self.rules.win.by and not self.rules.win.by.is_a_test:
            with suppress(RuleError):
                return str(self.worked_out(self.rules.win.by, player)), ""
        return super().headline_figure(player) if VP in self.currencies else ("–", "")

    def notes(self, player: int) -> Iterator[str]:
        yield self.book.side(player) * (slug(self.book.side(player)) != slug(self.name(player)))
        for choice in self.rules.choice.values():
            yield from (choice.options[key].name for key in self.shown(choice, player))
        yield from self._kept(player)

    def circumstances(self) -> Iterator[str]:
        return self._kept(None)

    def belongs(self, kept: Kept, player: int | None) -> bool:
        """None stands for the whole table."""
        if player is None:
            return kept.shared
        return not kept.shared and self.is_side(player, kept.side)

    def _kept(self, player: int | None) -> Iterator[str]:
        belongs = partial(self.belongs, player=player)
        for counter in filter(belongs, self.rules.track.values()):
            yield f"{counter.name} {self.counter(counter, player)}"
        states = (each for each in self.rules.status.values() if belongs(each) and not each.leaves)
        yield from (state.name for state in states if self.has(state, player))

    def caveat(self) -> str:
        tables = self.scenario.needed_tables
        lacking = [f"“{each.title}”" for each in tables if not self.rulings.is_complete(each)]
        lacking += [f"{self.whose(p)} rewards" for p in self.players if rewards.due(self, p)]
        said = [f"The totals still lack {listed(lacking)}."] if lacking else []
        if numbers := NOT_COUNTED.of(self):
            which = f"{'entries' if numbers[1:] else 'entry'} {listed(map(str, numbers))}"
            said.append(f"Tableside’s scoring has been corrected, and no longer allows {which}.")
        return " ".join(said)

    def figures(self, player: int) -> dict[str, object]:
        return {"side": self.book.side(player)} if self.rules.sides else {}


def _whose(kept: Kept, player: int | None) -> int | None:
    return None if kept.shared else player


def _value(kept: Counter | State) -> Track[int | None]:
    return Track("value", None, _SPANS[kept.lasts])


def _holder(kind: Markers) -> Track[int | None]:
    return Track("holder", None, Span.GAME if kind.keeps else Span.ROUND)
