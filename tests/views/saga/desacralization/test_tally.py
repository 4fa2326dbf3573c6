from rules_core.rulings import Rulings
from rules_core.saga.desacralization.rulings import MASSACRE_CAPS
from tests.views.screen import Screen

SCENARIO = "saga/desacralization"
# Made up for these tests. The scenario's real caps are unknown.
CAPS = {"3-left": 7, "2-left": 13, "1-left": 19, "0-left": "no limit"}


def started(caps):
    rulings = Rulings().with_choice(MASSACRE_CAPS, caps)
    return Screen("tally", SCENARIO, device_rulings=rulings).submit("start", first_player=0)


def test_without_caps_the_tally_shows_massacre_points_and_asks_once():
    screen = started({}).submit("totals", **{"points-0": 22, "points-1": 12})
    assert screen.scores == ["–", "–"]
    assert "Massacre 22 · cap not set" in screen.text
    assert "Missing: Caps" in screen.text
    assert "Missing: Caps" not in screen.tap("Play without it").text
    assert screen.submit("table-massacre-caps", **CAPS).scores == ["7", "7"]


def test_points_show_before_and_after_the_cap():
    screen = started(CAPS).submit(
        "several-0", **{"count-hero": 1, "count-warrior": 9, "count-unit": 1}
    )
    screen.tap("End Red's turn").tap("End Blue's turn").tap("Failed on marker 1")
    assert screen.scores == ["8", "0"]
    assert "Massacre 10 · cap 8" in screen.text
    assert "−2 Over the cap: cap 8: 3 enemy markers left, 1 failed attack" in screen.text
    for marker in (1, 2, 3):
        screen.tap(f"Destroyed marker {marker}")
    assert "10 VP Massacre 10 · no cap" in screen.text


def test_halved_mercenaries_can_be_finished_off():
    screen = started(CAPS).tap("Halved Mercenaries", 1).tap("Finished off those Mercenaries")
    assert screen.scores == ["0", "2"]
    assert "Finished off" not in screen.text


def test_a_four_gives_each_player_one_last_turn():
    screen = started(CAPS)
    for _ in range(10):
        screen.tap("End ")
    assert "not 7" in screen.submit("last-turn", roll=7).error
    assert "Turn 6: Red" in screen.submit("last-turn", roll=4).text
    assert "No massacre points have been entered" in screen.tap("End ").tap("End ").text
    assert (
        "Blue wins by 3 VP to 0." in screen.submit("totals", **{"points-0": 0, "points-1": 3}).text
    )
