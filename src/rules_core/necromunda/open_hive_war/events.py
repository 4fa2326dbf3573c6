"""What can happen in the open: the Alarm, reserves and the end of a round."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from rules_core.battle.events import Actor, BattleEvent
from rules_core.battle.questions import Count, Each, OneOf, Roll, Who
from rules_core.errors import require
from rules_core.necromunda.gangs import WIPED_OUT
from rules_core.necromunda.open_hive_war import rules
from rules_core.necromunda.open_hive_war.battle import ARRIVED, UNRECORDED, WAITING, HiveWar
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.necromunda.open_hive_war.secrets import banked_loot_scored
from rules_core.parts.limits import ONCE_A_ROUND, Limit
from rules_core.parts.rounds import round_ended
from rules_core.tabletop.dice import D3
from rules_core.words import counted

_HOLDER = Who("Who met the Objective?", nobody="Nobody")


@dataclass(frozen=True)
class AlarmRaised(BattleEvent[HiveWar]):
    type: ClassVar[str] = "alarm-raised"

    def apply(self, battle: HiveWar) -> HiveWar:
        require(battle.deployment.sneak_attack, f"{battle.deployment.name} is no Sneak Attack.")
        require(battle.alarm_round is None, f"The Alarm went up in round {battle.alarm_round}.")
        return battle.but(alarm_round=battle.round).told(
            f"The Alarm went up in round {battle.round}"
        )


@dataclass(frozen=True)
class ReinforcementsRolled(BattleEvent[HiveWar]):
    type: ClassVar[str] = "reinforcements-rolled"
    limit: ClassVar[Limit] = ONCE_A_ROUND
    repeat: ClassVar[str] = "That gang already rolled this round."

    by: Actor
    roll: Annotated[int, Roll("Roll", D3, hint="reserves, D3")]

    def apply(self, battle: HiveWar) -> HiveWar:
        name, first = battle.name(self.by), rules.FIRST_RESERVES_ROUND
        arriving = min(WAITING.of(battle, self.by), self.roll)
        require(arriving, f"There is nobody in reserve for {name}.")
        require(battle.round >= first, f"No reserves arrive before the end of round {first}.")
        battle = ARRIVED.set(WAITING.add(battle, self.by, by=-arriving), self.by, to=arriving)
        return battle.told(
            f"{name} rolled {self.roll} and brought on {counted(arriving, 'reserve')}"
        )


@dataclass(frozen=True)
class RoundEnded(BattleEvent[HiveWar]):
    """What stood in the End phase. It may be recorded even when it is too early to score."""

    type: ClassVar[str] = "round-ended"
    about_objectives: ClassVar[tuple[str, ...]] = ("met_by", "burned", "control", "casualties")

    met_by: Annotated[int | None, _HOLDER] = None
    """The gang that did what the Objective asks."""
    burned: Annotated[
        tuple[int, ...], Each("Markers that {} controlled in the enemy zone", OneOf(""))
    ] = ()
    """Burn Them Out: how many of the markers in the enemy zone each gang controlled."""
    control: Annotated[
        tuple[int | None, ...], Each("Who controls the marker in {'s} zone?", _HOLDER)
    ] = ()
    """Rush ’Em: who controlled the marker in each gang's zone."""
    casualties: Annotated[int | None, Count("Casualties", 0, rules.LARGE_CREW)] = None
    """The total so far, where the Objective counts them. None for no change."""
    wiped_out: Annotated[
        tuple[int, ...], Who("Wiped out", several=True, hint="none on the table or in reserve")
    ] = ()
    """Gangs with nobody left on the table or in reserve."""

    def require_fighters(self, battle: HiveWar, gang: int) -> None:
        gone = f"There is nobody left to hold anything for {battle.name(gang)}."
        require(gang not in self.wiped_out, gone, "wiped_out")

    def apply(self, battle: HiveWar) -> HiveWar:
        objective = battle.objective
        for field in self.about_objectives:
            is_given = getattr(self, field) not in (None, ())
            unused = f'{objective.name} does not use "{field}".'
            require(field in objective.uses or not is_given, unused, field)
        battle = WIPED_OUT.given(objective.recorded(battle, self), self.wiped_out)
        battle = banked_loot_scored(battle)
        for gang in GANGS:
            battle = UNRECORDED.add(battle, gang, by=battle.reserves_are_due(gang))
            if arrived := ARRIVED.of(battle, gang):
                news = f"{battle.name(gang)} brought on {counted(arrived, 'reserve')}"
                battle = battle.remarking(news)
        return round_ended(battle)
