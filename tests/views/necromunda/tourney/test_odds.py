from tests.views.screen import Screen


def answer(variant, **typed):
    return Screen("odds", "necromunda/tourney", variant).send("changed", form="inputs", **typed)


def test_the_relic_turns_an_even_bottle_test_into_three_in_four():
    assert "50% to pass" in answer("bottle", crew=8, casualties=5).text
    assert "75% to pass" in answer("bottle", crew=8, casualties=5, relic="yes").text


def test_intelligence_seven_works_the_terminal_in_46_rolls_of_108():
    assert "(exactly 23/54)" in answer("terminal", intelligence=7).text


def test_a_strength_five_hit_takes_a_relics_last_wound_half_the_time():
    assert "50% to destroy" in answer("relic", hits=1, strength=5, damage=1, wounds=1).text


def test_two_of_five_reserves_are_in_after_two_rounds():
    text = answer("reserves", reserves=5, round=2).text
    assert "40% that the fighter you want is in" in text
    assert "2 of 5 will have arrived" in text
