"""Keys that are each simple, used together. Each answer is worked from the reference."""

import pytest

from rules_core import Currency, RuleError
from rules_core.scenario_files import wording
from rules_core.scenario_files.check import check_file
from tests.core.scenario_files.test_scoring import filled_in, form
from tests.written import book_from, file_with, game, points

GATES = 'map.markers = [{ name = "Gate", number = 2, keeps = true }]\n'
ROUTED = "players = 3\nstatus.routed.leaves = true\n"
BOTH_GATES = GATES + 'end.both = { when = "any-time", auto = "held.gate = 2", result = "win" }'
GATE_1, GATE_2 = "Who holds Gate 1?", "Who holds Gate 2?"


def totals(log, currency):
    return [log.state.total(player, Currency(currency)) for player in log.state.players]


def test_nothing_counted_needs_no_die_and_costs_nobody_their_rewards():
    rules = """rounds = 1
    score.treasure.vp = 1
    reward.loot = { auto = "treasure", credits = "count * d6" }
    reward.played.xp = 5"""
    log = game(rules, "Blue treasure x2", "end round", "Blue loot rolls 4")
    assert (totals(log, "credits"), totals(log, "xp")) == ([0, 8], [5, 5])
    log = game(rules.replace("count * d6", "count + d6"), "end round")
    assert "Red's rewards" in log.state.caveat()
    assert totals(log, "xp") == [5, 5]
    rules = 'score.loot = { when = "round-end", count = "Crates", vp = "count * d3" }'
    assert points(game(rules, "Red loot 2 rolls 3", "end round").state) == [6, 0]


def test_a_round_starts_afresh_though_its_usual_first_player_has_left():
    rules = (
        ROUTED
        + """rounds = { most = 3, take-turns = true, initiative = true }
    score.opener = { when = "turn-end", auto = "turn = 1", vp = 1 }"""
    )
    first_round = ("end turn", "Red routed", "end turn", "end turn")
    battle = game(rules, *first_round, "Green goes first", "end turn", players=3).state
    assert (points(battle), battle.round, battle.active) == ([1, 0, 1], 2, 1)


@pytest.mark.parametrize("submit", ["Note it", "End"])
def test_markers_in_one_form_change_hands_together(submit):
    log = game(BOTH_GATES, "Blue holds Gate 1", "Red holds Gate 2")
    swapped = filled_in(log, submit, {GATE_1: 0, GATE_2: 1}).state
    assert (swapped.finished, swapped.holders(swapped.book.markers["gate"])) == (False, [0, 1])
    assert filled_in(log, submit, {GATE_1: 0}).state.verdict.winner == 0


def test_an_ending_looks_back_on_the_round_that_has_just_ended():
    rules = """score.kill.vp = 1
    [end.idle]
    when = "any-time"
    from-round = 2
    auto = "last(kill.round) = 0"
    result = "lose"
    """
    assert not game(rules, "Red kill", "Blue kill", "end round").state.finished
    assert game(rules, "Red kill", "end round").state.verdict.winner == 0


def test_the_tally_leaves_a_marker_with_a_player_who_has_left():
    rules = (
        f'rounds = 1\n{ROUTED}{GATES}score.prize = {{ when = "game-end", count = "Gate", vp = 5 }}'
    )
    log = filled_in(game(rules, "Red holds Gate 1", "Red routed", players=3), "End", {})
    assert points(filled_in(log, "Finish", {}).state) == [5, 0, 0]


def test_the_tally_asks_for_markers_that_only_a_dice_table_reads():
    rules = (
        GATES
        + """[dice.mining]
    when = "round-end"
    each-player = true
    times = "held.gate"
    results = { "1-6" = { vp = 2 } }"""
    )
    log = filled_in(game(rules), "Note it", {GATE_1: 0})
    assert form(log, "Use these dice").title == "Roll: Red's Mining"


ONLY_ONE = 'when = "round-end", only-one = true, vp = 5'


@pytest.mark.parametrize(
    ("rules", "plays", "vp"),
    [
        (
            f'score.hit = {{}}\nscore.most = {{ auto = "hit", at-least = 3, {ONLY_ONE} }}',
            "Red hit x3, Blue hit, end round",
            [5, 0],
        ),
        (
            f'status.on = {{}}\nscore.hill = {{ auto = "on", limit = "once a game", {ONLY_ONE} }}',
            "Red on, end round, Blue on, end round",
            [5, 5],
        ),
        (
            f'{GATES}score.gates = {{ count = "Gate", {ONLY_ONE} }}',
            "Red holds Gate 1, Blue holds Gate 2, end round",
            [0, 0],
        ),
        (
            """map.markers = [{ name = "Gate", number = 2 }, { name = "Relic", number = 2 }]
            group.sites.limit = { game = 1, each = true }
            score.gates = { when = "round-end", count = "Gate", group = "sites", vp = 1 }
            score.relics = { when = "round-end", count = "Relic", group = "sites", vp = 3 }""",
            "Red holds Gate 1, Red holds Relic 1, end round",
            [4, 0],
        ),
        (
            """rounds = 2
            score.scouted = { when = "round-end", limit = "once a game" }
            score.report = { when = "game-end", auto = "scouted.total", vp = 2 }""",
            "Red scouted, end round, Red scouted, end round",
            [2, 0],
        ),
        (
            """rounds = { take-turns = true }
            group.best.best-only = true
            score.kill = { vp = 1, cap = { turn = 2 }, group = "best" }
            score.flag = { vp = 3, group = "best" }""",
            "Red flag, Red kill x3, end turn, Red kill x3",
            [4, 0],
        ),
        (
            """rounds = 1
            group.main.limit = "once a round"
            score.early = { when = "round-end", vp = 1, group = "main" }
            score.late = { when = "game-end", vp = 3, group = "main" }""",
            "Red early, end round, Red late",
            [4, 0],
        ),
        (
            """rounds = 1
            group.main.limit = "once a round"
            score.first = { when = "game-end", vp = 3, group = "main" }
            score.second = { when = "game-end", vp = 2, group = "main" }""",
            "end round, Red first, Red second",
            [3, 0],
        ),
        (
            """group.main.limit = "once a game"
            score.search = { when = "round-end", on = "4+", group = "main" }
            score.raid = { vp = 3, group = "main" }""",
            "Red search rolls 1, end round, Red raid",
            [3, 0],
        ),
        (
            """group.best.best-only = true
            score.gamble = { vp = "d6 - 3", group = "best" }
            score.flag = { vp = 2, group = "best" }""",
            "Red gamble rolls 6, Red gamble rolls 1, Red flag",
            [2, 0],
        ),
        (
            """score.hit = {}
            [score.most]
            when = "round-end"
            auto = "hit"
            only-one = true
            vp = "if(count >= 3, 5, 0)"
            """,
            "Red hit x3, Blue hit, end round",
            [5, 0],
        ),
        (
            f"""score.hit = {{}}
            score.king = {{ auto = "hit", {ONLY_ONE} }}
            score.bonus = {{ when = "round-end", auto = "king", vp = 10 }}""",
            "Red hit, Blue hit, end round",
            [0, 0],
        ),
        ("score.fled.vp = -2", "Red fled, Red adjusted -1", [-3, 0]),
    ],
)
def test_limits_and_rivals(rules, plays, vp):
    assert points(game(rules, *plays.split(", ")).state) == vp


def test_an_adjustment_stops_at_the_files_floor():
    with pytest.raises(RuleError, match="cannot go below 0"):
        game("score.kill.vp = 1\nwin.never-below = 0", "Red adjusted -1")


def test_the_margin_is_over_those_who_did_not_concede():
    rules = """players = 3
    score.point.vp = 1
    end.concede.result = "lose"
    win.margins = { "0-2" = { winner = 11, loser = 9 }, "3+" = { winner = 17, loser = 3 } }"""
    log = game(rules, "Red point x9", "Blue point x8", "Green point", "Red concede", players=3)
    assert totals(log, "points") == [3, 17, 3]


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (
            'score.gain = { when = "round-end", count = "N", vp = "count - last(count)" }',
            "last(gain)",
        ),
        (
            'dice.stock = { when = "set-up", results = { "1-6" = "So many." } }\n'
            'track.food.start = "stock"',
            "`stock` is still 0",
        ),
        ('reward.most = { for = "winner", count = "N", majority = true, xp = 3 }', "Only those"),
    ],
)
def test_what_would_always_read_as_nothing_gets_a_warning(rules, said):
    warnings = check_file(file_with(f"rounds = 1\n{rules}")).warnings
    assert any(said in each.message for each in warnings)


@pytest.mark.parametrize("points", ['bands = { "1+" = 4 }', 'vp = "min(count, 3)"'])
def test_the_page_says_what_is_paid_for_each_one_counted(points):
    book = book_from(file_with(f'score.loot = {{ count = "Crates", {points}, xp = 1 }}'))
    assert "also 1 XP each" in wording.line(book.rules, book.rules.score["loot"])


def test_a_player_who_has_left_is_no_rival_for_a_majority():
    most = 'score.most = { when = "round-end", count = "Gate", majority = true, vp = 2 }'
    log = game(ROUTED + GATES + most, "Red holds Gate 1", "Red routed", players=3)
    assert points(filled_in(log, "End", {GATE_2: 1}).state) == [0, 2, 0]


def test_a_die_that_matters_is_needed_though_nothing_was_counted():
    rules = 'score.luck = { when = "round-end", count = "N", vp = "count + if(2d6 = 7, 3, 0)" }'
    with pytest.raises(RuleError, match="needs another die"):
        game(rules, "end round")


@pytest.mark.parametrize(("taps", "vp"), [(1, 4), (2, 4), (3, 3), (4, 1), (5, 4)])
def test_a_capped_button_that_falls_is_worth_its_band_within_the_cap(taps, vp):
    bands = '{ "1" = 6, "2" = 5, "3" = 3, "4" = 1, "5+" = 7 }'
    log = game(f"score.greed = {{ bands = {bands}, cap = 4 }}", *["Red greed"] * taps)
    assert points(log.state) == [vp, 0]


def test_a_rounds_whole_count_is_paid_before_it_ends_the_game():
    rules = """score.shrines = { when = "round-end", count = "Shrines", vp = 1 }
    end.three = { when = "any-time", auto = "shrines >= 3", result = "win" }"""
    battle = filled_in(game(rules), "End", {"Shrines, Red": 3, "Shrines, Blue": 1}).state
    assert (points(battle), battle.verdict.winner) == ([3, 1], 0)


def test_a_turns_whole_count_is_paid_before_it_ends_the_game():
    rules = """rounds = { most = 3, take-turns = true }
    score.shrines = { when = "turn-end", count = "Shrines", vp = 1 }
    end.three = { when = "any-time", auto = "shrines >= 3", result = "win" }"""
    battle = filled_in(game(rules), "End", {"Shrines, Red": 3}).state
    assert (points(battle), battle.verdict.winner) == ([3, 0], 0)
