import pytest

from rules_core.files.rulings import read_sheet
from rules_core.rulings import Rulings
from tests.views.screen import Screen


def test_the_device_keeps_only_what_differs_from_the_stores_sheet():
    screen = Screen("rulings", store_rulings=Rulings({"corner-award": "once-per-enemy"}))
    screen.send("changed", form="corner-award", choice="once-in-total")
    assert screen.request.device_rulings.choices == {"corner-award": "once-in-total"}
    screen.send("changed", form="corner-award", choice="once-per-enemy")
    assert screen.request.device_rulings.choices == {}


def test_a_preset_fills_its_table():
    screen = Screen("rulings").send("preset", "1", form="takedown-xp")
    assert "Leader: 3; Bounty Hunter: 2; Champion: 3; Merc: 2; Anyone else: 2." in screen.text


@pytest.mark.parametrize(("typed", "cause"), [("x", "not a whole number"), ("-1", "from 1 to 99")])
def test_a_bad_number_changes_nothing(typed, cause):
    screen = Screen("rulings").send("changed", form="round-limit", **{"last-round": typed})
    assert cause in screen.error
    assert screen.change.device_rulings is None


def test_a_sheet_travels_whole_from_any_page_and_opening_one_can_be_undone():
    baked = Rulings({"underdog-tie": "nobody"})
    sender = Screen("rulings", "saga/desacralization", store_rulings=baked)
    text = sender.send("download").change.download.text
    assert read_sheet(text).choices["underdog-tie"] == "nobody"
    own = Rulings({"corner-award": "once-per-enemy"})
    receiver = Screen("rulings", device_rulings=own).send("open", file=text.encode())
    assert receiver.request.rulings.choices == {"underdog-tie": "nobody"}
    assert receiver.tap("Undo").request.device_rulings.choices == own.choices


def test_reset_on_a_play_page_leaves_other_games_alone():
    own = Rulings({"corner-award": "once-per-enemy", "massacre-caps": {"3-left": 6}})
    screen = Screen("rulings", "saga/desacralization", device_rulings=own).tap("Reset all")
    assert screen.request.device_rulings.choices == {"corner-award": "once-per-enemy"}
    assert screen.tap("Undo").request.device_rulings.choices == own.choices


def test_a_bad_cell_is_pointed_out_and_the_others_are_kept():
    typed = {"3-left": "six", "2-left": "12", "1-left": "", "0-left": "no limit"}
    screen = Screen("rulings").send("changed", form="massacre-caps", **typed)
    caps = {"2-left": 12, "0-left": "no limit"}
    assert screen.request.device_rulings.choices == {"massacre-caps": caps}
    assert "not a whole number" in screen.text
    assert 'value="six"' in screen.html


def test_a_change_is_marked_and_can_follow_the_store_again():
    store = Rulings({"round-limit": {"last-round": 6}})
    own = Rulings({"round-limit": {"last-round": 8}, "underdog-tie": "nobody"})
    screen = Screen("rulings", store_rulings=store, device_rulings=own)
    assert screen.text.count("Changed on this device") == 2
    assert "The store’s: Last round: 6." in screen.text
    assert screen.tap("Follow the store", 1).request.rulings.choices == {
        "round-limit": {"last-round": 6},
        "underdog-tie": "nobody",
    }
