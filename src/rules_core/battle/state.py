"""A battle is a set-up and a list of events. Each scenario extends the classes here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

from rules_core.battle.awards import Award, Currency, Rule, Verdict
from rules_core.errors import InputError, ReplayError, require
from rules_core.log import Event, State
from rules_core.rulings import DEFAULT_RULINGS, Rulings, Table
from rules_core.words import checked_name, listed, require_distinct

Totals = dict[Currency, list[int]]


@dataclass(frozen=True)
class Player:
    name: str


@dataclass(frozen=True, kw_only=True)
class Setup:
    """What is fixed before the first event. A subclass's fields are fields of the saved file."""

    scenario: ClassVar[str]
    player_counts: ClassVar[tuple[int, ...]]

    players: tuple[Player, ...]
    rulings: Rulings = DEFAULT_RULINGS

    def __post_init__(self) -> None:
        require(
            len(self.players) in self.player_counts,
            f"This scenario is for {listed(self.player_counts, 'or')} players, "
            f"not {len(self.players)}.",
            "players",
        )
        require_distinct(checked_name(p.name, f"name-{i}") for i, p in enumerate(self.players))

    def start(self) -> "Battle":
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Battle(State):
    """The state of play. Players are referred to by position."""

    currencies: ClassVar[tuple[Currency, ...]] = (Currency.VP,)

    setup: Setup
    round: int = 1
    finished: bool = False
    time_called: bool = False
    events_played: int = 0
    earned: tuple[Award, ...] = ()
    supplied: Rulings | None = None
    """The set-up's rulings, once a missing table has been filled in during the battle."""
    tables_asked: frozenset[str] = frozenset()

    @property
    def players(self) -> range:
        return range(len(self.setup.players))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.setup.players)

    @property
    def rulings(self) -> Rulings:
        return self.supplied or self.setup.rulings

    def name(self, player: int) -> str:
        return self.setup.players[player].name

    def require_player(self, player: int, field: str = "by") -> None:
        last = len(self.players) - 1
        require(0 <= player <= last, f"There is no player {player}: use 0 to {last}.", field)

    def play(self, event: Event[Any]) -> Self:
        after_the_end = isinstance(event, BattleEvent) and event.after_the_end
        require(after_the_end or not self.finished, "The battle is over.")
        return super().play(event)._with(events_played=self.events_played + 1)

    def award(
        self,
        player: int,
        amount: int,
        rule: Rule,
        currency: Currency = Currency.VP,
        *,
        note: str = "",
        fighter: str = "",
    ) -> Self:
        """Pay for the event being played."""
        award = Award(player, amount, rule, currency, note, fighter, self.events_played)
        return self._with(earned=(*self.earned, award))

    def _with(self, **changes: object) -> Self:
        """`replace`, only quicker: a tally tries out every one of its buttons at each tap."""
        twin, fields = object.__new__(type(self)), self.__dataclass_fields__
        kept = {key: each for key, each in vars(self).items() if key in fields}
        vars(twin).update(kept, **changes)
        return twin

    def derived_awards(self) -> Iterator[Award]:
        """Awards that follow from the state as a whole, such as an end-of-game count."""
        return iter(())

    @cached_property
    def awards(self) -> tuple[Award, ...]:
        return (*self.earned, *self.derived_awards())

    def _added_up(self, awards: Iterable[Award]) -> Totals:
        totals = {currency: [0] * len(self.players) for currency in Currency}
        for award in awards:
            totals[award.currency][award.player] += award.amount
        return totals

    @cached_property
    def _earned_totals(self) -> Totals:
        return self._added_up(self.earned)

    @cached_property
    def _derived_totals(self) -> Totals:
        return self._added_up(self.awards[len(self.earned) :])

    def total_earned(self, player: int, currency: Currency) -> int:
        """Without the derived awards, which may themselves depend on it."""
        return self._earned_totals[currency][player]

    def total(self, player: int, currency: Currency) -> int:
        return self.total_earned(player, currency) + self._derived_totals[currency][player]

    def victory_points(self, player: int) -> int | None:
        """None where the scenario has no VP, or cannot count them for want of a table."""
        return self.total(player, Currency.VP) if Currency.VP in self.currencies else None

    @cached_property
    def verdict(self) -> Verdict | None:
        """None until the end, and while a missing table leaves the winner unknown."""
        return self.decide() if self.finished else None

    def decide(self) -> Verdict | None:
        return Verdict.most_points(self.names, [self.total(p, Currency.VP) for p in self.players])

    def needed_tables(self) -> tuple[Table, ...]:
        """Tables that the score depends on and the text does not give."""
        return ()

    def caveat(self) -> str:
        """What a reader must know about the totals, such as that they leave something out."""
        return ""

    def figures(self, player: int) -> dict[str, object]:
        """Further facts about a player, for reports in JSON."""
        return {}

    def at_closing_time(self) -> Self:
        """The state when the players stop early. A scenario with a final count goes to it."""
        return replace(self, finished=True)


B = TypeVar("B", bound=Battle)


@dataclass(frozen=True)
class BattleEvent(Event[B], Generic[B]):
    after_the_end: ClassVar[bool] = False

    def under_other_reading(self, battle: B, /) -> B:
        """What this event comes to when flipping a switch has made it illegal: nothing."""
        return battle


Events = Sequence[Event[Any]]


@dataclass(frozen=True)
class Scenario:
    """`without_secrets` gives the set-up and events that a share link may carry."""

    setup: type[Setup]
    events: tuple[type[BattleEvent[Any]], ...]
    without_secrets: Callable[[Any, Events], tuple[Setup, Events]] | None = None


def replay(setup: Setup, events: Iterable[Event[Any]]) -> Battle:
    """Fold events into a state. Raises ReplayError at the first illegal one."""
    battle = setup.start()
    for number, event in enumerate(events, 1):
        try:
            battle = battle.play(event)
        except InputError as error:
            raise ReplayError(number, event.type, str(error)) from error
    return battle
