"""The table: its quarters, the deployment zones and the places that Schemes care about."""

from collections.abc import Container, Mapping

from rules_core.errors import require
from rules_core.malifaux.four_corners import rules
from rules_core.tabletop import zone_layouts
from rules_core.tabletop.geometry import (
    TOLERANCE,
    Battlefield,
    Circle,
    Plan,
    Unit,
    Zone,
)

DEPLOYMENT_RANGE = 4
SHORTEST_SIDE = 4 * DEPLOYMENT_RANGE
"""On less, the zones would overlap one another and hang over the edges."""


def checked_table(table: Battlefield) -> Battlefield:
    for field, side in (("width", table.width), ("depth", table.depth)):
        require(
            side >= SHORTEST_SIDE - TOLERANCE,
            f"The deployment zones need a {field} of at least {SHORTEST_SIDE}″ "
            f"({Unit.CENTIMETRES.show(SHORTEST_SIDE)}).",
            field,
        )
    return table


def deployment_zones(table: Battlefield) -> tuple[Circle, ...]:
    """Clockwise from the top left."""
    return tuple(Circle(each.centre, DEPLOYMENT_RANGE) for each in checked_table(table).quarters())


def free_quarters(taken: Container[int]) -> tuple[int, ...]:
    """One crew to a quarter. They are given in reading order."""
    return tuple(quarter for quarter in (0, 1, 3, 2) if quarter not in taken)


def deployment_plan(table: Battlefield, owners: Mapping[int, int]) -> Plan:
    """`owners` gives the player in each quarter that has been chosen."""
    zones = deployment_zones(table)
    sizes = (*zone_layouts.offsets(zones[0].centre), zone_layouts.radius_of(zones[1]))
    plan = Plan(table, tuple(map(Zone, zones)), dimensions=sizes)
    return plan.owned_by(map(owners.get, range(len(zones)))) + zone_layouts.quarter_lines(table)


def scheme_plan(table: Battlefield) -> Plan:
    """Where a model must stand for Breakthrough and for Claim Jump."""
    breakthrough = (
        Zone(Circle(quarter.centre, rules.BREAKTHROUGH_RANGE), rules.BREAKTHROUGH.name)
        for quarter in table.quarters()
    )
    claim_jump = Zone(Circle(table.centre, rules.CLAIM_RANGE), rules.CLAIM_JUMP.name)
    return Plan(table, (*breakthrough, claim_jump)) + zone_layouts.quarter_lines(table)
