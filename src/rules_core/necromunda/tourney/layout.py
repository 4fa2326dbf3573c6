"""The battlefield: four quadrants and five zones."""

from dataclasses import dataclass

from rules_core.errors import require
from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.tourney.rules import ARRIVAL_DEPTH, USUAL_TABLE
from rules_core.tabletop.geometry import (
    CORNERS,
    TOLERANCE,
    Battlefield,
    Circle,
    Line,
    Marker,
    MarkerKind,
    Plan,
    Point,
    Rectangle,
    Unit,
    Zone,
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
    require(
        table.centre.distance_to(inner_corner) >= CONTROL_RADIUS - TOLERANCE,
        "This table is too small: the Control Zone would overlap the corner zones. "
        f"The scenario is written for {unit.show(USUAL_TABLE.width)} square.",
        "width",
    )
    return table


def zones_plan(table: Battlefield = USUAL_TABLE, first: int = 0) -> Plan:
    centre, squares = checked_table(table).centre, table.corner_squares(ZONE_SIDE)
    zones = [Zone(squares[q.corner], f"{q.letter}: {q.zone}", q.owner(first)) for q in QUADRANTS]
    markers = [Marker(squares[q.corner].centre, "", q.holds, q.owner(first)) for q in QUADRANTS]
    beside = ZONE_SIDE + max(table.width, table.depth) / 25
    slant = CONTROL_RADIUS / 2**0.5
    return Plan(
        table,
        (*zones, Zone(Circle(centre, CONTROL_RADIUS), "E: Control")),
        (*markers, Marker(centre, "", MarkerKind.TERMINAL)),
        (
            Line(Point(beside, 0), Point(beside, ZONE_SIDE)),
            Line(centre, Point(centre.x + slant, centre.y - slant)),
        ),
        (
            Line(Point(centre.x, 0), Point(centre.x, centre.y - CONTROL_RADIUS)),
            Line(Point(centre.x, centre.y + CONTROL_RADIUS), Point(centre.x, table.depth)),
            Line(Point(0, centre.y), Point(centre.x - CONTROL_RADIUS, centre.y)),
            Line(Point(centre.x + CONTROL_RADIUS, centre.y), Point(table.width, centre.y)),
        ),
    )


def arrivals_plan(table: Battlefield = USUAL_TABLE, first: int = 0) -> Plan:
    """Where reserves come on, with the corner zones in outline."""
    back = table.depth - ARRIVAL_DEPTH
    strips = (
        Zone(Rectangle(0, 0, table.width, ARRIVAL_DEPTH), owner=first),
        Zone(Rectangle(0, back, table.width, ARRIVAL_DEPTH), owner=enemy_of(first)),
    )
    x = table.width / 4
    depths = (
        Line(Point(x, 0), Point(x, ARRIVAL_DEPTH)),
        Line(Point(x, back), Point(x, table.depth)),
    )
    outlines = tuple(
        Line(square.corners[side - 1], square.corners[side])
        for square in table.corner_squares(ZONE_SIDE)
        for side in range(4)
    )
    return Plan(table, strips, dimensions=depths, guides=outlines)
