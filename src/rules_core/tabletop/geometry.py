"""Places on a battlefield, in inches from its top left corner, and plans made of them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from rules_core.errors import require

SHORTEST_SIDE, LONGEST_SIDE = 12, 144
CORNERS = ("top left", "top right", "bottom right", "bottom left")

# Centimetres do not convert exactly, and "exactly 6 inches" must not pass for "more than 6".
TOLERANCE = 1e-6
# The longest side is shown as 365.8 cm, which is a little over it.
_ROUNDING = 0.02


class Unit(StrEnum):
    INCHES = "in"
    CENTIMETRES = "cm"

    @property
    def per_inch(self) -> float:
        return 2.54 if self is Unit.CENTIMETRES else 1

    def to_inches(self, length: float) -> float:
        return length / self.per_inch

    def show(self, inches: float) -> str:
        if self is Unit.CENTIMETRES:
            return f"{round(inches * self.per_inch, 1):g} cm"
        return f"{round(inches, 2):g}″"


@dataclass(frozen=True)
class Point:
    x: float
    y: float

    def distance_to(self, other: "Point") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)


@dataclass(frozen=True)
class Rectangle:
    x: float
    y: float
    width: float
    depth: float

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.depth / 2)

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        left, top, right, bottom = self.x, self.y, self.x + self.width, self.y + self.depth
        return Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)

    def contains(self, point: Point) -> bool:
        return 0 <= point.x - self.x <= self.width and 0 <= point.y - self.y <= self.depth

    def grown(self, margin: float) -> "Rectangle":
        both = 2 * margin
        return Rectangle(self.x - margin, self.y - margin, self.width + both, self.depth + both)


@dataclass(frozen=True)
class Circle:
    centre: Point
    radius: float

    def contains(self, point: Point) -> bool:
        return self.centre.distance_to(point) <= self.radius

    def grown(self, margin: float) -> "Circle":
        return Circle(self.centre, self.radius + margin)


Shape = Rectangle | Circle


@dataclass(frozen=True)
class Polygon:
    corners: tuple[Point, ...]

    @property
    def bounds(self) -> Rectangle:
        xs, ys = [each.x for each in self.corners], [each.y for each in self.corners]
        return Rectangle(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def centre(self) -> Point:
        xs, ys = [each.x for each in self.corners], [each.y for each in self.corners]
        return Point(sum(xs) / len(xs), sum(ys) / len(ys))

    @property
    def sides(self) -> list[tuple[Point, Point]]:
        return list(zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True))

    def contains(self, point: Point) -> bool:
        crossings = sum(
            point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y)
            for a, b in self.sides
            if (a.y > point.y) != (b.y > point.y)
        )
        return crossings % 2 == 1


def checked_side(side: float, field: str) -> float:
    require(
        SHORTEST_SIDE - TOLERANCE <= side <= LONGEST_SIDE + _ROUNDING,
        f"A table's {field} must be from {SHORTEST_SIDE}″ to {LONGEST_SIDE}″ "
        f"({Unit.CENTIMETRES.show(SHORTEST_SIDE)} to {Unit.CENTIMETRES.show(LONGEST_SIDE)}).",
        field,
    )
    return side


@dataclass(frozen=True)
class Battlefield:
    width: float
    depth: float

    def __post_init__(self) -> None:
        checked_side(self.width, "width")
        checked_side(self.depth, "depth")

    @property
    def area(self) -> Rectangle:
        return Rectangle(0, 0, self.width, self.depth)

    @property
    def centre(self) -> Point:
        return self.area.centre

    def size(self, unit: Unit = Unit.INCHES) -> str:
        return f"{unit.show(self.width)} × {unit.show(self.depth)}"

    def corner_squares(self, side: float) -> tuple[Rectangle, ...]:
        """Clockwise from the top left."""
        right, bottom = self.width - side, self.depth - side
        corners = ((0, 0), (right, 0), (right, bottom), (0, bottom))
        return tuple(Rectangle(x, y, side, side) for x, y in corners)

    def quarters(self) -> tuple[Rectangle, ...]:
        """Clockwise from the top left."""
        x, y = self.width / 2, self.depth / 2
        return tuple(Rectangle(a, b, x, y) for a, b in ((0, 0), (x, 0), (x, y), (0, y)))


@dataclass(frozen=True)
class Zone:
    """A shape less its holes. `owner` is a player's position, or None for neutral ground."""

    shape: Shape | Polygon
    label: str = ""
    owner: int | None = None
    holes: tuple[Shape, ...] = ()
    in_play: bool = True

    def contains(self, point: Point) -> bool:
        return self.shape.contains(point) and not any(hole.contains(point) for hole in self.holes)


class MarkerKind(StrEnum):
    OBJECTIVE = "objective"
    RELIC = "relic"
    FLAG = "flag"
    TERMINAL = "terminal"
    ILLEGAL = "illegal"


@dataclass(frozen=True)
class Marker:
    at: Point
    label: str = ""
    kind: MarkerKind = MarkerKind.OBJECTIVE
    owner: int | None = None
    called: str = ""
    """Its name in a map's legend, if not its kind's."""


@dataclass(frozen=True)
class Line:
    start: Point
    end: Point

    @property
    def length(self) -> float:
        return self.start.distance_to(self.end)


@dataclass(frozen=True)
class Plan:
    """What a map shows. `dimensions` are drawn with their lengths, `guides` as dashed lines."""

    battlefield: Battlefield
    zones: tuple[Zone, ...] = ()
    markers: tuple[Marker, ...] = ()
    dimensions: tuple[Line, ...] = ()
    guides: tuple[Line, ...] = ()

    def __add__(self, other: "Plan") -> "Plan":
        return Plan(
            self.battlefield,
            self.zones + other.zones,
            self.markers + other.markers,
            self.dimensions + other.dimensions,
            self.guides + other.guides,
        )

    def owned_by(self, owners: Iterable[int | None]) -> "Plan":
        pairs = zip(self.zones, owners, strict=True)
        return replace(self, zones=tuple(replace(zone, owner=owner) for zone, owner in pairs))

    def labelled(self, labels: Iterable[str]) -> "Plan":
        pairs = zip(self.zones, labels, strict=True)
        return replace(self, zones=tuple(replace(zone, label=label) for zone, label in pairs))

    def marked(self, markers: Iterable[Marker]) -> "Plan":
        return replace(self, markers=(*self.markers, *markers))
