"""Guided set-up from a file's steps."""

import json
from pathlib import Path

import pytest

from rules_core import scenarios
from rules_core.files.battles import read_battle
from rules_core.scenario_files.check import read_file
from rules_views.copies.opening import place
from rules_views.widgets.site import Site
from tests.views.monkey import session
from tests.views.screen import Screen

ROOT = Path(__file__).parents[3]
RAID = (ROOT / "docs" / "examples" / "raid.md").read_text(encoding="utf-8")
FILES = [*(ROOT / "docs" / "examples").glob("*.md"), *(ROOT / "tests/scenario_files").glob("*.md")]


def with_file(text):
    return scenarios.including([read_file(text).book.scenario])


def text_of(name):
    return (ROOT / "tests" / "scenario_files" / f"{name}.md").read_text(encoding="utf-8")


def started(screen):
    return read_battle(screen.tap("Start the battle").change.hand_over.text).state


def raid_up_to_the_watch():
    screen = Screen("setup", "any-game/raid").answer(name_0="Ann", name_1="Bo")
    assert "Bo won the roll-off" in screen.answer(roll_0=2, roll_1=5).text
    assert "Bo: Attacker and Ann: Defender" in screen.answer(player=1).text
    return screen


def test_the_roll_off_settles_the_sides_and_the_battle_has_the_roll():
    with with_file(RAID):
        screen = raid_up_to_the_watch().answer(die_0=6)
        assert "Watch, 6: Forewarned" in screen.text
        battle = started(screen.answer())
    assert battle.names == ("Bo", "Ann")
    assert battle.headline == "Watch, 6"


def test_a_set_up_keeps_its_rules_when_the_file_is_edited():
    with with_file(RAID):
        saved = raid_up_to_the_watch().request.document
    with with_file(RAID.replace("Forewarned", "Alert").replace("rounds = 5", "rounds = 6")):
        screen = Screen("setup", "any-game/raid", document=saved).answer(die_0=6)
        assert "Forewarned" in screen.text
        assert started(screen.answer()).situation == "Round 1 of 5"


def test_a_set_up_opens_where_the_file_never_was():
    with with_file(RAID):
        saved = raid_up_to_the_watch().request.document
    save = place(saved, {})["save"]
    assert (save["widget"], save["scenario"]) == ("setup", "any-game/raid")


def test_what_no_step_covers_is_asked_at_the_end():
    with with_file(text_of("basic-mission")):
        screen = Screen("setup", "grimdark-future/basic-mission").answer()
        while "How many Objective markers?" not in screen.text:
            screen.answer(roll_0=1, roll_1=2, zone=0)
        assert "Place 4 Objective markers, more than 9" in screen.answer(die_0=2).text
        while "Ready to play" not in screen.text:
            screen.answer()
        assert started(screen).setup.markers == {"objective": 4}


def test_a_secret_choice_is_made_alone_and_stays_out_of_the_log():
    rules = 'rounds = 1\n[choice.plan]\nsecret = true\noptions = ["Hide", "Run"]'
    with with_file(f"# Spies\n```toml\n{rules}\n```"):
        screen = Screen("setup", "any-game/spies").answer()
        assert "Pass the phone to Red" in screen.text
        assert "Pass the phone to Blue" in screen.answer().answer(picked="hide").text
        assert "Hide" not in screen.text
        battle = started(screen.answer().answer(picked="run"))
    assert battle.headline == "Blue chose in secret (Plan)"


def test_a_battle_says_when_the_file_has_changed_under_it():
    with with_file(RAID):
        screen = Screen("tally", "any-game/raid").submit("start")
        assert "keeps the rules" not in screen.text
    with with_file(RAID.replace("rounds = 5", "rounds = 6")):
        assert "keeps the rules that it began with" in screen.send("").text


def test_a_guest_links_to_no_page_that_the_site_lacks():
    site = Site("../", address="https://example.org/", guest="dice/toll")
    assert site.link("dice/toll/index", "win") == "../device/?scenario=dice/toll#win"
    assert site.public_link("dice/toll/play", "battle=x") == "https://example.org/games/#battle=x"


@pytest.mark.parametrize("path", sorted(FILES), ids=lambda path: path.stem)
def test_any_use_of_any_files_set_up_reaches_a_battle(path):
    scenario = read_file(path.read_bytes()).book.scenario
    with scenarios.including([scenario]):
        replies = (json.loads(each[1]) for each in session("setup", scenario.id, "", 1, 400))
        battle = next(reply["hand_over"] for reply in replies if "hand_over" in reply)
    assert read_battle(battle["text"]).state.scenario.id == scenario.id
