"""A battle carries its rules, and keeps its secrets."""

import json

import pytest

from rules_core import Currency, FormatError, RuleError, read_battle, without_secrets
from rules_core.files.handouts import read_handout
from rules_core.scenario_files import examples
from rules_core.scenario_files.check import read_file
from tableside.cli import main
from tests.saves import SAMPLES, SCENARIO_LINK
from tests.written import TEXTS, book_from, game, on_the_site, points

BATTLE = SAMPLES / "scenario-file-battle.json"
SECRET = """
rounds = 1
choice.plan = { secret = true, options = ["Ambush", "Bribe"] }
score.bribed = { when = "game-end", auto = "plan.bribe", vp = 2 }
"""


def first_worked_game(text):
    report = read_file(text)
    return examples.played(report.book, report.rules.example[0])


def test_a_save_keeps_its_score_when_the_file_is_edited_or_removed():
    text = TEXTS["raid"].replace("Supply Raid", "Edited").replace('id = "raid"', "")
    saved = first_worked_game(text).dumps()
    edited = book_from(text.replace("vp = 3", "vp = 30").partition("## Worked")[0]).scenario
    with on_the_site(edited):
        assert points(read_battle(saved).state) == [6, 7]
    assert points(read_battle(saved).state) == [6, 7]


def test_the_stored_file_still_gives_its_worked_game():
    log = first_worked_game((SAMPLES / "scenario-file.md").read_bytes())
    assert log.state.awards == read_battle(BATTLE.read_bytes()).state.awards


def test_the_stored_battle_opens_with_its_score():
    battle = read_battle(BATTLE.read_bytes()).state
    assert (points(battle), battle.verdict.reason) == ([9, 4], "Red wins with 9 VP. Rout.")
    assert [battle.total(player, Currency("gold")) for player in (0, 1)] == [70, 0]


def test_the_stored_change_of_initiative_still_counts():
    # A round's first turn pays 1 and its second 2. Had Red started both, it would be 2 to 4.
    battle = read_battle((SAMPLES / "scenario-file-initiative.json").read_bytes()).state
    assert points(battle) == [3, 3]


def test_the_stored_link_still_gives_its_scenario():
    handout = read_handout(SCENARIO_LINK.read_text())
    assert (handout.edited, handout.is_whole) == (1_798_300_000, True)
    assert handout.text.startswith("# The Ford\n\nCross before the héron does.")
    assert book_from(handout.text).scenario.id == "rivers/the-ford"


def test_the_score_command_needs_no_scenario_file(capsys):
    assert main(["score", str(BATTLE), "--json"]) == 0
    players = json.loads(capsys.readouterr().out)["players"]
    assert [(each["vp"], each["outcome"]) for each in players] == [(9, "win"), (4, "loss")]
    assert main(["score", str(BATTLE)]) == 0
    assert "Red wins with 9 VP." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "needs a newer Tableside"),
        ({"novelty": 1}, "`novelty`"),
        ({"title": "Another"}, "The rules inside are for any-game/another"),
        ({"title": "Four Corners", "game": "Malifaux"}, "Tableside's own"),
    ],
)
def test_rules_that_cannot_be_trusted_are_refused(change, cause):
    saved = json.loads(BATTLE.read_bytes())
    with pytest.raises(FormatError, match=cause):
        read_battle(json.dumps(saved | {"rules": saved["rules"] | change}))


def test_a_link_is_the_same_whichever_secret_was_chosen():
    logs = [game(SECRET, f"Red chooses plan {plan}") for plan in ("Ambush", "Bribe")]
    assert logs[0].dumps() != logs[1].dumps()
    assert without_secrets(logs[0]).dumps() == without_secrets(logs[1]).dumps()
    assert logs[0].state.headline == logs[1].state.headline == "Red chose in secret (Plan)"
    assert logs[0].state.score_card(0) == logs[1].state.score_card(0)


def test_a_link_has_what_was_revealed_but_not_what_was_chosen_before_it():
    plays = ("Red chooses plan Ambush", "Red chooses plan Bribe", "Blue chooses plan Ambush")
    linked = without_secrets(game(SECRET, *plays, "Red reveals plan"))
    assert [(each.by, each.options) for each in linked.events[:-1]] == [(0, ("bribe",))]
    assert points(without_secrets(game(SECRET, *plays, "end round")).state) == [2, 0]


def test_a_battle_with_an_entry_that_corrected_scoring_refuses_opens_whole():
    """Red's second pass, the third roll, had paid nothing. It wins before Blue rolls."""
    text = (SAMPLES / "scenario-file-corrected.json").read_text("utf-8")
    log = read_battle(text)
    assert log.dumps() == text
    assert (log.state.verdict.winner, log.state.victory_points(0)) == (0, 5)
    assert log.entries[3].description.startswith("Not counted (scored)")
    assert "no longer allows entry 4" in log.state.caveat()
    mended = log.spliced(0, 1).state
    assert (mended.finished, mended.caveat()) == (False, "")
    with pytest.raises(RuleError, match="Event 4"):
        read_battle(log.known_as("").dumps())
