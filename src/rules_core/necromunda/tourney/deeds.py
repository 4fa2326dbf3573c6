"""What fighters do during a round. A repeat of a once-only deed is legal, and pays nothing."""

from dataclasses import dataclass
from typing import ClassVar

from rules_core.battle.awards import Rule
from rules_core.battle.events import Actor, Anyone, BattleEvent
from rules_core.errors import require
from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.relic_battle import Wounds
from rules_core.necromunda.tourney import rules
from rules_core.necromunda.tourney.battle import (
    BEGAN_CARRYING,
    BEGAN_IN_ZONE,
    CLAIMED,
    FLAG,
    FREED,
    IS_ON,
    KILL_REWARDS,
    Flag,
    Tourney,
)
from rules_core.necromunda.tourney.rules import Condition
from rules_core.necromunda.tourney.rulings import Enemy


@dataclass(frozen=True)
class Deed(BattleEvent[Tourney]):
    """Something done by a fighter of gang `by`, who need not be named."""

    by: Actor
    fighter: str = ""

    @property
    def foe(self) -> int:
        return enemy_of(self.by)

    def done(self, battle: Tourney, deed: str) -> Tourney:
        return battle.told(f"{battle.doer(self.by, self.fighter)} {deed}")

    def scored(self, battle: Tourney, rule: Rule) -> Tourney:
        battle, fighter = battle.with_fighter(self.by, self.fighter)
        if rule in rules.WHOLE_ROUND:
            battle = CLAIMED.set(battle, self.by, rule.key, to=True)
        if battle.is_barred(rule):
            return battle.remarking("no VP, by store ruling")
        return battle.score(self.by, rule, fighter=fighter)


@dataclass(frozen=True)
class DataDownloaded(Deed):
    type: ClassVar[str] = "data-downloaded"

    def apply(self, battle: Tourney) -> Tourney:
        return self.done(self.scored(battle, rules.DATA_DOWNLOADED), "downloaded Valuable Data")


@dataclass(frozen=True)
class ConditionSwitched(BattleEvent[Tourney]):
    type: ClassVar[str] = "condition-switched"

    condition: Condition
    on: bool

    @property
    def position(self) -> str:
        return "on" if self.on else "off"

    def apply(self, battle: Tourney) -> Tourney:
        unchanged = f"{self.condition.label} is already {self.position}."
        require(self.on != IS_ON.of(battle, self.condition), unchanged, "on")
        battle = IS_ON.set(battle, self.condition, to=self.on)
        return battle.told(f"{self.condition.label} switched {self.position}")


@dataclass(frozen=True)
class RelicWounded(Deed):
    type: ClassVar[str] = "relic-wounded"

    wounds: Wounds = 1

    def apply(self, battle: Tourney) -> Tourney:
        battle = battle.with_relic_wounded(
            battle.doer(self.by, self.fighter), self.foe, self.wounds
        )
        stands = battle.relic.of(battle, self.foe)
        return battle if stands else self.scored(battle, rules.RELIC_DESTROYED)


@dataclass(frozen=True)
class CaptiveFreed(Deed):
    type: ClassVar[str] = "captive-freed"

    def apply(self, battle: Tourney) -> Tourney:
        empty = f"There are no captives in {battle.whose(self.foe)} Secure Zone."
        require(battle.captured(self.by), empty)
        battle = self.scored(FREED.add(battle, self.by), rules.CAPTIVE_FREED)
        return self.done(battle, "freed a captive")


@dataclass(frozen=True)
class SecureZoneHeld(Deed):
    type: ClassVar[str] = "secure-zone-held"

    def apply(self, battle: Tourney) -> Tourney:
        began = BEGAN_IN_ZONE.of(battle)
        elsewhere = f"{battle.name(self.by)} did not begin this round there."
        require(began is None or self.by in began, elsewhere)
        battle = self.scored(battle, rules.SECURE_ZONE_HELD)
        return self.done(
            battle, f"began and ended the round in {battle.whose(self.foe)} Secure Zone"
        )


@dataclass(frozen=True, kw_only=True)
class EnemyTakenOut(Deed):
    type: ClassVar[str] = "enemy-taken-out"

    enemy: Enemy

    def apply(self, battle: Tourney) -> Tourney:
        battle, fighter = battle.with_fighter(self.by, self.fighter)
        victim = self.enemy.label
        battle = KILL_REWARDS.paid(battle, self.by, self.enemy, note=victim, fighter=fighter)
        return self.done(battle, f"took out a {victim}")


@dataclass(frozen=True)
class FlagGrabbed(BattleEvent[Tourney]):
    """`owner` is the gang whose flag it is."""

    type: ClassVar[str] = "flag-grabbed"

    by: Actor
    owner: Anyone

    def apply(self, battle: Tourney) -> Tourney:
        carried = "Its carrier must drop it first."
        require(FLAG.of(battle, self.owner).carrier is None, carried, "owner")
        line = f"{battle.name(self.by)} grabbed {_flag(battle, self.by, self.owner)}"
        return battle.with_flag(self.owner, Flag(carrier=self.by)).told(line)


@dataclass(frozen=True)
class FlagDropped(BattleEvent[Tourney]):
    type: ClassVar[str] = "flag-dropped"

    by: Actor
    owner: Anyone

    def apply(self, battle: Tourney) -> Tourney:
        line = f"{battle.name(self.by)} dropped {_flag(battle, self.by, self.owner)}"
        return _let_go(battle, self.by, self.owner, Flag()).told(line)


@dataclass(frozen=True, kw_only=True)
class FlagPosted(Deed):
    """A gang can post only to its own stand."""

    type: ClassVar[str] = "flag-posted"

    owner: Anyone

    def apply(self, battle: Tourney) -> Tourney:
        battle = _let_go(battle, self.by, self.owner, Flag(stand=self.by))
        if self.owner == self.by:
            return self.done(battle, "put their own flag back on its stand")
        battle = self.scored(battle, rules.FLAG_POSTED)
        return self.done(battle, f"posted {battle.whose(self.foe)} flag")


@dataclass(frozen=True)
class FlagCarried(Deed):
    type: ClassVar[str] = "flag-carried"

    def apply(self, battle: Tourney) -> Tourney:
        gang = battle.name(self.by)
        require(self.by in BEGAN_CARRYING.of(battle), f"{gang} did not begin this round with it.")
        require(battle.carries_enemy_flag(self.by), f"{gang} let go of it during the round.")
        battle = self.scored(battle, rules.FLAG_CARRIED)
        return self.done(battle, f"began and ended the round with {battle.whose(self.foe)} flag")


def _flag(battle: Tourney, by: int, owner: int) -> str:
    return "their own flag" if by == owner else f"{battle.whose(owner)} flag"


def _let_go(battle: Tourney, by: int, owner: int, flag: Flag) -> Tourney:
    empty_handed = f"{battle.name(by)} must first grab {_flag(battle, by, owner)}."
    require(FLAG.of(battle, owner).carrier == by, empty_handed, "owner")
    battle = battle.with_flag(owner, flag)
    return battle if by == owner else battle.without_claim(by, rules.FLAG_CARRIED)
