"""How zones, markers and measurements look, in the drawing's own units."""

from htpy import Element, g, path

from rules_core.tabletop.geometry import Line, MarkerKind, Point, Zone
from rules_views.maps.outlines import hatching, outline, path_data, strokes

MARKER_SIZE = 18

# Each player's hatching as angles and the gap between lines, for eyes and printers without colour.
_HATCHES = (((-45,), 7), ((0,), 7), ((45, -45), 11), ((90,), 7))

MARKERS = {
    MarkerKind.OBJECTIVE: ("Objective", "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0Z"),
    MarkerKind.RELIC: ("Relic", "M0-8 7 0 0 8-7 0Z"),
    MarkerKind.FLAG: ("Flag", "M-6 8V-8H-3L8-3-3 2V8Z"),
    MarkerKind.TERMINAL: ("Terminal", "M-7-7H7V3H2V5H5V7H-5V5H-2V3H-7Z"),
    MarkerKind.ILLEGAL: ("Not allowed", "M-8-5-5-8 0-3 5-8 8-5 3 0 8 5 5 8 0 3-5 8-8 5-3 0Z"),
}


def _owned(owner: int | None) -> str:
    return "ts-map-neutral" if owner is None else f"ts-map-player-{owner % len(_HATCHES)}"


def zone_symbol(zone: Zone) -> Element:
    angles, gap = ((), 0) if zone.owner is None else _HATCHES[zone.owner % len(_HATCHES)]
    hatch = "".join(hatching(zone.shape, zone.holes, angle, gap) for angle in angles)
    return g(class_=_owned(zone.owner) if zone.in_play else "ts-map-unused")[
        path(".ts-map-zone", d=outline(zone.shape, zone.holes)),
        path(".ts-map-hatch", d=hatch) if hatch else None,
    ]


def marker_symbol(kind: MarkerKind, at: Point, owner: int | None = None) -> Element:
    return path(
        class_=["ts-map-marker", f"ts-map-{kind}", _owned(owner)],
        d=MARKERS[kind][1],
        transform=f"translate({at.x:.1f} {at.y:.1f})",
    )


def dimension_symbol(line: Line) -> Element:
    """A line with an arrowhead at each end, or a plain tick where arrowheads would not fit."""
    dx, dy = (line.end.x - line.start.x) / line.length, (line.end.y - line.start.y) / line.length
    back = 5 if line.length > 20 else 0
    heads = ""
    for tip, way in ((line.start, back), (line.end, -back)):
        x, y = tip.x + dx * way, tip.y + dy * way
        heads += path_data((Point(x - dy * 3, y + dx * 3), tip, Point(x + dy * 3, y - dx * 3)))
    return path(".ts-map-dimension", d=strokes([line]) + heads)
