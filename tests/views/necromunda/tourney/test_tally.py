import re

import pytest

from rules_core.necromunda.tourney.rulings import EXTRA_ROUND
from rules_core.rulings import DEFAULT_RULINGS
from tests.views.screen import Screen

RED, BLUE = 0, 1
AT_HOME = {"secure_zones-0-0": 5, "secure_zones-1-1": 5, "flag_zones-0-0": 3, "flag_zones-1-1": 3}
FLAGS_HOME = {"flag_stands-0": RED, "flag_stands-1": BLUE}


def started(rulings=DEFAULT_RULINGS, **typed):
    return Screen("tally", "necromunda/tourney", device_rulings=rulings).submit("start", **typed)


def asked(screen, form):
    """The names of a form's fields, in order."""
    markup = re.search(rf'<form[^>]*data-form="{form}".*?</form>', screen.html)[0]
    return list(dict.fromkeys(re.findall(r' name="([^"]*)"', markup)))


def test_closing_time_goes_to_the_count_and_a_static_game_is_a_tie():
    screen = started().tap("Score it now")
    assert "Red in their own Secure Zone Blue in Red's Secure Zone" in screen.text
    screen.submit("final-count", **AT_HOME, **FLAGS_HOME)
    assert screen.scores == ["3", "3"]
    assert "+1 Flag Zone majority: 3 to 0 in Blue's" in screen.text
    assert "Red and Blue tie 3–3, on objectives only." in screen.text


def test_a_spent_or_impossible_deed_is_disabled_with_its_reason():
    screen = started().tap("Downloaded data")
    assert screen.scores == ["1", "0"]
    for label, reason in (
        ("Downloaded data", "Already scored."),
        ("Freed a captive", "There are no captives in Blue's Secure Zone."),
        ("Posted their flag", "Red must first grab Blue's flag."),
        ("Held their zone all round", "Red did not begin this round there."),
    ):
        assert f"{label} {reason}" in screen.text
        with pytest.raises(AssertionError, match="disabled"):
            screen.tap(label)


def test_a_round_asks_at_its_end_only_about_those_noted_at_its_start():
    screen = started().tap("Grabbed their flag")
    assert asked(screen, "end-1") == ["failed_bottle_test", "bottled_out", "beaten"]
    screen.submit("end-1").tap("Only Red, with the flag")
    assert asked(screen, "end-2") == ["failed_bottle_test", "bottled_out", "carried", "beaten"]
    assert screen.submit("end-2", carried=RED).scores == ["1", "0"]
    screen.submit("began-3", in_secure_zone=BLUE)
    assert asked(screen, "end-3") == ["failed_bottle_test", "bottled_out", "held", "beaten"]
    assert screen.submit("end-3", held=BLUE).scores == ["1", "1"]
    assert "Blue's flag is carried by Red." in screen.text


def test_the_end_phase_follows_the_conditions_the_relics_and_the_flags():
    screen = started().tap("Switch Bad Air on")
    assert "A Bottle test is the lower of 2D6 for each gang" in screen.text
    assert screen.tap("Wounded their relic").scores == ["0", "0"]
    assert screen.tap("Destroyed their relic").scores == ["1", "0"]
    assert "Then Bad Air" in screen.text
    assert "the lower of 2D6 for Red and one D6 for Blue" in screen.text
    screen.submit("end-1", failed_bottle_test=BLUE)
    assert "Blue's fighters must pass a Nerve test, at +1 for the flag, or flee." in screen.text
    screen.submit("end-2", bottled_out=BLUE)
    assert "Extra round" in screen.text
    assert "Then Bad Air" not in screen.text


def test_a_kill_table_filled_in_mid_battle_pays_for_earlier_kills():
    screen = started().tap("Play without it").tap("Took out a Leader")
    assert (screen.scores, "objectives only" in screen.text) == (["0", "0"], True)
    screen.submit("table-kill-table", **{"leader-vp": 2, "leader-xp": 3})
    assert (screen.scores, "objectives only" in screen.text) == (["2", "0"], False)
    assert "Took out a Leader +2 VP, +3 XP" in screen.text
    screen.send("name-fighter", form="fighter-1", fighter="Ash")
    assert "Ash: 3 XP" in screen.text


def test_a_store_that_scores_no_extra_round_is_told_when_that_decided_the_game():
    screen = started(DEFAULT_RULINGS.flipped(EXTRA_ROUND)).submit("end-1", bottled_out=BLUE)
    screen.submit("began-2", in_secure_zone=RED).submit("end-2", held=RED)
    screen.submit("final-count", **FLAGS_HOME)
    assert screen.scores == ["1", "1"]
    assert "would change the result" in screen.text


def test_an_impossible_count_is_refused_and_changes_nothing():
    screen = (
        started().tap("Score it now").submit("final-count", **{"control_zone-0": -1}, **FLAGS_HOME)
    )
    assert "must be from 0 to 60" in screen.error
    assert screen.scores == ["0", "0"]


def test_a_gangs_name_stays_text():
    screen = started(**{"name-0": '<b>"Zoë"', "captured-0": 2}).tap("Grabbed their flag")
    screen.submit("end-1")
    assert '<b>"' not in screen.html
    assert 'Only <b>"Zoë", with the flag' in screen.text
    assert "Holds 2 captives" in screen.text


def test_a_name_with_braces_is_no_template():
    screen = started(**{"name-0": "{}"}).tap("Score it now")
    assert "{} in their own Secure Zone Blue in {}'s Secure Zone" in screen.text


def test_a_destroyed_relic_stays_destroyed_when_an_earlier_wound_is_removed():
    screen = started().tap("Wounded their relic").tap("Destroyed their relic")
    assert screen.tap("Remove", nth=-1).tap("Remove it").scores == ["1", "0"]
