"""What every scenario's set-up and battle screen do alike."""

import json
import re

import pytest

from rules_core.files.battles import read_battle
from rules_core.necromunda.open_hive_war.perils import plague_victims
from rules_views.tallies.names import short_names
from tests.saves import SAMPLES
from tests.views.screen import Screen

CORNERS = "necromunda/four-corners"


@pytest.mark.parametrize(
    ("scenario", "steps"),
    [(CORNERS, 14), ("necromunda/tourney", 10), ("malifaux/four-corners", 15)],
)
def test_a_set_up_says_how_long_it_is(scenario, steps):
    assert f"Step 1 of {steps}" in Screen("setup", scenario).text


def test_undo_keeps_every_answer_that_it_takes_back():
    screen = Screen("setup", CORNERS).answer(players=2).answer(name_0="Kin").answer(width=30)
    assert 'value="Kin"' in screen.tap("Undo").tap("Undo").html
    assert 'value="30"' in screen.answer(name_0="Kin").html


def test_skipping_stops_at_a_question_and_is_undone_at_once():
    screen = Screen("setup", CORNERS).answer(players=2).answer().answer().answer(roll_0=1, roll_1=2)
    assert "Skip to step 8" in screen.text
    assert "Step 8 of 14 Draw the corners" in screen.answer("skip").text
    assert "Step 5 of 14" in screen.tap("Undo").text


def test_a_chosen_scheme_shows_its_text():
    screen = Screen("tally", "malifaux/four-corners")
    notes = re.findall(r'ts-note">([^<]*)', screen.html)
    assert len(notes) == 3
    assert "Interact" in notes[0]


def test_priority_orders_the_reserves_for_one_round():
    screen = Screen("tally", CORNERS).submit("start", players=3)
    screen.submit("priority-1", **{"order-0": 2, "order-1": 2, "order-2": 1})
    assert "one place" in screen.error
    screen.submit("priority-1", **{"order-0": 2, "order-1": 0, "order-2": 1})
    assert "Priority: Green" in screen.text
    assert "in priority order: Green, then Red, then Blue." in screen.text
    assert "Record Priority" in screen.submit("end-1").text


def test_a_stored_priority_changes_no_score():
    saved = json.loads((SAMPLES / "necromunda-four-corners.json").read_bytes())
    before = read_battle(json.dumps(saved)).state
    saved["events"].insert(0, {"type": "priority-settled", "order": list(before.players)[::-1]})
    after = read_battle(json.dumps(saved)).state
    assert list(map(after.score_card, after.players)) == list(map(before.score_card, after.players))


def test_long_names_lose_the_start_that_they_share():
    names = ("The Iron Skulls of Dust Falls", "The Iron Skulls of Sump City", "Red", "Reds")
    assert short_names(names) == ("…Dust Falls", "…Sump City", "Red", "Reds")


def test_the_plague_cannot_wound_more_fighters_than_a_crew_has():
    assert [plague_victims(3, crew) for crew in (2, 8)] == [2, 3]
