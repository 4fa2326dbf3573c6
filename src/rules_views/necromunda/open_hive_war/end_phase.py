"""The tally's End phase: only the questions that this battle and round need."""

from collections.abc import Iterator
from functools import partial

from rules_core.battle import Events
from rules_core.necromunda.open_hive_war import objectives, victory
from rules_core.necromunda.open_hive_war.battle import HiveWar
from rules_core.necromunda.open_hive_war.events import (
    DEEDS,
    ReinforcementsRolled,
    RoundEnded,
    casualty_side,
)
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.tabletop.dice import D3
from rules_core.words import listed, possessive
from rules_views.fields import Checks, Choice, Field, Number, Roll
from rules_views.forms import Values
from rules_views.tallies.panels import Ask, Item

_NOBODY = "nobody"
_QUESTIONS = {
    objectives.CRITTER_HUNT: "Who controls the marker?",
    objectives.ESCAPE_THE_DOME: f"Are {objectives.FIGHTERS_TO_ESCAPE} attackers at the edge?",
    objectives.TURF_WAR: f"Who alone has a fighter within {objectives.TURF_RANGE}″ of the centre?",
    objectives.KILLBOX: f"Is every defender over {objectives.KILLBOX_MARGIN}″ from the edges?",
    objectives.KING_OF_THE_HIVE: "Who controls the marker?",
    objectives.FLANK_EM: "Who controls both markers?",
    objectives.TUNNEL_CLASH: "Who controls two or more markers?",
}


def end_phase(battle: HiveWar) -> Iterator[Item]:
    if battle.peril.end_phase:
        yield f"{battle.peril.name}: {battle.peril.end_phase}"
    fields = list(_objective_questions(battle))
    if battle.objective.markers and not battle.only_last_gang_wins:
        yield objectives.MARKER_CONTROL if fields else "Markers cannot be scored this round."
    due = [gang for gang in GANGS if battle.reserves_are_due(gang)]
    if due:
        yield "Check markers and wins first. If nobody has won, roll for how many reserves arrive."
    fields += [
        Roll(f"roll-{gang}", f"Reserves for {battle.name(gang)}", D3, optional=True) for gang in due
    ]
    if to_come := [battle.name(gang) for gang in GANGS if not battle.can_be_wiped_out(gang)]:
        yield f"{listed(to_come)} cannot be wiped out yet: reserves are still to fight."
    if gangs := [(gang, battle.name(gang)) for gang in GANGS if battle.can_be_wiped_out(gang)]:
        hint = "none on the table or in reserve"
        fields.append(Checks("wiped_out", "Wiped out", gangs, hint=hint))
    ended = partial(_ended, battle)
    yield Ask(f"end-{battle.round}", fields, f"End round {battle.round}", RoundEnded.type, ended)
    if due:
        # Correcting an entry needs a way to record the dice alone.
        yield Ask(
            f"reinforce-{battle.round}",
            [Roll(f"roll-{gang}", battle.name(gang), D3, optional=True) for gang in due],
            "Bring them on",
            ReinforcementsRolled.type,
            _reserves,
            title="Record reserves without ending the round",
        )


def _ended(battle: HiveWar, values: Values) -> Events:
    def holder(name: str) -> int | None:
        gang = values.get(name, _NOBODY)
        return None if gang == _NOBODY else int(gang)

    ended = RoundEnded(
        met_by=holder("met_by"),
        burned=tuple(values[key] for gang in GANGS if (key := f"burned-{gang}") in values),
        control=tuple(holder(key) for zone in GANGS if (key := f"control-{zone}") in values),
        casualties=values.get("casualties"),
        wiped_out=values.get("wiped_out", ()),
    )
    return ended.with_reserves(battle, _reserves(values))


def _reserves(values: Values) -> list[ReinforcementsRolled]:
    rolls = ((gang, values.get(f"roll-{gang}")) for gang in GANGS)
    return [ReinforcementsRolled(gang, roll) for gang, roll in rolls if roll]


def _objective_questions(battle: HiveWar) -> Iterator[Field]:
    objective = battle.objective
    if battle.only_last_gang_wins or (objective.markers and not battle.markers_can_score):
        return
    if objective is objectives.BURN_THEM_OUT:
        for gang in GANGS:
            counts = range(objectives.MARKERS_TO_BURN - battle.scores[gang] + 1)
            label = f"Markers that {battle.name(gang)} controlled in the enemy zone"
            yield Choice(f"burned-{gang}", label, [(n, str(n)) for n in counts], default=0)
    elif objective is objectives.RUSH_EM:
        for zone in GANGS:
            label = f"Who controls the marker in {possessive(battle.name(zone), '’')} zone?"
            yield _who(battle, f"control-{zone}", label)
    elif objective in DEEDS and victory.can_be_met(battle):
        yield _who(battle, "met_by", _QUESTIONS[objective])
    side = casualty_side(battle)
    if side is not None:
        lesson = objective is objectives.A_LESSON_IN_PAIN
        down = "Seriously Injured or Out of Action" if lesson else "Out of Action or fled"
        label, crew = f"{possessive(battle.name(side), '’')} losses", battle.crew(side)
        yield Number(
            "casualties", label, 0, crew, default=battle.casualties, hint=f"{down}, in all"
        )


def _who(battle: HiveWar, name: str, label: str) -> Choice:
    options: list[tuple[object, str]] = [(_NOBODY, "Nobody"), *enumerate(battle.names)]
    if battle.objective in objectives.MET_BY_ATTACKER_ONLY:
        options = [(_NOBODY, "No"), (battle.attacker, "Yes")]
    return Choice(name, label, options, default=_NOBODY)
