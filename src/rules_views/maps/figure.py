"""A plan as a figure: the drawing, its legend and its description."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from htpy import Element, Node, figcaption, figure, fragment, li, path, rect, span, strong, svg, ul
from markupsafe import Markup

from rules_core.tabletop.geometry import (
    LONGEST_SIDE,
    TOLERANCE,
    Battlefield,
    Circle,
    Line,
    Plan,
    Point,
    Polygon,
    Rectangle,
    Shape,
    Unit,
    Zone,
)
from rules_views.maps import labels, symbols
from rules_views.maps.outlines import along, bounds, strokes

# One unit is about one pixel on a small phone, so text is the same size whatever the table.
_PAGE_WIDTH = 330
_TABLE_SIZE = 290
_MARGIN = 28
_FOOT = 12


def render(
    plan: Plan,
    *,
    title: str,
    description: str,
    unit: Unit = Unit.INCHES,
    names: Sequence[str] = (),
    pick: tuple[str, str] | None = None,
    pick_upwards: bool = False,
) -> Markup:
    """A `<figure>` on one line, with no ids.

    `names` are the owners', by position; they make the legend and label zones that have no label.
    `pick` names the two form fields that a tap on the table fills in. The second is measured from
    the top edge, or from the bottom with `pick_upwards`.
    """
    scale = _Scale.fitting(plan.battlefield)
    table = scale.rectangle(plan.battlefield.area)
    page = Rectangle(0, 0, _PAGE_WIDTH, round(table.y + table.depth + _FOOT))
    drawing = svg(
        ".ts-map-drawing",
        viewBox=f"0 0 {page.width} {page.depth}",
        role="img",
        aria_label=title,
        data_search_exclude=True,
    )[
        _rect(table, "ts-map-table"),
        _drawn(plan, page, unit, tuple(names)),
        _rect(table, "ts-map-pick", _pick(plan, unit, pick, pick_upwards)) if pick else None,
    ]
    caption = figcaption[strong[title.rstrip(".")], " ", span(".ts-map-description")[description]]
    html = str(figure(".ts-map")[drawing, _legend(plan, names), caption])
    return Markup(" ".join(html.splitlines()))


@dataclass(frozen=True)
class _Scale:
    """From inches on the table to the drawing's units."""

    factor: float
    left: float

    @classmethod
    def fitting(cls, battlefield: Battlefield) -> "_Scale":
        factor = _TABLE_SIZE / max(battlefield.width, battlefield.depth)
        return cls(factor, _MARGIN + (_TABLE_SIZE - battlefield.width * factor) / 2)

    def point(self, point: Point) -> Point:
        return Point(self.left + point.x * self.factor, _MARGIN + point.y * self.factor)

    def line(self, line: Line) -> Line:
        return Line(self.point(line.start), self.point(line.end))

    def rectangle(self, box: Rectangle) -> Rectangle:
        corner = self.point(Point(box.x, box.y))
        return Rectangle(corner.x, corner.y, box.width * self.factor, box.depth * self.factor)

    def shape(self, shape: Shape) -> Shape:
        if isinstance(shape, Rectangle):
            return self.rectangle(shape)
        return Circle(self.point(shape.centre), shape.radius * self.factor)

    def zone(self, zone: Zone, battlefield: Battlefield) -> Zone:
        """Less whatever part of it hangs over the table's edge."""
        holes, table = zone.holes, battlefield.area.grown(TOLERANCE)
        if not all(table.contains(corner) for corner in bounds(zone.shape).corners):
            far = 10 * LONGEST_SIDE
            holes += tuple(Rectangle(x, -far, far, 2 * far) for x in (-far, battlefield.width))
            holes += tuple(Rectangle(-far, y, 2 * far, far) for y in (-far, battlefield.depth))
        shape = (
            Polygon(tuple(map(self.point, zone.shape.corners)))
            if isinstance(zone.shape, Polygon)
            else self.shape(zone.shape)
        )
        return replace(zone, shape=shape, holes=tuple(map(self.shape, holes)))


@lru_cache(maxsize=16)
def _drawn(plan: Plan, page: Rectangle, unit: Unit, names: tuple[str, ...]) -> Markup:
    """Placing the labels is slow, and one page draws the same plan several times."""
    scale = _Scale.fitting(plan.battlefield)
    space = labels.Labels(page, scale.rectangle(plan.battlefield.area))
    return Markup(fragment[_contents(plan, scale, space, unit, names)])


def _contents(
    plan: Plan, scale: _Scale, space: labels.Labels, unit: Unit, names: Sequence[str]
) -> Iterator[Node]:
    zones = [scale.zone(zone, plan.battlefield) for zone in plan.zones]
    markers = [replace(marker, at=scale.point(marker.at)) for marker in plan.markers]
    lengths = [(scale.line(line), line.length) for line in plan.dimensions if line.length]
    size = symbols.MARKER_SIZE

    yield map(symbols.zone_symbol, zones)
    if plan.guides:
        yield path(".ts-map-guide", d=strokes([scale.line(line) for line in plan.guides]))
    yield _table_size(plan.battlefield, space, unit)
    yield (symbols.dimension_symbol(line) for line, _ in lengths)
    yield (symbols.marker_symbol(marker.kind, marker.at, marker.owner) for marker in markers)

    # Whatever has the least choice of place goes first.
    space.taken += [labels.box_at(marker.at, size, size) for marker in markers]
    for line, inches in lengths:
        words = unit.show(inches)
        yield space.place(words, labels.on_line(line, labels.width_of(words)), "ts-map-length")
    space.taken += [dot for line, _ in lengths for dot in _dotted(line)]
    for marker in markers:
        if words := labels.shortened(marker.label):
            places = labels.beside(labels.box_at(marker.at, size, size), labels.width_of(words))
            yield space.place(words, places, "ts-map-label")
    for zone in zones:
        if words := labels.shortened(zone.label or _name(names, zone.owner)):
            yield space.place(words, labels.in_zone(zone, labels.width_of(words)), "ts-map-label")


def _dotted(line: Line) -> Iterator[Rectangle]:
    """Dots along a line, which keep labels off it."""
    steps = int(line.length // 12) + 1
    return (labels.box_at(along(line, step / steps), 2, 2) for step in range(steps + 1))


def _table_size(battlefield: Battlefield, space: labels.Labels, unit: Unit) -> list[Element]:
    table, out = space.table, _MARGIN / 2
    top_left, top_right, _, bottom_left = table.corners
    top = Line(Point(top_left.x, table.y - out), Point(top_right.x, table.y - out))
    side = Line(Point(table.x - out, top_left.y), Point(table.x - out, bottom_left.y))
    parts = []
    for line, inches in ((top, battlefield.width), (side, battlefield.depth)):
        words, at, turned = unit.show(inches), along(line, 0.5), line is side
        width = labels.width_of(words)
        if not turned and line.length < width + 14:
            at = Point(line.end.x + width / 2 + 2, at.y)
        box = (labels.HEIGHT, width) if turned else (width, labels.HEIGHT)
        space.taken += [labels.box_at(at, *box), *_dotted(line)]
        parts.append(symbols.dimension_symbol(line))
        parts.append(labels.written(words, at, "ts-map-length", turned=turned))
    return parts


def _rect(box: Rectangle, kind: str, extra: dict[str, str] | None = None) -> Element:
    place = {"x": box.x, "y": box.y, "width": box.width, "height": box.depth}
    return rect({key: f"{value:.2f}" for key, value in place.items()}, extra or {}, class_=kind)


def _pick(plan: Plan, unit: Unit, fields: tuple[str, str], upwards: bool) -> dict[str, str]:
    battlefield = plan.battlefield
    return {
        **({"data-pick-upwards": ""} if upwards else {}),
        "data-pick-x": fields[0],
        "data-pick-y": fields[1],
        "data-pick-width": f"{battlefield.width * unit.per_inch:g}",
        "data-pick-depth": f"{battlefield.depth * unit.per_inch:g}",
    }


def _name(names: Sequence[str], owner: int | None) -> str:
    return names[owner] if owner is not None and owner < len(names) else ""


def _legend(plan: Plan, names: Sequence[str]) -> Element | None:
    swatch, middle = svg(viewBox="0 0 22 22", aria_hidden="true"), Point(11, 11)
    keys = []
    for owner, name in enumerate(names):
        kinds = {marker.kind for marker in plan.markers if marker.owner == owner}
        signs = [symbols.marker_symbol(kind, middle, owner) for kind in sorted(kinds)]
        if any(zone.owner == owner for zone in plan.zones):
            signs.insert(0, symbols.zone_symbol(Zone(Rectangle(1, 1, 20, 20), owner=owner)))
        if name and signs:
            keys.append(li[(swatch[sign] for sign in signs), span[name]])
    for kind, called in dict.fromkeys((marker.kind, marker.called) for marker in plan.markers):
        sign = symbols.marker_symbol(kind, middle)
        keys.append(li[swatch[sign], span[called or symbols.MARKERS[kind][0]]])
    return ul(".ts-map-legend", data_search_exclude=True)[keys] if keys else None
