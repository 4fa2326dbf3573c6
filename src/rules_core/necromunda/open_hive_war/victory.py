"""Who has won when a round ends."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.battle.awards import Verdict
from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.open_hive_war import objectives
from rules_core.necromunda.open_hive_war.battle import HiveWar
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.words import wins


def won(battle: HiveWar, gang: int, how: str) -> HiveWar:
    result = Verdict.led_by((gang,), len(GANGS), f"{wins(battle.name(gang))} {how}.")
    return replace(battle, finished=True, result=result)


def escaped(battle: HiveWar) -> HiveWar:
    how = f"{objectives.FIGHTERS_TO_ESCAPE} fighters reached the escape edge"
    return _objective_won(battle, battle.attacker, how)


def can_be_met(battle: HiveWar) -> bool:
    """Whether meeting the Objective in this End phase would count."""
    objective = battle.objective
    if battle.is_locked(objective, in_end_phase=True):
        return False
    if objective is objectives.ESCAPE_THE_DOME:
        # An escape wins at once, except in the End phase that lifts the Alarm's lock.
        return battle.is_locked(objective, in_end_phase=False)
    if objective.markers:
        return battle.markers_can_score
    return battle.round >= objectives.FIRST_GROUND_ROUND


def settled(battle: HiveWar, met_by: int | None, wiped_out: Sequence[int]) -> HiveWar:
    """The End phase's wins come first, then those that wait for the next round to start."""
    if set(wiped_out) == set(GANGS):
        draw = Verdict.led_by(GANGS, len(GANGS), "Neither gang has anyone left: a draw.")
        return replace(battle, finished=True, result=draw)
    if not battle.is_locked(battle.objective, in_end_phase=True):
        if battle.objective.markers:
            battle = _race(battle)
        elif battle.objective is objectives.ESCAPE_THE_DOME:
            battle = escaped(battle) if met_by is not None else _escape_foiled(battle, wiped_out)
        else:
            battle = _ground_or_blood(battle, met_by, wiped_out)
    # With no enemy left to raise it, waiting for the Alarm would never end.
    if wiped_out and not battle.finished:
        return won(
            battle, enemy_of(wiped_out[0]), f"as the last gang left after round {battle.round}"
        )
    return battle


def _objective_won(battle: HiveWar, gang: int, how: str) -> HiveWar:
    battle = replace(battle, won_in_end_phase=True)
    return won(battle, gang, f"{battle.objective.name} in round {battle.round}: {how}")


def _race(battle: HiveWar) -> HiveWar:
    scores, needed = zip(*(battle.progress(gang) for gang in GANGS), strict=True)
    home = [gang for gang in GANGS if scores[gang] >= needed[gang]]
    if len(home) != 1:
        return replace(battle, dead_heat=bool(home))
    return _objective_won(battle, home[0], f"{max(scores)}–{min(scores)} on markers")


def _escape_foiled(battle: HiveWar, wiped_out: Sequence[int]) -> HiveWar:
    """A Defender with nobody left foils nothing: the Attacker is the last gang."""
    needed = objectives.FIGHTERS_TO_ESCAPE
    if battle.crew(battle.attacker) - battle.casualties >= needed or battle.defender in wiped_out:
        return battle
    how = f"{battle.objective.name} after round {battle.round}: under {needed} attackers are left"
    return won(battle, battle.defender, how)


def _ground_or_blood(battle: HiveWar, met_by: int | None, wiped_out: Sequence[int]) -> HiveWar:
    objective, defender = battle.objective, battle.defender
    if objective is objectives.SURVIVAL_OF_THE_MEANEST:
        if battle.round >= objectives.SURVIVAL_ROUND and defender not in wiped_out:
            return _objective_won(battle, defender, "still on the table")
    elif objective is objectives.A_LESSON_IN_PAIN:
        crew = battle.crew(defender)
        enough = battle.casualties >= objectives.casualties_for_a_lesson(crew)
        if enough and not battle.only_last_gang_wins:
            how = f"{battle.casualties} of {crew} defenders are down"
            return _objective_won(battle, battle.attacker, how)
    elif met_by is not None and battle.round >= objectives.FIRST_GROUND_ROUND:
        turf = objective is objectives.TURF_WAR
        how = "alone at the centre" if turf else "no defender is near an edge"
        return _objective_won(battle, met_by, how)
    return battle
