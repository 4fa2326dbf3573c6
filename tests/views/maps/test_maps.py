import math
import random
import re
from xml.etree import ElementTree

import pytest

from rules_core.tabletop.geometry import (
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
from rules_views.maps import render

TABLE = Battlefield(48, 36)


def drawn(plan, **options):
    html = render(plan, title="Map", description="Two\n\nlines.", **options)
    return ElementTree.fromstring(html.replace(" data-search-exclude", ""))


def parts(figure, kind):
    return [part for part in figure.find("svg").iter() if kind in part.get("class", "").split()]


def loops(figure, kind):
    """Each run of points in a path, back in inches on TABLE."""
    table = parts(figure, "ts-map-table")[0]
    scale = float(table.get("width")) / TABLE.width
    for run in parts(figure, kind)[0].get("d").split("M")[1:]:
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", run)]
        yield [
            Point((x - float(table.get("x"))) / scale, (y - float(table.get("y"))) / scale)
            for x, y in zip(numbers[::2], numbers[1::2], strict=True)
        ]


def shaded_area(zone):
    return sum(
        (a.x * b.y - b.x * a.y) / 2
        for loop in loops(drawn(Plan(TABLE, (zone,))), "ts-map-zone")
        for a, b in zip(loop, loop[1:] + loop[:1], strict=True)
    )


@pytest.mark.parametrize(
    ("zone", "area"),
    [
        (Zone(Rectangle(0, 0, 12, 6)), 72),
        (Zone(TABLE.area, holes=(Circle(TABLE.centre, 9),) * 2), 48 * 36 - 81 * math.pi),
        (Zone(TABLE.area, holes=(Rectangle(0, 0, 48, 18),)), 48 * 18),
        (Zone(Circle(Point(0, 0), 10)), 25 * math.pi),
    ],
)
def test_a_zone_is_shaded_to_scale_less_its_holes_and_any_overhang(zone, area):
    assert shaded_area(zone) == pytest.approx(area, rel=0.01)


@pytest.mark.parametrize("seed", range(20))
def test_holes_may_overlap_each_other_and_the_edge(seed):
    chance = random.Random(seed)
    holes = tuple(Circle(Point(chance.randint(0, 48), chance.randint(0, 36)), 12) for _ in range(3))
    zone = Zone(Rectangle(4, 6, 40, 30), owner=0, holes=holes)
    samples = (Point(x / 2 + 0.25, y / 2 + 0.25) for x in range(96) for y in range(72))
    assert shaded_area(zone) == pytest.approx(sum(map(zone.contains, samples)) / 4, abs=6)
    for start, end in loops(drawn(Plan(TABLE, (zone,))), "ts-map-hatch"):
        middle = Point((start.x + end.x) / 2, (start.y + end.y) / 2)
        assert all(hole.centre.distance_to(middle) > 11.9 for hole in holes)


def test_lengths_are_given_in_the_chosen_unit():
    plan = Plan(TABLE, dimensions=(Line(Point(0, 9), Point(10, 9)),))
    lengths = [part.text for part in parts(drawn(plan, unit=Unit.CENTIMETRES), "ts-map-length")]
    assert lengths == ["121.9 cm", "91.4 cm", "25.4 cm"]


def test_players_and_markers_differ_without_colour():
    zones = tuple(Zone(TABLE.area, owner=owner) for owner in range(4))
    figure = drawn(Plan(TABLE, zones, tuple(Marker(TABLE.centre, kind=k) for k in MarkerKind)))
    assert len({part.get("d") for part in parts(figure, "ts-map-hatch")}) == 4
    assert len({part.get("d") for part in parts(figure, "ts-map-marker")}) == len(MarkerKind)


def test_a_name_stays_text_and_is_whole_in_the_legend():
    name = '<b>"Rats"</b> & 🐀' * 3
    figure = drawn(Plan(TABLE, (Zone(TABLE.area, owner=1),)), names=["Absent", name])
    assert [key.text for key in figure.findall("ul/li/span")] == [name]
    assert parts(figure, "ts-map-label")[0].text.startswith('<b>"Rats"')


def test_a_map_is_one_line_with_no_ids_to_clash():
    plan = Plan(TABLE, (Zone(TABLE.area, owner=0, holes=(Circle(TABLE.centre, 6),)),))
    assert not re.search(r"\n| id=", render(plan, title="Map", description="Two\n\nlines."))


def test_the_tappable_part_covers_exactly_the_table():
    figure = drawn(Plan(TABLE), unit=Unit.CENTIMETRES, pick=("across", "down"))
    table, pick = parts(figure, "ts-map-table")[0], parts(figure, "ts-map-pick")[0]
    assert all(pick.get(side) == table.get(side) for side in ("x", "y", "width", "height"))
    told = [pick.get(f"data-pick-{key}") for key in ("x", "y", "width", "depth")]
    assert told == ["across", "down", "121.92", "91.44"]


@pytest.mark.parametrize("size", [(12, 12), (12, 144), (144, 12), (144, 144)])
def test_labels_stay_on_the_page_whatever_the_table(size):
    table = Battlefield(*size)
    zones = tuple(Zone(box, "Secure Zone", n) for n, box in enumerate(table.corner_squares(3)))
    figure = drawn(Plan(table, zones))
    _, _, width, height = map(float, figure.find("svg").get("viewBox").split())
    places = {(float(p.get("x")), float(p.get("y"))) for p in parts(figure, "ts-map-label")}
    assert len(places) == 4
    assert all(40 < x < width - 40 and 6 < y < height - 6 for x, y in places)
