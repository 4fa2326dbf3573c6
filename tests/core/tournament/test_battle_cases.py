from dataclasses import replace

import pytest

from rules_core.battle.awards import Outcome
from rules_core.battle.house_events import Adjusted, TimeCalled
from rules_core.errors import RuleError
from rules_core.files.battles import new_battle
from rules_core.files.results import Report, Score
from rules_core.necromunda.tourney.battle import GangWithCaptives, TourneySetup
from rules_core.necromunda.tourney.rounds import FinalCount
from rules_core.tournament.battles import agrees, placed, slip_for, verdict_on
from rules_core.tournament.bracket import Cut
from rules_core.tournament.entrants import Entrant
from rules_core.tournament.plan import Pick
from rules_core.tournament.roster_events import Renamed
from tests.tournaments import A, B, C, cut_to, qualified, round_robin

WIN, DRAW, LOSS = Outcome.WIN, Outcome.DRAW, Outcome.LOSS


def report(*names, vp=(2, 0), **more):
    scores = tuple(map(Score, range(2), vp, (WIN, LOSS) if vp[0] > vp[1] else (LOSS, WIN)))
    known = {"battle": "b1", "version": 1, "scenario": "necromunda/tourney"}
    return Report(**known | more, names=names, scores=scores)


def scores(placing):
    return {score.entrant: score.vp for score in placing.result.scores}


def pairing(state, key):
    return slip_for(state, state.game(key), "Cup").pairing


def test_a_battle_finds_its_game_whichever_gang_was_typed_first():
    state = round_robin().state
    assert scores(placed(state, report("a", "c"))) == {A: 2, C: 0}
    assert scores(placed(state, report("C", "A"))) == {A: 0, C: 2}


@pytest.mark.parametrize("typed", ["Ash's Own", "ASH’S OWN ", "Zoë Hart", "zoe"])
def test_a_gang_is_known_by_its_name_in_any_spelling_or_by_its_player(typed):
    state = round_robin().play(Renamed(B, Entrant("Ash’s Own", "Zoë Hart"))).state
    placing = placed(state, report(typed, "A"))
    assert scores(placing) == {B: 2, A: 0}
    assert not list(placing.warnings())


def test_a_qualifier_that_comes_in_after_the_cut_is_not_taken_for_the_final():
    state = cut_to(qualified(round_robin()), Cut.TOP_2).state
    by_slip = placed(state, report("A", "B", pairing=pairing(state, "round-1-0-1")))
    assert by_slip.game.stage == "Round 1"
    assert "This replaces the result already recorded: A 5–3 B." in by_slip.warnings()
    assert placed(state, report("A", "B", vp=(5, 3))).game.stage == "Round 1"
    by_names = placed(state, report("A", "B"))
    assert "They meet more than once in this event: check the round." in by_names.warnings()


def test_sides_with_no_names_are_taken_in_the_tables_order_and_can_be_swapped():
    state = round_robin().state
    placing = placed(state, report("Red", "Blue", pairing=pairing(state, "round-1-0-1")))
    assert scores(placing) == {A: 2, B: 0}
    assert "check who is who" in next(placing.warnings())
    assert scores(replace(placing, seats=(B, A))) == {A: 0, B: 2}


def test_a_battle_between_strangers_needs_its_game_chosen():
    with pytest.raises(RuleError, match="Choose the game"):
        scores(placed(round_robin().state, report("X", "Y")))


def test_a_corrected_tally_no_longer_agrees_with_its_result():
    log, first = round_robin(), report("A", "B")
    state = log.play(placed(log.state, first).result).state
    assert agrees(state, first)
    assert agrees(state, replace(first, version=2)), "a correction that changes no score"
    assert not agrees(state, report("A", "B", vp=(2, 3), version=2))


def test_a_battle_counts_for_one_game_only():
    log, battle = round_robin(), report("A", "B")
    log = log.play(placed(log.state, battle).result)
    moved = placed(log.state, battle, log.state.game("round-2-0-2"))
    assert any("would move from there" in each for each in moved.warnings())
    assert list(log.play(moved.result).state.results) == ["round-2-0-2"]


def test_a_battle_of_another_scenario_or_event_is_pointed_out():
    other = report("A", "B", scenario="saga/desacralization", pairing="00000000/round-1-0-1")
    event, scenario = placed(round_robin().state, other).warnings()
    assert "another event" in event
    assert "another scenario" in scenario


def test_a_report_has_a_verdict_only_once_its_battle_is_over():
    setup = TourneySetup(players=(GangWithCaptives("A"), GangWithCaptives("B")))
    log = new_battle(setup).play(Adjusted(1, 2, "agreed"))
    early = Report.of(log.state, log.dumps())
    assert [score.outcome for score in early.scores] == [None, None]
    unfinished, kills = placed(round_robin().state, early).warnings()
    assert "not finished" in unfinished
    assert "objectives only" in kills
    log = log.play(TimeCalled()).play(FinalCount())
    assert [score.outcome for score in Report.of(log.state, log.dumps()).scores] == [LOSS, WIN]


def test_typed_scores_are_judged_by_the_scenario():
    assert verdict_on(Pick("saga/desacralization"), [13, 12]) == (DRAW, DRAW)
    assert verdict_on(Pick(), [13, 12]) == (WIN, LOSS)
    assert verdict_on(Pick("necromunda/open-hive-war"), [13, 12]) is None


def test_a_finished_battle_that_has_no_winner_is_not_judged_by_its_vp():
    unjudged = replace(report("A", "B"), scores=(Score(0, 12), Score(1, 0)))
    with pytest.raises(RuleError, match="no winner yet"):
        scores(placed(round_robin().state, unjudged))
    assert scores(placed(round_robin().state, replace(unjudged, finished=False))) == {A: 12, B: 0}
