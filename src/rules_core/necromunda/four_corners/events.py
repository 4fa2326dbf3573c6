"""What can happen in a battle."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from rules_core.battle.awards import XP
from rules_core.battle.events import AFTERWARDS, Actor, Anyone, BattleEvent
from rules_core.battle.questions import Each, Roll, SomeOf, Who, Words, YesOrNo
from rules_core.battle.state import Stage
from rules_core.errors import RuleError, require
from rules_core.necromunda.four_corners import rules
from rules_core.necromunda.four_corners.battle import (
    ARRIVALS,
    BEGAN_IN,
    HELD,
    LEADER,
    THERE_THROUGHOUT,
    UNDER_WAY,
    Corner,
    FourCorners,
)
from rules_core.necromunda.four_corners.rulings import CORNER_AWARD, TAKEDOWN_XP
from rules_core.necromunda.gangs import BOTTLED_OUT, WIPED_OUT
from rules_core.necromunda.relic_battle import Wounds
from rules_core.parts.kills import KillTable
from rules_core.parts.limits import ONCE_A_ROUND, Limit
from rules_core.parts.rounds import round_ended
from rules_core.tabletop.dice import D3, D6
from rules_core.words import checked_name, counted

TAKEDOWNS = KillTable(rules.TAKEDOWN, TAKEDOWN_XP, {XP: "{}"})


class Enemy(StrEnum):
    LEADER = "leader"
    CHAMPION = "champion"
    OTHER = "other"
    BOUNTY_HUNTER = "bounty-hunter"
    MERC = "merc"

    @property
    def label(self) -> str:
        return "a fighter" if self is Enemy.OTHER else f"a {self.replace('-', ' ').title()}"


def _require_enemies(battle: FourCorners, by: int, target: int) -> None:
    """The target may have left: its relic and corner stay on the table."""
    Who("").check(by, "by", battle)
    Who("", present=False).check(target, "target", battle)
    require(by != target, "A gang scores only against its enemies.", "target")


@dataclass(frozen=True)
class RoundStarted(BattleEvent[FourCorners]):
    """Optional. Once it is recorded, only these corners can be held this round."""

    type: ClassVar[str] = "round-started"
    limit: ClassVar[Limit] = ONCE_A_ROUND
    repeat: ClassVar[str] = "The start of this round is already noted."

    in_corner: Annotated[tuple[Corner, ...], SomeOf("Not Seriously Injured")] = ()

    def apply(self, battle: FourCorners) -> FourCorners:
        for corner in self.in_corner:
            _require_enemies(battle, corner.by, corner.target)
        for corner in HELD.of(battle):
            held = f"{battle.name(corner.by)} already held {battle.whose(corner.target)} corner"
            require(corner in self.in_corner, f"{held} this round.", "in_corner")
        battle = BEGAN_IN.set(battle, to=self.in_corner)
        return battle.told(battle.how_it_began())


@dataclass(frozen=True)
class RelicWounded(BattleEvent[FourCorners]):
    type: ClassVar[str] = "relic-wounded"

    by: int
    target: int
    wounds: Wounds = 1
    fighter: str = ""

    def apply(self, battle: FourCorners) -> FourCorners:
        _require_enemies(battle, self.by, self.target)
        had, doer = battle.relic.of(battle, self.target), battle.doer(self.by, self.fighter)
        battle, fighter = UNDER_WAY.set(battle, to=True).with_fighter(self.by, self.fighter)
        battle = battle.with_relic_wounded(doer, self.target, self.wounds)
        taken = min(had, self.wounds)
        battle = battle.score(self.by, rules.RELIC_WOUNDED, taken, note=battle.name(self.target))
        return battle.score(self.by, rules.RELIC_DESTROYED, taken == had, fighter=fighter)


@dataclass(frozen=True)
class CornerHeld(BattleEvent[FourCorners]):
    """Legal even when it scores nothing, because the other reading might score it."""

    type: ClassVar[str] = "corner-held"

    by: int
    target: int
    fighter: str = ""

    def would_score(self, battle: FourCorners) -> bool:
        once_for = self.target if battle.rulings.is_switched(CORNER_AWARD) else None
        return battle.may_score(self.by, rules.CORNER_HELD, once_for)

    def apply(self, battle: FourCorners) -> FourCorners:
        _require_enemies(battle, self.by, self.target)
        corner, began = Corner(self.by, self.target), BEGAN_IN.of(battle)
        elsewhere = f"{battle.name(self.by)} did not begin this round there."
        require(began is None or corner in began, elsewhere)
        line = f"{battle.doer(self.by, self.fighter)} held {battle.whose(self.target)} corner"
        battle = UNDER_WAY.set(HELD.append(battle, item=corner), to=True).told(line)
        if not self.would_score(battle):
            return battle.remarking("no VP, already scored")
        battle, fighter = battle.with_fighter(self.by, self.fighter)
        rule, whose = rules.corner_rule(battle.rulings), battle.name(self.target)
        return battle.score(self.by, rule, note=whose, fighter=fighter, subject=self.target)


@dataclass(frozen=True)
class EnemyTakenOut(BattleEvent[FourCorners]):
    type: ClassVar[str] = "enemy-taken-out"

    by: Actor
    enemy: Enemy
    fighter: str = ""

    def apply(self, battle: FourCorners) -> FourCorners:
        battle, fighter = UNDER_WAY.set(battle, to=True).with_fighter(self.by, self.fighter)
        battle = TAKEDOWNS.paid(battle, self.by, self.enemy, fighter=fighter)
        if battle.may_score(self.by, rules.FIRST_BLOOD):
            battle = battle.score(self.by, rules.FIRST_BLOOD, fighter=fighter)
            battle = battle.remarking(rules.FIRST_BLOOD.name)
        return battle.told(f"{battle.doer(self.by, self.fighter)} took out {self.enemy.label}")


@dataclass(frozen=True)
class ReinforcementsRolled(BattleEvent[FourCorners]):
    type: ClassVar[str] = "reinforcements-rolled"
    limit: ClassVar[Limit] = ONCE_A_ROUND
    repeat: ClassVar[str] = "That gang already rolled this round."

    by: Actor
    roll: Annotated[int, Roll("Roll", D3)]

    def apply(self, battle: FourCorners) -> FourCorners:
        allowed = rules.reinforcements_allowed(self.roll)
        arrivals = f"up to {counted(allowed, 'reserve')}" if allowed else "no reserves"
        line = f"{battle.name(self.by)} rolled {self.roll} for reinforcements: {arrivals}"
        return ARRIVALS.append(UNDER_WAY.set(battle, to=True), item=line).told(line)


@dataclass(frozen=True)
class RoundEnded(BattleEvent[FourCorners]):
    type: ClassVar[str] = "round-ended"

    bottled_out: Annotated[
        tuple[int, ...], Who("Failed a Bottle test and Bottled Out", several=True)
    ] = ()
    wiped_out: Annotated[
        tuple[int, ...], Who("Wiped Out", several=True, hint="with no reserves left")
    ] = ()

    def apply(self, battle: FourCorners) -> FourCorners:
        battle = WIPED_OUT.given(BOTTLED_OUT.given(battle, self.bottled_out), self.wiped_out)
        # Bottle tests come before corners are checked, so those who ran hold nothing.
        for gang in self.bottled_out:
            battle = battle.taking_back(gang, rules.CORNER_HELD)
        return round_ended(battle)


@dataclass(frozen=True)
class Truce(BattleEvent[FourCorners]):
    """One D6 a player, and None for a gang that has left."""

    type: ClassVar[str] = "truce"

    rolls: Annotated[tuple[int | None, ...], Each("{}", Roll("", D6), present=True)]

    @staticmethod
    def obstacle(battle: FourCorners) -> str:
        """Why no Truce can be agreed now, if none can."""
        if battle.rounds_completed < rules.FIRST_TRUCE_ROUND:
            return f"No Truce until round {rules.FIRST_TRUCE_ROUND} has ended."
        return f"End round {battle.round} first." if UNDER_WAY.of(battle) else ""

    def apply(self, battle: FourCorners) -> FourCorners:
        if obstacle := self.obstacle(battle):
            raise RuleError(obstacle)
        for gang in battle.remaining:
            roll = self.rolls[gang]
            battle = battle.remarking(f"{battle.name(gang)} rolled {roll}")
            if roll in rules.TRUCE_COSTS_A_POINT_ON and battle.victory_points(gang) > 0:
                battle = battle.score(gang, rules.TRUCE_PENALTY, note=f"rolled {roll}")
        return battle.but(round=battle.rounds_completed).stopped().told("Truce")


@dataclass(frozen=True)
class FighterTookPart(BattleEvent[FourCorners]):
    """After the battle. Naming a fighter again replaces what was said before."""

    type: ClassVar[str] = "fighter-took-part"
    stages: ClassVar[tuple[Stage, ...]] = AFTERWARDS

    by: Anyone
    fighter: Annotated[str, Words("Name")]
    leader: Annotated[bool, YesOrNo("The gang's Leader")] = False
    throughout: Annotated[bool, YesOrNo("On the table at the start and the finish")] = False

    def apply(self, battle: FourCorners) -> FourCorners:
        battle, fighter = battle.with_fighter(self.by, checked_name(self.fighter, "fighter"))
        leader = LEADER.of(battle, self.by)
        if leader in ("", fighter):
            battle = LEADER.set(battle, self.by, to=fighter if self.leader else "")
        else:
            require(not self.leader, f"{leader} is already this gang's Leader.", "leader")
        battle = THERE_THROUGHOUT.set(battle, self.by, fighter, to=self.throughout)
        part = " as Leader" * self.leader + ", from start to finish" * self.throughout
        return battle.told(f"{battle.doer(self.by, self.fighter)} took part{part}")
