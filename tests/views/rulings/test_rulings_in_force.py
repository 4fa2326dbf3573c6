"""One set of rulings: what a device stores, and what set-ups and battles make of it."""

import json
from dataclasses import replace

import pytest

from rules_core.rulings import Rulings
from rules_views.rulings import device as device_rulings
from tests.views.screen import Screen

SAGA, FOUR_CORNERS = "saga/desacralization", "necromunda/four-corners"


def sheet(**fields):
    return json.dumps({"format": 1, "kind": "rulings", **fields})


def on_device(stored, store=None, widget="rulings", scenario=""):
    sent = {"widget": widget, "scenario": scenario, "device_rulings": stored}
    fields = device_rulings.from_host({**sent, "store_rulings": store or {}})
    return Screen(widget, scenario, **fields)


def kept(screen):
    return device_rulings.for_host(screen.change, screen.request)["device_rulings"]


def under(screen, choices):
    screen.request = replace(screen.request, device_rulings=Rulings(choices))
    return screen.send("")


def test_after_opening_a_shared_sheet_a_phone_still_gets_the_stores_next_update():
    store = {"massacre-caps": {"3-left": 6, "2-left": 12}}
    sender = on_device(sheet(changes={"massacre-caps": {"3-left": 7}}), store)
    file = sender.send("download").change.download.text.encode()
    stored = kept(on_device(None, store).send("open", file=file))
    assert json.loads(stored)["changes"] == {"massacre-caps": {"3-left": 7}}
    update = {"massacre-caps": {"3-left": 6, "2-left": 14}, "underdog-tie": "nobody"}
    assert on_device(stored, update).request.rulings.choices == {
        "massacre-caps": {"3-left": 7, "2-left": 14},
        "underdog-tie": "nobody",
    }


def test_a_cell_that_a_device_blanks_stays_blank_there_and_wherever_it_is_shared():
    store = {"round-limit": {"last-round": 6}}
    stored = kept(on_device(None, store).send("changed", form="round-limit", **{"last-round": ""}))
    sender = on_device(stored, store)
    file = sender.send("download").change.download.text.encode()
    for screen in (sender, on_device(None, store).send("open", file=file)):
        assert screen.request.rulings.choices["round-limit"] == {}


def test_a_table_stored_by_the_first_release_stands_whole():
    stored = sheet(rulings={"massacre-caps": {"3-left": 7}})
    screen = on_device(stored, {"massacre-caps": {"3-left": 6, "2-left": 12}})
    assert screen.request.rulings.choices == {"massacre-caps": {"3-left": 7}}


@pytest.mark.parametrize("field", ["rulings", "changes"])
def test_what_is_not_understood_has_no_effect_and_outlasts_edits_and_resets(field):
    strange = {"newer-game": [1], "underdog-tie": "dice-off", "takedown-xp": {"brute": 4}}
    stored = strange | {"corner-award": "once-per-enemy", "takedown-xp": {"brute": 4, "merc": 5}}
    screen = on_device(sheet(**{field: stored}))
    assert screen.request.rulings.choices == {
        "corner-award": "once-per-enemy",
        "takedown-xp": {"merc": 5},
    }
    edited = kept(screen.send("changed", form="centre-line", choice="within"))
    assert json.loads(edited)["changes"] == stored | {"centre-line": "within"}
    assert json.loads(kept(screen.tap("Reset all")))["changes"] == strange


def test_an_opened_sheet_says_what_it_could_not_use_and_leaves_other_games_alone():
    file = sheet(rulings={"corner-award": "once-per-enemy", "corner-awrd": 1}).encode()
    screen = on_device(sheet(changes={"centre-line": "within"})).send("open", file=file)
    assert "corner-awrd" in screen.text
    assert screen.request.rulings.choices == {
        "centre-line": "within",
        "corner-award": "once-per-enemy",
    }
    nothing = sheet(rulings={"corner-awrd": 1}).encode()
    assert "not a known ruling" in screen.send("open", file=nothing).error


def test_the_device_forgets_a_cap_that_is_undone_and_learns_the_next():
    screen = Screen("tally", SAGA).submit("start", first_player=0)
    screen.submit("table-massacre-caps", **{"3-left": 1}).tap("Undo")
    assert screen.request.device_rulings.choices == {}
    screen.submit("table-massacre-caps", **{"3-left": 10})
    screen.tap("New battle").submit("start", first_player=0)
    assert screen.submit("totals", **{"points-0": 22, "points-1": 4}).scores == ["10", "4"]


def test_undoing_a_cap_leaves_one_that_the_sheet_has_gained_since():
    screen = Screen("tally", SAGA).submit("start", first_player=0)
    screen.submit("table-massacre-caps", **{"3-left": 1})
    under(screen, {"massacre-caps": {"3-left": 8}}).tap("Undo")
    assert screen.request.device_rulings.choices == {"massacre-caps": {"3-left": 8}}


def saga_set_up(*terrain, **choices):
    screen = under(Screen("setup", SAGA), choices).answer(width=48, depth=36).answer(first=0)
    for piece in terrain:
        screen.answer(terrain=piece)
    assert not screen.error
    return screen


def finished(screen):
    while "Start the battle" not in screen.text:
        assert not screen.answer(terrain="none", units_0=4, units_1=4).error
    return screen


def test_a_battle_takes_the_rulings_in_force_when_it_starts():
    screen = finished(saga_set_up(**{"massacre-caps": {"3-left": 10}}))
    under(screen, {"massacre-caps": {"3-left": 6}})
    assert "rulings have changed" not in screen.text
    tally = Screen("tally", SAGA, document=screen.tap("Start the battle").change.hand_over.text)
    assert tally.submit("totals", **{"points-0": 22, "points-1": 4}).scores == ["6", "4"]
    assert "rulings have changed" not in under(screen, {"terrain-limits": {"wood": 0}}).text


def test_an_answer_that_a_new_ruling_forbids_is_named_and_can_be_given_again():
    screen = under(saga_set_up("small-field", "small-field"), {"terrain-limits": {"field": 1}})
    assert "Most terrain pieces of each type" in screen.text
    assert "Your answer to step 4 is no longer allowed" in screen.text
    screen.tap("Go back to step 4")
    assert "Step 4" in screen.text
    assert "small-field" not in screen.html
    assert "rulings have changed" not in screen.text


def test_players_may_carry_on_past_a_forbidden_answer_and_still_get_the_new_rulings():
    screen = under(saga_set_up("small-field", "small-field"), {"terrain-limits": {"field": 1}})
    assert "no longer allowed" in finished(screen).text
    battle = json.loads(screen.tap("Start the battle").change.hand_over.text)
    assert battle["rulings"]["terrain-limits"]["field"] == 1


def test_a_set_up_says_which_finished_step_looks_different_under_a_new_ruling():
    screen = Screen("setup", FOUR_CORNERS).answer(players=2).answer().answer()
    under(screen, {"corner-numbering": "reading-order"})
    assert "Corner numbers. That affects step 3 (Mark out the battlefield)" in screen.text
    assert "3 at the bottom left" in screen.tap("Go back to step 3").text


def test_a_briefing_made_under_other_rulings_names_them_and_sets_up_under_the_devices():
    screen = Screen("generator", "necromunda/open-hive-war")
    screen.submit("start", width=36, depth=36, deployment=10, objective=3, peril=1)
    assert "Which side of the distance" in under(screen, {"centre-line": "within"}).text
    set_up = json.loads(screen.tap("Set it up").change.hand_over.text)
    assert set_up["rulings"]["centre-line"] == "within"
