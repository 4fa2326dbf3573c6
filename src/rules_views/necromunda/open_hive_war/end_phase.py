"""The tally's End phase: only the questions that this battle and round need."""

from collections.abc import Iterator

from rules_core.battle import Events
from rules_core.dice import D3
from rules_core.necromunda.open_hive_war import objectives, rules, victory
from rules_core.necromunda.open_hive_war.battle import HiveWar
from rules_core.necromunda.open_hive_war.events import (
    DEEDS,
    ReinforcementsRolled,
    RoundEnded,
    casualty_side,
)
from rules_core.necromunda.open_hive_war.rules import GANGS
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
    yield from _reinforcements(battle)
    fields = list(_objective_questions(battle))
    if battle.objective.markers and not battle.only_last_gang_wins:
        yield objectives.MARKER_CONTROL if fields else "Markers cannot be scored this round."
    gangs = list(enumerate(battle.names))
    fields.append(Checks("wiped_out", "Wiped out", gangs, hint="none on the table or in reserve"))
    yield Ask(f"end-{battle.round}", fields, f"End round {battle.round}", RoundEnded.type, _ended)


def _ended(values: Values) -> Events:
    def holder(name: str) -> int | None:
        gang = values.get(name, _NOBODY)
        return None if gang == _NOBODY else int(gang)

    return [
        RoundEnded(
            met_by=holder("met_by"),
            burned=tuple(values[key] for gang in GANGS if (key := f"burned-{gang}") in values),
            control=tuple(holder(key) for zone in GANGS if (key := f"control-{zone}") in values),
            casualties=values.get("casualties"),
            wiped_out=values["wiped_out"],
        )
    ]


def _reinforcements(battle: HiveWar) -> Iterator[Item]:
    due = [gang for gang in GANGS if battle.waiting[gang] and gang not in battle.reserves_rolled]
    if due and battle.round >= rules.FIRST_RESERVES_ROUND:
        yield Ask(
            f"reinforce-{battle.round}",
            [Roll(f"roll-{gang}", battle.name(gang), D3) for gang in due],
            "Bring them on",
            ReinforcementsRolled.type,
            lambda values: [ReinforcementsRolled(gang, values[f"roll-{gang}"]) for gang in due],
            text="Roll to see how many reserves arrive.",
        )


def _objective_questions(battle: HiveWar) -> Iterator[Field]:
    objective = battle.objective
    if battle.only_last_gang_wins or (objective.markers and not battle.markers_can_score):
        return
    if objective is objectives.BURN_THEM_OUT:
        for gang in GANGS:
            counts = range(objectives.MARKERS_TO_BURN - battle.scores[gang] + 1)
            label = f"Markers that {battle.name(gang)} controls in the enemy zone"
            yield Choice(f"burned-{gang}", label, [(n, str(n)) for n in counts], default=0)
    elif objective is objectives.RUSH_EM:
        for zone in GANGS:
            label = f"Who controls the marker in {battle.name(zone)}’s zone?"
            yield _who(battle, f"control-{zone}", label)
    elif objective in DEEDS and victory.can_be_met(battle):
        yield _who(battle, "met_by", _QUESTIONS[objective])
    side = casualty_side(battle)
    if side is not None:
        lesson = objective is objectives.A_LESSON_IN_PAIN
        down = "Seriously Injured or Out of Action" if lesson else "Out of Action or fled"
        label, crew = f"{battle.name(side)}’s losses", battle.crew(side)
        yield Number(
            "casualties", label, 0, crew, default=battle.casualties, hint=f"{down}, in all"
        )


def _who(battle: HiveWar, name: str, label: str) -> Choice:
    options: list[tuple[object, str]] = [(_NOBODY, "Nobody"), *enumerate(battle.names)]
    if battle.objective in objectives.MET_BY_ATTACKER_ONLY:
        options = [(_NOBODY, "No"), (battle.attacker, "Yes")]
    return Choice(name, label, options, default=_NOBODY)
