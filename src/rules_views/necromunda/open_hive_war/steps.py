"""A briefing in words and as a map, for the generator and the guided set-up."""

from collections.abc import Sequence

import htpy as h

from rules_core.necromunda.open_hive_war import pairings, rules
from rules_core.necromunda.open_hive_war.briefing import Briefing
from rules_core.necromunda.open_hive_war.zones import deployment_plan, zones_in_words
from rules_core.tabletop.geometry import Unit
from rules_views.maps import render
from rules_views.markup.parts import notice

EXTRA_CARDS = (
    f"The gang with the lower gang rating gets 1 more for every full "
    f"{rules.CREDITS_PER_EXTRA_CARD} credits of difference."
)
ARRIVALS = (
    f"From round {rules.FIRST_RESERVES_ROUND}, each gang brings on D3 reserves as a round ends."
)
_NOTHING = "None in this battle."


def warnings(briefing: Briefing, unit: Unit) -> h.Node:
    found = pairings.warnings(
        briefing.deployment, briefing.objective, briefing.table, briefing.rulings, unit
    )
    return [notice(warning, warning=True) for warning in found]


def battle_map(
    briefing: Briefing, unit: Unit, names: Sequence[str] = rules.ROLES, attacker: int = 0
) -> h.Node:
    """Nothing, if the zones do not fit the table."""
    deployment, table, rulings = briefing.deployment, briefing.table, briefing.rulings
    if pairings.deployment_misfit(deployment, table, rulings):
        return None
    plan = deployment_plan(deployment, table, rulings, attacker)
    plan = briefing.objective.lay_out(plan)
    words = zones_in_words(deployment, rulings, unit)
    if any(marker.owner is not None for marker in plan.markers):
        words += " The markers that the gangs place are only examples."
    title = f"{deployment.name} with {briefing.objective.name}"
    return render(plan, title=title, description=words, unit=unit, names=names)


def choose_zone(briefing: Briefing) -> str:
    if briefing.deployment.surrounds_defender:
        return "The zones are fixed: the Defender is in the middle."
    return "The Attacker picks a zone, and the Defender takes the other."


def place_markers(briefing: Briefing) -> str:
    placing, spacing = briefing.objective.markers, Unit.INCHES.show(rules.MARKER_SPACING)
    return (
        placing and f"{placing} None may be in impassable terrain or within {spacing} of another."
    )


def choose_crews(briefing: Briefing) -> str:
    return f"Each gang chooses up to {rules.crew_limit(briefing.table)} fighters."


def hold_back(briefing: Briefing) -> str:
    return briefing.deployment.reinforcements * "Half or more of each crew starts in reserve."


def deploy(briefing: Briefing) -> str:
    split = " Put at least one fighter in each part of your zone, as far as you can."
    return "The Attacker sets up first." + briefing.deployment.has_split_zones * split


def after_deployment(briefing: Briefing) -> list[str]:
    return list(
        filter(None, (briefing.objective.after_deployment, briefing.peril.after_deployment))
    )


def eleven_steps(briefing: Briefing) -> list[tuple[str, str]]:
    steps = (
        ("Generate", "This briefing, and each gang’s secret Loot."),
        ("Roll off", "The winner chooses to attack or defend."),
        ("Zones", choose_zone(briefing)),
        ("Objective markers", place_markers(briefing)),
        ("Loot markers", "Only if your Loot says so."),
        ("Peril markers", briefing.peril.markers),
        ("Crews", f"{choose_crews(briefing)} Then draw again any Loot that they make impossible."),
        ("Reserves", hold_back(briefing)),
        ("Tactics cards", f"Each gang chooses {rules.TACTICS_CARDS}. {EXTRA_CARDS}"),
        ("Deploy", " Then: ".join([deploy(briefing), *after_deployment(briefing)])),
        ("Reinforcements", briefing.deployment.reinforcements * ARRIVALS),
    )
    return [(title, text or _NOTHING) for title, text in steps]
