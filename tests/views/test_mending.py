"""Adding, correcting and removing entries, and changing the players."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from rules_core import scenarios
from rules_core.battle.consequences import consequences
from rules_core.battle.corrections import AS_RECORDED, instead_of
from rules_core.battle.house_events import TimeCalled
from rules_core.battle.moves import Ask, moves_in
from rules_core.battle.random_play import random_battle, random_setup
from rules_core.files.battles import read_battle
from rules_core.log import Edit
from rules_core.scenario_files.check import read_file
from rules_views.mending import players
from rules_views.tallies.recording import on_offer
from tests.views.screen import Screen

ID = "0123456789abcdef"
ROOT = Path(__file__).parents[2]
CORNERS, MALIFAUX = "necromunda/four-corners", "malifaux/four-corners"
ROUND, WOUND = {"type": "round-ended"}, {"type": "relic-wounded", "by": 0, "target": 1}
CREWS = [{"name": name, "scheme": n} for name, n in (("Guild", 2), ("Bayou", 3), ("Ten", 6))]


def opened(scenario, *events, players=({"name": "Red"}, {"name": "Blue"})):
    saved = {"format": 1, "scenario": scenario, "players": players, "events": events}
    return Screen("tally", scenario, document=read_battle(json.dumps(saved)).known_as(ID).dumps())


def entry(screen, action, number):
    key = re.search(rf'data-action="{action}" value="({number - 1}:\d+)"', screen.html)[1]
    return screen.send(action, key)


def lines(screen):
    return [each.description for each in read_battle(screen.request.document).entries]


def in_another_tab(screen):
    return Screen("tally", screen.request.scenario, document=screen.request.document)


def catch_up(screen, other):
    screen.request = replace(screen.request, document=other.request.document)
    return screen


def test_a_forgotten_event_goes_before_the_end_of_its_round_and_can_be_undone():
    screen = opened(CORNERS, ROUND, ROUND)
    before = screen.request.document
    screen.tap("Add a forgotten event")
    assert "Before entry 2: Round 2 ended" in screen.text
    screen.tap("1").tap("Wounded Blue")
    assert "Red 0 → 1 VP" in screen.text
    assert screen.request.document == before
    assert screen.tap("Add it").scores == ["1", "0"]
    assert lines(screen)[1:] == ["Round 1 ended", "Round 2 ended"]
    assert screen.tap("Undo").request.document == before


def test_the_preview_says_who_loses_first_blood():
    screen = opened(CORNERS, ROUND, {"type": "enemy-taken-out", "by": 1, "enemy": "other"})
    entry(screen, "add", 1).tap("Took out a fighter")
    assert re.search("Red \\+1 XP : First Blood.*Entry 2: .*Blue −1 XP : First Blood", screen.text)


def test_the_preview_says_which_scheme_a_later_entry_now_scores():
    scored = [{"type": "scheme-scored", "by": 0, "next": n} for n in (1, 4)]
    screen = opened(
        MALIFAUX, scored[0], {"type": "turn-ended", "quarters": [0] * 3}, scored[1], players=CREWS
    )
    was = lines(screen)[2]
    entry(screen, "remove", 1)
    assert f"Entry 3: {was} Becomes: {lines(screen)[0].partition(',')[0]}, and" in screen.text


def test_correct_opens_with_the_recorded_answers():
    ends = [{"type": "turn-ended", "quarters": each} for each in ([2, 0, 3], [0, 0, 0])]
    screen = entry(opened(MALIFAUX, *ends, players=CREWS), "correct", 1)
    assert re.findall(r'name="quarters-\d" value="(\d)" checked', screen.html) == ["2", "0", "3"]
    screen.submit("end-1", **{"quarters-0": 2, "quarters-1": 1, "quarters-2": 3})
    assert screen.tap("Correct it").scores == ["1", "1", "1"]


def test_back_from_a_preview_keeps_the_answers_that_were_given():
    ended = {"type": "turn-ended", "quarters": [2, 0, 3]}
    screen = entry(opened(MALIFAUX, ended, players=CREWS), "correct", 1)
    screen.submit("end-1", **{"quarters-0": 1, "quarters-1": 1, "quarters-2": 0}).tap("Back")
    for shown in (screen.html, screen.send("").html):
        assert re.findall(r'name="quarters-\d" value="(\d)" checked', shown) == ["1", "1", "0"]


def test_correct_opens_on_the_recorded_gang_and_keeps_its_fighter():
    gangs = [{"name": name} for name in "ABC"]
    kill = {"type": "enemy-taken-out", "by": 2, "enemy": "other", "fighter": "Grub"}
    screen = entry(opened(CORNERS, kill, players=gangs), "correct", 1)
    assert "Took out a fighter As recorded" in screen.text
    assert "Grub: 4 XP" in screen.tap("Took out a Leader").tap("Correct it").text
    entry(screen, "correct", 1).submit("recorded-fighter", fighter="Grubb").tap("Correct it")
    assert "Grubb: 4 XP" in screen.text


def test_entries_that_become_illegal_are_named_and_dropped_together():
    screen = opened(CORNERS, *[ROUND] * 6, {"type": "truce", "rolls": [3, 3]})
    before = screen.request.document
    entry(screen, "remove", 1)
    assert "dropped: Entry 7: Truce: Red rolled 3; Blue rolled 3" in screen.text
    assert len(lines(screen.tap("Remove it and drop 1 entry"))) == 5
    assert screen.tap("Undo").request.document == before


def test_a_preview_is_void_once_another_tab_has_edited_the_entries_under_it():
    mine = entry(opened(CORNERS, WOUND, WOUND, ROUND), "remove", 1)
    theirs = entry(in_another_tab(mine), "remove", 1).tap("Remove it")
    catch_up(mine, theirs).tap("Remove it")
    assert mine.request.document == theirs.request.document
    assert "edited in another tab" in mine.text
    assert mine.tap("Back to the battle").scores == ["1", "0"]


def test_a_preview_is_shown_again_once_another_tab_has_played_on():
    mine = entry(opened(CORNERS, WOUND, ROUND), "remove", 1)
    catch_up(mine, in_another_tab(mine).tap("Wounded Blue")).tap("Remove it")
    assert mine.change.save is None
    assert "Red 2 → 1 VP" in mine.text
    assert mine.tap("Remove it").scores == ["1", "0"]


def renamed(screen, *names, **more):
    typed = {f"name-{at}": name for at, name in enumerate(names)}
    return screen.tap("Change names").submit("rename", **typed, **more)


def test_a_misspelt_name_is_put_right_and_the_score_stays():
    screen = opened(CORNERS, WOUND, players=[{"name": "Rust Chior"}, {"name": "Tin Saints"}])
    renamed(screen, "Rust Choir", "Tin Saints")
    assert (screen.scores, screen.change.save.title) == (["1", "0"], "Rust Choir v Tin Saints")
    assert "Chior" not in screen.html + screen.request.document
    assert screen.tap("Undo").change.save.title == "Rust Chior v Tin Saints"
    assert screen.tap("Redo").change.save.title == "Rust Choir v Tin Saints"


def test_swapping_names_leaves_fighters_and_notes_alone():
    kill = {"type": "enemy-taken-out", "by": 0, "enemy": "other", "fighter": "Red"}
    screen = opened(CORNERS, kill, {"type": "adjusted", "by": 0, "amount": 2, "note": "Blue"})
    before = read_battle(screen.request.document)
    after = read_battle(renamed(screen, "Blue", "Red").request.document)
    assert (after.state.names, after.events) == (("Blue", "Red"), before.events)


def test_a_clashing_name_is_refused_beside_its_field():
    screen = renamed(opened(CORNERS, WOUND), "Red", "red")
    assert 'id="ts-tally-rename-name-1-error"' in screen.html


def test_new_ratings_show_who_becomes_the_underdog():
    gangs = [{"name": "Red", "rating": 900}, {"name": "Blue", "rating": 1000}]
    screen = opened(CORNERS, {"type": "time-called"}, players=gangs)
    renamed(screen, "Rust", "Blue", **{"rating-0": 1100, "rating-1": 1000})
    assert "Rust −1 Reputation : Underdog Blue +1 Reputation : Underdog" in screen.text
    assert '"name":"Rust","rating":1100' in screen.tap("Change them").request.document


FILES = {path.stem: path for path in (ROOT / "docs" / "examples").glob("*.md")}
FILES |= {path.stem: path for path in (ROOT / "tests" / "scenario_files").glob("*.md")}
SCENARIOS = [*scenarios.ids(), *sorted(FILES)]


def random_logs(name):
    scenario = (
        read_file(FILES[name].read_bytes()).book.scenario if name in FILES else scenarios.find(name)
    )
    for seed in range(4):
        chance = Random(seed)
        yield random_battle(random_setup(scenario, chance), chance, 30, house=True)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_correction_left_as_it_opens_changes_nothing(scenario):
    for log in random_logs(scenario):
        for event, battle in zip(log.events, log.states(), strict=False):
            moves = list(moves_in(instead_of(event, battle, [*on_offer(battle)])))
            forms = [move for move in moves if isinstance(move, Ask) and move.given is not None]
            is_a_button = any(
                move.event_type == event.type and not move.questions(battle)
                if isinstance(move, Ask)
                else move.detail == AS_RECORDED
                for move in moves
            )
            assert forms or is_a_button, event
            for form in forms:
                shown = {name: each.default for name, each in form.questions(battle).items()}
                assert [each.to_json() for each in form.events(shown, battle)] == [event.to_json()]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_removal_gives_what_its_preview_showed_and_reverses(scenario):
    for log in random_logs(scenario):
        for index in range(0, len(log.entries), 3):
            outcome = consequences(log, Edit(index, 1))
            after = outcome.edit.applied(log, read_battle)
            assert after.dumps() == outcome.after.dumps()
            assert outcome.edit.reverse(log).applied(after, read_battle).dumps() == log.dumps()
            shifts = [
                *outcome.own,
                *outcome.overall,
                *(s for a in outcome.affected for s in a.shifts),
            ]
            if not outcome.dropped:
                paid = [sum(a.amount for a in each.state.awards) for each in (log, after)]
                assert sum(shift.amount for shift in shifts) == paid[1] - paid[0]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_renaming_a_finished_battle_changes_only_its_names(scenario):
    log = next(random_logs(scenario))
    log = log if log.state.stage not in TimeCalled.stages else log.play(TimeCalled())
    log = log.known_as(ID)
    form = players.form(log.state)
    typed = form.write({field.name: field.default for field in form.fields})
    with scenarios.including([log.state.scenario]):
        screen = Screen("tally", log.state.setup.scenario, document=log.dumps())
        screen.tap("Change names").submit("rename", **typed | {"name-0": "<Zoë>"})
    assert screen.request.document == log.dumps().replace(
        f'"players":[{{"name":"{log.state.name(0)}"', '"players":[{"name":"<Zoë>"'
    )


def test_a_final_count_that_only_repeated_the_flags_follows_their_correction():
    screen = opened("necromunda/tourney").tap("Grabbed their flag").tap("Posted their flag")
    screen.tap("Score it now").submit("final-count", **{"flag_stands-0": 0, "flag_stands-1": 0})
    assert screen.scores != ["1", "1"]
    assert "Correct it" in entry(screen, "correct", 4).text
    entry(screen.tap("Cancel"), "remove", 1).tap("Remove ")
    assert screen.scores == ["1", "1"]


def test_a_round_with_no_new_losses_follows_a_correction_of_the_earlier_count():
    gangs = [{"name": name, "crew": 8} for name in ("Red", "Blue")]
    lesson = {"players": gangs, "objective": 6, "deployment": 10, "peril": 1}
    saved = json.dumps({"format": 1, "scenario": "necromunda/open-hive-war", **lesson})
    screen = Screen("tally", "necromunda/open-hive-war", document=read_battle(saved).dumps())
    screen.submit("end-1", casualties=2).submit("end-2", casualties=2)
    entry(screen, "correct", 1).submit("end-1", casualties=3).tap("Correct it")
    assert screen.scores[0] == "3"


def test_removing_a_coup_de_grace_lowers_the_count():
    gangs = [{"name": "Red", "crew": 8, "loot": 7}, {"name": "Blue", "crew": 8}]
    setup = {"players": gangs, "objective": 9, "deployment": 10, "peril": 1}
    saved = json.dumps({"format": 1, "scenario": "necromunda/open-hive-war", **setup})
    screen = Screen("tally", "necromunda/open-hive-war", document=read_battle(saved).dumps())
    for _ in range(3):
        screen.tap("Show Red's Loot").tap("Count a Coup de Grace")
    assert "Red scored their Loot" in screen.text
    entry(screen, "remove", 1).tap("Remove ")
    assert read_battle(screen.request.document).state.scored_loot(0) is None
    assert "This is number 3 of 3" in screen.tap("Show Red's Loot").text
