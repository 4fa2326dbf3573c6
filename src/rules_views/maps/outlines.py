"""The outline and hatching of a zone, as SVG path data.

Both are cut to shape here. SVG's own patterns and masks need ids, which clash between maps on one
page, and printers turn them into blurred bitmaps.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from rules_core.tabletop.geometry import Circle, Line, Point, Polygon, Rectangle, Shape

_CIRCLE_SIDES = 72
_HAIR = 0.01
_Span = tuple[float, float]


def bounds(shape: Shape | Polygon) -> Rectangle:
    if isinstance(shape, Polygon):
        return shape.bounds
    if isinstance(shape, Rectangle):
        return shape
    centre, radius = shape.centre, shape.radius
    return Rectangle(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius)


def along(line: Line, share: float) -> Point:
    start, end = line.start, line.end
    return Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)


def path_data(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{point.x:.1f} {point.y:.1f}" for point in points)


def strokes(lines: Sequence[Line]) -> str:
    return "".join(path_data((line.start, line.end)) for line in lines)


def outline(shape: Shape | Polygon, holes: Sequence[Shape]) -> str:
    """Closed loops around what is left of the shape. Holes may overlap each other and its edge."""
    # Each hole grows by a different hair, so that no two edges lie exactly on one another.
    holes = [hole.grown(_HAIR * number) for number, hole in enumerate(dict.fromkeys(holes), 1)]
    pieces = [piece for edge in _edges(shape) for piece in _cut(edge, None, holes)]
    for hole in holes:
        others = [other for other in holes if other is not hole]
        for edge in reversed(_edges(hole)):
            pieces += _cut(Line(edge.end, edge.start), shape, others)
    return "".join(f"{path_data(loop)}Z" for loop in _loops(pieces))


def hatching(shape: Shape | Polygon, holes: Sequence[Shape], angle: float, gap: float) -> str:
    """Parallel lines, on a grid that every zone of the map shares."""
    box = bounds(shape)
    reach = math.hypot(box.width, box.depth) / 2
    dx, dy = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    across, down = box.centre.y * dx - box.centre.x * dy, box.centre.x * dx + box.centre.y * dy
    pieces: list[Line] = []
    for step in range(math.ceil((across - reach) / gap), math.ceil((across + reach) / gap)):
        x, y = -dy * step * gap, dx * step * gap
        start, end = (Point(x + dx * t, y + dy * t) for t in (down - reach, down + reach))
        pieces += _cut(Line(start, end), shape, holes)
    return strokes(pieces)


def _edges(shape: Shape | Polygon) -> list[Line]:
    """Clockwise."""
    if isinstance(shape, Rectangle):
        corners = list(shape.corners)
    elif isinstance(shape, Polygon):
        is_clockwise = sum(a.x * b.y - b.x * a.y for a, b in shape.sides) > 0
        corners = list(shape.corners if is_clockwise else reversed(shape.corners))
    else:
        turns = (math.tau * side / _CIRCLE_SIDES for side in range(_CIRCLE_SIDES))
        x, y, radius = shape.centre.x, shape.centre.y, shape.radius
        corners = [Point(x + radius * math.cos(t), y + radius * math.sin(t)) for t in turns]
    return [Line(start, end) for start, end in pairwise([*corners, corners[0]])]


def _cut(line: Line, inside: Shape | Polygon | None, holes: Sequence[Shape]) -> Iterator[Line]:
    """The parts of a line that lie inside a shape and outside every hole."""
    if isinstance(inside, Polygon):
        yield from (piece for part in _within(line, inside) for piece in _cut(part, None, holes))
        return
    start, end = _span(line, inside) if inside else (0.0, 1.0)
    for enters, leaves in sorted(_span(line, hole) for hole in holes):
        if enters < leaves:
            if start < min(enters, end):
                yield Line(along(line, start), along(line, min(enters, end)))
            start = max(start, leaves)
    if start < end:
        yield Line(along(line, start), along(line, end))


def _within(line: Line, polygon: Polygon) -> Iterator[Line]:
    """A line can enter and leave a polygon several times."""
    dx, dy = line.end.x - line.start.x, line.end.y - line.start.y
    shares = {0.0, 1.0}
    for a, b in polygon.sides:
        if slant := dx * (b.y - a.y) - dy * (b.x - a.x):
            gap = (a.x - line.start.x) * (b.y - a.y) - (a.y - line.start.y) * (b.x - a.x)
            shares.add(min(max(gap / slant, 0), 1))
    parts = pairwise(sorted(shares))
    for is_in, run in groupby(parts, lambda part: polygon.contains(along(line, sum(part) / 2))):
        if is_in:
            ends = [share for part in run for share in part]
            yield Line(along(line, ends[0]), along(line, ends[-1]))


def _span(line: Line, shape: Shape) -> _Span:
    """How far along it a line enters and leaves a shape. If it misses, it never gets further."""
    dx, dy = line.end.x - line.start.x, line.end.y - line.start.y
    if isinstance(shape, Circle):
        x, y = shape.centre.x - line.start.x, shape.centre.y - line.start.y
        squared = dx * dx + dy * dy or _HAIR
        nearest = (x * dx + y * dy) / squared
        half = math.sqrt(max(0, nearest**2 - (x * x + y * y - shape.radius**2) / squared))
        spans = [(nearest - half, nearest + half)]
    else:
        spans = [
            _between(shape.x - line.start.x, shape.width, dx),
            _between(shape.y - line.start.y, shape.depth, dy),
        ]
    return max(0, *(span[0] for span in spans)), min(1, *(span[1] for span in spans))


def _between(near: float, size: float, step: float) -> _Span:
    if step == 0:
        return (0, 1) if near <= 0 <= near + size else (1, 0)
    first, second = near / step, (near + size) / step
    return min(first, second), max(first, second)


def _loops(pieces: list[Line]) -> Iterator[list[Point]]:
    """Join pieces end to start."""
    while pieces:
        piece = pieces.pop(0)
        loop = [piece.start, piece.end]
        while pieces:
            nearest = 0
            if loop[-1].distance_to(pieces[0].start) > _HAIR:
                gaps = [loop[-1].distance_to(piece.start) for piece in pieces]
                nearest = gaps.index(min(gaps))
                if loop[-1].distance_to(loop[0]) <= gaps[nearest]:
                    break
            loop.append(pieces.pop(nearest).end)
        yield loop
