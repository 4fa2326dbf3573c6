"""What an author is likely to write, and what must come of it."""

import pytest

from rules_core import RuleError
from rules_core.battle.moves import Tap, legal_moves
from rules_core.log import read_event
from rules_core.scenario_files import check, plays, wording
from rules_core.scenario_files.check import check_file, read_file
from tests.written import book_from, file_with, game, points

GATES = """map.markers = [{ name = "Gate", number = 4 }]
score.gates = { when = "round-end", count = "Gate", vp = 1 }
"""
DUSK = """dice.dusk = { when = "round-end", results = { "1-6" = "Add the round." } }
end.night = { auto = "dusk + round >= 7" }
"""
INITIATIVE = "rounds = { most = 3, take-turns = true, initiative = true }"


@pytest.mark.parametrize("run", ["1-3", "1–3", "1 to 3"])
def test_a_run_of_markers_is_all_of_them(run):
    assert points(game(GATES, f"Red holds Gate {run}", "end round").state) == [3, 0]


def test_a_count_of_markers_is_not_taken_for_one_markers_number():
    with pytest.raises(RuleError, match="Say which ones"):
        game(GATES, "Red holds Gate x3")


@pytest.mark.parametrize("rounds", ["", "rounds = { take-turns = true }"])
def test_last_rounds_roll_cannot_end_the_game(rounds):
    with pytest.raises(RuleError, match="Roll for Dusk first"):
        game(DUSK + rounds, "rolls dusk 5", "end round", "end round")


def test_the_number_of_markers_can_follow_the_players():
    rules = 'players = "2-4"\n' + GATES.replace("4", '"2 * players + 1"')
    assert points(game(rules, "Red holds Gate 1-7", "end round", players=3).state) == [7, 0, 0]
    with pytest.raises(RuleError, match="5"):
        game(rules, "Red holds Gate 6", players=2)
    assert "players" in wording.placing(book_from(file_with(rules)).markers["gate"])


def test_initiative_is_offered_as_a_later_round_starts():
    def offered(*played):
        moves = legal_moves(game(INITIATIVE, *played).state)
        return [each.label for each in moves if isinstance(each, Tap) and "first" in each.label]

    assert offered() == offered("end 3 turns") == []
    assert offered("end round") == ["Blue goes first"]
    log = game(INITIATIVE, "end round", "Blue goes first", "end turn")
    assert (log.state.round, log.state.active) == (2, 0)
    assert "Blue went first" in plays.as_plays(log.events)


def test_a_solo_game_needs_no_players_name():
    rules = 'players = 1\ntrack.clues = {}\nscore.kill = { vp = "clues", limit = 2 }'
    assert points(game(rules, "clues +3", "kill x2").state) == [6]
    with pytest.raises(RuleError, match="Already scored 2 times"):
        game(rules, "kill x3")


@pytest.mark.parametrize(
    ("block", "words"),
    [
        ('reward.pay = { xp = "min(10,000, vp)" }', "without commas"),
        ('dice.sky = { if = "vp", results = { "1-6" = "A" } }', "condition in `times`"),
        ("[[example]]\nscore = [1, 2]", "did you mean `vp`?"),
        ("rounds = { initiative = true }", "goes with `take-turns = true`"),
        ('map.markers = [{ name = "A", number = "players - 2" }]', "1 to 20"),
        (
            GATES + '[[example]]\nplays = ["Red holds Gate 1", "end round"]\nvp = [2, 1]',
            "Red: Gates +1. Blue: nothing scored.",
        ),
    ],
)
def test_a_slip_is_explained(block, words):
    (problem,) = read_file(file_with(block)).problems
    assert words in problem.message


def test_a_long_game_gets_no_false_warning():
    rules = 'rounds = { most = 99, take-turns = true }\nscore.a = { when = "game-end", vp = 1 }'
    assert check_file(file_with(rules)).warnings == []


def test_a_file_with_many_buttons_is_tried_for_fewer_moves(monkeypatch):
    steps, random_steps = [], check.random_steps

    def counted(*given):
        for step in random_steps(*given):
            steps.append(step)
            yield step

    monkeypatch.setattr(check, "random_steps", counted)
    buttons = "".join(f"score.deed-{n} = {{ vp = 1 }}\n" for n in range(40))
    check_file(file_with(f'players = 4\n{buttons}score.never = {{ if = "0", vp = 1 }}'))
    assert 0 < len(steps) < 40


def test_a_score_for_hundreds_of_points_gets_no_false_warning():
    rules = 'rounds = 1\nscore.a = { when = "game-end", count = "Points", per = 100, vp = 1 }'
    assert check_file(file_with(rules)).warnings == []


def test_who_went_first_is_read_from_a_save():
    log = game(INITIATIVE, "end round")
    stored = read_event({"type": "went-first", "by": 1}, log.kinds)
    assert log.play(stored).state.active == 1


def test_each_player_can_roll_on_a_table_that_pays_nothing():
    rules = 'dice.mood = { each-player = true, results = { "1-6" = "Grim." } }\nscore.a.vp = "mood"'
    assert points(game(rules, "Red rolls mood 4", "Red a", "Blue a").state) == [4, 0]


@pytest.mark.parametrize(("name", "is_doubted"), [("zones.round", True), ("zones", False)])
def test_a_count_that_is_read_before_it_is_made_gets_a_warning(name, is_doubted):
    rules = f"""rounds = 1
    score.bonus = {{ when = "round-end", auto = "{name}", vp = 1 }}
    score.zones = {{ when = "round-end", count = "Zones", vp = 1 }}"""
    warnings = check_file(file_with(rules)).warnings
    assert any("`zones.round` is still 0" in each.message for each in warnings) == is_doubted


def test_a_track_that_moves_with_a_count_is_said_to():
    rules = 'track.coins = {}\nscore.bribe = { count = "Guards", vp = 1, changes = { coins = -1 } }'
    book = book_from(file_with(rules))
    said = wording.line(book.rules, book.rules.score["bribe"])
    assert "Coins goes down by 1 for each one counted" in said
