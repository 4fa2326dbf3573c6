import random
import re

import pytest

from rules_core import files
from rules_core.files.battles import read_battle
from rules_core.necromunda.open_hive_war.battle import SECRET, WAITING
from rules_core.necromunda.open_hive_war.loot import LOOT
from tests.views.screen import Screen

SCENARIO = "necromunda/open-hive-war"
SNEAK_ATTACK, AMBUSH, STAND_OFF, WITH_RESERVES = 6, 7, 10, 11


def started(objective, deployment=STAND_OFF, peril=1, **request):
    parts = {"deployment": deployment, "objective": objective, "peril": peril, "attacker": 0}
    screen = Screen("tally", SCENARIO, **request)
    return screen.submit("start", **parts, **{"crew-0": 8, "crew-1": 7})


def ended(screen, **answers):
    """Choices that are not given keep what the form shows."""
    form = re.search(r'data-form="(end-\d+)".*?</form>', screen.html)
    shown = dict(re.findall(r'name="([\w-]+)" value="(\w+)" checked', form[0]))
    shown |= dict(re.findall(r'name="(casualties)" type="text" value="(\d+)"', form[0]))
    screen.submit(form[1], **(shown | answers))
    assert screen.error == ""
    return screen


def holding(loot):
    return started(9).submit("loot-0", loot=loot)


@pytest.mark.parametrize(
    ("objective", "answers", "result"),
    [
        (1, {"burned-1": 1}, "Blue wins Burn Them Out in round 4"),
        (2, {"met_by": 0}, "Red wins Critter Hunt in round 4"),
        (3, {"wiped_out": 0}, "Blue wins as the last gang left after round 1"),
        (4, {"casualties": 6}, "Blue wins Escape the Dome after round 1"),
        (5, {}, "Blue wins Survival of the Meanest in round 9"),
        (6, {"casualties": 4}, "Red wins A Lesson in Pain in round 1"),
        (7, {"met_by": 1}, "Blue wins Turf War in round 3"),
        (8, {"met_by": 0}, "Red wins Killbox in round 3"),
        (9, {"met_by": 1}, "Blue wins King of the Hive in round 4"),
        (10, {"control-0": 0, "control-1": 0}, "Red wins Rush ’Em in round 4"),
        (11, {"met_by": 0}, "Red wins Flank ’Em in round 4"),
        (12, {"met_by": 1}, "Blue wins Tunnel Clash in round 4"),
    ],
)
def test_every_objective_can_be_played_to_its_win_and_rewards(objective, answers, result):
    screen = started(objective)
    for _ in range(9):
        if not screen.change.save.finished:
            ended(screen, **answers)
    assert result in screen.text
    for gang in (0, 1):
        screen.submit(f"rewards-{gang}", "roll")
    if objective == 3:
        screen.submit("fighters-1", took_part=7, on_table=2)
        assert "9 XP" in screen.text
    assert (screen.error, read_battle(screen.change.save.text).state.caveat()) == ("", "")


def test_a_sneak_attack_asks_about_markers_only_from_the_round_after_the_alarm():
    screen = ended(ended(started(9, SNEAK_ATTACK)))
    assert "By the 2023 rulebook it goes up" in screen.text
    assert "Who controls" not in screen.tap("The Alarm goes up").text
    assert "Who controls the marker?" in ended(screen).text


def test_reserves_are_rolled_for_from_round_two():
    screen = started(9, SNEAK_ATTACK)
    assert "reserves arrive" not in screen.text
    ended(screen).submit("reinforce-2", **{"roll-0": 3, "roll-1": 1})
    assert re.findall(r"(\d) in reserve", screen.text) == ["1", "3"]


def test_the_end_phase_recalls_the_critters():
    assert "of round 1 Close Hive Critters: Move every critter" in started(9, peril=4).text


def test_the_screen_and_the_link_are_the_same_whatever_loot_is_held():
    def public(loot):
        screen = holding(loot)
        return screen.html, screen.change.announce, screen.tap("Share").html

    assert len({public(loot.roll) for loot in LOOT}) == 1


def test_a_peek_shows_one_gangs_loot_until_the_next_action():
    screen = holding(6).submit("loot-1", loot=1).tap("Show Red's Loot")
    assert screen.change.private
    assert "Settle a Score" in screen.text
    assert "The Hit" not in re.sub("<select.*?</select>", "", screen.html)
    screen.submit("target-0", target="<b>Vex</b>")
    assert "Vex" not in screen.html
    assert "The fighter: <b>Vex</b>." in screen.tap("Show Red's Loot").text
    assert "Red scored their Loot, Settle a Score (<b>Vex</b>)" in screen.tap("We met").text


def test_a_random_target_is_any_enemy_but_the_leader():
    places = set()
    for seed in random.Random(1).sample(range(10**6), 40):
        screen = holding(6).submit("place-0", "roll", seed=seed)
        places.add(SECRET.of(read_battle(screen.request.document).state, 0).target.split()[1])
    assert places == set("123456")


def test_the_third_coup_de_grace_scores_the_loot():
    screen = holding(7)
    for _ in range(3):
        assert "Finish Them Off" not in screen.text
        screen.tap("Show Red's Loot").tap("Count a Coup de Grace")
    assert "Red scored their Loot, Finish Them Off" in screen.text
    assert "40 credits" in screen.submit("rewards-0", **{"credits-loot-0": 4}).text


def test_a_battle_opened_from_a_link_lets_each_player_enter_their_loot_again():
    code = re.search(r'data-qr="([^"]+)"', holding(1).tap("Share").html)[1]
    assert "loot" not in files.unpack(code)
    screen = Screen("tally", SCENARIO).send("open", code).tap("Show Red's Loot")
    assert "not on this device" in screen.text
    screen.submit("loot-0", loot=1).tap("Show Red's Loot").tap("We met")
    assert "Red scored their Loot, The Hit" in screen.text


def test_the_package_goes_to_the_centre_only_when_the_enemy_zone_has_no_edge():
    screen = started(9, AMBUSH).submit("loot-0", loot=11).submit("loot-1", loot=11)
    assert "head for the centre" in screen.tap("Show Red's Loot").text
    assert "head for an edge in their zone" in screen.tap("Show Blue's Loot").text


def offered_as_wiped_out(screen):
    return re.findall(r'name="wiped_out" value="(\d)"', screen.html)


def test_dice_typed_for_reserves_are_recorded_by_ending_the_round():
    screen = ended(ended(started(9, SNEAK_ATTACK)), **{"roll-0": 3, "roll-1": 1})
    assert re.findall(r"(\d) in reserve", screen.text) == ["1", "3"]
    assert "Round 2 ended: Red brought on 3 reserves; Blue brought on 1 reserve" in screen.text


def test_a_win_is_checked_before_reserves_arrive():
    screen = ended(ended(started(8, WITH_RESERVES)), **{"roll-0": 1, "roll-1": 1})
    ended(screen, met_by=0, **{"roll-0": 3, "roll-1": 3})
    assert "Red wins Killbox in round 3" in screen.text
    assert WAITING.each(read_battle(screen.request.document).state) == (3, 3)


def test_a_wipe_out_is_offered_only_once_the_reserves_can_all_have_arrived():
    # Each gang holds back 4, and a D3 a round arrive from the end of round 2.
    screen = started(9, WITH_RESERVES)
    assert "Red and Blue cannot be wiped out yet" in screen.text
    assert offered_as_wiped_out(ended(screen)) == []
    assert offered_as_wiped_out(ended(screen, **{"roll-0": 3, "roll-1": 1})) == []
    assert offered_as_wiped_out(ended(screen, **{"roll-0": 1, "roll-1": 2})) == ["0"]
    assert offered_as_wiped_out(ended(screen)) == ["0", "1"]


def test_a_saved_wipe_out_that_came_too_soon_still_opens():
    saved = started(9, WITH_RESERVES).request.document
    saved = saved.replace('"events":[', '"events":[{"type":"round-ended","wiped_out":[1]}')
    assert read_battle(saved).state.verdict.winner == 0


def test_share_says_when_a_link_leaves_loot_out():
    assert "leaves out" not in started(9).tap("Share").text
    screen = holding(7).tap("Show Red's Loot").tap("Count a Coup de Grace").tap("Share")
    assert "leaves out what is still secret" in screen.text
    assert "leaves out" not in holding(1).tap("Show Red's Loot").tap("We met").tap("Share").text
