import pytest

from rules_core.battle import Player
from rules_core.battle.awards import Outcome
from rules_core.battle.house_events import Adjusted, TableSupplied, TimeCalled
from rules_core.battle.state import Stage
from rules_core.errors import RuleError
from rules_core.files.battles import new_battle
from rules_core.parts.rounds import LastTurnRolled, TurnEnded
from rules_core.rulings import Rulings
from rules_core.saga.desacralization.battle import FAILED, DesacralizationSetup
from rules_core.saga.desacralization.events import (
    AttackFailed,
    CasualtiesInflicted,
    MarkerDestroyed,
    MassacreTotalled,
)
from rules_core.saga.desacralization.massacre import Casualty
from rules_core.saga.desacralization.rulings import MASSACRE_CAPS, MASSACRE_VALUES

# Made up for these tests. The scenario's real caps are unknown.
CAPS = {"3-left": 7, "2-left": 13, "1-left": 19, "0-left": "no limit"}
CAPPED = Rulings().with_choice(MASSACRE_CAPS, CAPS)
FIRST_TURNS = (TurnEnded(), TurnEnded())


def game(*events, rulings=CAPPED):
    setup = DesacralizationSetup(players=(Player("Ulf"), Player("Aed")), rulings=rulings)
    return new_battle(setup).extended(events)


def finished_game(*sides, rulings=CAPPED):
    """Each side is its massacre points, the enemy markers it left, and its failed attacks."""
    events = list(FIRST_TURNS)
    for turn in range(4):
        for player, (_, left, failures) in enumerate(sides):
            events += [AttackFailed(player, n) for n in (1, 2, 3) if turn * 3 + n <= failures]
            events += [MarkerDestroyed(player, n) for n in (1, 2, 3) if turn == 3 and n > left]
            events.append(TurnEnded())
    totals = [MassacreTotalled(player, side[0]) for player, side in enumerate(sides)]
    return game(*events, LastTurnRolled(3), *totals, rulings=rulings)


def scores(log):
    return [log.state.victory_points(player) for player in (0, 1)]


@pytest.mark.parametrize(
    ("first", "second", "points", "winner"),
    [
        pytest.param((22, 3, 0), (12, 2, 0), [7, 12], 1, id="the cap reverses the lead"),
        pytest.param((20, 2, 2), (12, 1, 0), [15, 12], 0, id="a lead of exactly 3 wins"),
        pytest.param((20, 2, 1), (12, 1, 0), [14, 12], None, id="a lead of 2 draws"),
        pytest.param((4, 3, 6), (6, 3, 0), [4, 6], None, id="failures are not points"),
        pytest.param((0, 0, 2), (3, 3, 0), [0, 3], 1, id="markers are not points"),
        pytest.param((60, 0, 0), (60, 1, 0), [60, 19], 0, id="a cap can be unlimited"),
    ],
)
def test_victory_points_are_massacre_points_up_to_the_cap(first, second, points, winner):
    log = finished_game(first, second)
    assert scores(log) == points
    assert log.state.verdict.winner == winner
    assert (log.state.verdict.outcomes == (Outcome.DRAW,) * 2) == (winner is None)


def test_without_caps_there_are_massacre_points_but_no_vp_and_no_winner():
    log = finished_game((22, 3, 0), (12, 2, 0), rulings=Rulings())
    assert scores(log) == [None, None]
    assert log.state.verdict is None
    assert log.state.awards == ()
    assert log.state.scenario.needed_tables == (MASSACRE_CAPS,)
    assert "Ulf 22, Aed 12" in log.state.caveat()
    assert scores(log.play(TableSupplied(MASSACRE_CAPS.key, CAPS))) == [7, 12]


def test_only_the_caps_that_the_game_reached_are_needed():
    log = finished_game((22, 3, 0), (12, 2, 0), rulings=Rulings())
    log = log.play(TableSupplied(MASSACRE_CAPS.key, {"3-left": 0}))
    assert (scores(log), log.state.verdict) == ([0, None], None)
    assert "cap for 2 enemy markers left" in log.state.caveat()
    assert log.play(TableSupplied(MASSACRE_CAPS.key, {"2-left": 13})).state.verdict.winner == 1


@pytest.mark.parametrize(("roll", "turns", "failures"), [(3, 5, 12), (4, 6, 15)])
def test_the_roll_after_turn_five_sets_the_length_and_the_most_failures(roll, turns, failures):
    log = game(*FIRST_TURNS)
    while not log.state.finished:
        if log.state.stage is Stage.ROLLING:
            log = log.play(LastTurnRolled(roll))
        else:
            log = log.extended(
                [*(AttackFailed(log.state.active, n) for n in (1, 2, 3)), TurnEnded()]
            )
    assert log.state.round == turns
    assert FAILED.each(log.state) == (failures, failures)
    assert sum(isinstance(event, LastTurnRolled) for event in log.events) == 1


def test_a_failure_still_counts_when_the_marker_falls_later_that_turn():
    assert game(*FIRST_TURNS, AttackFailed(0, 2), MarkerDestroyed(0, 2)).state.cap(0) == 14


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ([MarkerDestroyed(0, 1)], "until turn 2"),
        ([TurnEnded(), AttackFailed(1, 1)], "until turn 2"),
        ([*FIRST_TURNS, MarkerDestroyed(1, 1)], "It is Ulf's turn"),
        ([*FIRST_TURNS, AttackFailed(0, 1), AttackFailed(0, 1)], "Only one failed attack"),
        ([*FIRST_TURNS, MarkerDestroyed(0, 1), AttackFailed(0, 1)], "already destroyed"),
        ([*FIRST_TURNS, MarkerDestroyed(0, 4)], "from 1 to 3, not 4"),
        ([*FIRST_TURNS * 4, LastTurnRolled(4)], "rolled once"),
        ([*FIRST_TURNS * 5, TurnEnded()], "First roll to see whether play goes on"),
        ([*FIRST_TURNS * 5, AttackFailed(1, 1)], "First roll to see whether play goes on"),
        ([*FIRST_TURNS * 5, LastTurnRolled(7)], "1 to 6, not 7"),
        ([*FIRST_TURNS * 5, LastTurnRolled(4), *FIRST_TURNS, LastTurnRolled(4)], "over"),
        ([MassacreTotalled(0, -1)], "from 0 to 999"),
        ([MassacreTotalled(0, 5), CasualtiesInflicted(0, Casualty.LEVY)], "typed as a total"),
        ([CasualtiesInflicted(0, Casualty.MERCENARY, was_halved=True)], "already recorded"),
    ],
)
def test_an_illegal_event_is_refused_with_its_reason(events, message):
    with pytest.raises(RuleError, match=message):
        game(*events)


@pytest.mark.parametrize(
    ("casualties", "points"),
    [
        ([("hero", 1), ("hearthguard", 4), ("unit", 2)], 10),
        ([("warrior", 3), ("levy", 4)], 4),
        ([("warrior", 1), ("warrior", 1), ("levy", 1), ("levy", 2)], 2),
        ([("mercenary-halved", 1), ("mercenary", 1), ("legendary", 1)], 7),
    ],
)
def test_each_class_of_casualty_is_rounded_up_once(casualties, points):
    log = game(*(CasualtiesInflicted(1, Casualty(kind), count) for kind, count in casualties))
    assert [log.state.massacre_points(player) for player in (0, 1)] == [0, points]


def test_mercenaries_halved_and_then_wiped_out_give_two_points_in_all():
    halved = CasualtiesInflicted(0, Casualty.MERCENARY_HALVED)
    log = game(halved, CasualtiesInflicted(0, Casualty.MERCENARY, was_halved=True))
    assert log.state.massacre_points(0) == 2


def test_a_store_can_change_what_a_casualty_is_worth():
    rulings = CAPPED.with_choice(MASSACRE_VALUES, {"hero": 5})
    assert scores(game(CasualtiesInflicted(0, Casualty.HERO), rulings=rulings)) == [5, 0]


def test_a_typed_total_replaces_what_was_counted():
    log = game(
        CasualtiesInflicted(0, Casualty.HERO), MassacreTotalled(0, 6), MassacreTotalled(0, 3)
    )
    assert scores(log) == [3, 0]


def test_an_adjustment_is_not_capped():
    assert scores(game(MassacreTotalled(0, 20), Adjusted(0, 2, "Agreed"))) == [9, 0]


def test_a_result_warns_while_a_side_has_not_been_counted():
    log = game(MassacreTotalled(0, 5), TimeCalled())
    assert log.state.caveat() == "No massacre points have been entered for Aed."
    assert log.play(MassacreTotalled(1, 0)).state.caveat() == ""


@pytest.mark.parametrize(("total", "winner"), [(0, None), (5, 0)])
def test_a_total_that_has_not_been_typed_is_not_a_zero(total, winner):
    log = game(TimeCalled(), MassacreTotalled(0, total))
    assert (log.rewound(1).state.verdict, log.state.verdict) == (None, None)
    assert log.play(MassacreTotalled(1, 0)).state.verdict.winner == winner


def test_players_who_count_casualties_need_not_say_that_one_side_killed_nobody():
    assert game(CasualtiesInflicted(0, Casualty.HERO), TimeCalled()).state.verdict.winner == 0


def test_a_deduction_never_takes_a_player_below_zero():
    deducted = (MassacreTotalled(0, 5), MassacreTotalled(1, 2), Adjusted(0, -3, "Agreed"))
    log = game(*deducted, MassacreTotalled(0, 1), TimeCalled())
    assert (scores(log), log.state.verdict.winner) == ([0, 2], None)
    before_the_caps = game(Adjusted(0, -3, "Agreed"), rulings=Rulings())
    assert scores(before_the_caps.play(TableSupplied(MASSACRE_CAPS.key, CAPS))) == [0, 0]


def test_either_player_can_be_player_one():
    setup = DesacralizationSetup(players=(Player("Ulf"), Player("Aed")), first_player=1)
    log = new_battle(setup).extended(FIRST_TURNS * 2)
    turns = [(log.rewound(n).state.round, log.rewound(n).state.active) for n in range(4)]
    assert turns == [(1, 1), (1, 0), (2, 1), (2, 0)]


def test_an_adjustment_does_not_stand_in_for_a_total_that_is_still_to_be_typed():
    log = game(TimeCalled(), MassacreTotalled(0, 8), Adjusted(1, 1, "Agreed"))
    assert log.state.verdict is None
