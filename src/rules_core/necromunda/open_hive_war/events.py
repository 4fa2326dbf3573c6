"""What can happen in the open: the Alarm, reserves, an escape and the end of a round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.battle import BattleEvent, Events
from rules_core.errors import require, within
from rules_core.necromunda.gangs import with_item
from rules_core.necromunda.open_hive_war import objectives, rules, victory
from rules_core.necromunda.open_hive_war.battle import HiveWar
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.necromunda.open_hive_war.secrets import banked_loot_scored, wait_ended_by_wipe_out
from rules_core.tabletop.dice import D3
from rules_core.words import counted, possessive

DEEDS = {
    objectives.CRITTER_HUNT: "controlled the marker",
    objectives.ESCAPE_THE_DOME: f"had {objectives.FIGHTERS_TO_ESCAPE} fighters at the escape edge",
    objectives.TURF_WAR: "was alone at the centre",
    objectives.KILLBOX: "kept every defender from the edges",
    objectives.KING_OF_THE_HIVE: "controlled the marker",
    objectives.FLANK_EM: "controlled both markers",
    objectives.TUNNEL_CLASH: "controlled two of the markers",
}
"""What `met_by` says of a gang, in each Objective that asks."""


@dataclass(frozen=True)
class AlarmRaised(BattleEvent[HiveWar]):
    type: ClassVar[str] = "alarm-raised"

    def apply(self, battle: HiveWar) -> HiveWar:
        require(battle.deployment.sneak_attack, f"{battle.deployment.name} is no Sneak Attack.")
        require(battle.alarm_round is None, f"The Alarm went up in round {battle.alarm_round}.")
        return replace(battle, alarm_round=battle.round)

    def describe(self, before: HiveWar, after: HiveWar) -> str:
        return f"The Alarm went up in round {before.round}"


@dataclass(frozen=True)
class ReinforcementsRolled(BattleEvent[HiveWar]):
    type: ClassVar[str] = "reinforcements-rolled"

    by: int
    roll: int

    def apply(self, battle: HiveWar) -> HiveWar:
        battle.require_player(self.by)
        name, waiting, first = (
            battle.name(self.by),
            battle.waiting[self.by],
            rules.FIRST_RESERVES_ROUND,
        )
        require(waiting, f"There is nobody in reserve for {name}.")
        require(battle.round >= first, f"No reserves arrive before the end of round {first}.")
        require(not battle.arrived[self.by], f"{name} already rolled this round.")
        arriving = min(waiting, D3.checked(self.roll))
        return replace(
            battle,
            waiting=with_item(battle.waiting, self.by, waiting - arriving),
            arrived=with_item(battle.arrived, self.by, arriving),
        )

    def describe(self, before: HiveWar, after: HiveWar) -> str:
        arrived = counted(before.waiting[self.by] - after.waiting[self.by], "reserve")
        return f"{before.name(self.by)} rolled {self.roll} and brought on {arrived}"


@dataclass(frozen=True)
class Escaped(BattleEvent[HiveWar]):
    """Legal even while it cannot win, because the other reading might let it."""

    type: ClassVar[str] = "escaped"

    def apply(self, battle: HiveWar) -> HiveWar:
        objective = battle.objective
        require(objective is objectives.ESCAPE_THE_DOME, f"{objective.name} has no escape edge.")
        _require_enough_to_escape(battle, battle.casualties)
        return (
            battle if battle.is_locked(objective, in_end_phase=False) else victory.escaped(battle)
        )

    def describe(self, before: HiveWar, after: HiveWar) -> str:
        deed = f"{before.name(before.attacker)} {DEEDS[objectives.ESCAPE_THE_DOME]}"
        return deed if after.finished else f"{deed} (no win yet: it waits for the Alarm)"


def _require_enough_to_escape(battle: HiveWar, lost: int, field: str = "") -> None:
    left = battle.crew(battle.attacker) - lost
    too_few = f"The Attacker has only {counted(left, 'fighter')} left."
    require(left >= objectives.FIGHTERS_TO_ESCAPE, too_few, field)


def casualty_side(battle: HiveWar) -> int | None:
    """The gang whose losses the Objective counts, if it counts any."""
    sides = {
        objectives.A_LESSON_IN_PAIN: battle.defender,
        objectives.ESCAPE_THE_DOME: battle.attacker,
    }
    return sides.get(battle.objective)


@dataclass(frozen=True)
class RoundEnded(BattleEvent[HiveWar]):
    """What stood in the End phase. It may be recorded even when it is too early to score."""

    type: ClassVar[str] = "round-ended"

    met_by: int | None = None
    """The gang that did what the Objective asks."""
    burned: tuple[int, ...] = ()
    """Burn Them Out: how many of the markers in the enemy zone each gang controlled."""
    control: tuple[int | None, ...] = ()
    """Rush ’Em: who controlled the marker in each gang's zone."""
    casualties: int | None = None
    """The total so far, where the Objective counts them. None for no change."""
    wiped_out: tuple[int, ...] = ()
    """Gangs with nobody left on the table or in reserve."""

    def apply(self, battle: HiveWar) -> HiveWar:
        self._check_fields(battle)
        if self.casualties is not None:
            battle = replace(battle, casualties=self.casualties)
        self._check_gangs(battle)
        if battle.objective.markers and battle.markers_can_score:
            battle = self._markers_scored(battle)
        battle = victory.settled(banked_loot_scored(battle), self.met_by, self.wiped_out)
        if self.wiped_out:
            battle = wait_ended_by_wipe_out(battle)
        return replace(
            battle,
            round=battle.round + (not battle.finished),
            rounds_completed=battle.round,
            arrived=(0, 0),
            unrecorded_rolls=tuple(
                battle.unrecorded_rolls[gang] + battle.reserves_are_due(gang) for gang in GANGS
            ),
        )

    def with_reserves(self, battle: HiveWar, rolls: Sequence[ReinforcementsRolled]) -> Events:
        """Markers and wins are checked first, so nobody arrives in a battle that they end."""
        if battle.play(self).won_in_end_phase:
            return [self]
        for roll in rolls:
            arriving = f"Reserves are arriving for {battle.name(roll.by)}: that is no wipe-out."
            require(roll.by not in self.wiped_out, arriving, "wiped_out")
        return [*rolls, self]

    def _check_fields(self, battle: HiveWar) -> None:
        objective, side = battle.objective, casualty_side(battle)
        for field, given, used in (
            ("met_by", self.met_by is not None, objective in DEEDS),
            ("burned", bool(self.burned), objective is objectives.BURN_THEM_OUT),
            ("control", bool(self.control), objective is objectives.RUSH_EM),
            ("casualties", self.casualties is not None, side is not None),
        ):
            require(used or not given, f'{objective.name} does not use "{field}".', field)
        for field, pair in (("burned", self.burned), ("control", self.control)):
            require(len(pair) in (0, len(GANGS)), f'"{field}" needs one entry a gang.', field)
        for gang, count in enumerate(self.burned):
            left = objectives.MARKERS_TO_BURN - battle.scores[gang]
            within(count, 0, left, f"Markers scored by {battle.name(gang)}", f"burned-{gang}")
        if side is not None and self.casualties is not None:
            within(self.casualties, 0, battle.crew(side), "Casualties", "casualties")

    def _check_gangs(self, battle: HiveWar) -> None:
        for gang in self.wiped_out:
            battle.require_player(gang, "wiped_out")
        burners = (gang for gang, count in enumerate(self.burned) if count)
        for holder in (self.met_by, *self.control, *burners):
            if holder is not None:
                battle.require_player(holder, "met_by")
                gone = f"There is nobody left to hold anything for {battle.name(holder)}."
                # Killbox asks only where the defenders are.
                present = holder not in self.wiped_out or battle.objective is objectives.KILLBOX
                require(present, gone, "wiped_out")
        if self.met_by is not None:
            if battle.objective in objectives.MET_BY_ATTACKER_ONLY:
                require(
                    self.met_by == battle.attacker, "Only the Attacker wins that way.", "met_by"
                )
            if battle.objective is objectives.ESCAPE_THE_DOME:
                _require_enough_to_escape(battle, battle.casualties, "casualties")

    def _markers_scored(self, battle: HiveWar) -> HiveWar:
        def gained(gang: int) -> int:
            if self.burned:
                return self.burned[gang]
            return self.met_by == gang or self.control == (gang, gang)

        control = self.control or (None, None)
        return replace(
            battle,
            scores=tuple(battle.scores[gang] + gained(gang) for gang in GANGS),
            marker_scores=tuple(
                tuple(count + (control[zone] == gang) for zone, count in enumerate(counts))
                for gang, counts in enumerate(battle.marker_scores)
            ),
        )

    def describe(self, before: HiveWar, after: HiveWar) -> str:
        news = list(self._deeds(before))
        if news and before.objective.markers and not before.markers_can_score:
            news[-1] += " (too early to score)"
        elif self.met_by is not None and not before.objective.markers and not after.finished:
            news[-1] += " (too early to win)"
        if after.dead_heat and not before.dead_heat:
            news.append("both finished together, so the last gang left wins")
        side = casualty_side(before)
        if side is not None and after.casualties != before.casualties:
            news.append(f"{before.name(side)} had {after.casualties} of {before.crew(side)} down")
        news += [f"{before.name(gang)} had nobody left" for gang in sorted(set(self.wiped_out))]
        for gang in GANGS:
            if (loot := after.scored_loot(gang)) and not before.scored_loot(gang):
                news.append(f"{before.name(gang)} scored their Loot, {loot.name}")
            if before.arrived[gang]:
                arrived = counted(before.arrived[gang], "reserve")
                news.append(f"{before.name(gang)} brought on {arrived}")
        return f"Round {before.round} ended" + (f": {'; '.join(news)}" if news else "")

    def _deeds(self, battle: HiveWar) -> Iterator[str]:
        if self.met_by is not None:
            yield f"{battle.name(self.met_by)} {DEEDS[battle.objective]}"
        for gang, count in enumerate(self.burned):
            if count:
                yield f"{battle.name(gang)} controlled {counted(count, 'marker')}"
        for zone, holder in enumerate(self.control):
            if holder is not None:
                whose = possessive(battle.name(zone), "’")
                yield f"{battle.name(holder)} controlled the marker in {whose} zone"
