import json

import pytest

from rules_core.battle.awards import Outcome
from rules_core.battle.house_events import TimeCalled
from rules_core.battle.other_readings import other_results
from rules_core.errors import InputError, RuleError
from rules_core.files.battles import new_battle, read_battle
from rules_core.malifaux.four_corners import positions, rules
from rules_core.malifaux.four_corners.battle import Crew, FourCornersSetup
from rules_core.malifaux.four_corners.events import SchemeAlsoMet, SchemeScored, TurnEnded
from rules_core.malifaux.four_corners.rulings import END_OF_TURN_SCHEMES, INITIATIVE_ORDER
from rules_core.rulings import Rulings

P, Q, R, S = range(4)
EACH_ONCE = Rulings().flipped(END_OF_TURN_SCHEMES)
WHOLE_GAME = Rulings().flipped(INITIATIVE_ORDER)
QUIET_TURN = TurnEnded((0, 0, 0))


def game(schemes, *events, rulings=None):
    crews = tuple(map(Crew, "PQRST", schemes))
    return new_battle(FourCornersSetup(players=crews, rulings=rulings or Rulings())).extended(
        events
    )


def scores(log):
    return [log.state.victory_points(player) for player in log.state.players]


def pool(log):
    return [scheme.number for scheme in log.state.pool]


@pytest.mark.parametrize(
    ("quarters", "running"),
    [
        ((1, 2, 3, 4), [1, 2, 3, 4]),
        ((4, 4, 4, 4), [1, 2, 3, 4]),
        ((1, 1, 1, 1), [1, 1, 1, 1]),
        ((0, 1, 2, 2), [0, 1, 2, 2]),
        ((2, 2, 2, 3), [1, 2, 2, 3]),
        ((3, 1, 2, 0), [1, 1, 2, 2]),
    ],
)
def test_the_strategy_pays_when_quarters_outnumber_strategy_points(quarters, running):
    log = game((1, 2, 3), *(TurnEnded((count, 0, 0)) for count in quarters))
    assert [scores(log.rewound(turn))[P] for turn in (1, 2, 3, 4)] == running


@pytest.mark.parametrize(("markers", "total"), [((0, 1), 6), ((0, 0, 0, None), 5)])
def test_scheme_points_do_not_raise_the_bar(markers, total):
    four_schemes = [SchemeScored(P, taken) for taken in (2, 1, 2, 1)]
    log = game((1, 3, 5), TurnEnded((1, 0, 0)), *four_schemes)
    assert log.state.quarters_needed(P) == 2
    assert scores(log.play(TurnEnded((positions.quarters_marked(markers), 0, 0))))[P] == total


def test_the_lowest_scheme_goes_first():
    log = game((3, 4, 6, 1))
    assert log.state.initiative == (S, P, Q, R)
    assert pool(log) == [2, 5]


@pytest.mark.parametrize(
    ("taken", "why"), [(1, "was just scored"), (3, "held by P"), (4, "held by Q"), (6, "held by R")]
)
def test_a_scorer_must_swap_to_a_scheme_in_the_pool(taken, why):
    with pytest.raises(RuleError, match=rf"{why}\. Choose Dig Their Graves \(2\) or Take Pris"):
        game((3, 4, 6, 1), SchemeScored(S, taken))


def test_a_swap_frees_the_scored_scheme_and_changes_only_next_turns_order():
    log = game((3, 4, 6, 1), SchemeScored(S, 5))
    assert pool(log) == [1, 2]
    assert log.state.initiative == (S, P, Q, R)
    assert log.state.next_initiative == (P, Q, S, R)
    assert log.play(TurnEnded((0, 0, 0, 0))).state.initiative == (P, Q, S, R)


def test_a_store_can_keep_the_first_order_for_the_whole_game():
    log = game((3, 4, 6, 1), SchemeScored(S, 5), TurnEnded((0, 0, 0, 0)), rulings=WHOLE_GAME)
    assert log.state.initiative == (S, P, Q, R)


def test_a_player_scores_one_end_of_turn_scheme_a_turn():
    log = game((3, 1, 2), SchemeScored(P, 5))
    with pytest.raises(RuleError, match="already scored an end-of-turn Scheme"):
        log.play(SchemeScored(P, 6))
    assert scores(log) == [1, 0, 0]
    assert scores(log.play(QUIET_TURN).play(SchemeScored(P, 6))) == [2, 0, 0]


def test_the_other_reading_pays_each_end_of_turn_scheme_once_and_no_more():
    log = game((3, 1, 2), *(SchemeScored(P, taken) for taken in (5, 6, 3)), rulings=EACH_ONCE)
    assert scores(log) == [3, 0, 0]
    with pytest.raises(RuleError, match="already scored Breakthrough"):
        log.play(SchemeScored(P, 5))


def test_a_scheme_taken_mid_turn_can_score_as_it_ends_and_then_pass_to_a_later_player():
    log = game((1, 5, 2), SchemeScored(P, 3), SchemeScored(P, 6), SchemeScored(Q, 3))
    assert scores(log) == [2, 1, 0]


@pytest.mark.parametrize("taken", [1, 4])
def test_a_scheme_that_needs_an_activation_waits_if_it_is_taken_as_the_turn_ends(taken):
    log = game((3, 5, 6), SchemeScored(P, taken))
    with pytest.raises(RuleError, match="needs an Activation"):
        log.play(SchemeScored(P, 2))
    assert scores(log.play(QUIET_TURN).play(SchemeScored(P, 2))) == [2, 0, 0]


def test_an_activation_may_be_noted_after_another_players_end_of_turn_scheme():
    assert scores(game((3, 1, 6), SchemeScored(P, 5), SchemeScored(Q, 2))) == [1, 1, 0]


def test_one_kill_can_score_graves_and_then_assassinate():
    log = game((2, 1, 3), SchemeScored(P, 4), SchemeScored(P, 2, killed=True))
    assert [award.amount for award in log.state.awards] == [1, 2]
    assert log.state.held[P] == 2


def test_only_assassinate_pays_for_a_kill():
    with pytest.raises(RuleError, match="Only Assassinate"):
        game((2, 1, 3), SchemeScored(P, 4, killed=True))


def test_players_level_on_the_most_points_share_first_place():
    def activations(player, held, other, times):
        return [SchemeScored(player, (other, held)[time % 2]) for time in range(times)]

    log = game(
        (1, 2, 3, 5),
        *activations(P, 1, 4, 2),
        *activations(Q, 2, 4, 4),
        SchemeScored(R, 6),
        TurnEnded((1, 1, 1, 1)),
        SchemeScored(R, 4),
        TurnEnded((2, 2, 1, 2)),
        SchemeScored(R, 3, killed=True),
        SchemeScored(R, 6),
        SchemeScored(S, 3),
        TurnEnded((3, 2, 0, 3)),
        SchemeScored(S, 5),
        TurnEnded((4, 1, 0, 3)),
    )
    assert [log.state.scored(player, rules.STRATEGY) for player in (P, Q, R, S)] == [4, 2, 1, 3]
    assert scores(log) == [6, 6, 6, 5]
    assert log.state.verdict.outcomes == (Outcome.DRAW,) * 3 + (Outcome.LOSS,)


def test_the_game_ends_after_turn_four():
    log = game((1, 2, 3), *[QUIET_TURN] * 4)
    assert not log.rewound(3).state.finished
    with pytest.raises(RuleError, match="over"):
        log.play(SchemeScored(P, 4))


def test_closing_time_scores_the_game_as_it_stands():
    assert game((1, 2, 3), SchemeScored(Q, 4), TimeCalled()).state.verdict.winner == Q


def test_the_result_says_when_one_scheme_a_turn_would_have_changed_the_winner():
    log = game(
        (3, 1, 2),
        *(SchemeScored(P, taken) for taken in (5, 6, 4)),
        TurnEnded((0, 1, 0)),
        SchemeScored(P, 3),
        TurnEnded((0, 2, 0)),
        TurnEnded((0, 3, 0)),
        QUIET_TURN,
        rulings=EACH_ONCE,
    )
    assert scores(log) == [4, 3, 0]
    (other,) = other_results(log.state, log.events)
    assert other.verdict.reason == "Q wins with 3 VP."


def test_a_lost_second_score_keeps_its_swap_so_later_schemes_still_count():
    turn_one = (SchemeScored(P, 5), SchemeScored(P, 4), TurnEnded((0, 1, 0)))
    later = (SchemeScored(P, 3, killed=True), TurnEnded((0, 2, 0)), QUIET_TURN, QUIET_TURN)
    log = game((3, 1, 2), *turn_one, *later, rulings=EACH_ONCE)
    assert list(other_results(log.state, log.events)) == []


def test_the_result_says_when_schemes_also_met_would_have_changed_the_winner():
    turn_one = (SchemeScored(P, 5), SchemeAlsoMet(P, 5), SchemeAlsoMet(P, 6), TurnEnded((0, 1, 0)))
    log = game((3, 1, 2), *turn_one, TurnEnded((0, 2, 0)), QUIET_TURN, QUIET_TURN)
    assert scores(log) == [1, 2, 0]
    (other,) = other_results(log.state, log.events)
    assert other.verdict.reason == "P wins with 3 VP."


@pytest.mark.parametrize("scheme", [1, 3, 4, 6])
def test_a_scheme_also_met_must_be_a_new_end_of_turn_scheme_within_reach(scheme):
    with pytest.raises(RuleError, match="not a further end-of-turn Scheme"):
        game((3, 6, 2), SchemeScored(P, 5), SchemeAlsoMet(P, scheme))


@pytest.mark.parametrize(
    ("schemes", "event", "message"),
    [
        ((1, 2), QUIET_TURN, "3 or 4 players, not 2"),
        ((1, 2, 3, 4, 5), QUIET_TURN, "3 or 4 players, not 5"),
        ((1, 2, 1), QUIET_TURN, "P already chose Deliver a Message"),
        ((1, 2, 7), QUIET_TURN, "from 1 to 6, not 7"),
        ((1, 2, 3), TurnEnded((1, 1)), '"quarters" must list 3, not 2'),
        ((1, 2, 3), TurnEnded((1, 5, 1)), "Q's quarters must be from 0 to 4"),
        ((1, 2, 3), SchemeScored(3, 4), "no player 3"),
        ((1, 2, 3), SchemeScored(0, 0), "from 1 to 6, not 0"),
    ],
)
def test_an_impossible_game_is_refused_with_its_cause(schemes, event, message):
    with pytest.raises(InputError, match=message):
        game(schemes, event)


def test_a_file_with_only_the_documented_fields_scores():
    saved = {
        "format": 1,
        "scenario": "malifaux/four-corners",
        "players": [{"name": name, "scheme": n} for name, n in (("A", 4), ("B", 1), ("C", 6))],
        "events": [
            {"type": "scheme-scored", "by": 0, "next": 5, "killed": True},
            {"type": "scheme-scored", "by": 0, "next": 2},
            {"type": "turn-ended", "quarters": [2, 0, 1]},
        ],
    }
    assert scores(read_battle(json.dumps(saved))) == [4, 0, 1]
