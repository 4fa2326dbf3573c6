"""Where each Deployment lets the gangs set up, on a table of any size."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from rules_core.errors import RuleError, require
from rules_core.necromunda.open_hive_war.deployments import Deployment, Layout
from rules_core.necromunda.open_hive_war.rulings import CENTRE_LINE, DEPLOYMENT_DISTANCES
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import (
    TOLERANCE,
    Battlefield,
    Circle,
    Line,
    Plan,
    Point,
    Rectangle,
    Shape,
    Unit,
    Zone,
)


def deployment_plan(
    deployment: Deployment,
    battlefield: Battlefield,
    rulings: Rulings,
    attacker: int = 0,
    unit: Unit = Unit.INCHES,
) -> Plan:
    """The table is turned if the zones fit only that way. Raises RuleError if they never do."""
    survey = _Survey(deployment, battlefield, rulings, attacker, unit)
    try:
        return survey.plan()
    except RuleError:
        return replace(survey, table=Battlefield(battlefield.depth, battlefield.width)).plan()


def zones_in_words(deployment: Deployment, rulings: Rulings, unit: Unit = Unit.INCHES) -> str:
    def size(key: str) -> str:
        return unit.show(rulings.number(DEPLOYMENT_DISTANCES, key))

    match deployment.layout:
        case Layout.BACKSTAB:
            return (
                f"Each corner has a square of {size('backstab')}. A gang takes two squares that "
                "are diagonally opposite."
            )
        case Layout.FREE_FOR_ALL:
            return "The table is a chequerboard of 2 columns and 3 rows. A gang takes one colour."
        case Layout.BEATDOWN:
            return (
                f"The gangs take opposite edges. Each has three boxes, {size('beatdown-length')} "
                f"long and {size('beatdown-depth')} deep: one at each end and one in the middle."
            )
        case Layout.DOME_RUSH:
            return "The Attacker takes one half of the table and the Defender the other."
        case Layout.AMBUSH:
            return (
                f"The Defender deploys within {size('ambush-defender')} of the centre, and the "
                f"Attacker more than {size('ambush-attacker')} from it."
            )
        case Layout.HOME_TURF:
            return (
                f"The Defender deploys within {size('home-turf')} of the centre, and the Attacker "
                "anywhere else."
            )
    side = "within {} of" if rulings.is_switched(CENTRE_LINE) else "at least {} from"
    return f"The gangs take opposite sides, {side.format(size(deployment.layout))} the centre line."


@dataclass(frozen=True)
class _Survey:
    deployment: Deployment
    table: Battlefield
    rulings: Rulings
    attacker: int
    unit: Unit

    def plan(self) -> Plan:
        drawers: dict[Layout, Callable[[], Plan]] = {
            Layout.BACKSTAB: self.corners,
            Layout.FREE_FOR_ALL: self.chequerboard,
            Layout.BEATDOWN: self.boxes,
            Layout.DOME_RUSH: self.halves,
            Layout.AMBUSH: partial(self.ring, "ambush-defender", "ambush-attacker"),
            Layout.HOME_TURF: partial(self.ring, "home-turf", "home-turf"),
        }
        return drawers.get(self.deployment.layout, self.sides)()

    def inches(self, key: str) -> int:
        return self.rulings.number(DEPLOYMENT_DISTANCES, key)

    def require_room(self, fits: bool, need: str, *lengths: float) -> None:
        sizes = need.format(*map(self.unit.show, lengths))
        require(fits, f"{self.deployment.name} needs a table {sizes}.", "width")

    def zone(self, shape: Shape, side: int, *holes: Shape) -> Zone:
        """Even sides are the Attacker's."""
        return Zone(shape, owner=(self.attacker + side) % 2, holes=holes)

    def corners(self) -> Plan:
        side, table = self.inches("backstab"), self.table
        self.require_room(
            min(table.width, table.depth) >= 2 * side, "{} or more each way", 2 * side
        )
        zones = tuple(self.zone(box, n) for n, box in enumerate(table.corner_squares(side)))
        across, down = Point(0, side), Point(side, 0)
        inner = Point(side, side)
        return Plan(table, zones, dimensions=(Line(across, inner), Line(down, inner)))

    def chequerboard(self) -> Plan:
        width, depth = self.table.width / 2, self.table.depth / 3
        zones = tuple(
            self.zone(Rectangle(column * width, row * depth, width, depth), row + column)
            for row in range(3)
            for column in range(2)
        )
        inner = Point(width, depth)
        sizes = Line(Point(0, depth), inner), Line(Point(width, 0), inner)
        return Plan(self.table, zones, dimensions=sizes)

    def boxes(self) -> Plan:
        length, depth = self.inches("beatdown-length"), self.inches("beatdown-depth")
        table = self.table
        fits = table.width >= 3 * length - TOLERANCE and table.depth >= 2 * depth
        self.require_room(fits, "of at least {} by {}", 3 * length, 2 * depth)
        spare = table.width - length
        zones = tuple(
            self.zone(Rectangle(x, y, length, depth), side)
            for side, y in enumerate((0, table.depth - depth))
            for x in (0, spare / 2, spare)
        )
        below, beside = depth + table.depth / 9, (length + spare / 2) / 2
        sizes = (
            Line(Point(0, below), Point(length, below)),
            Line(Point(beside, 0), Point(beside, depth)),
        )
        return Plan(table, zones, dimensions=sizes)

    def halves(self) -> Plan:
        return self.bands(0, self.table.depth / 2)

    def sides(self) -> Plan:
        distance, half = self.inches(self.deployment.layout), self.table.depth / 2
        if self.rulings.is_switched(CENTRE_LINE):
            return self.bands(0, min(distance, half))
        self.require_room(half > distance + TOLERANCE, "with a side over {}", 2 * distance)
        return self.bands(distance, half)

    def bands(self, near: float, far: float) -> Plan:
        """Mirrored strips, from `near` to `far` either side of the centre line."""
        width, middle = self.table.width, self.table.depth / 2
        tops = middle - far, middle + near
        zones = tuple(self.zone(Rectangle(0, y, width, far - near), n) for n, y in enumerate(tops))
        x, reach = width / 6, near or far
        return Plan(
            self.table,
            zones,
            dimensions=tuple(Line(Point(x, middle), Point(x, middle + y)) for y in (-reach, reach)),
            guides=(Line(Point(0, middle), Point(width, middle)),),
        )

    def ring(self, defender_key: str, attacker_key: str) -> Plan:
        inner = self.inches(defender_key)
        outer, table = max(inner, self.inches(attacker_key)), self.table
        fits = min(table.width, table.depth) >= 2 * outer - TOLERANCE
        self.require_room(fits, "{} or more each way", 2 * outer)
        centre = table.centre
        zones = self.zone(table.area, 0, Circle(centre, outer)), self.zone(Circle(centre, inner), 1)
        radii = [Line(centre, Point(centre.x + inner, centre.y))]
        if outer > inner:
            radii.append(Line(centre, Point(centre.x - outer, centre.y)))
        return Plan(table, zones, dimensions=tuple(radii))
