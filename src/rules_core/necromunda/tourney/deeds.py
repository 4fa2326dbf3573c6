"""What fighters do during a round. A repeat of a once-only deed is legal, and pays nothing."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.battle import BattleEvent
from rules_core.battle.awards import Rule
from rules_core.errors import require
from rules_core.necromunda.gangs import enemy_of, with_item
from rules_core.necromunda.tourney import rules
from rules_core.necromunda.tourney.battle import Flag, Kill, Tourney
from rules_core.necromunda.tourney.rules import Condition
from rules_core.necromunda.tourney.rulings import Enemy
from rules_core.words import possessive


@dataclass(frozen=True)
class Deed(BattleEvent[Tourney]):
    """Something done by a fighter of gang `by`, who need not be named."""

    by: int
    fighter: str = ""

    def doer(self, battle: Tourney) -> str:
        return battle.doer(self.by, self.fighter)

    def foe(self, battle: Tourney) -> str:
        return battle.name(enemy_of(self.by))

    def told(self, deed: str, before: Tourney, rule: Rule) -> str:
        line = f"{self.doer(before)} {deed}"
        if before.would_pay(self.by, rule):
            return line
        why = "already scored" if before.has_scored(self.by, rule) else "store ruling"
        return f"{line} (no VP: {why})"

    def claimed(self, battle: Tourney, rule: Rule) -> Tourney:
        battle = replace(battle, claims=battle.claims | {(self.by, rule)})
        return battle.award_once(self.by, rule, self.fighter)


@dataclass(frozen=True)
class DataDownloaded(Deed):
    type: ClassVar[str] = "data-downloaded"

    def apply(self, battle: Tourney) -> Tourney:
        battle.require_fighting(self.by)
        return battle.award_once(self.by, rules.DATA_DOWNLOADED, self.fighter)

    def describe(self, before: Tourney, after: Tourney) -> str:
        return self.told("downloaded Valuable Data", before, rules.DATA_DOWNLOADED)


@dataclass(frozen=True)
class ConditionSwitched(BattleEvent[Tourney]):
    type: ClassVar[str] = "condition-switched"

    condition: Condition
    on: bool

    @property
    def position(self) -> str:
        return "on" if self.on else "off"

    def apply(self, battle: Tourney) -> Tourney:
        battle.require_under_way()
        unchanged = f"{self.condition.label} is already {self.position}."
        require(self.on != (self.condition in battle.conditions), unchanged, "on")
        return replace(battle, conditions=battle.conditions ^ {self.condition})

    def describe(self, before: Tourney, after: Tourney) -> str:
        return f"{self.condition.label} switched {self.position}"


@dataclass(frozen=True)
class RelicWounded(Deed):
    type: ClassVar[str] = "relic-wounded"

    wounds: int = 1

    def apply(self, battle: Tourney) -> Tourney:
        battle.require_fighting(self.by)
        battle = battle.with_relic_wounded(enemy_of(self.by), self.wounds)
        if battle.relic_wounds[enemy_of(self.by)]:
            return battle
        return battle.award_once(self.by, rules.RELIC_DESTROYED, self.fighter)

    def describe(self, before: Tourney, after: Tourney) -> str:
        return f"{self.doer(before)} {after.relic_news(enemy_of(self.by), self.wounds)}"


@dataclass(frozen=True)
class CaptiveFreed(Deed):
    type: ClassVar[str] = "captive-freed"

    def apply(self, battle: Tourney) -> Tourney:
        battle.require_fighting(self.by)
        held = battle.captured[self.by]
        require(held, f"There are no captives in {possessive(self.foe(battle))} Secure Zone.")
        battle = replace(battle, captured=with_item(battle.captured, self.by, held - 1))
        return battle.award_once(self.by, rules.CAPTIVE_FREED, self.fighter)

    def describe(self, before: Tourney, after: Tourney) -> str:
        return self.told("freed a captive", before, rules.CAPTIVE_FREED)


@dataclass(frozen=True)
class SecureZoneHeld(Deed):
    type: ClassVar[str] = "secure-zone-held"

    def apply(self, battle: Tourney) -> Tourney:
        battle.require_fighting(self.by)
        require(
            battle.began_in_zone is None or self.by in battle.began_in_zone,
            f"{battle.name(self.by)} did not begin this round there.",
        )
        return self.claimed(battle, rules.SECURE_ZONE_HELD)

    def describe(self, before: Tourney, after: Tourney) -> str:
        deed = f"began and ended the round in {possessive(self.foe(before))} Secure Zone"
        return self.told(deed, before, rules.SECURE_ZONE_HELD)


@dataclass(frozen=True, kw_only=True)
class EnemyTakenOut(Deed):
    type: ClassVar[str] = "enemy-taken-out"

    enemy: Enemy

    def apply(self, battle: Tourney) -> Tourney:
        battle.require_fighting(self.by)
        battle, fighter = battle.with_fighter(self.by, self.fighter)
        return battle.with_kill(Kill(self.by, self.enemy, fighter, battle.events_played))

    def describe(self, before: Tourney, after: Tourney) -> str:
        return f"{self.doer(before)} took out a {self.enemy.label}"


@dataclass(frozen=True)
class FlagGrabbed(BattleEvent[Tourney]):
    """`owner` is the gang whose flag it is."""

    type: ClassVar[str] = "flag-grabbed"

    by: int
    owner: int

    def apply(self, battle: Tourney) -> Tourney:
        battle.require_fighting(self.by)
        battle.require_player(self.owner, "owner")
        carried = "Its carrier must drop it first."
        require(battle.flags[self.owner].carrier is None, carried, "owner")
        return battle.with_flag(self.owner, Flag(carrier=self.by))

    def describe(self, before: Tourney, after: Tourney) -> str:
        return f"{before.name(self.by)} grabbed {_whose(before, self.by, self.owner)} flag"


@dataclass(frozen=True)
class FlagDropped(BattleEvent[Tourney]):
    type: ClassVar[str] = "flag-dropped"

    by: int
    owner: int

    def apply(self, battle: Tourney) -> Tourney:
        return _let_go(battle, self.by, self.owner, Flag())

    def describe(self, before: Tourney, after: Tourney) -> str:
        line = f"{before.name(self.by)} dropped {_whose(before, self.by, self.owner)} flag"
        return line + _forfeit(before, after, self.by)


@dataclass(frozen=True, kw_only=True)
class FlagPosted(Deed):
    """A gang can post only to its own stand."""

    type: ClassVar[str] = "flag-posted"

    owner: int

    def apply(self, battle: Tourney) -> Tourney:
        battle = _let_go(battle, self.by, self.owner, Flag(stand=self.by))
        if self.owner == self.by:
            return battle
        return battle.award_once(self.by, rules.FLAG_POSTED, self.fighter)

    def describe(self, before: Tourney, after: Tourney) -> str:
        if self.owner == self.by:
            return f"{self.doer(before)} put its own flag back on its stand"
        line = self.told(f"posted {possessive(self.foe(before))} flag", before, rules.FLAG_POSTED)
        return line + _forfeit(before, after, self.by)


@dataclass(frozen=True)
class FlagCarried(Deed):
    type: ClassVar[str] = "flag-carried"

    def apply(self, battle: Tourney) -> Tourney:
        battle.require_fighting(self.by)
        gang = battle.name(self.by)
        require(self.by in battle.began_carrying, f"{gang} did not begin this round with it.")
        require(battle.carries_enemy_flag(self.by), f"{gang} must still be carrying it.")
        return self.claimed(battle, rules.FLAG_CARRIED)

    def describe(self, before: Tourney, after: Tourney) -> str:
        deed = f"began and ended the round with {possessive(self.foe(before))} flag"
        return self.told(deed, before, rules.FLAG_CARRIED)


def _whose(battle: Tourney, by: int, owner: int) -> str:
    return "its own" if by == owner else possessive(battle.name(owner))


def _let_go(battle: Tourney, by: int, owner: int, flag: Flag) -> Tourney:
    battle.require_fighting(by)
    battle.require_player(owner, "owner")
    empty_handed = f"{battle.name(by)} must first be carrying {_whose(battle, by, owner)} flag."
    require(battle.flags[owner].carrier == by, empty_handed, "owner")
    battle = battle.with_flag(owner, flag)
    return battle if by == owner else battle.without_claim(by, rules.FLAG_CARRIED)


def _forfeit(before: Tourney, after: Tourney, gang: int) -> str:
    had, has = (battle.has_scored(gang, rules.FLAG_CARRIED) for battle in (before, after))
    return ", losing this round's VP for carrying it" if had and not has else ""
