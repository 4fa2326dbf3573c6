import pytest

from rules_core import Outcome, Rule, RuleError
from rules_core.battle.state import Stage
from rules_core.parts.caps import back_to_zero, over_the_cap
from rules_core.parts.endings import LastOneLeft, MostPoints
from rules_core.parts.kills import KillTable, debts_paid, owed
from rules_core.parts.limits import FIRST_ONLY, ONCE_A_GAME, Limit
from rules_core.parts.rounds import LastTurnRolled, Rounds, TurnEnded
from rules_core.parts.tracks import Span, Track
from rules_core.rulings import Cell, Rulings, Table
from tests.core.scramble import GOLD, HILL, SCRAMBLE, Fled, HillHeld, game, registered

ANN, BO, CY = range(3)
THREE = ("Ann", "Bo", "Cy")
TURN = TurnEnded()


@pytest.mark.parametrize(
    ("span", "kept"), [(Span.TURN, [0, 0]), (Span.ROUND, [1, 0]), (Span.GAME, [1, 1])]
)
def test_a_track_lasts_for_its_span(span, kept):
    track = Track("noise", 0, span)
    with registered():
        after_a_turn = track.add(game().state, ANN).play(TURN)
        assert [track.of(battle, ANN) for battle in (after_a_turn, after_a_turn.play(TURN))] == kept


def test_a_rule_that_pays_once_a_round_does_so_for_each_player():
    with registered():
        log = game(HillHeld(ANN), HillHeld(BO), HillHeld(ANN), TURN, TURN, HillHeld(ANN))
        assert [log.state.victory_points(player) for player in (ANN, BO)] == [4, 2]
        assert log.entries[2].description == "Ann held the hill: no VP, already scored"


def test_a_shared_limit_pays_only_whoever_gets_there_first():
    first = Rule("First", "$gold.", pays={GOLD: 1}, limit=FIRST_ONLY)
    with registered():
        battle = game().state.score(BO, first).score(ANN, first)
        assert [battle.total(player, GOLD) for player in (ANN, BO)] == [0, 1]
        assert battle.remarks == ("no gold, already scored",)


def test_each_subject_has_its_own_count():
    twice = Rule("Well", "$gold.", pays={GOLD: 1}, limit=Limit(times=2))
    with registered():
        battle = game().state
        for well in ("north", "north", "north", "south"):
            battle = battle.score(ANN, twice, subject=well)
        assert battle.total(ANN, GOLD) == 3


def test_scoring_no_times_does_not_use_up_a_limit():
    once = Rule("Once", "$gold.", pays={GOLD: 1}, limit=ONCE_A_GAME)
    with registered():
        assert game().state.score(ANN, once, 0).score(ANN, once).total(ANN, GOLD) == 1


def test_points_taken_back_can_be_scored_again():
    with registered():
        battle = game(HillHeld(ANN)).state.taking_back(ANN, HILL)
        assert (battle.victory_points(ANN), battle.may_score(ANN, HILL)) == (0, True)


def test_caps_and_floors_are_awards_so_that_totals_still_add_up():
    assert [award.amount for award in over_the_cap(ANN, 9, 7, HILL, "")] == [-2]
    assert [award.amount for award in back_to_zero(ANN, -3)] == [3]
    assert over_the_cap(ANN, 7, 7, HILL, "") == back_to_zero(ANN, 0) == ()


def test_a_player_who_has_left_neither_acts_nor_takes_turns():
    with registered():
        log = game(Fled(BO), TURN, names=THREE)
        assert log.state.situation == "Round 1: Cy"
        assert log.extended([Fled(ANN), TURN]).state.verdict.winner == CY
        assert game(Fled(ANN), TURN, TURN, TURN, names=THREE).state.situation == "Round 2: Bo"
        with pytest.raises(RuleError, match="Bo left the battle: Fled"):
            log.play(HillHeld(BO))


def test_the_last_one_left_has_an_extra_round_even_after_the_last_usual_one():
    rounds = Rounds(most=1, take_turns=True, endings=(LastOneLeft(extra_round=True),))
    with registered(rounds=rounds):
        log = game(Fled(BO), TURN)
        assert (log.state.is_extra_round, log.state.finished) == (True, False)
        assert log.play(TURN).state.finished


@pytest.mark.parametrize(("roll", "stage"), [(4, Stage.OVER), (5, Stage.PLAYING)])
def test_a_die_can_give_one_more_round(roll, stage):
    rounds = Rounds(most=1, one_more_on=(5,), take_turns=True)
    with registered(rounds=rounds, events=(*SCRAMBLE.events, LastTurnRolled)):
        assert game(TURN, TURN, LastTurnRolled(roll)).state.stage is stage


@pytest.mark.parametrize(("lead", "outcome"), [(2, Outcome.WIN), (3, Outcome.DRAW)])
def test_a_win_can_need_a_lead(lead, outcome):
    with registered(win=MostPoints(lead)):
        assert game(HillHeld(ANN), *[TURN] * 4).state.verdict.outcomes[ANN] is outcome


def test_a_kill_with_a_blank_value_is_owed_until_the_table_is_filled_in():
    table = Table("bounties", "Bounties", "", (Cell("wolf", "Wolf", 2), Cell("bear", "Bear")))
    kills = KillTable(Rule("Bounty", "By the table."), table, {GOLD: "{}"})
    with registered():
        battle = kills.paid(kills.paid(game().state, ANN, "wolf"), ANN, "bear")
        assert (battle.total(ANN, GOLD), len(owed(battle, GOLD))) == (2, 1)
        battle = debts_paid(battle.but(supplied=Rulings({"bounties": {"bear": 5}})))
        assert (battle.total(ANN, GOLD), owed(battle, GOLD)) == (7, [])
