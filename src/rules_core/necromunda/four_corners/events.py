"""What can happen in a battle."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from rules_core.battle import BattleEvent
from rules_core.battle.awards import Currency, Rule
from rules_core.errors import require
from rules_core.necromunda.four_corners import rules
from rules_core.necromunda.four_corners.battle import Corner, FourCorners
from rules_core.necromunda.four_corners.rulings import CORNER_AWARD, ROUND_LIMIT, TAKEDOWN_XP
from rules_core.necromunda.relic_battle import Fighter
from rules_core.tabletop.dice import D6
from rules_core.words import checked_name, counted, listed, possessive


class Enemy(StrEnum):
    LEADER = "leader"
    CHAMPION = "champion"
    OTHER = "other"
    BOUNTY_HUNTER = "bounty-hunter"
    MERC = "merc"

    @property
    def label(self) -> str:
        return "a fighter" if self is Enemy.OTHER else f"a {self.replace('-', ' ').title()}"


def _experience(battle: FourCorners, gang: int, name: str, amount: int, rule: Rule) -> FourCorners:
    battle, name = battle.with_fighter(gang, name)
    return battle.award(gang, amount, rule, Currency.XP, fighter=name) if amount else battle


@dataclass(frozen=True)
class RoundStarted(BattleEvent[FourCorners]):
    """Optional. Once it is recorded, only these corners can be held this round."""

    type: ClassVar[str] = "round-started"

    in_corner: tuple[Corner, ...] = ()

    def apply(self, battle: FourCorners) -> FourCorners:
        require(battle.began_in is None, f"The start of round {battle.round} is already noted.")
        for corner in self.in_corner:
            battle.require_enemies(corner.by, corner.target)
        for corner in battle.corners_held:
            whose = possessive(battle.name(corner.target))
            held = f"{battle.name(corner.by)} already held {whose} corner"
            require(corner in self.in_corner, f"{held} this round.", "in_corner")
        return replace(battle, began_in=frozenset(self.in_corner))

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        where = (
            f"{before.name(c.by)} in {possessive(before.name(c.target))} corner"
            for c in self.in_corner
        )
        return f"Round {before.round} began with {listed(where) or 'nobody in an enemy corner'}"


@dataclass(frozen=True)
class RelicWounded(BattleEvent[FourCorners]):
    type: ClassVar[str] = "relic-wounded"

    by: int
    target: int
    wounds: int = 1
    fighter: str = ""

    def apply(self, battle: FourCorners) -> FourCorners:
        battle.require_enemies(self.by, self.target)
        had = battle.relic_wounds[self.target]
        battle = replace(battle.with_relic_wounded(self.target, self.wounds), under_way=True)
        left = battle.relic_wounds[self.target]
        battle = battle.award(
            self.by, had - left, rules.RELIC_WOUNDED, note=battle.name(self.target)
        )
        return _experience(battle, self.by, self.fighter, 0 if left else 1, rules.RELIC_DESTROYED)

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        return f"{before.doer(self.by, self.fighter)} {after.relic_news(self.target, self.wounds)}"


@dataclass(frozen=True)
class CornerHeld(BattleEvent[FourCorners]):
    """Legal even when it scores nothing, because the other reading might score it."""

    type: ClassVar[str] = "corner-held"

    by: int
    target: int
    fighter: str = ""

    def is_spent(self, battle: FourCorners) -> bool:
        if battle.rulings.is_switched(CORNER_AWARD):
            return Corner(self.by, self.target) in battle.corners_scored
        return any(corner.by == self.by for corner in battle.corners_scored)

    def apply(self, battle: FourCorners) -> FourCorners:
        battle.require_enemies(self.by, self.target)
        corner = Corner(self.by, self.target)
        require(
            battle.began_in is None or corner in battle.began_in,
            f"{battle.name(self.by)} did not begin this round there.",
        )
        battle = replace(battle, corners_held=battle.corners_held | {corner}, under_way=True)
        if self.is_spent(battle):
            return battle
        battle = replace(
            battle,
            corners_scored=battle.corners_scored | {corner},
            corner_entries=battle.corner_entries | {battle.events_played},
        ).award(self.by, 1, rules.CORNER_HELD, note=battle.name(self.target))
        return _experience(battle, self.by, self.fighter, 1, rules.CORNER_HELD)

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        whose = possessive(before.name(self.target))
        held = f"{before.doer(self.by, self.fighter)} held {whose} corner"
        return f"{held} (no VP: already scored)" if self.is_spent(before) else held


@dataclass(frozen=True)
class EnemyTakenOut(BattleEvent[FourCorners]):
    type: ClassVar[str] = "enemy-taken-out"

    by: int
    enemy: Enemy
    fighter: str = ""

    def apply(self, battle: FourCorners) -> FourCorners:
        battle.require_present(self.by)
        standard = battle.rulings.number(TAKEDOWN_XP, self.enemy)
        battle = _experience(battle, self.by, self.fighter, standard, rules.TAKEDOWN)
        if not battle.first_blood_drawn:
            battle = _experience(battle, self.by, self.fighter, 1, rules.FIRST_BLOOD)
        return replace(battle, first_blood_drawn=True, under_way=True)

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        deed = f"{before.doer(self.by, self.fighter)} took out {self.enemy.label}"
        return deed if before.first_blood_drawn else f"{deed}: First Blood"


@dataclass(frozen=True)
class ReinforcementsRolled(BattleEvent[FourCorners]):
    type: ClassVar[str] = "reinforcements-rolled"

    by: int
    roll: int

    def apply(self, battle: FourCorners) -> FourCorners:
        battle.require_present(self.by)
        rules.reinforcements_allowed(self.roll)
        rolls = battle.reinforcement_rolls
        require(self.by not in dict(rolls), f"{battle.name(self.by)} already rolled this round.")
        return replace(battle, reinforcement_rolls=(*rolls, (self.by, self.roll)), under_way=True)

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        allowed = rules.reinforcements_allowed(self.roll)
        arrivals = f"up to {counted(allowed, 'reserve')}" if allowed else "no reserves"
        return f"{before.name(self.by)} rolled {self.roll} for reinforcements: {arrivals}"


@dataclass(frozen=True)
class RoundEnded(BattleEvent[FourCorners]):
    type: ClassVar[str] = "round-ended"

    bottled_out: tuple[int, ...] = ()
    wiped_out: tuple[int, ...] = ()

    def apply(self, battle: FourCorners) -> FourCorners:
        for gang in self.bottled_out:
            battle.require_present(gang, "bottled_out")
        for gang in self.wiped_out:
            battle.require_present(gang, "wiped_out")
            both = f"{battle.name(gang)} cannot both Bottle Out and be Wiped Out."
            require(gang not in self.bottled_out, both, "wiped_out")
        # Bottle tests come before corners are checked, so those who ran hold nothing.
        this_round = battle.corner_entries
        for gang in self.bottled_out:
            battle = battle.taking_back(gang, lambda award: award.entry in this_round)
        battle = replace(
            battle,
            bottled_out=battle.bottled_out.union(self.bottled_out),
            wiped_out=battle.wiped_out.union(self.wiped_out),
            rounds_completed=battle.round,
            under_way=False,
            began_in=None,
            corners_held=frozenset(),
            corner_entries=frozenset(),
            reinforcement_rolls=(),
        )
        if len(battle.remaining) == 1:
            battle = battle.award(battle.remaining[0], 1, rules.LAST_GANG)
        if len(battle.remaining) <= 1:
            return replace(battle, finished=True)
        if battle.round == battle.rulings.cell(ROUND_LIMIT, "last-round"):
            return replace(battle, finished=True, time_called=True)
        return replace(battle, round=battle.round + 1)

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        lost = {a.player for a in before.earned if a.entry in before.corner_entries}
        news = [
            f"{before.name(gang)} Bottled Out" + (", losing the corner" if gang in lost else "")
            for gang in self.bottled_out
        ]
        news += [f"{before.name(gang)} ended the round Wiped Out" for gang in self.wiped_out]
        return f"Round {before.round} ended" + (f": {'; '.join(news)}" if news else "")


@dataclass(frozen=True)
class Truce(BattleEvent[FourCorners]):
    """One D6 a player, and None for a gang that has left."""

    type: ClassVar[str] = "truce"

    rolls: tuple[int | None, ...]

    @staticmethod
    def obstacle(battle: FourCorners) -> str:
        """Why no Truce can be agreed now, if none can."""
        if battle.rounds_completed < rules.FIRST_TRUCE_ROUND:
            return f"No Truce until round {rules.FIRST_TRUCE_ROUND} has ended."
        return f"End round {battle.round} first." if battle.under_way else ""

    def apply(self, battle: FourCorners) -> FourCorners:
        require(not self.obstacle(battle), self.obstacle(battle))
        gangs = len(battle.players)
        require(len(self.rolls) == gangs, f"A Truce needs {gangs} rolls, one a player.", "rolls")
        for gang, roll in enumerate(self.rolls):
            field = f"roll-{gang}"
            if roll is None:
                require(gang not in battle.remaining, f"{battle.name(gang)} must roll.", field)
                continue
            battle.require_present(gang, field)
            if D6.checked(roll, field) in rules.TRUCE_COSTS_A_POINT_ON and battle.points(gang) > 0:
                battle = battle.award(gang, -1, rules.TRUCE_PENALTY, note=f"rolled {roll}")
        return replace(battle, finished=True, round=battle.rounds_completed)

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        rolls = (f"{before.name(gang)} rolled {self.rolls[gang]}" for gang in before.remaining)
        return f"Truce: {listed(rolls)}"


@dataclass(frozen=True)
class FighterTookPart(BattleEvent[FourCorners]):
    """After the battle. Naming a fighter again replaces what was said before."""

    type: ClassVar[str] = "fighter-took-part"
    after_the_end: ClassVar[bool] = True

    by: int
    fighter: str
    leader: bool = False
    throughout: bool = False

    def apply(self, battle: FourCorners) -> FourCorners:
        require(battle.finished, "Fighters are counted once the battle is over.")
        battle.require_player(self.by)
        battle, name = battle.with_fighter(self.by, checked_name(self.fighter, "fighter"))
        fighter = Fighter(self.by, name)
        leaders, throughout = battle.leaders - {fighter}, battle.there_throughout - {fighter}
        for other in leaders:
            clash = self.leader and other.gang == self.by
            require(not clash, f"{other.name} is already this gang's Leader.", "leader")
        return replace(
            battle,
            leaders=leaders | {fighter} if self.leader else leaders,
            there_throughout=throughout | {fighter} if self.throughout else throughout,
        )

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        role = " as Leader" if self.leader else ""
        stay = ", from start to finish" if self.throughout else ""
        return f"{before.doer(self.by, self.fighter)} took part{role}{stay}"
