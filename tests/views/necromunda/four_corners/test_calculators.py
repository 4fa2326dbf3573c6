import pytest

from rules_core.necromunda.four_corners.rulings import CORNER_NUMBERING
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Unit
from tests.views.screen import Screen

SCENARIO = "necromunda/four-corners"
READING_ORDER = Rulings().flipped(CORNER_NUMBERING)


def zone_size(unit=Unit.INCHES, **typed):
    screen = Screen("zone-size", SCENARIO, unit=unit)
    return screen.send("changed", form="inputs", **{"gangs": 2, **typed})


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ({"gangs": 3}, "Battlefield 36″ × 36″ Each zone 9″ square Each relic 4.5″"),
        ({"width": "30"}, "Battlefield 30″ × 30″ Each zone 7.5″ square"),
        ({"depth": "4 ft"}, "Battlefield 48″ × 48″ Each zone 12″ square"),
        ({"width": 72, "depth": 48}, "Battlefield 48″ × 48″ Each zone 12″ square"),
        ({"width": 72, "depth": 48, "whole-table": 1}, "Battlefield 72″ × 48″ Each zone 12″"),
        ({"width": 120, "unit": Unit.CENTIMETRES}, "Battlefield 120 cm × 120 cm Each zone 30 cm"),
        ({"width": 365.8, "depth": 30.5, "unit": Unit.CENTIMETRES}, "Each zone 7.6 cm"),
    ],
)
def test_zones_are_a_quarter_of_the_table_that_the_group_has(typed, answer):
    assert answer in zone_size(**typed).text


@pytest.mark.parametrize(
    ("field", "typed"), [("gangs", 5), ("width", -36), ("width", 0), ("depth", 200), ("depth", "x")]
)
def test_an_impossible_table_is_refused_at_its_field_and_the_answer_stays(field, typed):
    screen = zone_size(**{field: typed})
    assert f'inputs-{field}-error"' in screen.html
    assert "Battlefield 24″ × 24″" in screen.text


def first_roll(names, **request):
    screen = Screen("corner-draw", SCENARIO, **request)
    return screen.submit("first", names=names, first=2, second=5)


def test_the_draw_tells_each_step_under_the_stores_numbering():
    screen = first_roll("W\r\nX\r\n\r\nY\r\nZ\r\n", store_rulings=READING_ORDER)
    assert (
        "W rolled 2 then 5, and got Corner 3 (bottom left). "
        "X got Corner 2 (top right), diagonally opposite. "
        "Y named Corner 1 and rolled 3, so got the other one, Corner 4 (bottom right). "
        "Z got what is left, Corner 1 (top left)."
    ) in screen.submit("third", choice=1, roll=3).text


def test_two_gangs_need_no_third_roll_and_drawing_again_keeps_their_names():
    screen = first_roll("<b>Rats</b>, Iron Kin")
    assert "The corners are drawn" in screen.text
    assert "<b>" not in screen.html
    assert "<b>Rats</b> Iron Kin" in screen.tap("Draw again").text


@pytest.mark.parametrize(
    ("names", "message"),
    [("A\nB\nC\nD\nE", "not 5"), ("A", "not 1"), ("Rats\nrats", "twice"), ("A\n" + "B" * 61, "60")],
)
def test_the_draw_refuses_a_list_of_gangs_that_cannot_play(names, message):
    screen = first_roll(names)
    assert message in screen.error
    assert 'first-names-error"' in screen.html


def test_a_second_tap_cannot_roll_the_third_gang_again():
    screen = first_roll("A\nB\nC").submit("third", choice=2, roll=4)
    assert "C has Corner 2" in screen.submit("third", choice=2, roll=1).text
