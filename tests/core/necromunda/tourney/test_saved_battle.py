from rules_core.battle.awards import Currency
from rules_core.files.battles import read_battle
from tests.saves import SAMPLES

SAMPLE = SAMPLES / "necromunda-tourney.json"


def test_a_battle_saved_in_the_first_format_keeps_its_result():
    battle = read_battle(SAMPLE.read_bytes()).state
    # Red: four deeds, a Champion, two zones and two flags. Blue: four deeds and a captive.
    assert battle.verdict.reason == "Red wins 9–5."
    assert [battle.total(gang, Currency.XP) for gang in battle.players] == [6, 5]
