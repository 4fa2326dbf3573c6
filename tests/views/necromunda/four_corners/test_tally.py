from tests.views.screen import Screen


def started(gangs):
    return Screen("tally", "necromunda/four-corners").submit("start", players=gangs)


def test_a_corner_held_before_the_opening_question_is_part_of_its_answer():
    screen = started(3).tap("Held Blue's corner").tap("Nobody else")
    assert "Round 1 began with Red in Blue's corner." in screen.text
    assert 'name="in_corner" value="0-1" checked' in screen.tap("Undo").html
    assert "already held Blue's corner" in screen.submit("began-1", in_corner="2-0").error
    screen.submit("began-1", in_corner=["2-0", "0-1"])
    assert "began with Green in Red's corner and Red in Blue's corner." in screen.text
    assert screen.submit("end-1", corners="2-0").scores == ["1", "0", "1"]


def test_a_second_corner_scores_nothing_but_the_result_says_that_it_would_have_won():
    screen = started(3).submit("began-1", in_corner=["0-1", "1-0"])
    screen.submit("end-1", corners=["0-1", "1-0"])
    screen.submit("began-2", in_corner="0-2").submit("end-2", corners="0-2").tap("Score it now")
    assert screen.scores == ["1", "1", "0"]
    assert "Then: Red wins with 2 VP." in screen.text


def test_each_of_the_winners_fighters_keeps_its_own_form():
    screen = started(2)
    for entry, name in enumerate(("Ash", "Birch")):
        screen.tap("Took out a fighter").send("name-fighter", name, form=f"fighter-{entry}")
    for number in (1, 2, 3):
        screen.submit(f"end-{number}")
    screen.submit("end-4", bottled_out=1)
    screen.submit("known-0", leader="yes", throughout="yes").submit("known-1", throughout="yes")
    # Each has a takedown, took part and survived. Ash also has First Blood, and leads.
    assert "Ash: 5 XP" in screen.text
    assert "Birch: 3 XP" in screen.text
