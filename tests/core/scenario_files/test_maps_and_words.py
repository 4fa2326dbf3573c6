"""A scenario file's map, and its formulas in words."""

import pytest

from rules_core.errors import RuleError
from rules_core.scenario_files import layout
from rules_core.scenario_files.check import check_file, read_file
from rules_core.tabletop.geometry import Battlefield, Circle, Point, Rectangle
from rules_views.maps.outlines import hatching
from rules_views.scenario_files.table_maps import table_map


def text(body, top="players = [1, 2, 3, 4]"):
    return f"# Test\n\n```toml\n{top}\ntable = [48, 36]\nrounds = 1\n{body}\n```\n"


def book(*parts):
    report = read_file(text(*parts))
    assert report.problems == []
    return report.book


def shapes(zones, players):
    plan = layout.plan(book(f"map.zones = {{ {zones} }}").rules, players)
    assert [zone.owner for zone in plan.zones] == list(range(players))
    return [tuple(vars(zone.shape).values()) for zone in plan.zones]


@pytest.mark.parametrize(
    ("zones", "players", "expected"),
    [
        ('layout = "edges", size = 6', 1, [(0, 0, 48, 6)]),
        ('layout = "edges", size = 6', 2, [(0, 0, 48, 6), (0, 30, 48, 6)]),
        ('layout = "edges", size = 6, edges = "short"', 2, [(0, 0, 6, 36), (42, 0, 6, 36)]),
        ('layout = "edges", size = 6', 3, [(6, 0, 36, 6), (42, 6, 6, 24), (6, 30, 36, 6)]),
        ('layout = "corners", size = 9', 2, [(0, 0, 9, 9), (39, 27, 9, 9)]),
        ('layout = "halves", size = 3', 2, [(0, 0, 48, 15), (0, 21, 48, 15)]),
        ('layout = "halves"', 3, [(0, 0, 24, 18), (24, 0, 24, 18), (24, 18, 24, 18)]),
        ('layout = "quarters", size = 4', 2, [(0, 0, 20, 14), (28, 22, 20, 14)]),
    ],
)
def test_each_player_gets_a_zone(zones, players, expected):
    assert shapes(zones, players) == expected


def test_single_zones_go_to_their_sides():
    raid = book(
        """map.zones = [
          { layout = "circle", size = 6, side = "Defender" },
          { layout = "ring", size = 15, side = "Attacker" },
          { layout = "rectangle", size = [8, 4], at = [10, 10] },
        ]""",
        'sides = ["Defender", "Attacker"]\nplayers = [2, 3]',
    )
    circle, ring, rectangle = layout.plan(raid.rules, 3).zones
    assert (circle.shape, circle.owner) == (Circle(Point(24, 18), 6), 0)
    assert (ring.label, ring.contains(Point(1, 1)), ring.contains(Point(24, 4))) == (
        "Attacker",
        True,
        False,
    )
    assert (rectangle.shape, rectangle.owner) == (Rectangle(6, 8, 8, 4), None)


def test_hatching_stays_out_of_a_polygons_notch():
    notched = (
        'map.zones = { layout = "polygon", points = [[0,0], [30,0], [30,20], [15,5], [0,20]] }'
    )
    (zone,) = layout.plan(book(notched).rules, 2).zones
    assert "M0.0 10.0 10.0 10.0M20.0 10.0 30.0 10.0" in hatching(zone.shape, (), 0, 10)


def test_markers_are_numbered_as_the_tally_names_them():
    gates = book('map.markers = { name = "Gate", at = [[12, 18], [36, 18]] }')
    assert all(f">{name}<" in table_map(gates, 2) for name in ("Gate 1", "Gate 2", "Gate"))
    moved = layout.plan(gates.rules, 2, Battlefield(24, 24)).markers
    assert [marker.at for marker in moved] == [Point(6, 12), Point(18, 12)]


def test_a_table_that_is_too_small_is_refused():
    rules = book('map.zones = { layout = "edges", size = 12 }').rules
    with pytest.raises(RuleError, match="too small"):
        layout.plan(rules, 2, Battlefield(20, 20))


def test_check_warns_of_what_is_off_the_table_with_its_line():
    body = """[[map.zones]]
layout = "corners"
size = 30
[[map.zones]]
layout = "rectangle"
size = [60, 4]
[[map.markers]]
name = "Gate"
at = [[18, 40]]"""
    warnings = check_file(text(body)).warnings
    assert [(each.line, each.message.split(",")[0]) for each in warnings] == [
        (8, "These zones overlap"),
        (11, "This zone is partly or wholly off the table"),
        (15, "The Gate at [18"),
    ]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ('vp = "2d6 * 10"', "2D6 × 10 VP."),
        (
            'count = "Loot"\nvp = "ceil(count / 2)"',
            "VP equal to the count ÷ 2, rounded up, counting “Loot”.",
        ),
        ('vp = "5 - (heat - 1)"', "VP equal to 5 − (your Heat − 1)."),
        (
            'vp = 1\nif = "not seen and heat < enemy(heat)"',
            "If you are not marked “Seen” and your Heat is less than your opponent’s Heat: 1 VP.",
        ),
        (
            'vp = 1\nif = "seen or heat and vp >= 2"',
            "If you are marked “Seen” or (your Heat is not 0 and your VP is at least 2): 1 VP.",
        ),
        (
            'count = "Loot"\nvp = "if(seen, 1, 2)"',
            "VP equal to (1 if you are marked “Seen”, otherwise 2) each, counting “Loot”.",
        ),
    ],
)
def test_a_formula_is_read_out_in_words(keys, said):
    rules = book(f"[track.heat]\n[status.seen]\n[score.thing]\n{keys}", "players = 2").rule_for
    assert rules["thing"].text == said
