import pytest

from tests.views.screen import Screen

SCENARIO = "malifaux/four-corners"


def started(*schemes):
    chosen = {f"scheme-{position}": scheme for position, scheme in enumerate(schemes)}
    return Screen("tally", SCENARIO).submit("start", players=len(schemes), **chosen)


def end_turn(screen, turn, *quarters):
    return screen.submit(f"end-{turn}", **{f"quarters-{p}": n for p, n in enumerate(quarters)})


def test_a_fourth_player_is_offered_a_scheme_that_nobody_else_has():
    screen = Screen("tally", SCENARIO).send("changed", form="start", players=4)
    assert '<option value="4" selected>' in screen.html


def test_two_players_cannot_start_with_one_scheme():
    assert started(1, 2, 2).error == "Blue already chose Dig Their Graves (2)."


def test_a_swap_shows_in_the_pool_and_in_next_turns_initiative():
    screen = started(3, 4, 6, 1).tap("Scored. Next: Take Prisoner")
    assert screen.scores == ["0", "0", "0", "1"]
    assert "Initiative Amber, Red, Blue, Green Next turn Red, Blue, Amber, Green" in screen.text
    assert "Pool Deliver a Message (1), Dig Their Graves (2)" in screen.text


def test_the_end_of_a_turn_lists_the_schemes_due_and_the_quarters_needed():
    screen = end_turn(started(6, 4, 3), 1, 2, 0, 1)
    assert "First check Green's Breakthrough then Red's Claim Jump" in screen.text
    assert "Quarters needed Red 2, Blue 1, Green 2" in screen.text


def test_a_scheme_also_met_is_reported_when_it_would_have_changed_the_result():
    screen = started(3, 4, 5).tap("Scored. Next: Claim Jump").tap("Also met Claim Jump")
    for turn in (1, 2, 3, 4):
        end_turn(screen, turn, 0, 1, 0)
    assert "Red and Blue draw on 1 VP." in screen.text
    assert "Then: Red wins with 2 VP." in screen.text


def test_an_earlier_player_cannot_swap_at_the_end_of_a_turn_after_a_later_one():
    screen = started(3, 5, 1).send("player", "1").tap("Scored. Next: Assassinate")
    screen.send("player", "0")
    assert "swaps go in initiative order: Red before Blue. Undo" in screen.text
    with pytest.raises(AssertionError, match="disabled"):
        screen.tap("Scored. Next: Take Prisoner")
    end_turn(screen, 1, 0, 0, 0)
    assert screen.tap("Scored. Next: Take Prisoner").scores == ["1", "1", "0"]


def test_a_later_player_may_take_what_an_earlier_one_put_back():
    screen = started(3, 5, 6).tap("Scored. Next: Assassinate").send("player", "1")
    assert screen.tap("Scored. Next: Breakthrough").scores == ["1", "1", "0"]


def test_a_game_saved_with_swaps_out_of_order_keeps_its_score():
    swaps = '{"type":"scheme-scored","by":1,"next":4},{"type":"scheme-scored","by":0,"next":5}'
    saved = started(3, 5, 1).request.document.replace('"events":[', f'"events":[{swaps}')
    assert Screen("tally", SCENARIO, document=saved).scores == ["1", "1", "0"]
