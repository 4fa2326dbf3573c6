from tests.views.screen import Screen


def odds(variant, **typed):
    return Screen("odds", "necromunda/four-corners", variant).send(
        "changed", form="inputs", **typed
    )


def test_the_underdogs_save_stops_one_wound_in_six():
    attack = {"hits": 1, "strength": 5, "damage": 3, "wounds": 3}
    assert "50% to destroy the relic (exactly 1/2)" in odds("relic", **attack).text
    assert "41.7% to destroy the relic (exactly 5/12)" in odds("relic", **attack, underdog=1).text


def test_too_few_hits_cannot_destroy_a_relic():
    assert " 0% to destroy" in odds("relic", hits=2, strength=10, damage=1, wounds=3).text


def test_a_crew_of_six_with_four_casualties_passes_on_a_one_or_two():
    assert "33.3% to pass" in odds("bottle", crew=6, casualties=4).text


def test_more_casualties_than_fighters_is_refused():
    assert odds("bottle", crew=3, casualties=4).error == "Casualties must be from 0 to 3, not 4."


def test_four_reserves_need_two_top_rolls_to_be_in_by_round_two():
    text = odds("reserves", reserves=4, round=2).text
    assert "11.1% that all are in by the end of round 2 (exactly 1/9)" in text
    assert "Round 1: 1 of 4 25% Round 2: 2 of 4 50%" in text
