"""The battlefield: four quadrants and five zones."""

from dataclasses import dataclass, replace

from rules_core.errors import require
from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.tourney.rules import ARRIVAL_DEPTH, USUAL_TABLE
from rules_core.tabletop import zone_layouts
from rules_core.tabletop.geometry import (
    CORNERS,
    TOLERANCE,
    Battlefield,
    Line,
    Marker,
    MarkerKind,
    Plan,
    Point,
    Unit,
)

TILES_A_SIDE = 3
ZONE_SIDE = 6
CONTROL_RADIUS = 5


@dataclass(frozen=True)
class Quadrant:
    """`corner` counts clockwise from the top left. Its zone holds a relic or a flag."""

    letter: str
    corner: int
    first_players: bool
    holds: MarkerKind

    @property
    def zone(self) -> str:
        return "Secure" if self.holds is MarkerKind.RELIC else "Flag"

    @property
    def place(self) -> str:
        return CORNERS[self.corner]

    def owner(self, first: int) -> int:
        return first if self.first_players else enemy_of(first)


QUADRANTS = (
    Quadrant("A", 0, True, MarkerKind.RELIC),
    Quadrant("B", 1, True, MarkerKind.FLAG),
    Quadrant("C", 3, False, MarkerKind.FLAG),
    Quadrant("D", 2, False, MarkerKind.RELIC),
)


def quadrant_of(gang: int, holds: MarkerKind, first: int) -> Quadrant:
    """`first` is the gang with the Priority marker."""
    return next(q for q in QUADRANTS if q.owner(first) == gang and q.holds is holds)


def where_held(gang: int, first: int) -> Quadrant:
    """Where this gang's own captured fighters are set up."""
    return quadrant_of(enemy_of(gang), MarkerKind.RELIC, first)


def checked_table(table: Battlefield, unit: Unit = Unit.INCHES) -> Battlefield:
    inner_corner = Point(ZONE_SIDE, ZONE_SIDE)
    other, side = next(each for each in Unit if each is not unit), USUAL_TABLE.width
    require(
        table.centre.distance_to(inner_corner) >= CONTROL_RADIUS - TOLERANCE,
        "This table is too small: the Control Zone would overlap the corner zones. "
        f"The scenario is written for {unit.show(side)} ({other.show(side)}) square.",
        "width",
    )
    return table


def zones_plan(table: Battlefield = USUAL_TABLE, first: int = 0) -> Plan:
    squares = checked_table(table).corner_squares(ZONE_SIDE)
    clockwise = sorted(QUADRANTS, key=lambda q: q.corner)
    corners = zone_layouts.corners(table, ZONE_SIDE).owned_by(q.owner(first) for q in clockwise)
    corners = corners.labelled(f"{q.letter}: {q.zone}" for q in clockwise)
    by_letter = replace(corners, zones=tuple(corners.zones[q.corner] for q in QUADRANTS))
    control = zone_layouts.circle(table, CONTROL_RADIUS, degrees=45).labelled(["E: Control"])
    markers = [Marker(squares[q.corner].centre, "", q.holds, q.owner(first)) for q in QUADRANTS]
    plan = by_letter + control + zone_layouts.quarter_lines(table, CONTROL_RADIUS)
    return plan.marked([*markers, Marker(table.centre, "", MarkerKind.TERMINAL)])


def arrivals_plan(table: Battlefield = USUAL_TABLE, first: int = 0) -> Plan:
    """Where reserves come on, with the corner zones in outline."""
    strips = zone_layouts.edges(table, ARRIVAL_DEPTH).owned_by((first, enemy_of(first)))
    outlines = tuple(
        Line(square.corners[side - 1], square.corners[side])
        for square in table.corner_squares(ZONE_SIDE)
        for side in range(4)
    )
    return replace(strips, guides=outlines)
