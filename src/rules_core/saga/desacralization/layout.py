"""The table: where markers may go, and where units deploy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from rules_core.errors import require, within
from rules_core.saga.desacralization import rules
from rules_core.tabletop import zone_layouts
from rules_core.tabletop.geometry import (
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

METRIC_TABLE = Battlefield(Unit.CENTIMETRES.to_inches(120), Unit.CENTIMETRES.to_inches(90))
VS, S, M, L = 2, 4, 6, 12
_METRIC_STICKS = {VS: 5, S: 10, M: 15, L: 30}
RANGE_NAMES = {VS: "VS", S: "S", M: "M", L: "L", M + S: "M + S", L + S: "L + S"}

FROM_SHORT_EDGES = M
FROM_OWN_EDGE = {1: M, 2: L, 3: L + S}
FROM_OWN_MARKERS = M + S
BAND = (M, L)
MARKER_ORDER = (1, 0)
"""By seat: Player 2 places first."""
MOST_UNITS = 40


def reach(distance: int, unit: Unit) -> float:
    """One of RANGE_NAMES, in inches. Metric play has sticks of its own, not conversions."""
    if unit is Unit.INCHES:
        return distance
    sticks = (distance,) if distance in _METRIC_STICKS else (distance - S, S)
    return unit.to_inches(sum(_METRIC_STICKS[stick] for stick in sticks))


def measured(distance: int, unit: Unit = Unit.INCHES) -> str:
    """A distance in range sticks and on a tape."""
    return f"{RANGE_NAMES[distance]} ({unit.show(reach(distance, unit))})"


def checked_table(table: Battlefield) -> Battlefield:
    least = 2 * BAND[1]
    require(
        table.depth >= least - TOLERANCE,
        f"The deployment bands would overlap: the depth must be at least {least}″ "
        f"({Unit.CENTIMETRES.show(least)}).",
        "depth",
    )
    require(
        table.width >= table.depth,
        "Players sit at the long edges, so the width cannot be less than the depth.",
        "width",
    )
    return table


@dataclass(frozen=True)
class Spot:
    """Inches as a player measures them: `along` their edge from their left, and `out` from it."""

    along: float
    out: float

    def point(self, table: Battlefield, seat: int) -> Point:
        """Seat 0 is at the bottom of a map, and seat 1 at the top."""
        if seat == 0:
            return Point(self.along, table.depth - self.out)
        return Point(table.width - self.along, self.out)

    def distance_to(self, other: "Spot") -> float:
        return Point(self.along, self.out).distance_to(Point(other.along, other.out))


EXAMPLE = (Spot(8, 7), Spot(24, 13), Spot(40, 17))
"""Three legal markers on the usual table."""


class Limit(Enum):
    SHORT_EDGE = auto()
    OWN_EDGE = auto()
    OWN_MARKER = auto()


@dataclass(frozen=True)
class Breach:
    """A limit that a marker breaks: it is `distance` from `what`, and must be over `least`."""

    limit: Limit
    what: str
    distance: float
    least: int

    def explained(self, unit: Unit = Unit.INCHES) -> str:
        return (
            f"It is {unit.show(self.distance)} from {self.what}, and must be more than "
            f"{measured(self.least, unit)} away."
        )


@dataclass(frozen=True)
class Placement:
    """A player's next marker. `earlier` holds None for any placed without being measured."""

    table: Battlefield
    earlier: tuple[Spot | None, ...] = ()
    sticks: Unit = Unit.INCHES

    def __post_init__(self) -> None:
        checked_table(self.table)
        within(self.number, 1, len(rules.MARKERS), "A marker's number", "marker")

    @property
    def number(self) -> int:
        return len(self.earlier) + 1

    @property
    def measured(self) -> dict[int, Spot]:
        return {number: spot for number, spot in enumerate(self.earlier, 1) if spot}

    def breaches(self, spot: Spot) -> tuple[Breach, ...]:
        """Every distance that the spot breaks. The opponent's markers set none."""
        for field, length, side in (
            (f"along-{self.number}", spot.along, self.table.width),
            (f"out-{self.number}", spot.out, self.table.depth),
        ):
            require(-TOLERANCE <= length <= side + TOLERANCE, "That is off the table.", field)
        return tuple(
            gap
            for gap in self._gaps(spot)
            if gap.distance <= reach(gap.least, self.sticks) + TOLERANCE
        )

    def with_marker(self, spot: Spot | None) -> tuple[Spot | None, ...]:
        """The player's markers once this one is down. One that is not measured goes on trust."""
        require(not (spot and self.breaches(spot)), "Move the marker to a legal position first.")
        return (*self.earlier, spot)

    @property
    def misplaced(self) -> list[int]:
        """The numbers of any earlier markers that broke a limit."""
        return [
            number
            for number, spot in self.measured.items()
            if replace(self, earlier=self.earlier[: number - 1]).breaches(spot)
        ]

    def _gaps(self, spot: Spot) -> Iterator[Breach]:
        to_side = min(spot.along, self.table.width - spot.along)
        yield Breach(Limit.SHORT_EDGE, "a short edge", to_side, FROM_SHORT_EDGES)
        yield Breach(Limit.OWN_EDGE, "your own edge", spot.out, FROM_OWN_EDGE[self.number])
        for number, other in self.measured.items():
            gap = spot.distance_to(other)
            yield Breach(Limit.OWN_MARKER, f"your marker {number}", gap, FROM_OWN_MARKERS)

    def plan(self, spot: Spot | None = None, owner: int | None = None) -> Plan:
        """The legal area as its player sees it, with their own edge at the bottom."""
        table, limits = self.table, (FROM_SHORT_EDGES, FROM_OWN_EDGE[self.number], FROM_OWN_MARKERS)
        side, least, apart = (reach(limit, self.sticks) for limit in limits)
        placed = {number: each.point(table, 0) for number, each in self.measured.items()}
        area = Rectangle(side, 0, table.width - 2 * side, table.depth - least)
        holes = tuple(Circle(at, apart) for at in placed.values())
        markers = [Marker(at, str(number)) for number, at in placed.items()]
        if spot:
            kind = MarkerKind.ILLEGAL if self.breaches(spot) else MarkerKind.OBJECTIVE
            markers.append(Marker(spot.point(table, 0), str(self.number), kind))
        corner = Point(side, area.depth)
        return Plan(
            table,
            (Zone(area, "Legal", owner=owner, holes=holes),),
            tuple(markers),
            (Line(Point(0, corner.y), corner), Line(corner, Point(side, table.depth))),
        )


def marker_turns() -> list[tuple[int, int]]:
    """Each marker's number and seat, in the order that they are placed."""
    return [(number, seat) for number in rules.MARKERS for seat in MARKER_ORDER]


def deployment_plan(
    table: Battlefield,
    markers: Sequence[Sequence[Spot | None]] = (),
    order: Sequence[int] = (0, 1),
    sticks: Unit = Unit.INCHES,
) -> Plan:
    """Both bands, and any known markers. `markers` and `order` list Player 1 first."""
    near, far = (reach(each, sticks) for each in BAND)
    bands = zone_layouts.edges(checked_table(table), far, gap=near).owned_by(reversed(order))
    return bands.marked(
        Marker(spot.point(table, seat), str(number), owner=order[seat])
        for seat, spots in enumerate(markers)
        for number, spot in enumerate(spots, 1)
        if spot
    )


def deployment_order(first_units: int, second_units: int) -> tuple[tuple[int, int], ...]:
    """Each step's seat and number of units. Player 1, in seat 0, rounds the first half up."""
    for seat, units in enumerate((first_units, second_units)):
        within(units, 1, MOST_UNITS, "The number of units", f"units-{seat}")
    held_back = first_units // 2
    steps = ((0, first_units - held_back), (1, second_units), (0, held_back))
    return tuple((seat, units) for seat, units in steps if units)
