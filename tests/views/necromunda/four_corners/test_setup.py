import json

import pytest

from rules_core.files.battles import read_battle
from tests.saves import SAMPLES
from tests.views.screen import Screen

SCENARIO = "necromunda/four-corners"
SAMPLE = SAMPLES / "necromunda-four-corners-setup.json"


def answer(screen, value="", **typed):
    done = len(json.loads(screen.request.document or '{"events": []}')["events"])
    typed = {name.replace("_", "-"): text for name, text in typed.items()}
    return screen.submit(f"step-{done}", value, seed=done, **typed)


def up_to_the_ratings():
    """Priority is W, X, Y, Z, which is not the order they were named in."""
    screen = answer(Screen("setup", SCENARIO), players=4)
    answer(screen, name_0="Z", name_1="X", name_2="W", name_3="Y")
    assert "Each zone 12″ square" in screen.text
    answer(screen)
    assert "X and Y rolled the same" in answer(screen, roll_0=1, roll_1=4, roll_2=6, roll_3=4).text
    assert "W, then X, then Y, then Z: place 1 large" in answer(screen, roll_1=5, roll_3=2).text
    answer(answer(answer(screen)), rolling=[1])
    assert "X must place 3 pieces" in answer(screen, roll_1=3).text
    answer(answer(screen), first=2, second=5)
    assert "Y chooses" in screen.text
    answer(screen, choice=2, roll=3)
    return answer(answer(answer(screen), deck=15), rank_and_file=5)


def test_the_set_up_seats_each_gang_and_hands_names_and_ratings_to_the_tally():
    screen = answer(up_to_the_ratings(), rating_0=1000, rating_1=900, rating_2=950, rating_3=990)
    assert "X is the Underdog" in screen.text
    answer(answer(screen))
    assert "W won Priority" in screen.text
    for seat in ("W has Corner 3", "X has Corner 1", "Y has Corner 4", "Z has Corner 2"):
        assert seat in screen.text
    battle = read_battle(screen.tap("Start the battle").change.hand_over.text).state
    assert (battle.names, battle.setup.underdogs) == (("Z", "X", "W", "Y"), (1,))


def test_one_rating_needs_all_the_others():
    assert "X must have a rating too" in answer(up_to_the_ratings(), rating_0=1000).error


@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_a_group_with_no_dice_reaches_the_first_turn(gangs):
    screen = answer(Screen("setup", SCENARIO), players=gangs)
    for _ in range(30):
        if "Ready to play" in screen.text:
            break
        choice = 2 if 'name="choice" value="2"' in screen.html else 1
        assert not answer(screen, "roll", choice=choice).error
    assert screen.text.count("has Corner") == gangs
    assert "Start the battle" in screen.text


def test_a_set_up_saved_in_the_first_format_still_opens():
    screen = Screen("setup", SCENARIO, document=SAMPLE.read_text(encoding="utf-8"))
    assert "W won Priority" in screen.text
    assert "Y has Corner 4" in screen.text
