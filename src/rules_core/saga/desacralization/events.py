"""What can happen in a game."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.battle import BattleEvent
from rules_core.errors import require, within
from rules_core.saga.desacralization import rules
from rules_core.saga.desacralization.battle import Desacralization
from rules_core.saga.desacralization.massacre import Casualty
from rules_core.tabletop.dice import D6
from rules_core.words import counted, possessive

MOST_CASUALTIES = 99
MOST_MASSACRE_POINTS = 999


@dataclass(frozen=True)
class MarkerCharged(BattleEvent[Desacralization]):
    """`marker` is the number of one of the opponent's markers."""

    by: int
    marker: int

    def require_legal(self, battle: Desacralization) -> None:
        battle.require_player(self.by)
        within(self.marker, rules.MARKERS[0], rules.MARKERS[-1], "A marker's number", "marker")
        obstacle = battle.charge_obstacle(self.by, self.marker)
        require(not obstacle, obstacle, "marker")

    def target(self, battle: Desacralization) -> str:
        return f"{possessive(battle.name(rules.opponent(self.by)))} marker {self.marker}"


@dataclass(frozen=True)
class MarkerDestroyed(MarkerCharged):
    type: ClassVar[str] = "marker-destroyed"

    def apply(self, battle: Desacralization) -> Desacralization:
        self.require_legal(battle)
        deeds = battle.deeds[self.by]
        destroyed = deeds.markers_destroyed | {self.marker}
        return battle.with_deeds(self.by, replace(deeds, markers_destroyed=destroyed))

    def describe(self, before: Desacralization, after: Desacralization) -> str:
        return f"{before.name(self.by)} destroyed {self.target(before)}"


@dataclass(frozen=True)
class AttackFailed(MarkerCharged):
    type: ClassVar[str] = "attack-failed"

    def apply(self, battle: Desacralization) -> Desacralization:
        self.require_legal(battle)
        require(
            self.marker not in battle.failed_this_turn,
            f"Only one failed attack on marker {self.marker} counts each turn.",
            "marker",
        )
        deeds = battle.deeds[self.by]
        battle = battle.with_deeds(self.by, replace(deeds, failed_attacks=deeds.failed_attacks + 1))
        return replace(battle, failed_this_turn=battle.failed_this_turn | {self.marker})

    def describe(self, before: Desacralization, after: Desacralization) -> str:
        return f"{before.name(self.by)} failed to destroy {self.target(before)}: cap +1"


@dataclass(frozen=True)
class CasualtiesInflicted(BattleEvent[Desacralization]):
    """In either player's turn, or counted up afterwards.

    `was_halved` marks Mercenaries wiped out after being recorded at half strength.
    """

    type: ClassVar[str] = "casualties-inflicted"
    after_the_end: ClassVar[bool] = True

    by: int
    kind: Casualty
    count: int = 1
    was_halved: bool = False

    def apply(self, battle: Desacralization) -> Desacralization:
        battle.require_player(self.by)
        within(self.count, 1, MOST_CASUALTIES, "The number", "count")
        deeds = battle.deeds[self.by]
        require(
            deeds.typed_total is None,
            f"{possessive(battle.name(self.by))} massacre points were typed as a total. "
            "Type a new total, or remove that entry to count casualties.",
        )
        casualties = {
            **deeds.casualties,
            self.kind: deeds.casualties.get(self.kind, 0) + self.count,
        }
        if self.was_halved:
            halved = casualties.get(Casualty.MERCENARY_HALVED, 0)
            require(
                self.kind is Casualty.MERCENARY and halved >= self.count,
                "Only Mercenaries already recorded at half strength can be finished off.",
                "was_halved",
            )
            casualties[Casualty.MERCENARY_HALVED] = halved - self.count
        return battle.with_deeds(self.by, replace(deeds, casualties=casualties))

    def describe(self, before: Desacralization, after: Desacralization) -> str:
        losses = self.kind.counted(self.count) + (", already halved" if self.was_halved else "")
        total = counted(after.massacre_points(self.by), "massacre point")
        return f"{before.name(self.by)} scored for {losses}: now {total}"


@dataclass(frozen=True)
class MassacreTotalled(BattleEvent[Desacralization]):
    """The players' own count, in place of any casualties or total recorded before."""

    type: ClassVar[str] = "massacre-totalled"
    after_the_end: ClassVar[bool] = True

    by: int
    points: int

    def apply(self, battle: Desacralization) -> Desacralization:
        battle.require_player(self.by)
        within(self.points, 0, MOST_MASSACRE_POINTS, "Massacre points", "points")
        return battle.with_deeds(self.by, replace(battle.deeds[self.by], typed_total=self.points))

    def describe(self, before: Desacralization, after: Desacralization) -> str:
        return f"{before.name(self.by)} counted {counted(self.points, 'massacre point')} in all"


@dataclass(frozen=True)
class TurnEnded(BattleEvent[Desacralization]):
    """One player's turn, so a game of five turns has ten of these."""

    type: ClassVar[str] = "turn-ended"

    def apply(self, battle: Desacralization) -> Desacralization:
        require(not battle.awaiting_roll, f"Turn {rules.TURNS} is over: roll for a last turn.")
        battle = replace(battle, active=rules.opponent(battle.active), failed_this_turn=frozenset())
        if battle.active != battle.setup.first_player:
            return battle
        if battle.round < rules.TURNS:
            return replace(battle, round=battle.round + 1)
        if battle.round == rules.TURNS:
            return replace(battle, awaiting_roll=True)
        return replace(battle, finished=True)

    def describe(self, before: Desacralization, after: Desacralization) -> str:
        return f"{before.name(before.active)} ended turn {before.round}"


@dataclass(frozen=True)
class LastTurnRolled(BattleEvent[Desacralization]):
    type: ClassVar[str] = "last-turn-rolled"

    roll: int

    def apply(self, battle: Desacralization) -> Desacralization:
        require(
            battle.awaiting_roll,
            f"The die is rolled once, when both players have ended turn {rules.TURNS}.",
        )
        battle = replace(battle, awaiting_roll=False)
        if D6.checked(self.roll) >= rules.LAST_TURN_ON:
            return replace(battle, round=battle.round + 1)
        return replace(battle, finished=True)

    def describe(self, before: Desacralization, after: Desacralization) -> str:
        return f"Rolled {self.roll}: {'the game ends' if after.finished else 'one last turn each'}"
