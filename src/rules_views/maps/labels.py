"""Finding each label a clear place, in the drawing's own units."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from htpy import Element, text

from rules_core.tabletop.geometry import Line, Point, Rectangle, Zone
from rules_views.maps.outlines import along, bounds

HEIGHT = 15
"""Of a line of text at the size that maps.css sets."""
_LONGEST = 16
_MIDDLE_FIRST = (0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95)


def shortened(words: str) -> str:
    return words if len(words) <= _LONGEST else words[: _LONGEST - 1].rstrip() + "…"


def width_of(words: str) -> float:
    """A generous guess, since fonts differ."""
    wide = sum(unicodedata.east_asian_width(letter) == "W" or letter in "MWmw" for letter in words)
    return 7.6 * len(words) + 6 * wide + 4


def box_at(centre: Point, width: float, depth: float = HEIGHT) -> Rectangle:
    return Rectangle(centre.x - width / 2, centre.y - depth / 2, width, depth)


def written(words: str, at: Point, kind: str, *, turned: bool = False) -> Element:
    x, y = f"{at.x:.1f}", f"{at.y:.1f}"
    turn = f"rotate(-90 {x} {y})" if turned else None
    return text(class_=kind, x=x, y=y, dy=".35em", transform=turn)[words]


def beside(box: Rectangle, width: float) -> Iterator[Point]:
    """Places around a box: below and above it, then at its sides, then further off."""
    flush = (width - box.width) / 2
    for gap in (1, 4, HEIGHT + 1):
        dx, dy = (box.width + width) / 2 + gap, (box.depth + HEIGHT) / 2 + gap
        offsets = [(x, y) for x in (0, flush, -flush) for y in (dy, -dy)]
        offsets += [(x, y) for y in (0, dy, -dy) for x in (dx, -dx)]
        yield from (Point(box.centre.x + x, box.centre.y + y) for x, y in offsets)


def in_zone(zone: Zone, width: float) -> Iterator[Point]:
    """Places where a label fits wholly inside the zone, then places next to it."""
    box = bounds(zone.shape)
    spare_x, spare_y = box.width - width, box.depth - HEIGHT
    if spare_x >= 0 and spare_y >= 0:
        for across in _MIDDLE_FIRST:
            for down in _MIDDLE_FIRST:
                label = Rectangle(box.x + spare_x * across, box.y + spare_y * down, width, HEIGHT)
                if all(zone.contains(point) for point in (label.centre, *label.corners)):
                    yield label.centre
    if spare_x < 0 and box.depth > 3 * box.width:
        reach = (box.width + width) / 2 + 1
        for down in _MIDDLE_FIRST:
            yield from (Point(box.centre.x + x, box.y + box.depth * down) for x in (reach, -reach))
    if not zone.holes:
        yield from beside(box, width)


def on_line(line: Line, width: float) -> Iterator[Point]:
    """On the line if that leaves both its ends showing, and otherwise next to it."""
    dx, dy = abs(line.end.x - line.start.x), abs(line.end.y - line.start.y)
    for share in _MIDDLE_FIRST:
        room = 2 * min(share, 1 - share)
        if dx * room > width + 14 or dy * room > HEIGHT + 14:
            yield along(line, share)
    yield from beside(box_at(along(line, 0.5), dx + 4, dy + 4), width)


@dataclass
class Labels:
    """`taken` is what labels must keep off. They stay on the `table` where they can."""

    page: Rectangle
    table: Rectangle
    taken: list[Rectangle] = field(default_factory=list)

    def place(self, words: str, places: Iterable[Point], kind: str) -> Element | None:
        """At the first place that is clear, or else the least crowded."""
        width = width_of(words)
        best: tuple[float, Rectangle] | None = None
        for place in places:
            x = min(max(place.x, self.page.x + width / 2), self.page.width - width / 2)
            box = box_at(Point(x, place.y), width)
            area = width * HEIGHT
            right, foot = box.x + box.width, box.y + box.depth
            near = (n for n in self.taken if box.y - n.depth < n.y < foot and n.x < right)
            crowding = sum(_overlap(box, other) for other in near)
            crowding += 4 * (area - _overlap(box, self.page))
            crowding += (area - _overlap(box, self.table)) / 20
            if best is None or crowding < best[0] - 0.01:
                best = crowding, box
            if crowding < 0.01:
                break
        if best is None:
            return None
        self.taken.append(best[1])
        return written(words, best[1].centre, kind)


def _overlap(a: Rectangle, b: Rectangle) -> float:
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.depth, b.y + b.depth) - max(a.y, b.y)
    return max(0, across) * max(0, down)
