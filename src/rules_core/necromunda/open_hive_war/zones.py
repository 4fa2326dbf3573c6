"""Where each Deployment lets the gangs set up, on a table of any size."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from rules_core.errors import RuleError, require
from rules_core.necromunda.open_hive_war.deployments import Deployment, Layout
from rules_core.necromunda.open_hive_war.rulings import CENTRE_LINE, DEPLOYMENT_DISTANCES
from rules_core.rulings import Rulings
from rules_core.tabletop import zone_layouts
from rules_core.tabletop.geometry import (
    TOLERANCE,
    Battlefield,
    Line,
    Plan,
    Point,
    Rectangle,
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

    def shared_out(self, plan: Plan, sides: Iterable[int] = (0, 1)) -> Plan:
        """Even sides are the Attacker's."""
        return plan.owned_by((self.attacker + side) % 2 for side in sides)

    def corners(self) -> Plan:
        side, table = self.inches("backstab"), self.table
        self.require_room(
            min(table.width, table.depth) >= 2 * side, "{} or more each way", 2 * side
        )
        return self.shared_out(zone_layouts.corners(table, side), range(4))

    def chequerboard(self) -> Plan:
        colours = (row + column for row in range(3) for column in range(2))
        return self.shared_out(zone_layouts.grid(self.table, columns=2, rows=3), colours)

    def boxes(self) -> Plan:
        length, depth = self.inches("beatdown-length"), self.inches("beatdown-depth")
        table = self.table
        fits = table.width >= 3 * length - TOLERANCE and table.depth >= 2 * depth
        self.require_room(fits, "of at least {} by {}", 3 * length, 2 * depth)
        spare = table.width - length
        zones = tuple(
            Zone(Rectangle(x, y, length, depth))
            for y in (0, table.depth - depth)
            for x in (0, spare / 2, spare)
        )
        below, beside = depth + table.depth / 9, (length + spare / 2) / 2
        sizes = (
            Line(Point(0, below), Point(length, below)),
            Line(Point(beside, 0), Point(beside, depth)),
        )
        return self.shared_out(Plan(table, zones, dimensions=sizes), (0, 0, 0, 1, 1, 1))

    def halves(self) -> Plan:
        return self.shared_out(zone_layouts.halves(self.table))

    def sides(self) -> Plan:
        distance, half = self.inches(self.deployment.layout), self.table.depth / 2
        if self.rulings.is_switched(CENTRE_LINE):
            return self.shared_out(zone_layouts.halves(self.table, reach=distance))
        self.require_room(half > distance + TOLERANCE, "with a side over {}", 2 * distance)
        return self.shared_out(zone_layouts.halves(self.table, gap=distance))

    def ring(self, defender_key: str, attacker_key: str) -> Plan:
        inner = self.inches(defender_key)
        outer, table = max(inner, self.inches(attacker_key)), self.table
        fits = min(table.width, table.depth) >= 2 * outer - TOLERANCE
        self.require_room(fits, "{} or more each way", 2 * outer)
        return self.shared_out(zone_layouts.ring(table, inner, outer))
