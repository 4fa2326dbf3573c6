import re

import pytest

from rules_core import files
from rules_core.files.battles import read_battle
from rules_core.necromunda.open_hive_war.battle import SECRET, WAITING
from rules_core.necromunda.open_hive_war.briefing import read_briefing
from rules_core.necromunda.open_hive_war.loot import LOOT
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Unit
from tests.saves import SAMPLES
from tests.views.screen import Screen

SCENARIO = "necromunda/open-hive-war"


def generated(seed=0, request=None, **typed):
    typed = {"width": 36, "depth": 36, "avoid": "yes", **typed}
    return Screen("generator", SCENARIO, **request or {}).submit("start", seed=seed, **typed)


def briefing(screen):
    return read_briefing(screen.request.document).state


def setting_up(generator):
    return Screen("setup", SCENARIO, document=generator.tap("Set it up").change.hand_over.text)


def answer(screen, value="", **typed):
    screen.submit(re.search(r'data-form="(step-\d+)"', screen.html)[1], value, **typed)
    assert screen.error == ""
    return screen


def test_one_tap_gives_a_whole_briefing_that_hides_the_loot():
    screen = generated()
    assert all(name in screen.text for name in briefing(screen).title.split(", "))
    assert "Crew limit 12 fighters" in screen.text
    assert screen.html.split('class="ts-steps"')[1].split("</ol>")[0].count("<li>") == 11
    assert not [loot for loot in LOOT if loot.name in screen.text]
    held = LOOT[briefing(screen).loot[1] - 1]
    assert f"Gang 2's Loot: {held.name}" in screen.tap("Show Gang 2's Loot").text
    assert screen.change.private


def test_typed_dice_are_kept_and_a_broken_pairing_is_warned_of():
    screen = generated(deployment=7, objective=9, peril=2)
    assert "King of the Hive may be broken when played with Ambush." in screen.text
    assert "from 1 to 12, not 13" in generated(peril=13).error


def test_a_battle_that_does_not_fit_the_table_says_why_and_cannot_be_set_up():
    screen = generated(width=30, depth=30, objective=12)
    assert "Crew limit 8" in screen.text
    assert "Tunnel Clash cannot be set up on this table" in screen.text
    assert "Re-roll it, or change the table" in screen.tap("Set it up").error
    small = generated(request={"unit": Unit.CENTIMETRES}, width=60, depth=60, deployment=9)
    assert "Sniping Range needs a table with a side over 61 cm." in small.text


def test_locked_parts_survive_a_re_roll_and_a_re_roll_can_be_undone():
    screen = generated(objective=4).send("lock", "objective").send("lock", "loot")
    first = briefing(screen)
    drawn = [briefing(screen.send("re-roll", seed=seed)) for seed in range(30)]
    assert {(each.rolls.objective, each.loot) for each in drawn} == {(4, first.loot)}
    assert {each.rolls.deployment for each in drawn} == {4, 9, 10, 12}
    assert briefing(screen.tap("Undo")) == drawn[-2]


def test_re_rolling_one_part_changes_that_part_alone():
    screen = generated()
    for seed in range(20):
        before, after = briefing(screen), briefing(screen.send("re-roll", "peril", seed=seed))
        assert after.peril != before.peril
        assert (after.objective, after.deployment) == (before.objective, before.deployment)


def test_a_link_reproduces_the_briefing_and_its_rulings_without_the_loot():
    store = {"device_rulings": Rulings({"centre-line": "within"})}
    screen = generated(request=store, width=48, deployment=10).send("re-roll", "loot")
    code = re.search(r'data-qr="([^"]+)"', screen.tap("Share").html)[1]
    assert "loot" not in files.unpack(code)
    other = Screen("generator", SCENARIO).send("open", code)
    assert (briefing(other).rolls, briefing(other).loot) == (briefing(screen).rolls, (None, None))
    assert "within 6″ of the centre line" in other.text
    assert "at least 6″ from the centre line" in other.tap("Use this device’s").text


def test_the_set_up_carries_everything_into_the_battle_and_redraws_impossible_loot():
    generator = generated(width=30, depth=48, deployment=11, objective=9, peril=12)
    screen = setting_up(generator.submit("loot-0", loot=1).submit("loot-1", loot=2))
    answer(screen, **{"name-0": "Rats", "name-1": "Saints", "rating-0": 1000, "rating-1": 1299})
    answer(answer(screen, **{"roll-0": 5, "roll-1": 2}), role="defend")
    assert "The Attacker is Saints" in screen.text
    answer(answer(screen))
    assert "from 1 to 8, not 9" in screen.submit("step-5", **{"crew-0": 9}).error
    answer(screen, leader="yes", champion="yes", **{"crew-0": 7})
    answer(screen, champion="yes", **{"crew-1": 8})
    answer(screen, **{"reserves-0": 4, "reserves-1": 5})
    assert "Rats to draw Loot" in screen.text
    assert "The Hit" not in screen.text
    assert "Sabotage" not in answer(screen, **{"loot-0": 5}).text
    assert "Rats may choose 4 Tactics cards. Saints may choose 2 Tactics cards." in screen.text
    assert "Rats' Loot: Sabotage" in screen.tap("Show Rats' Loot").text
    answer(answer(answer(screen)), **{"roll-0": 3, "roll-1": 1})
    assert "Rats must give a Flesh Wound to 3 random fighters." in screen.text
    battle = read_battle(answer(screen).tap("Start the battle").change.hand_over.text).state
    assert (battle.names, battle.attacker, WAITING.each(battle)) == (("Rats", "Saints"), 1, (4, 5))
    assert [secret.loot.name for secret in SECRET.each(battle)] == ["Sabotage", "The Challenge"]
    assert (battle.objective.name, battle.setup.depth) == ("King of the Hive", 48)


@pytest.mark.parametrize("seed", range(12))
def test_any_random_battle_can_be_set_up_to_the_end(seed):
    screen = Screen("setup", SCENARIO).send("begin", seed=seed)
    typed = {"role": "attack", "crew-0": 6, "crew-1": 3, "reserves-0": 3, "reserves-1": 2}
    for step in range(25):
        if "Ready to play" not in screen.text:
            answer(screen, "roll", seed=100 * seed + step, **typed)
    battle = read_battle(screen.tap("Start the battle").change.hand_over.text).state
    assert not [secret for secret in SECRET.each(battle) if secret.loot.roll in (1, 2, 8)]


def test_the_sample_briefing_and_set_up_still_open():
    file = (SAMPLES / "necromunda-open-hive-war-briefing.json").read_bytes()
    screen = Screen("generator", SCENARIO).send("open", file=file)
    assert briefing(screen).title == "Dome Rush, Rush ’Em, Hive Critters"
    file = (SAMPLES / "necromunda-open-hive-war-setup.json").read_bytes()
    assert "Ready to play" in Screen("setup", SCENARIO).send("open", file=file).text


def test_no_reserves_arrive_before_round_two():
    screen = Screen("odds", SCENARIO, "reserves")
    assert "Round 1: 0 " in screen.text
    assert "Round 2: 2 " in screen.text
