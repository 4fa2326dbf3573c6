import re

import pytest

from rules_core.tabletop.geometry import Unit
from tests.views.screen import Screen

SCENARIO = "saga/desacralization"


def checked(*spots, unit=Unit.INCHES, width="48 in", depth="36 in"):
    typed = {"marker": len(spots), "width": width, "depth": depth}
    for number, (along, out) in enumerate(spots, 1):
        typed |= {f"along-{number}": along, f"out-{number}": out}
    return Screen("marker-check", SCENARIO, unit=unit).send("changed", form="inputs", **typed)


def test_the_checker_opens_on_a_legal_layout():
    assert "Marker 3 is legal there" in Screen("marker-check", SCENARIO).text


def test_the_checker_names_the_limit_in_the_readers_unit():
    assert "It is 10″ from your marker 1" in checked((16, 7), (24, 13)).text
    text = checked((15, 20), unit=Unit.CENTIMETRES).text
    assert "It is 15 cm from a short edge, and must be more than M (15 cm) away." in text


def test_the_checker_warns_about_earlier_markers_that_are_misplaced_or_unmeasured():
    assert "Marker 1 is not allowed where it is." in checked((6, 7), (24, 13)).text
    assert "and over M + S (10″) from your others" in checked(("", ""), (24, 13)).text


def test_the_checker_refuses_what_cannot_be_drawn():
    assert checked((50, 7)).error == "That is off the table."
    assert "bands would overlap" in checked((8, 7), depth=20).error


def test_one_die_against_raised_armour_needs_a_six_and_two_failed_saves():
    screen = Screen("odds", SCENARIO).send("changed", form="inputs", dice=1, armour=6)
    assert "7.4% to destroy the marker in one melee (exactly 2/27)" in screen.text


@pytest.mark.parametrize(
    ("spots", "legal"),
    [
        ([(15.1, 15.1)], True),
        ([(20, 15)], False),
        ([(20, 30.1), (45.1, 30.1)], True),
        ([(20, 30.1), (45, 30.1)], False),
        ([(20, 20), (60, 30)], False),
        ([(20, 20), (60, 31), (104.9, 40.1)], True),
        ([(20, 20), (60, 31), (100, 40)], False),
    ],
)
def test_metric_sticks_are_10_15_and_30_cm(spots, legal):
    text = checked(*spots, unit=Unit.CENTIMETRES, width=120, depth=90).text
    assert ("is legal there" in text, "is not allowed there" in text) == (legal, not legal)


@pytest.mark.parametrize("spot", [(50, 7), (8, ""), ("eight", 7)])
def test_a_refused_position_is_never_also_called_legal(spot):
    screen = checked(spot)
    assert screen.error
    assert "is legal there" not in screen.text


@pytest.mark.parametrize(
    ("centimetres", "in_inches"), [("120", "≈47.24"), ("121.92", "48"), ("100.25", "100.25 cm")]
)
def test_switching_units_shows_a_short_length_and_never_changes_it(centimetres, in_inches):
    def width():
        return re.search(r'name="width"[^>]* value="([^"]*)"', screen.html)[1]

    screen = checked((20, 20), unit=Unit.CENTIMETRES, width=centimetres)
    stored = screen.request.memory["typed"]["width"]
    screen.send("unit", "in")
    assert width() == in_inches
    screen.send("changed", form="inputs", width=width(), depth=36, marker=1)
    assert screen.request.memory["typed"]["width"] == stored
    screen.send("unit", "cm")
    assert width() == centimetres
