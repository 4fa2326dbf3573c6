import pytest
from rules_core.tournament.events import ResultRecorded
from rules_core.tournament.score import Score

from rules_core.battle import replay
from rules_core.battle.house_events import Adjusted, TimeCalled
from rules_core.errors import RuleError
from rules_core.necromunda.four_corners.battle import FourCornersSetup, RatedGang
from rules_core.necromunda.tourney.battle import GangWithCaptives, TourneySetup
from rules_core.necromunda.tourney.rounds import FinalCount
from rules_core.necromunda.tourney.scenario import SCENARIO
from rules_core.tournament.battles import Fixture, battle_for, reported
from rules_core.tournament.bracket import Cut
from tests.tournaments import A, B, C, cut_to, qualified, round_robin


def between(*names):
    return TourneySetup(players=tuple(GangWithCaptives(name) for name in names))


def two_nil(setup):
    return Score.of(replay(setup, [Adjusted(0, 2, "agreed")]), SCENARIO)


def test_a_battle_finds_its_game_whichever_gang_was_typed_first():
    state = round_robin().state
    assert reported(state, two_nil(between("a", "c"))).result == ResultRecorded((A, C), (2, 0))
    assert reported(state, two_nil(between("C", "A"))).result == ResultRecorded((A, C), (0, 2))


def test_gangs_that_meet_twice_are_told_apart_by_the_pairing():
    state = cut_to(qualified(round_robin()), Cut.TOP_2).state
    assert reported(state, two_nil(between("A", "B"))).result.knockout
    qualifier = reported(state, two_nil(battle_for(state, Fixture((A, B)), SCENARIO, {})))
    assert not qualifier.result.knockout
    assert qualifier.warnings[-1] == "This replaces the result already recorded, 5–3."


def test_the_organiser_is_warned_of_other_gangs_an_unfinished_battle_and_a_missing_kill_table():
    report = reported(round_robin().state, two_nil(between("B", "Rats")), Fixture((A, B)))
    assert report.result.vp == (0, 2)
    gangs, unfinished, kills = report.warnings
    assert gangs == "This battle is between B and Rats, not A and B."
    assert "not finished" in unfinished
    assert "objectives only" in kills


def test_a_battle_started_for_another_game_says_so():
    state = round_robin().state
    report = reported(
        state, two_nil(battle_for(state, Fixture((A, C)), SCENARIO, {})), Fixture((A, B))
    )
    assert "started for another game" in report.warnings[1]


def test_a_battle_between_strangers_is_refused():
    with pytest.raises(RuleError, match="X and Y have no game in this tournament"):
        reported(round_robin().state, two_nil(between("X", "Y")))


def test_a_score_carries_the_scenarios_own_verdict():
    assert two_nil(between("A", "B")).verdict is None
    battle = replay(between("A", "B"), [Adjusted(1, 2, "agreed"), TimeCalled(), FinalCount()])
    assert Score.of(battle, SCENARIO).verdict.winner == 1


def test_a_battle_of_another_scenario_is_refused():
    battle = FourCornersSetup(players=(RatedGang("A"), RatedGang("B"))).start()
    with pytest.raises(RuleError, match="The Four Corners, not a Tourney battle"):
        Score.of(battle, SCENARIO)
