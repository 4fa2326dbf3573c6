"""Under the house rule, Loot waits for the round after the Alarm. A wipe-out ends the wait."""

import json

import pytest

from rules_core import Currency, RuleError, read_battle
from tests.saves import SAMPLES

ALARM, MET = {"type": "alarm-raised"}, {"type": "loot-met", "by": 0}
WIPE_OUT = {"type": "round-ended", "wiped_out": [1]}
ROLLED = {"type": "reward-rolled", "by": 0, "reward": "loot", "credits": [4]}
NOTED = {"type": "loot-noted", "by": 0, "loot": 3}


def in_round_three(*events):
    """Last Gang Standing pays 1 Reputation, and The Hit D6×10 credits and 1 Reputation."""
    saved = {
        "format": 1,
        "scenario": "necromunda/open-hive-war",
        "deployment": 6,
        "objective": 3,
        "peril": 3,
        "rulings": {"sneak-attack-lock": "universal"},
        "players": [{"name": "A", "crew": 8, "loot": 1}, {"name": "D", "crew": 4}],
        "events": [{"type": "round-ended"}, {"type": "round-ended"}, *events],
    }
    return read_battle(json.dumps(saved)).state


@pytest.mark.parametrize("events", [(ALARM, MET, WIPE_OUT), (MET, WIPE_OUT), (WIPE_OUT, MET)])
def test_loot_met_during_the_wait_pays_when_a_wipe_out_ends_the_battle(events):
    battle = in_round_three(*events, ROLLED)
    assert (battle.total(0, Currency.REPUTATION), battle.total(0, Currency.CREDITS)) == (2, 40)


def test_loot_pays_even_if_both_gangs_are_gone():
    battle = in_round_three(MET, {"type": "round-ended", "wiped_out": [0, 1]})
    assert battle.total(0, Currency.REPUTATION) == 1


def test_loot_keeps_waiting_while_the_battle_goes_on():
    assert in_round_three(ALARM, MET, {"type": "round-ended"}).scored_loot(0) is None


def test_a_saved_correction_of_that_loot_still_opens_but_it_never_pays_twice():
    assert in_round_three(MET, WIPE_OUT, NOTED).total(0, Currency.REPUTATION) == 1
    with pytest.raises(RuleError, match="already scored"):
        in_round_three(MET, WIPE_OUT, ROLLED, NOTED)


def test_the_stored_coups_de_grace_meet_loot_at_the_third():
    battle = read_battle((SAMPLES / "necromunda-open-hive-war-coups.json").read_bytes()).state
    assert (battle.scored_loot(0).name, battle.scored_loot(1)) == ("Finish Them Off", None)
