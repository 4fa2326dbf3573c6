"""A file's `[map]` as a plan, for a number of players and a table."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from rules_core.errors import require
from rules_core.scenario_files.keys import Fault, in_band, slug
from rules_core.scenario_files.vocabulary import Layout, Markers, Rules, Zones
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
    Polygon,
    Rectangle,
    Zone,
)

FOR_EACH_PLAYER = (Layout.EDGES, Layout.CORNERS, Layout.HALVES, Layout.QUARTERS)

_SYMBOLS = (MarkerKind.OBJECTIVE, MarkerKind.RELIC, MarkerKind.FLAG, MarkerKind.TERMINAL)
# Which of four zones, counted clockwise, so many players use.
_SEATS = {1: (0,), 2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
_MOST_NAMED, _LONGEST_NAMED = 6, 13


def usual_table(rules: Rules, players: int) -> Battlefield:
    return Battlefield(*in_band(rules.table, players))


def has_map(rules: Rules) -> bool:
    return bool(rules.map.zones or any(kind.at for kind in rules.map.markers))


def plan(rules: Rules, players: int, table: Battlefield | None = None) -> Plan:
    """On a table other than the usual one, sizes stay and places move in proportion.

    Raises RuleError if such a table is too small for the zones.
    """
    usual = usual_table(rules, players)
    whole = Plan(table or usual)
    for zones in rules.map.zones:
        if whole.battlefield != usual and _fits(zones, usual, players):
            fits = _fits(zones, whole.battlefield, players)
            require(fits, "That table is too small for this scenario's zones.", "width")
        whole += _zones(rules, zones, players, whole.battlefield)
    fixed = (kind for kind in rules.map.markers if kind.at)
    for kind, symbol in zip(fixed, cycle(_SYMBOLS)):
        whole = whole.marked(_markers(kind, symbol, usual, whole.battlefield))
    # One marker is measured, if its lines can keep clear of the zones' own.
    xs, ys = {n.start.x for n in whole.dimensions}, {n.start.y for n in whole.dimensions}
    clear = [each.at for each in whole.markers if each.at.x not in xs and each.at.y not in ys]
    return whole + Plan(
        whole.battlefield, dimensions=zone_layouts.offsets(clear[0]) if clear else ()
    )


def doubts(rules: Rules) -> Iterator[Fault]:
    """Each zone and marker that is off the table, once."""
    tables = {n: usual_table(rules, n) for n in sorted(rules.players) if rules.table}
    for index, zones in enumerate(rules.map.zones):
        for players, table in tables.items():
            if not _fits(zones, table, players):
                said = f"These zones overlap, or do not fit on a table of {table.size()}."
            elif not all(map(_is_on(table), _reach(_zones(rules, zones, players, table)))):
                said = f"This zone is partly or wholly off the table, which is {table.size()}."
            else:
                continue
            yield Fault(("map", "zones", index, "layout"), said)
            break
    for index, kind in enumerate(rules.map.markers):
        for x, y in kind.at:
            if off := [table for table in tables.values() if not _is_on(table)(Point(x, y))]:
                yield Fault(
                    ("map", "markers", index, "at"),
                    f"The {kind.name} at [{x:g}, {y:g}] is off the table, which is "
                    f"{off[0].size()}. Measure [across, down] from the top left corner.",
                )


def _is_on(table: Battlefield) -> Callable[[Point], bool]:
    return table.area.grown(TOLERANCE).contains


def _reach(part: Plan) -> Iterator[Point]:
    """A circle may be cut by the table's edge, as one around a corner is."""
    for zone in part.zones:
        for shape in (zone.shape, *zone.holes):
            yield from (shape.centre,) if isinstance(shape, Circle) else shape.corners


def _moved(at: Sequence[float], usual: Battlefield, table: Battlefield) -> Point:
    return Point(at[0] * table.width / usual.width, at[1] * table.depth / usual.depth)


def _markers(
    kind: Markers, symbol: MarkerKind, usual: Battlefield, table: Battlefield
) -> Iterator[Marker]:
    """Where whole names would crowd the map, the legend has the name."""
    is_named = len(kind.at) <= _MOST_NAMED and len(kind.name) <= _LONGEST_NAMED
    for number, at in enumerate(kind.at, 1):
        label = f"{kind.name} {number}" if is_named else str(number)
        label = label if len(kind.at) > 1 else kind.name
        yield Marker(_moved(at, usual, table), label, symbol, called=kind.name)


def _size(zones: Zones) -> float:
    return zones.size[0] if zones.size else 0


def _is_sideways(zones: Zones, table: Battlefield) -> bool:
    """Whether two players have the left and the right."""
    return (zones.edges == "short") == (table.width >= table.depth)


def _fits(zones: Zones, table: Battlefield, players: int) -> bool:
    room = min(table.width, table.depth)
    if zones.layout in (Layout.EDGES, Layout.HALVES) and players <= 2:
        room = table.width if _is_sideways(zones, table) else table.depth
    if zones.layout in (Layout.HALVES, Layout.QUARTERS) or (
        zones.layout is Layout.EDGES and players > 2
    ):
        return 2 * _size(zones) < room
    if zones.layout is Layout.CORNERS and players == 2:
        return _size(zones) <= room and 2 * _size(zones) <= max(table.width, table.depth)
    return zones.layout not in FOR_EACH_PLAYER or min(players, 2) * _size(zones) <= room


def _zones(rules: Rules, zones: Zones, players: int, table: Battlefield) -> Plan:
    if zones.layout in FOR_EACH_PLAYER:
        return _one_each(zones, table, players)
    part = _one(zones, usual_table(rules, players), table)
    if not (zones.side or zones.player):
        return part.labelled([zones.name])
    sides = [slug(rules.sides[min(n, len(rules.sides) - 1)]) for n in range(players) if rules.sides]
    owners = [n for n, side in enumerate(sides) if side == slug(zones.side)]
    owners = [n for n in range(players) if n + 1 == zones.player] if zones.player else owners
    if not owners:
        return Plan(table)
    return part.owned_by(owners[:1]).labelled([zones.name or zones.side])


def _one(zones: Zones, usual: Battlefield, table: Battlefield) -> Plan:
    if zones.layout is Layout.POLYGON:
        corners = tuple(_moved(each, usual, table) for each in zones.points)
        return Plan(table, (Zone(Polygon(corners)),))
    at = _moved(zones.at, usual, table) if zones.at else table.centre
    if zones.layout is Layout.CIRCLE:
        return zone_layouts.circle(table, _size(zones), at, _inwards(at, table))
    if zones.layout is Layout.RING:
        hole = Circle(at, _size(zones))
        radius = zone_layouts.radius_of(hole, _inwards(at, table) + 180 * (at == table.centre))
        return Plan(table, (Zone(table.area, holes=(hole,)),), dimensions=(radius,))
    width, depth = zones.size[0], zones.size[-1]
    area = Rectangle(at.x - width / 2, at.y - depth / 2, width, depth)
    sides = (Line(area.corners[0], area.corners[1]), Line(area.corners[1], area.corners[2]))
    # The table's own size is written beside it already.
    sizes = tuple(
        side
        for side, most in zip(sides, (table.width, table.depth), strict=True)
        if side.length < most
    )
    return Plan(table, (Zone(area),), dimensions=sizes)


def _inwards(at: Point, table: Battlefield) -> float:
    """The way to draw a radius so that it stays on the table, in degrees."""
    if at == table.centre:
        return -45
    return math.degrees(math.atan2(at.y - table.centre.y, table.centre.x - at.x))


def _one_each(zones: Zones, table: Battlefield, players: int) -> Plan:
    size = _size(zones)
    if zones.layout in (Layout.EDGES, Layout.HALVES) and players <= 2:
        facing = zone_layouts.edges if zones.layout is Layout.EDGES else zone_layouts.halves
        if _is_sideways(zones, table):
            part = zone_layouts.sideways(facing(Battlefield(table.depth, table.width), size))
        else:
            part = facing(table, size)
        used, sizes = part.zones[:players], part.dimensions[:players]
        return replace(part, zones=used, dimensions=sizes).owned_by(range(players))
    four = {Layout.EDGES: zone_layouts.four_edges, Layout.CORNERS: zone_layouts.corners}
    part = four.get(zones.layout, zone_layouts.quarters)(table, size)
    used = tuple(part.zones[at] for at in _SEATS[players])
    return replace(part, zones=used).owned_by(range(players))
