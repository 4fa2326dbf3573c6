"""The state of play. Players are referred to by position."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeVar

from rules_core.battle.awards import VP, Award, Currency, Rule, Verdict
from rules_core.battle.setup import Setup
from rules_core.log import State
from rules_core.parts.caps import back_to_zero
from rules_core.parts.statuses import STATUSES
from rules_core.parts.tracks import Span
from rules_core.rulings import Rulings
from rules_core.words import possessive

if TYPE_CHECKING:
    from rules_core.battle.scenario import Scenario

Totals = dict[tuple[int, Currency], int]


class Stage(Enum):
    PLAYING = auto()
    ROLLING = auto()
    """For one more round."""
    COUNTING = auto()
    OVER = auto()


@dataclass(frozen=True)
class ScoreCard:
    """A player's place on the scoreboard: a big figure, what it counts, and a few words."""

    figure: str
    unit: str
    note: str


@dataclass(frozen=True, kw_only=True)
class Battle(State):
    """A scenario's subclass adds what it works out from this, and overrides the last methods."""

    setup: Setup
    stage: Stage = Stage.PLAYING
    round: int = 1
    rounds_completed: int = 0
    extra_round: int | None = None
    active: int = 0
    """Whose turn it is, where players take turns."""
    events_played: int = 0
    round_began_at: int = 0
    time_called: bool = False
    earned: tuple[Award, ...] = ()
    earned_totals: Totals = field(default_factory=dict)
    """Kept as it goes, so that a tap costs no more in a long battle."""
    result: Verdict | None = None
    """Set by an ending that names the winner itself."""
    memory: Mapping[tuple[Span, str, tuple[Hashable, ...]], Any] = field(default_factory=dict)
    """What its tracks hold."""
    supplied: Rulings | None = None
    """The set-up's rulings, once a missing table has been filled in during the battle."""
    headline: str = ""
    remarks: tuple[str, ...] = ()
    """With the headline, the log's line for the latest event."""

    def but(self, **changes: object) -> Self:
        """`replace`, only quicker: a tally tries out its buttons at each tap."""
        twin, fields, held = object.__new__(type(self)), self.__dataclass_fields__, vars(self)
        if not held.keys() <= fields.keys():  # The rest was worked out from them.
            held = {key: each for key, each in held.items() if key in fields}
        object.__setattr__(twin, "__dict__", held | changes)
        return twin

    def told(self, headline: str) -> Self:
        return self.but(headline=headline)

    def remarking(self, remark: str) -> Self:
        return self.but(remarks=(*self.remarks, remark))

    @property
    def scenario(self) -> "Scenario":
        return self.setup.played_by

    @property
    def currencies(self) -> tuple[Currency, ...]:
        return self.scenario.currencies

    @property
    def rulings(self) -> Rulings:
        return self.supplied or self.setup.rulings

    # Players.

    @property
    def players(self) -> range:
        return range(len(self.setup.players))

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    def name(self, player: int) -> str:
        return self.setup.players[player].name

    def whose(self, player: int) -> str:
        return possessive(self.name(player))

    def absence(self, player: int) -> str:
        """Why the player can no longer act, if they cannot."""
        for status in STATUSES.of(self, player):
            if status.leaves:
                return f"{self.name(player)} left the battle: {status.label}."
        return ""

    @property
    def remaining(self) -> tuple[int, ...]:
        return tuple(player for player in self.players if not self.absence(player))

    # Points.

    def with_awards(self, *awards: Award) -> Self:
        return self.but(
            earned=self.earned + awards, earned_totals=_added_up(awards, self.earned_totals)
        )

    def award(
        self, player: int, amount: int, rule: Rule, currency: Currency = VP, *, note: str = ""
    ) -> Self:
        """Pay an amount that the rule does not fix, such as a die's."""
        return self.with_awards(Award(player, amount, rule, currency, note, "", self.events_played))

    def may_score(self, player: int, rule: Rule, subject: Hashable = None) -> bool:
        return not (rule.limit and rule.limit.is_reached(self, rule.key, player, subject))

    def score(
        self,
        player: int,
        rule: Rule,
        times: int = 1,
        *,
        note: str = "",
        fighter: str = "",
        subject: Hashable = None,
    ) -> Self:
        """Pay what the rule pays, within its limit. Any XP is the fighter's."""
        if not times:
            return self
        if not self.may_score(player, rule, subject):
            return self.remarking(f"no {next(iter(rule.pays), VP).label}, already scored")
        battle = rule.limit.used(self, rule.key, player, subject) if rule.limit else self
        awards = rule.awards(player, times, note=note, fighter=fighter, entry=self.events_played)
        return battle.with_awards(*awards)

    def scored(self, player: int, *rules: Rule) -> int:
        """The VP that these rules have paid the player."""
        keys = {rule.key for rule in rules}
        paid = [each for each in self.earned if each.rule.key in keys]
        return sum(each.amount for each in paid if each.player == player and each.currency is VP)

    def taking_back(self, player: int, rule: Rule) -> Self:
        """Without what the rule paid this round, which was claimed too soon."""
        kept = tuple(
            award
            for award in self.earned
            if (award.player, award.rule.key) != (player, rule.key)
            or (award.entry or 0) < self.round_began_at
        )
        if len(kept) == len(self.earned):
            return self
        battle = self.but(earned=kept, earned_totals=_added_up(kept))
        battle = battle.remarking(f"{self.name(player)} lost “{rule.name}”")
        battle = rule.limit.given_back(battle, rule.key, player) if rule.limit else battle
        floor = back_to_zero(player, battle.total(player, VP), self.events_played)
        return battle.with_awards(*floor)

    @cached_property
    def awards(self) -> tuple[Award, ...]:
        return (*self.earned, *self.derived_awards())

    @cached_property
    def _derived_totals(self) -> Totals:
        return _added_up(self.derived_awards())

    def total_earned(self, player: int, currency: Currency) -> int:
        """Without the derived awards, which may themselves depend on it."""
        return self.earned_totals.get((player, currency), 0)

    def total(self, player: int, currency: Currency) -> int:
        return self.total_earned(player, currency) + self._derived_totals.get((player, currency), 0)

    # The end.

    @property
    def finished(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def is_extra_round(self) -> bool:
        return self.round == self.extra_round

    def with_extra_round(self) -> Self:
        """The next round is the last."""
        return self.but(extra_round=self.round + 1)

    def stopped(self) -> Self:
        """Play is over. A scenario with a final count goes to it."""
        return self.but(stage=Stage.COUNTING if self.scenario.rounds.final_count else Stage.OVER)

    def ended(self, result: Verdict | None = None) -> Self:
        return self.but(stage=Stage.OVER, result=result)

    @cached_property
    def verdict(self) -> Verdict | None:
        """None until the end, and while a missing table leaves the winner unknown."""
        return (self.result or self.scenario.win(self)) if self.finished else None

    # The scoreboard.

    @property
    def situation(self) -> str:
        if self.finished:
            return "Finished"
        return " · ".join([self.scenario.rounds.title(self), *self.circumstances()])

    def score_card(self, player: int) -> ScoreCard:
        notes = [*self.notes(player), *(status.label for status in STATUSES.of(self, player))]
        return ScoreCard(*self.headline_figure(player), " · ".join(filter(None, notes)))

    # What a scenario may override.

    def begun(self) -> Self:
        """With its tracks filled in from the set-up."""
        return self

    def derived_awards(self) -> Iterator[Award]:
        """Awards that follow from the state as a whole, such as campaign rewards."""
        return iter(())

    def victory_points(self, player: int) -> int | None:
        """None where the scenario has no VP, or cannot count them for want of a table."""
        return self.total(player, VP) if VP in self.currencies else None

    def lowest_vp(self) -> int | None:
        """That a manual adjustment may leave, if there is any floor."""
        return 0

    def headline_figure(self, player: int) -> tuple[str, str]:
        """The scoreboard's big figure, and what it counts."""
        points = self.victory_points(player)
        return "–" if points is None else str(points), VP.label

    def notes(self, player: int) -> Iterable[str]:
        """A few words for the scoreboard, under the player's figure."""
        return ()

    def circumstances(self) -> Iterable[str]:
        """A few words for the scoreboard, beside the round."""
        return ()

    def caveat(self) -> str:
        """What a reader must know about the totals, such as that they leave something out."""
        return ""

    def figures(self, player: int) -> dict[str, object]:
        """Further facts about a player, for reports in JSON."""
        return {}


B = TypeVar("B", bound=Battle)


def _added_up(awards: Iterable[Award], so_far: Totals | None = None) -> Totals:
    totals = dict(so_far or {})
    for award in awards:
        key = award.player, award.currency
        totals[key] = totals.get(key, 0) + award.amount
    return totals
