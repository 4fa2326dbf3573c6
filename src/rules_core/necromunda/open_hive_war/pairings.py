"""Deployments and Objectives that the text warns against combining, or that a table cannot hold."""

from collections.abc import Iterator

from rules_core.errors import RuleError
from rules_core.necromunda.open_hive_war import objectives
from rules_core.necromunda.open_hive_war.deployments import Deployment
from rules_core.necromunda.open_hive_war.markers import SMALLEST_SQUARE_FOR_TUNNELS, tunnel_spots
from rules_core.necromunda.open_hive_war.objectives import Objective
from rules_core.necromunda.open_hive_war.zones import deployment_plan
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Battlefield, Unit
from rules_core.words import listed

_SURROUNDED = ("Ambush", "Home Turf")

BROKEN_WITH = {
    objectives.BURN_THEM_OUT: ("Ambush",),
    objectives.CRITTER_HUNT: _SURROUNDED,
    objectives.ESCAPE_THE_DOME: (
        "Sneak Attack",
        "Reinforcements",
        "Backstab",
        "Backstab (Reinforcements)",
        "Free For All",
        *_SURROUNDED,
    ),
    objectives.KING_OF_THE_HIVE: _SURROUNDED,
    objectives.RUSH_EM: _SURROUNDED,
    objectives.FLANK_EM: _SURROUNDED,
    objectives.TUNNEL_CLASH: _SURROUNDED,
}
"""By the name of a Deployment, or of a special rule that a Deployment has."""


def clashes(deployment: Deployment, objective: Objective) -> tuple[str, ...]:
    """What it is about the Deployment that may break the Objective."""
    traits = (deployment.name, *deployment.special_rules)
    return tuple(trait for trait in traits if trait in BROKEN_WITH.get(objective, ()))


def broken_warning(deployment: Deployment, objective: Objective) -> str:
    traits = clashes(deployment, objective)
    return f"{objective.name} may be broken when played with {listed(traits)}." if traits else ""


def deployment_misfit(
    deployment: Deployment, table: Battlefield, rulings: Rulings, unit: Unit = Unit.INCHES
) -> str:
    """Why the zones cannot be laid out on this table, if they cannot."""
    try:
        deployment_plan(deployment, table, rulings, unit=unit)
    except RuleError as error:
        return str(error)
    return ""


def objective_misfit(objective: Objective, table: Battlefield, unit: Unit = Unit.INCHES) -> str:
    """Why the markers cannot be placed on this table, if they cannot."""
    if objective is not objectives.TUNNEL_CLASH or tunnel_spots(table):
        return ""
    from_centre = unit.show(objectives.TUNNEL_FROM_CENTRE)
    from_edge = unit.show(objectives.TUNNEL_FROM_EDGE)
    side = unit.show(SMALLEST_SQUARE_FOR_TUNNELS)
    return (
        f"{objective.name} cannot be set up on this table: no spot is {from_centre} from the "
        f"centre and {from_edge} from every edge. A square table needs to be {side} or more."
    )


def warnings(
    deployment: Deployment,
    objective: Objective,
    table: Battlefield,
    rulings: Rulings,
    unit: Unit = Unit.INCHES,
) -> Iterator[str]:
    found = (
        deployment_misfit(deployment, table, rulings, unit),
        objective_misfit(objective, table, unit),
        broken_warning(deployment, objective),
    )
    return filter(None, found)
