"""The screen of a finished battle."""

from tests.views.test_mending import CORNERS, ROUND, WOUND, entry, opened

GANGS = [{"name": "Rust Choir"}, {"name": "Tin Saints"}]
OTHER = WOUND | {"by": 1, "target": 0}


def finished():
    return opened(
        CORNERS, WOUND, ROUND, OTHER, ROUND, WOUND, {"type": "time-called"}, players=GANGS
    )


def test_the_result_has_a_table_and_the_score_by_round():
    screen = finished()
    assert "Rust Choir Tin Saints VP 2 1" in screen.text
    chart = "VP by round (Start, 1, 2, End). Rust Choir: 0, 1, 1, 2. Tin Saints: 0, 0, 1, 1."
    assert f'aria-label="{chart}"' in screen.html


def test_mending_from_the_result_says_that_the_winner_changes():
    screen = entry(finished(), "remove", 1)
    assert "The result: Rust Choir and Tin Saints draw on 1 VP." in screen.text


def test_play_again_keeps_the_names_and_leaves_the_finished_battle_alone():
    screen = finished().tap("Play again")
    assert screen.change.save is None
    assert all(f'value="{gang["name"]}"' in screen.html for gang in GANGS)
