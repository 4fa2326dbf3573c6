import re

from rules_core.files.battles import read_battle
from tests.saves import SAMPLES
from tests.views.screen import Screen

SCENARIO = "saga/desacralization"
SAMPLE = SAMPLES / "saga-desacralization-setup.json"


def named():
    return Screen("setup", SCENARIO).answer(name_0="Ulf", name_1="Aed", width=48, depth=36)


def titles(screen, *answers):
    """The title of each step, as it is answered."""
    for typed in answers:
        screen.answer(**typed)
        assert not screen.error
        yield re.split(r" \(|\. Step|\. Ready", screen.change.announce)[0]


def finished():
    screen = named().answer(first="roll-off").answer(roll_0=3, roll_1=3).answer(roll_0=1, roll_1=6)
    picks = [{"terrain": key} for key in ("large-wood", "small-marsh", "small-ruins", "none")]
    spots = [(1, 8, 7), (1, 8, 7), (2, 24, 13), (2, "", ""), (3, 40, 17), (3, 24, 17)]
    markers = [{f"along-{n}": along, f"out-{n}": out} for n, along, out in spots]
    answers = [*picks, {}, {}, {}, *markers, {"units-0": 7, "units-1": 6}, {}, {}, {}]
    return screen, list(titles(screen, *answers))


def test_each_step_names_the_player_whose_turn_it_is():
    screen, steps = finished()
    assert steps == [
        *(f"{name} picks terrain" for name in ("Ulf", "Aed", "Ulf", "Aed")),
        *(f"{name} places terrain" for name in ("Aed", "Ulf", "Ulf")),
        *(f"{name} places marker {number}" for number in (1, 2, 3) for name in ("Ulf", "Aed")),
        "How many units?",
        "Aed deploys 4 units",
        "Ulf deploys 6 units",
        "Aed deploys 3 units",
    ]
    battle = read_battle(screen.tap("Start the battle").change.hand_over.text).state
    assert (battle.names, battle.active) == (("Ulf", "Aed"), 1)


def test_terrain_that_cannot_be_picked_is_explained():
    screen = named().answer(first=0).answer(terrain="small-ruins")
    assert "No small ruins. The table's limit is 1." in screen.text
    assert screen.answer(terrain="small-ruins").error


def test_an_illegal_marker_is_refused_and_an_enemy_marker_is_no_obstacle():
    screen = named().answer(first=0).answer(terrain="none").answer(terrain="none")
    assert screen.answer(along_1=6, out_1=7).error
    assert "It is 6″ from a short edge" in screen.text
    assert screen.answer(along_1=24).error == "Give both distances, or neither."
    assert screen.answer(along_1=24, out_1=37).error == "That is off the table."
    assert (
        "Aed places marker 2"
        in screen.answer(along_1=24, out_1=17).answer(along_1=24, out_1=17).text
    )


def test_the_sample_set_up_still_opens():
    assert "Aed will go first" in Screen("setup", SCENARIO, document=SAMPLE.read_text()).text


def test_a_marker_placed_with_metric_sticks_stays_legal_on_a_phone_that_shows_inches():
    screen = named().answer(first=0).answer(terrain="none").answer(terrain="none")
    assert screen.answer(along_1="15.1 cm", out_1="15.1 cm").error
    assert not screen.send("unit", "cm").answer(along_1=15.1, out_1=15.1).error
    assert "M (15 cm) from your edge" in screen.text
    assert "Step 6" in Screen("setup", SCENARIO, document=screen.request.document + " ").text
