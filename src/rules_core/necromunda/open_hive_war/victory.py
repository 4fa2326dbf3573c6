"""Who has won when a round ends, or when time is called."""

from rules_core.battle.awards import Verdict
from rules_core.necromunda.open_hive_war.battle import HiveWar
from rules_core.necromunda.open_hive_war.objective import won
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.words import wins


def nobody_left(battle: HiveWar) -> HiveWar:
    draw = Verdict.led_by(GANGS, len(GANGS), "Neither gang has anyone left: a draw.")
    return battle if battle.remaining else battle.ended(draw)


def objective_met(battle: HiveWar) -> HiveWar:
    is_locked = battle.is_locked(battle.objective, in_end_phase=True)
    return battle if is_locked else battle.objective.decided(battle)


def last_gang_left(battle: HiveWar) -> HiveWar:
    """Even in a Sneak Attack: with no enemy to raise it, the wait for the Alarm would never end."""
    how = f"as the last gang left after round {battle.round}"
    return won(battle, battle.remaining[0], how) if len(battle.remaining) == 1 else battle


def when_time_is_called(battle: HiveWar) -> Verdict:
    scores = [battle.objective.marker_scores(battle, gang) or 0 for gang in GANGS]
    most, fewest = max(scores), min(scores)
    if most == fewest:
        return Verdict.led_by(GANGS, len(GANGS), "Time was called with nobody ahead: a draw.")
    ahead = scores.index(most)
    reason = f"{wins(battle.name(ahead))}, ahead {most}–{fewest} on markers when time was called."
    return Verdict.led_by((ahead,), len(GANGS), reason)
