"""The battlefield, its corner zones and their numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.errors import require
from rules_core.necromunda.four_corners.rules import GANG_COUNTS, USUAL_TABLES
from rules_core.necromunda.four_corners.rulings import CORNER_NUMBERING
from rules_core.rulings import Rulings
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
    Rectangle,
    Zone,
)
from rules_core.words import listed

ZONE_SHARE = 1 / 4


def checked_gangs(gangs: int, field: str = "gangs") -> int:
    allowed = listed(GANG_COUNTS, "or")
    require(gangs in GANG_COUNTS, f"This scenario is for {allowed} gangs, not {gangs}.", field)
    return gangs


def usual_table(gangs: int) -> Battlefield:
    return USUAL_TABLES[checked_gangs(gangs)]


def corner_numbers(rulings: Rulings) -> tuple[int, ...]:
    """The number of each of CORNERS."""
    return (1, 2, 4, 3) if rulings.is_switched(CORNER_NUMBERING) else (1, 2, 3, 4)


def place_of(corner: int, rulings: Rulings) -> str:
    return CORNERS[corner_numbers(rulings).index(corner)]


def opposite(corner: int, rulings: Rulings) -> int:
    numbers = corner_numbers(rulings)
    return numbers[(numbers.index(corner) + 2) % len(numbers)]


@dataclass(frozen=True)
class Layout:
    """The battlefield is the largest square on `table`, unless the group plays on all of it."""

    table: Battlefield
    whole_table: bool = False

    @property
    def is_oblong(self) -> bool:
        return abs(self.table.width - self.table.depth) > TOLERANCE

    @property
    def battlefield(self) -> Battlefield:
        side = min(self.table.width, self.table.depth)
        return self.table if self.whole_table else Battlefield(side, side)

    @property
    def zone_side(self) -> float:
        return min(self.table.width, self.table.depth) * ZONE_SHARE

    @property
    def relic_inset(self) -> float:
        """How far a relic stands from each of the two nearest edges."""
        return self.zone_side / 2

    def plan(self, rulings: Rulings, corners: Sequence[int | None] | None = None) -> Plan:
        """`corners` is each gang's corner, once the draw has begun: only those have relics."""
        owners = {corner: gang for gang, corner in enumerate(corners or ())}
        numbers = corner_numbers(rulings)
        plan = zone_layouts.corners(self.battlefield, self.zone_side)
        plan = plan.labelled(map(str, numbers)).owned_by(map(owners.get, numbers))
        relics = (
            Marker(zone.shape.centre, "", MarkerKind.RELIC, zone.owner)
            for zone in plan.zones
            if corners is None or zone.owner is not None
        )
        return Plan(self.table, plan.zones + self._unused(), tuple(relics), self._dimensions())

    def _unused(self) -> tuple[Zone, ...]:
        table, used = self.table, self.battlefield
        if self.whole_table or not self.is_oblong:
            return ()
        x, y = (used.width, 0.0) if table.width > table.depth else (0.0, used.depth)
        spare = Rectangle(x, y, table.width - x, table.depth - y)
        return (Zone(spare, "Not used", in_play=False),)

    def _dimensions(self) -> tuple[Line, ...]:
        side, right = self.zone_side, self.battlefield.width - self.zone_side
        below = side + zone_layouts.clearance(self.table)
        return (
            Line(Point(0, below), Point(side, below)),
            Line(Point(side, side / 2), Point(right, side / 2)),
        )
