"""What can happen in a game, besides the passing of turns."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from rules_core.battle.events import ANY_TIME, Actor, BattleEvent
from rules_core.battle.questions import Count
from rules_core.battle.state import Stage
from rules_core.errors import require
from rules_core.parts.kills import KILLS
from rules_core.parts.limits import ONCE_A_TURN, Limit
from rules_core.saga.desacralization import rules
from rules_core.saga.desacralization.battle import DESTROYED, FAILED, TYPED_TOTAL, Desacralization
from rules_core.saga.desacralization.massacre import Casualty
from rules_core.words import counted


@dataclass(frozen=True)
class MarkerCharged(BattleEvent[Desacralization]):
    """`marker` is the number of one of the opponent's markers."""

    by: Actor
    marker: Annotated[int, Count("A marker's number", rules.MARKERS[0], rules.MARKERS[-1])]

    def target(self, battle: Desacralization) -> str:
        """Raises RuleError if it cannot be charged now."""
        marker = f"{battle.whose(rules.opponent(self.by))} marker {self.marker}"
        first, gone = rules.FIRST_TURN_TO_CHARGE_MARKERS, DESTROYED.of(battle, self.by)
        require(self.marker not in gone, f"{marker} is already destroyed.", "marker")
        require(battle.round >= first, f"Markers cannot be charged until turn {first}.", "marker")
        require(self.by == battle.active, f"It is {battle.whose(battle.active)} turn.", "marker")
        return marker


@dataclass(frozen=True)
class MarkerDestroyed(MarkerCharged):
    type: ClassVar[str] = "marker-destroyed"

    def apply(self, battle: Desacralization) -> Desacralization:
        battle = battle.told(f"{battle.name(self.by)} destroyed {self.target(battle)}")
        return DESTROYED.append(battle, self.by, item=self.marker)


@dataclass(frozen=True)
class AttackFailed(MarkerCharged):
    type: ClassVar[str] = "attack-failed"
    limit: ClassVar[Limit] = ONCE_A_TURN
    repeat: ClassVar[str] = "Only one failed attack on a marker counts each turn."

    @property
    def subject(self) -> int:
        return self.marker

    def apply(self, battle: Desacralization) -> Desacralization:
        line = f"{battle.name(self.by)} failed to destroy {self.target(battle)}: cap +1"
        return FAILED.add(battle, self.by).told(line)


@dataclass(frozen=True)
class CasualtiesInflicted(BattleEvent[Desacralization]):
    """In either player's turn, or counted up afterwards.

    `was_halved` marks Mercenaries wiped out after being recorded at half strength.
    """

    type: ClassVar[str] = "casualties-inflicted"
    stages: ClassVar[tuple[Stage, ...]] = ANY_TIME

    by: Actor
    kind: Casualty
    count: Annotated[int, Count("The number", 1, 99)] = 1
    was_halved: bool = False

    def apply(self, battle: Desacralization) -> Desacralization:
        require(
            TYPED_TOTAL.of(battle, self.by) is None,
            f"{battle.whose(self.by)} massacre points were typed as a total. "
            "Type a new total, or remove that entry to count casualties.",
        )
        if self.was_halved:
            halved = KILLS.of(battle, self.by, Casualty.MERCENARY_HALVED)
            require(
                self.kind is Casualty.MERCENARY and halved >= self.count,
                "Only Mercenaries already recorded at half strength can be finished off.",
                "was_halved",
            )
            battle = KILLS.add(battle, self.by, Casualty.MERCENARY_HALVED, by=-self.count)
        battle = KILLS.add(battle, self.by, self.kind, by=self.count)
        losses = self.kind.counted(self.count) + ", already halved" * self.was_halved
        total = counted(battle.massacre_points(self.by), "massacre point")
        return battle.told(f"{battle.name(self.by)} scored for {losses}: now {total}")


@dataclass(frozen=True)
class MassacreTotalled(BattleEvent[Desacralization]):
    """The players' own count, in place of any casualties or total recorded before."""

    type: ClassVar[str] = "massacre-totalled"
    stages: ClassVar[tuple[Stage, ...]] = ANY_TIME

    by: Actor
    points: Annotated[int, Count("Massacre points", 0, 999)]

    def apply(self, battle: Desacralization) -> Desacralization:
        line = f"{battle.name(self.by)} counted {counted(self.points, 'massacre point')} in all"
        return TYPED_TOTAL.set(battle, self.by, to=self.points).told(line)
