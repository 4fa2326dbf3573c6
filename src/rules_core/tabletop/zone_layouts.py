"""The usual ways to lay out zones. Each gives a plan with its dimension lines, and no owners.

Plans add together, and `Plan.owned_by` and `Plan.labelled` follow the order of their zones.
"""

import math

from rules_core.tabletop.geometry import Battlefield, Circle, Line, Plan, Point, Rectangle, Zone


def edges(table: Battlefield, depth: float, gap: float = 0) -> Plan:
    """Strips that run from `gap` to `depth` in from the top edge, and from the bottom edge."""
    width, bottom = table.width, table.depth
    strips = (Zone(Rectangle(0, y, width, depth - gap)) for y in (gap, bottom - depth))
    if gap:
        sizes = (
            _down(0.78 * width, bottom, bottom - gap),
            _down(0.92 * width, bottom, bottom - depth),
        )
    else:
        sizes = _down(width / 4, 0, depth), _down(width / 4, bottom - depth, bottom)
    return Plan(table, tuple(strips), dimensions=sizes)


def halves(table: Battlefield, gap: float = 0, reach: float | None = None) -> Plan:
    """Top, then bottom. Each runs from `gap` off the centre line to `reach`, or to its edge."""
    middle = table.centre.y
    far = middle if reach is None else min(reach, middle)
    tops, measured = (middle - far, middle + gap), gap or far
    return Plan(
        table,
        tuple(Zone(Rectangle(0, y, table.width, far - gap)) for y in tops),
        dimensions=tuple(_down(table.width / 6, middle, middle + y) for y in (-measured, measured)),
        guides=(_across(middle, 0, table.width),),
    )


def four_edges(table: Battlefield, depth: float) -> Plan:
    """Strips that leave the corners empty, clockwise from the top."""
    across, down = table.width - 2 * depth, table.depth - 2 * depth
    strips = (
        Rectangle(depth, 0, across, depth),
        Rectangle(table.width - depth, depth, depth, down),
        Rectangle(depth, table.depth - depth, across, depth),
        Rectangle(0, depth, depth, down),
    )
    sizes = _across(depth / 2, 0, depth), _down(table.width - depth / 2, 0, depth)
    return Plan(table, tuple(map(Zone, strips)), dimensions=sizes)


def quarters(table: Battlefield, gap: float = 0) -> Plan:
    """Clockwise from the top left. Each keeps `gap` from both centre lines."""
    if not gap:
        return Plan(table, tuple(map(Zone, table.quarters())), dimensions=offsets(table.centre))
    x, y = table.centre.x, table.centre.y
    corners = ((0, 0), (x + gap, 0), (x + gap, y + gap), (0, y + gap))
    zones = tuple(Zone(Rectangle(a, b, x - gap, y - gap)) for a, b in corners)
    sizes = _across((y - gap) / 2, x - gap, x), _down((x - gap) / 2, y - gap, y)
    return Plan(table, zones, dimensions=sizes) + quarter_lines(table)


def sideways(plan: Plan) -> Plan:
    """A plan of rectangles, with its top made its left."""

    def turned(lines: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(Line(Point(n.start.y, n.start.x), Point(n.end.y, n.end.x)) for n in lines)

    boxes = (zone.shape for zone in plan.zones if isinstance(zone.shape, Rectangle))
    return Plan(
        Battlefield(plan.battlefield.depth, plan.battlefield.width),
        tuple(Zone(Rectangle(box.y, box.x, box.depth, box.width)) for box in boxes),
        dimensions=turned(plan.dimensions),
        guides=turned(plan.guides),
    )


def grid(table: Battlefield, columns: int, rows: int) -> Plan:
    """Equal cells, in reading order."""
    width, depth = table.width / columns, table.depth / rows
    cells = (
        Zone(Rectangle(column * width, row * depth, width, depth))
        for row in range(rows)
        for column in range(columns)
    )
    return Plan(table, tuple(cells), dimensions=offsets(Point(width, depth)))


def corners(table: Battlefield, side: float) -> Plan:
    """Squares, clockwise from the top left."""
    beside = _down(side + clearance(table), 0, side)
    return Plan(table, tuple(map(Zone, table.corner_squares(side))), dimensions=(beside,))


def circle(table: Battlefield, radius: float, at: Point | None = None, degrees: float = 0) -> Plan:
    """At the table's centre unless told. Its radius is drawn `degrees` anticlockwise of right."""
    shape = Circle(at or table.centre, radius)
    return Plan(table, (Zone(shape),), dimensions=(radius_of(shape, degrees),))


def ring(table: Battlefield, inner: float, outer: float) -> Plan:
    """All that is beyond `outer` from the centre, then all that is within `inner` of it."""
    hole = Circle(table.centre, outer)
    outside = Plan(table, (Zone(table.area, holes=(hole,)),))
    gap = Plan(table, dimensions=(radius_of(hole, 180),) if outer > inner else ())
    return outside + circle(table, inner) + gap


def rectangle(table: Battlefield, area: Rectangle, *holes: Circle) -> Plan:
    """Measured from the top left, to its own nearest corner."""
    return Plan(table, (Zone(area, holes=holes),), dimensions=offsets(Point(area.x, area.y)))


def quarter_lines(table: Battlefield, clear_of_centre: float = 0) -> Plan:
    """Dashed lines between the quarters, and no zones."""
    x, y, gap = table.centre.x, table.centre.y, clear_of_centre
    if not gap:
        return Plan(table, guides=(_down(x, 0, table.depth), _across(y, 0, table.width)))
    down = _down(x, 0, y - gap), _down(x, y + gap, table.depth)
    return Plan(table, guides=(*down, _across(y, 0, x - gap), _across(y, x + gap, table.width)))


def offsets(point: Point) -> tuple[Line, Line]:
    """Dimension lines to a point from the left edge and from the top edge."""
    return _across(point.y, 0, point.x), _down(point.x, 0, point.y)


def radius_of(shape: Circle, degrees: float = 0) -> Line:
    centre, angle = shape.centre, math.radians(degrees)
    right, up = shape.radius * math.cos(angle), shape.radius * math.sin(angle)
    return Line(centre, Point(centre.x + right, centre.y - up))


def clearance(table: Battlefield) -> float:
    """How far a dimension line stands off from what it measures."""
    return max(table.width, table.depth) / 25


def _down(x: float, start: float, end: float) -> Line:
    return Line(Point(x, start), Point(x, end))


def _across(y: float, start: float, end: float) -> Line:
    return Line(Point(start, y), Point(end, y))
