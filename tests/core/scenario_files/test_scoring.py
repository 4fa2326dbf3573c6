"""What the manual's recipes do not reach, and the forms that ask for counts."""

from itertools import permutations

import pytest

from rules_core import Currency, RuleError
from rules_core.battle.moves import Ask, Tap, legal_moves, moves_in
from tests.written import game, points

GATES = 'map.markers = [{ name = "Gate", number = 2 }]\n'
TURNS = "rounds = { most = 2, take-turns = true }\n"


def form(log, submit):
    asks = (move for move in legal_moves(log.state) if isinstance(move, Ask))
    return next(ask for ask in asks if ask.submit.startswith(submit))


def filled_in(log, submit, answers):
    """As the tally does it. `answers` are by label, and the rest keep their defaults."""
    ask = form(log, submit)
    questions = ask.questions(log.state)
    assert set(answers) <= {each.label for each in questions.values()}
    given = {name: answers.get(each.label, each.default) for name, each in questions.items()}
    return log.extended(ask.events(given, log.state))


def test_a_condition_on_markers_is_judged_after_the_form_says_who_holds_them():
    rules = GATES + 'score.both = { when = "round-end", if = "held.gate = 2", auto = 1, vp = 3 }'
    log = filled_in(game(rules), "End", {"Who holds Gate 1?": 1, "Who holds Gate 2?": 1})
    assert points(log.state) == [0, 3]


def test_a_condition_on_the_score_sees_the_scores_above_it():
    rules = """[score]
    zones = { when = "round-end", count = "Zones", vp = 1 }
    behind = { when = "round-end", if = "margin < 0", count = "Scouts", vp = 10 }"""
    log = filled_in(game(rules), "End", {"Zones, Red": 1, "Behind, Red": 1, "Behind, Blue": 2})
    assert points(log.state) == [1, 20]


def test_markers_are_asked_for_in_a_round_that_the_next_looks_back_on():
    rules = GATES + (
        'score.kept = { when = "round-end", rounds = 2, auto = "last(held.gate)", vp = 1 }'
    )
    log = filled_in(game(rules), "End", {"Who holds Gate 1?": 0})
    assert points(filled_in(log, "End", {}).state) == [1, 0]


def test_markers_can_be_noted_at_any_time_if_a_button_depends_on_them():
    log = game(GATES + 'score.toll = { if = "held.gate", vp = 1 }')
    log = filled_in(log, "Note", {"Who holds Gate 2?": 1})
    tolls = [move.event for move in legal_moves(log.state) if getattr(move, "label", "") == "Toll"]
    assert [event.by for event in tolls] == [1]


def test_a_die_multiplies_the_markers_held():
    rules = GATES + 'score.toll = { when = "round-end", count = "Gate", vp = "d3" }'
    answers = {"Who holds Gate 1?": 0, "Who holds Gate 2?": 0, "Toll, Red": 3}
    assert points(filled_in(game(rules), "End", answers).state) == [6, 0]


def test_a_majority_as_your_turn_ends_asks_for_both_counts_afresh():
    rules = TURNS + 'score.more = { when = "turn-end", count = "Zones", majority = true, vp = 5 }'
    log = filled_in(game(rules), "End", {"More, Red": 2, "More, Blue": 3})
    assert points(log.state) == [0, 0]
    log = filled_in(log, "End", {"More, Blue": 1})
    assert points(log.state) == [0, 5]


def test_a_majority_must_beat_an_opponent_whose_limit_is_spent():
    rules = """[score.more]
    when = "round-end"
    count = "Zones"
    majority = true
    limit = "once a game"
    vp = 1"""
    log = filled_in(game(rules), "End", {"More, Red": 1})
    assert points(filled_in(log, "End", {"More, Red": 3, "More, Blue": 2}).state) == [1, 0]


@pytest.mark.parametrize(
    ("rules", "plays", "expected"),
    [
        pytest.param(
            'sides = ["A", "B"]\nscore.kill = {}\n'
            '[score.most]\nwhen = "round-end"\nside = "A"\nauto = "kill"\nmajority = true\nvp = 1',
            ("Red kill", "Blue kill x2", "end round"),
            [0, 0],
            id="a majority must beat a side that cannot score it",
        ),
        pytest.param(
            TURNS + 'score.hill = { when = "turn-end", only-one = true, vp = 1 }\n'
            'score.bonus = { when = "round-end", auto = "hill", vp = 10 }',
            ("Red hill", "end turn", "Blue hill", "end turn"),
            [11, 11],
            id="each turn has its own claim, which the round's end can read",
        ),
        pytest.param(
            TURNS + 'score.tick = { when = "turn-end", auto = 1, vp = 1 }',
            ("end turn", "end round"),
            [1, 1],
            id="ending a round part-way ends only its own turns",
        ),
        pytest.param(
            "score.half.vp = 0.5\nscore.third = { vp = '1/3', round-up = true }",
            ("Red half", "Red half", "Red half", "Blue third x4"),
            [1, 2],
            id="fractions add up",
        ),
        pytest.param(
            "group.g.best-only = true\n"
            'score = { small = { vp = 1, group = "g" }, big = { vp = 2, group = "g" } }',
            ("Red small", "Red big", "Red small", "Red small", "end round", "Red small"),
            [4, 0],
            id="the best of a group is by each score's total for the round",
        ),
        pytest.param(
            "group.g.best-only = true\n"
            'score = { a = { vp = 3, group = "g" }, b = { vp = 5, cap = 2, group = "g" } }',
            ("Red a", "Red b", "Blue b", "Blue a"),
            [3, 3],
            id="the best of a group is judged after its own cap",
        ),
        pytest.param(
            "rounds = 1\ncap.round = 2\nscore.hit.vp = 5\n"
            'score.stand = { when = "game-end", auto = 1, vp = 4 }',
            ("Red hit", "end round"),
            [6, 4],
            id="the final count is outside a round's cap",
        ),
        pytest.param(
            'score.first = { when = "round-end", limit = "first only", vp = 1 }',
            ("Red first", "Blue first", "end round", "Red first", "end round"),
            [1, 1],
            id="two who are first together both score",
        ),
    ],
)
def test_points(rules, plays, expected):
    assert points(game(rules, *plays).state) == expected


@pytest.mark.parametrize(
    ("rules", "play", "reason"),
    [
        ('sides = ["A", "B"]\nscore.hit.side = "B"', "Red hit", "Only for the B"),
        ("score.hit.from-round = 2", "Red hit", "Not before round 2"),
        ('score.hit.limit = "twice a round"', "Red hit x3", "Already scored 2 times this round"),
        (
            'dice.sky = { times = "vp", results = { "1-6" = "Rain." } }',
            "rolls sky 1",
            "no roll left",
        ),
        ("track.ammo = {}\nscore.hit.changes.ammo = -1", "Red hit", "cannot go below 0"),
        ("ruling.prize.number = true\nscore.hit.vp = 'prize'", "Red hit", "Fill in “Prize” first"),
    ],
)
def test_what_the_rules_forbid_is_refused(rules, play, reason):
    with pytest.raises(RuleError, match=reason):
        game(rules, play)


def test_of_two_who_win_together_the_score_decides():
    rules = 'score.hit.vp = 1\nend.ten = { auto = "vp >= 10", result = "win" }'
    assert game(rules, "Red hit x10", "Blue hit x11", "end round").state.verdict.winner == 1


def test_an_ending_as_a_turn_ends_comes_before_the_next_players_turn():
    rules = TURNS + 'score.hit.vp = 1\nend.led = { auto = "margin > 1", when = "turn-end" }'
    assert not game(rules, "Red hit x2").state.finished
    assert game(rules, "Red hit x2", "end turn").state.verdict.winner == 0


def test_a_tie_break_is_not_rounded():
    rules = 'rounds = 1\nscore.kill = {}\nwin.tie-breaks = ["kill / 10"]'
    assert game(rules, "Blue kill", "end round").state.verdict.winner == 1


@pytest.mark.parametrize(
    ("plays", "expected"),
    [
        (("Red hit x2", "Red conceded"), [0, 20]),
        (("Blue kill", "end round"), [9, 11]),
        (("Red hit x5", "end round"), [20, 0]),
    ],
)
def test_a_margins_points_follow_the_result(plays, expected):
    rules = """rounds = 1
    score = { hit = { vp = 1 }, kill = {} }
    end.conceded.result = "lose"
    win.tie-breaks = ["kill"]
    win.margins = { "0-4" = { winner = 11, loser = 9 }, "5+" = { winner = 20 } }"""
    battle = game(rules, *plays).state
    assert [battle.total(player, Currency("points")) for player in (0, 1)] == expected


def test_an_enemys_count_of_one_kind_is_asked_for_at_a_turns_end():
    rules = f"""{TURNS}
        score.alive = {{ when = "turn-end", kinds = ["elite", "troop"] }}
        score.edge = {{ when = "turn-end", auto = "alive.elite > enemy(alive.elite)", vp = 1 }}"""
    for own, expected in ((1, [0, 0]), (6, [1, 0])):
        log = game(rules, f"Red alive elite {own}", "Blue alive elite 5", "end turn")
        assert points(log.state) == expected


def test_a_die_after_rolls_is_never_read_as_the_count():
    loot = 'rounds = 1\nscore.loot = { count = "Crates", vp = "d6" }'
    assert points(game(loot, "Red loot rolls 4").state) == [4, 0]
    find = 'rounds = 1\nreward.find = { ask = true, credits = "d6" }'
    battle = game(find, "end round", "Red find 0 rolls 1", "Blue find rolls 5").state
    assert [battle.total(player, Currency.CREDITS) for player in (0, 1)] == [0, 5]


BEST = """group.victory.best-only = true
score.foothold = { vp = 2, group = "victory" }
score.stronghold = { vp = 5, cap = 5, group = "victory" }
score.fine = { vp = -1, group = "victory" }
"""


@pytest.mark.parametrize("order", list(permutations(["foothold", "stronghold", "fine"])))
def test_the_best_score_gets_all_the_credit_in_any_order(order):
    reads = 'reward.r = { xp = "stronghold.vp", credits = "10 + foothold.vp" }'
    battle = game("rounds = 1\n" + BEST + reads, *(f"Red {s}" for s in order), "end round").state
    assert points(battle) == [4, 0]
    assert [battle.total(0, Currency(each)) for each in ("xp", "credits")] == [5, 10]


def test_a_best_score_that_overtook_another_has_used_up_its_cap():
    plays = ("Red foothold", "Red stronghold", "end round", "Red stronghold")
    assert points(game(BEST, *plays).state) == [5, 0]


def test_the_final_count_has_a_best_score_of_its_own():
    rules = BEST + 'score.relic = { when = "game-end", vp = 3, group = "victory" }'
    log = game(rules, "Red stronghold", "time called", "Red relic")
    assert points(log.state) == [8, 0]


@pytest.mark.parametrize(
    ("rolls", "vp"), [((1, 6), 0), ((6, 1), 0), ((6, 1, 6), 5), ((4, 4, 4), 5)]
)
def test_only_the_taps_whose_roll_passes_go_towards_a_threshold(rolls, vp):
    rules = 'score.hack = { on = "4+", at-least = 2, vp = 5 }'
    assert points(game(rules, *(f"Red hack rolls {n}" for n in rolls)).state) == [vp, 0]


def test_a_failed_roll_leaves_the_limit_and_a_passed_one_disables_the_button():
    rules = 'score.vault = { on = "5+", vp = 3, limit = "first only" }'
    assert form(game(rules, "Red vault rolls 1"), "Score it").title == "Vault"
    battle = game(rules, "Red vault rolls 1", "Blue vault rolls 6").state
    assert points(battle) == [0, 3]
    vaults = [m for m in moves_in(battle.scenario.moves(battle)) if isinstance(m, Tap)][:2]
    assert [tap.tried(battle) for tap in vaults] == ["Already scored this game."] * 2


@pytest.mark.parametrize(("players", "vp"), [(["Red"], [2, 0]), (["Red", "Blue"], [0, 0])])
def test_a_worked_out_score_for_only_one_is_nobodys_if_two_qualify(players, vp):
    rules = """score.hill = {}
    score.king = { when = "round-end", auto = "hill > 0", only-one = true, vp = 2 }"""
    assert points(game(rules, *(f"{each} hill" for each in players), "end round").state) == vp


def test_a_turn_that_ends_is_not_logged_as_the_rounds_end():
    log = game(TURNS + "score.kill.vp = 1", "end turn")
    assert log.entries[-1].description == "Red ended their turn in round 1"
