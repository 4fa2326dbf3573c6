"""How a round starts and ends, and the count that closes the battle."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from rules_core.battle.awards import Rule
from rules_core.battle.events import BattleEvent
from rules_core.battle.questions import Count, Each, Who
from rules_core.battle.state import Stage
from rules_core.errors import require
from rules_core.necromunda.gangs import BOTTLED_OUT, MOST_FIGHTERS, enemy_of, majority
from rules_core.necromunda.tourney import rules
from rules_core.necromunda.tourney.battle import (
    BEATEN,
    BEGAN_CARRYING,
    BEGAN_IN_ZONE,
    CLAIMED,
    FAILED_BOTTLE_TEST,
    FLAG,
    FLAG_MOVED,
    Flag,
    Tourney,
)
from rules_core.parts.limits import ONCE_A_ROUND, Limit
from rules_core.parts.rounds import round_ended
from rules_core.words import counted, listed

Gangs = tuple[int, ...]
Pair = tuple[int, ...]

_HEADS = Each(
    "{} in the Control Zone", Count("", 0, MOST_FIGHTERS, optional=True), present=True, blank=0
)


@dataclass(frozen=True)
class RoundStarted(BattleEvent[Tourney]):
    """Optional. Once it is recorded, only these gangs can earn this round's whole-round awards."""

    type: ClassVar[str] = "round-started"
    limit: ClassVar[Limit] = ONCE_A_ROUND
    repeat: ClassVar[str] = "The start of this round is already noted."

    in_secure_zone: Annotated[
        Gangs, Who("In the Secure Zone, not Seriously Injured", several=True)
    ] = ()
    carrying_flag: Annotated[Gangs, Who("Carrying the enemy flag", several=True)] = ()

    def apply(self, battle: Tourney) -> Tourney:
        deployed = "Nobody can deploy in the enemy Secure Zone, or with a flag."
        require(battle.round > 1 or not (self.in_secure_zone or self.carrying_flag), deployed)
        for gang in self.carrying_flag:
            # The players may have missed noting the grab.
            if not FLAG_MOVED.of(battle, enemy_of(gang)):
                battle = battle.with_flag(enemy_of(gang), Flag(carrier=gang))
        for rule, field in zip(rules.WHOLE_ROUND, ("in_secure_zone", "carrying_flag"), strict=True):
            for gang in set(battle.players) - set(getattr(self, field)):
                claimed = f"{battle.name(gang)} already claimed “{rule.name}” for this round."
                require(not CLAIMED.of(battle, gang, rule.key), claimed, field)
        battle = BEGAN_IN_ZONE.set(battle, to=self.in_secure_zone)
        battle = BEGAN_CARRYING.set(battle, to=self.carrying_flag)
        return battle.told(f"Round {battle.round} began with {how_it_began(battle)}")


def how_it_began(battle: Tourney) -> str:
    news = [f"{battle.name(g)} in the enemy Secure Zone" for g in BEGAN_IN_ZONE.of(battle) or ()]
    news += [f"{battle.name(g)} carrying the enemy flag" for g in BEGAN_CARRYING.of(battle)]
    return listed(news) or "nobody in the enemy Secure Zone or carrying the enemy flag"


@dataclass(frozen=True)
class RoundEnded(BattleEvent[Tourney]):
    """`failed_bottle_test` is for a gang that failed and stayed. `beaten` is for one that has
    nobody on the table but the Seriously Injured."""

    type: ClassVar[str] = "round-ended"

    failed_bottle_test: Annotated[Gangs, Who("Failed a Bottle test, but stays", several=True)] = ()
    bottled_out: Annotated[Gangs, Who("Bottled Out", several=True)] = ()
    beaten: Annotated[
        Gangs, Who("Has nobody on the table, or only the Seriously Injured", several=True)
    ] = ()

    def apply(self, battle: Tourney) -> Tourney:
        require(
            battle.has_end_phase or not (self.failed_bottle_test or self.bottled_out),
            "The extra round has no End phase, and so no Bottle tests.",
            "bottled_out",
        )
        battle = BOTTLED_OUT.given(battle, self.bottled_out)
        battle = FAILED_BOTTLE_TEST.given(battle, self.failed_bottle_test)
        battle = BEATEN.given(battle, self.beaten)
        for gang in (*self.bottled_out, *self.beaten):
            battle = _withdrawn(battle, gang)
        carriers = tuple(filter(battle.carries_enemy_flag, battle.players))
        return BEGAN_CARRYING.set(round_ended(battle), to=carriers)


def _withdrawn(battle: Tourney, gang: int) -> Tourney:
    """A gang that goes before the round is out drops its flags and holds nothing."""
    for rule in rules.WHOLE_ROUND:
        battle = battle.without_claim(gang, rule)
    for owner, flag in enumerate(FLAG.each(battle)):
        if flag.carrier == gang:
            battle = battle.with_flag(owner, Flag())
    return battle


@dataclass(frozen=True)
class FinalCount(BattleEvent[Tourney]):
    """Each zone is a pair: how many Active, Pinned and Engaged fighters each gang has in it.

    `flag_stands` says, for each gang's flag, whose stand it is on. Left out, the log decides.
    """

    type: ClassVar[str] = "final-count"
    stages: ClassVar[tuple[Stage, ...]] = (Stage.COUNTING,)

    control_zone: Annotated[Pair, _HEADS] = (0, 0)
    secure_zones: Annotated[tuple[Pair, ...], Each("{} in {'s} Secure Zone", _HEADS)] = (
        (0, 0),
        (0, 0),
    )
    flag_zones: Annotated[tuple[Pair, ...], Each("{} in {'s} Flag Zone", _HEADS)] = ((0, 0), (0, 0))
    flag_stands: Annotated[
        tuple[int | None, ...] | None,
        Each("{'s} flag is on the stand of", Who("", present=False, nobody="Neither")),
    ] = None

    def apply(self, battle: Tourney) -> Tourney:
        for owner, stand in enumerate(self.flag_stands or ()):
            battle = battle.with_flag(owner, Flag(stand=stand))
            # Only posting can have put it there, whether or not the players noted that.
            if stand == enemy_of(owner) and battle.may_score(enemy_of(owner), rules.FLAG_POSTED):
                battle = battle.score(enemy_of(owner), rules.FLAG_POSTED)
        battle = _counted(battle, rules.CONTROL_ZONE_MAJORITY, self.control_zone)
        for rule, zones in (
            (rules.SECURE_ZONE_MAJORITY, self.secure_zones),
            (rules.FLAG_ZONE_MAJORITY, self.flag_zones),
        ):
            for owner, fighters in enumerate(zones):
                battle = _counted(battle, rule, fighters, f" in {battle.whose(owner)}")
        for owner, flag in enumerate(FLAG.each(battle)):
            if flag.stand is not None:
                rule = rules.OWN_FLAG_HOME if flag.stand == owner else rules.ENEMY_FLAG_KEPT
                battle = battle.score(flag.stand, rule)
        held = [
            majority(each) for each in (self.control_zone, *self.secure_zones, *self.flag_zones)
        ]
        for gang in battle.players:
            battle = battle.score(gang, rules.CAPTIVES_KEPT, battle.captured(enemy_of(gang)))
            battle = battle.remarking(f"{battle.name(gang)} {counted(held.count(gang), 'zone')}")
        return battle.ended().told("Final count")


def _counted(battle: Tourney, rule: Rule, fighters: Pair, where: str = "") -> Tourney:
    holder, note = majority(fighters), f"{max(fighters)} to {min(fighters)}{where}"
    return battle if holder is None else battle.score(holder, rule, note=note)
