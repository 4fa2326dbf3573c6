import pytest

from rules_core.rulings import Rulings
from rules_core.rulings_file import read_sheet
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
    assert receiver.request.rulings.choices["corner-award"] == "once-in-total"
    assert receiver.tap("Undo").request.device_rulings == own
