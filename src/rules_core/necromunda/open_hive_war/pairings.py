"""Deployments and Objectives that the text warns against combining, or that a table cannot hold."""

from collections.abc import Iterator

from rules_core.errors import RuleError
from rules_core.necromunda.open_hive_war.deployments import Deployment
from rules_core.necromunda.open_hive_war.objective import Objective
from rules_core.necromunda.open_hive_war.zones import deployment_plan
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Battlefield, Unit
from rules_core.words import listed


def clashes(deployment: Deployment, objective: Objective) -> tuple[str, ...]:
    """What it is about the Deployment that may break the Objective."""
    traits = (deployment.name, *deployment.special_rules)
    return tuple(trait for trait in traits if trait in objective.broken_with)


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


def warnings(
    deployment: Deployment,
    objective: Objective,
    table: Battlefield,
    rulings: Rulings,
    unit: Unit = Unit.INCHES,
) -> Iterator[str]:
    found = (
        deployment_misfit(deployment, table, rulings, unit),
        objective.misfit(table, unit),
        broken_warning(deployment, objective),
    )
    return filter(None, found)
