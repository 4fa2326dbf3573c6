"""What every tally does, shown with The Four Corners."""

import json
import re
from dataclasses import replace

import pytest

from rules_core import files, scenarios
from rules_core.battle.house_events import Adjusted
from rules_core.files.battles import read_battle
from rules_core.rulings import Rulings
from rules_views.widgets.messages import DamagedSaveError
from rules_views.widgets.protocol import answer
from rules_views.widgets.site import Site
from tests.saves import SAMPLES
from tests.views.screen import Screen

SCENARIO = "necromunda/four-corners"


def started(**request):
    return Screen("tally", SCENARIO, **request).submit("start", players=2)


def end_rounds(screen, last):
    for number in range(1, last + 1):
        screen.submit(f"end-{number}")
    return screen


def test_five_gangs_are_refused_beside_the_field():
    screen = Screen("tally", SCENARIO).submit("start", players=5)
    assert 'id="ts-tally-start-players-error"' in screen.html
    assert screen.change.save is None


def test_a_refused_form_keeps_what_was_typed():
    typed = {"name-0": "Iron Kin", "rating-0": "lots"}
    screen = Screen("tally", SCENARIO).submit("start", players=2, **typed)
    assert screen.error == "'lots' is not a whole number."
    assert 'value="Iron Kin"' in screen.html


def test_a_spent_button_is_disabled_with_the_reason():
    screen = started().tap("Held Blue's corner")
    assert screen.scores == ["1", "0"]
    assert re.search(
        r"disabled[^>]*><span>Held Blue&#39;s corner</span><small> Already", screen.html
    )


def test_a_fighter_is_named_only_on_earning_something():
    screen = started().tap("Wounded Blue").tap("Wounded Blue")
    assert "Who earned" not in screen.text
    screen.tap("Wounded Blue").send("name-fighter", form="fighter-2", fighter="Grub")
    assert "Grub: 1 XP" in screen.text
    screen.tap("Took out a Leader").send("name-fighter", "Grub", form="fighter-3")
    assert "Grub: 5 XP" in screen.text
    assert "Who earned" not in screen.text


def test_the_end_of_a_round_asks_about_whoever_began_it_in_a_corner():
    screen = started()
    assert "Same fighter still there" not in screen.text
    screen.submit("began-1", in_corner="1-0")
    assert "Same fighter still there" in screen.text
    assert screen.submit("end-1", corners="1-0").scores == ["0", "1"]
    assert screen.tap("Undo").scores == ["0", "0"]
    assert "Round 1 began with Blue in Red's corner" in screen.text


def test_dice_left_blank_are_rolled_and_typed_ones_are_kept():
    screen = end_rounds(started(), 6).submit("truce-7", "roll", **{"rolls-0": 4})
    rolls = read_battle(screen.request.document).events[-1].rolls
    assert rolls[0] == 4
    assert rolls[1] in range(1, 7)


def test_a_seven_on_a_d6_changes_nothing():
    screen = end_rounds(started(), 6)
    before = screen.request.document
    screen.submit("truce-7", **{"rolls-0": 7, "rolls-1": 3})
    assert (screen.error, screen.request.document) == ("A D6 shows 1 to 6, not 7.", before)


def test_undo_and_redo_retrace_every_kind_of_edit():
    screen = started()
    texts = [screen.request.document]
    for label in ("Wounded Blue", "Wounded Red", "Remove", "Held Red"):
        screen.tap(label, nth=-1)
        texts.append((screen.tap("Remove it") if label == "Remove" else screen).request.document)
    for text in reversed(texts[:-1]):
        assert screen.tap("Undo").request.document == text
    for text in texts[1:]:
        assert screen.tap("Redo").request.document == text


def test_an_entry_can_be_corrected_in_place():
    screen = end_rounds(started().tap("Wounded Blue"), 2)
    screen.tap("Correct", nth=-1).tap("Wounded Red").tap("Correct it")
    assert screen.scores == ["0", "1"]
    assert "Round 3" in screen.text


def test_undo_forgets_its_edits_once_another_tab_has_changed_the_battle():
    mine = started().tap("Wounded Blue").tap("Wounded Blue").tap("Undo")
    theirs = Screen("tally", SCENARIO, document=mine.request.document).tap("Wounded Red")
    mine.request = replace(mine.request, document=theirs.request.document)
    assert mine.send("redo").error == "There is nothing to redo."


def test_an_adjustment_needs_a_note_and_closing_time_is_labelled():
    screen = started().submit("adjust", by=1, currency="vp", amount="+2")
    assert screen.error == "Why: fill this in."
    screen.submit("adjust", by=1, currency="vp", amount="+2", note="Painted").tap("Score it now")
    for words in ("Blue wins with 2 VP.", "+2 Manual adjustment: Painted", "by a house rule"):
        assert words in screen.text


def test_a_battle_keeps_the_rulings_it_began_with():
    screen = started(device_rulings=Rulings({"takedown-xp": {"leader": 9}}))
    screen.request = replace(screen.request, device_rulings=Rulings())
    assert "+9 Enemy taken out" in screen.tap("Took out a Leader").text


@pytest.mark.parametrize("scenario", scenarios.ids())
def test_names_stay_text_in_every_tally(scenario):
    document = (SAMPLES / f"{scenario.replace('/', '-')}.json").read_text(encoding="utf-8")
    name = read_battle(document).state.names[0]
    screen = Screen("tally", scenario, document=document.replace(f'"{name}"', '"<img src=x>"'))
    while read_battle(screen.request.document).entries:
        assert "&lt;img src=x&gt;" in screen.html
        assert "<img" not in screen.html
        screen.send("undo")


def test_without_an_address_a_battle_is_shared_as_a_code():
    screen = started(site=Site(from_disk=True)).tap("Wounded Blue").tap("Share")
    (code,) = re.findall(r'data-qr="([^"]*)"', screen.html)
    assert ":" not in code
    assert Screen("tally", SCENARIO).send("open", form="paste", code=code).scores == ["1", "0"]


def test_a_150_event_game_fits_one_qr_code():
    screen = Screen("tally", SCENARIO, site=Site(address="https://example.org/tableside/"))
    screen.submit("start", players=4)
    for number in range(150):
        fighter = f"Fighter {number * 7919 % 40}"
        event = (
            f'{{"type":"enemy-taken-out","by":{number % 4},"enemy":"other","fighter":"{fighter}"}}'
        )
        screen.send("event", event)
    (link,) = re.findall(r'data-qr="([^"]*)"', screen.tap("Share").html)
    assert len(read_battle(files.unpack(link)).entries) == 150
    assert len(link) <= 2953  # The largest QR code.


def test_a_damaged_save_is_reported_for_setting_aside():
    with pytest.raises(DamagedSaveError, match="cut off"):
        Screen("tally", SCENARIO, document=started().request.document[:90])


ASKED = {"widget": "tally", "scenario": "necromunda/four-corners", "variant": "", "site": {}}
ASKED |= {"store_rulings": {}, "device_rulings": None, "unit": None}


def test_the_new_end_of_a_save_makes_the_whole_save():
    battle = read_battle((SAMPLES / "necromunda-four-corners.json").read_bytes()).rewound(0)
    notes = [Adjusted(0, 1, f"Zoë{'🎲' * n}") for n in range(30)]
    battle = battle.extended(notes).known_as("0" * 16)
    undo = ASKED | {"action": "undo"}
    line, _, text = answer(f"{json.dumps(undo)}\n{battle.dumps()}").partition("\n")
    ends = []
    for length in reversed(range(29)):
        known = json.loads(line)["known"]
        line, _, end = answer(json.dumps(undo | {"known": known})).partition("\n")
        units = text.encode("utf-16-le")
        text = units[: len(units) - 2 * json.loads(line)["cut"]].decode("utf-16-le") + end
        assert text == battle.rewound(length).dumps()
        ends.append(end)
    assert "format" not in ends[0]
    assert json.loads(answer(json.dumps(undo | {"known": known}))) == {"is_unknown": True}


def test_a_tap_leaves_out_closed_folds_and_answers_beside_the_json():
    text = (SAMPLES / "necromunda-four-corners.json").read_text(encoding="utf-8")
    asked = ASKED | {"folded": ["ts-tally-history"]}
    line, _, undone = answer(f"{json.dumps(asked | {'action': 'undo'})}\n{text}").partition("\n")
    assert read_battle(undone).events == read_battle(text).events[:-1]
    assert "Correct entry" not in json.loads(line)["html"]
    assert "Correct entry" in json.loads(answer(f"{json.dumps(asked)}\n{undone}"))["html"]
