"""Where the Objective markers go. Those that players place are drawn at one legal example."""

import math
from dataclasses import replace

from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.open_hive_war.rules import GANGS, MARKER_SPACING
from rules_core.tabletop import zone_layouts
from rules_core.tabletop.geometry import (
    TOLERANCE,
    Battlefield,
    Circle,
    Marker,
    Plan,
    Point,
    Polygon,
    Rectangle,
    Zone,
)

TURF_RANGE = 8
KILLBOX_MARGIN = 6
TUNNEL_FROM_CENTRE, TUNNEL_FROM_EDGE = 6, 12
SMALLEST_SQUARE_FOR_TUNNELS = 2 * TUNNEL_FROM_EDGE + math.ceil(2 * TUNNEL_FROM_CENTRE * 2**0.5) / 2
"""To the next half inch."""


def tunnel_marker_fits(at: Point, table: Battlefield) -> bool:
    """For a gang's own marker in Tunnel Clash, measuring to its centre."""
    from_edge = min(at.x, at.y, table.width - at.x, table.depth - at.y)
    clear_of_centre = at.distance_to(table.centre) >= TUNNEL_FROM_CENTRE - TOLERANCE
    return clear_of_centre and from_edge >= TUNNEL_FROM_EDGE - TOLERANCE


def tunnel_spots(table: Battlefield) -> tuple[Point, ...]:
    """The legal points furthest from the centre. If none of these is legal, no point is."""
    corners = dict.fromkeys(_inset(table, TUNNEL_FROM_EDGE).corners)
    return tuple(corner for corner in corners if tunnel_marker_fits(corner, table))


def at_the_centre(plan: Plan) -> Plan:
    return replace(plan, markers=(Marker(plan.battlefield.centre),))


def on_the_flanks(plan: Plan) -> Plan:
    table = plan.battlefield
    return replace(plan, markers=tuple(Marker(Point(x, table.centre.y)) for x in (0, table.width)))


def in_enemy_zones(count: int, plan: Plan) -> Plan:
    zones = [[zone for zone in plan.zones if zone.owner == enemy_of(gang)] for gang in GANGS]
    placed = (Marker(at, owner=gang) for gang in GANGS for at in _spread(zones[gang], count))
    return replace(plan, markers=tuple(placed))


def in_the_tunnels(plan: Plan) -> Plan:
    spots = tunnel_spots(plan.battlefield)
    placed = (Marker(spots[gang * len(spots) // 2], owner=gang) for gang in GANGS if spots)
    return replace(plan, markers=(Marker(plan.battlefield.centre), *placed))


def turf(plan: Plan) -> Plan:
    ground = Zone(Circle(plan.battlefield.centre, TURF_RANGE), "Turf")
    return replace(plan, zones=(*plan.zones, ground))


def killbox(plan: Plan) -> Plan:
    table = plan.battlefield
    if min(table.width, table.depth) <= 2 * KILLBOX_MARGIN:
        return plan
    return replace(plan, zones=(*plan.zones, Zone(_inset(table, KILLBOX_MARGIN), "Killbox")))


def tunnel_plan(table: Battlefield) -> Plan:
    """The ground on which the gangs may put their Tunnel Clash markers."""
    middle = Circle(table.centre, TUNNEL_FROM_CENTRE)
    legal = zone_layouts.rectangle(table, _inset(table, TUNNEL_FROM_EDGE), middle)
    return legal + Plan(table, (), (Marker(table.centre),), (zone_layouts.radius_of(middle),))


def _inset(table: Battlefield, margin: float) -> Rectangle:
    return table.area.grown(-margin)


def _spread(zones: list[Zone], count: int) -> list[Point]:
    """Well-spaced points inside the zones, taking each zone in turn."""
    points: list[Point] = []
    for candidates in zip(*map(_candidates, zones), strict=False):
        for at in candidates:
            if all(at.distance_to(other) > MARKER_SPACING for other in points):
                points.append(at)
    return points[:count]


def _candidates(zone: Zone) -> list[Point]:
    shape = zone.shape.bounds if isinstance(zone.shape, Polygon) else zone.shape
    if isinstance(shape, Circle):
        shape = Rectangle(shape.centre.x, shape.centre.y, 0, 0).grown(shape.radius)
        shares = [(0.5, 0.85), (0.22, 0.7), (0.78, 0.7)]
    elif zone.holes:
        shares = [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9)]
    else:
        shares = [(0.5, 0.5), (0.15, 0.5), (0.85, 0.5)]
    points = (Point(shape.x + shape.width * x, shape.y + shape.depth * y) for x, y in shares)
    return [point for point in points if zone.contains(point)]
