from rules_core.geometry import Unit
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
    text = checked((15.24, 20), unit=Unit.CENTIMETRES).text
    assert "It is 15.2 cm from a short edge, and must be more than M (15.2 cm) away." in text


def test_the_checker_warns_about_earlier_markers_that_are_misplaced_or_unmeasured():
    assert "Marker 1 is not allowed where it is." in checked((6, 7), (24, 13)).text
    assert "and over M + S (10″) from your others" in checked(("", ""), (24, 13)).text


def test_the_checker_refuses_what_cannot_be_drawn():
    assert checked((50, 7)).error == "That is off the table."
    assert "bands would overlap" in checked((8, 7), depth=20).error


def test_one_die_against_raised_armour_needs_a_six_and_two_failed_saves():
    screen = Screen("odds", SCENARIO).send("changed", form="inputs", dice=1, armour=6)
    assert "7.4% to destroy the marker in one melee (exactly 2/27)" in screen.text
