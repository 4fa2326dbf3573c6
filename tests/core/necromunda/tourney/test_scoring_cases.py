import pytest

from rules_core.battle import replay
from rules_core.battle.awards import Currency, Outcome
from rules_core.battle.house_events import Adjusted, TableSupplied, TimeCalled
from rules_core.battle.other_readings import other_results
from rules_core.battle.state import Stage
from rules_core.errors import RuleError
from rules_core.necromunda.tourney import rules
from rules_core.necromunda.tourney.battle import FLAG, Flag, Gang, TourneySetup
from rules_core.necromunda.tourney.deeds import (
    CaptiveFreed,
    ConditionSwitched,
    DataDownloaded,
    EnemyTakenOut,
    FlagCarried,
    FlagDropped,
    FlagGrabbed,
    FlagPosted,
    RelicWounded,
    SecureZoneHeld,
)
from rules_core.necromunda.tourney.rounds import FinalCount, RoundEnded, RoundStarted
from rules_core.necromunda.tourney.rules import Condition
from rules_core.necromunda.tourney.rulings import EXTRA_ROUND, KILL_TABLE, Enemy
from rules_core.necromunda.tourney.walk_through import end_of_round
from rules_core.rulings import DEFAULT_RULINGS

RED, BLUE = 0, 1
END = RoundEnded()
DETAILS_AT_HOME = FinalCount(secure_zones=((5, 0), (0, 5)), flag_zones=((3, 0), (0, 3)))
TIME = (TimeCalled(), DETAILS_AT_HOME)
SWITCHED = DEFAULT_RULINGS.flipped(EXTRA_ROUND)


def play(*events, captured=(0, 0), rulings=DEFAULT_RULINGS):
    gangs = (Gang("Red", captured[RED]), Gang("Blue", captured[BLUE]))
    return replay(TourneySetup(players=gangs, rulings=rulings), events)


def vp(battle):
    return battle.victory_points(RED), battle.victory_points(BLUE)


def xp(battle):
    return battle.total(RED, Currency.XP), battle.total(BLUE, Currency.XP)


def test_if_nobody_moves_the_game_is_a_three_all_tie():
    battle = play(*TIME)
    assert (vp(battle), xp(battle)) == ((3, 3), (0, 0))
    assert battle.verdict.outcomes == (Outcome.DRAW, Outcome.DRAW)
    assert battle.verdict.reason == "Red and Blue tie 3–3, on objectives only."


def test_every_objective_and_two_captives_make_fifteen():
    battle = play(
        DataDownloaded(RED),
        FlagGrabbed(RED, BLUE),
        END,
        RoundStarted(in_secure_zone=(RED,), carrying_flag=(RED,)),
        RelicWounded(RED, wounds=3),
        CaptiveFreed(RED),
        SecureZoneHeld(RED),
        FlagCarried(RED),
        END,
        FlagPosted(RED, owner=BLUE),
        TimeCalled(),
        FinalCount((1, 0), ((1, 0), (2, 1)), ((1, 0), (1, 0))),
        captured=(1, 2),
    )
    assert (vp(battle), xp(battle)) == ((15, 0), (6, 0))
    assert battle.verdict.winner == RED


def test_only_active_pinned_and_engaged_fighters_win_a_zone_and_ties_score_nothing():
    def count(red, blue):
        return tuple(sum(s in rules.COUNTS_IN_A_ZONE for s in gang) for gang in (red, blue))

    control = count(["Active", "Engaged", "Seriously Injured"], ["Pinned", "Engaged"])
    secure = (count(["Broken"], ["Pinned"]), count(["Captive"], []))
    flag = (count(["Active"], []), count([], []))
    assert vp(play(TimeCalled(), FinalCount(control, secure, flag), captured=(1, 0))) == (2, 3)


def test_a_flag_posted_twice_and_then_lost_scores_once():
    battle = play(
        END,
        FlagGrabbed(RED, BLUE),
        END,
        FlagPosted(RED, "Ash", owner=BLUE),
        END,
        FlagGrabbed(BLUE, BLUE),
        END,
        FlagDropped(BLUE, BLUE),
        FlagGrabbed(RED, BLUE),
        FlagPosted(RED, "Cinder", owner=BLUE),
        END,
        FlagGrabbed(BLUE, BLUE),
        END,
        END,
        FlagPosted(BLUE, owner=BLUE),
        *TIME,
    )
    assert (vp(battle), xp(battle)) == ((4, 3), (1, 0))
    assert [award.fighter for award in battle.awards if award.fighter] == ["Ash"]


def test_a_second_download_and_a_wounded_relic_score_nothing():
    battle = play(
        DataDownloaded(RED),
        DataDownloaded(RED),
        RelicWounded(RED, wounds=2),
        DataDownloaded(BLUE),
        RelicWounded(BLUE, wounds=3),
        *TIME,
    )
    assert (vp(battle), xp(battle)) == ((4, 5), (1, 2))
    assert (battle.bottle_dice(RED), battle.bottle_dice(BLUE)) == (1, 2)


BLUE_BOTTLES_IN_ROUND_FOUR = (
    DataDownloaded(BLUE),
    END,
    RelicWounded(BLUE, wounds=3),
    END,
    END,
    RoundEnded(bottled_out=(BLUE,)),
    RoundStarted(in_secure_zone=(RED,)),
    SecureZoneHeld(RED, "Ash"),
    END,
    FinalCount(secure_zones=((2, 0), (1, 0)), flag_zones=((1, 0), (0, 0))),
)


def test_a_fighter_who_stays_through_the_extra_round_scores():
    battle = play(*BLUE_BOTTLES_IN_ROUND_FOUR, captured=(1, 0))
    assert (vp(battle), xp(battle), battle.round) == ((5, 4), (1, 2), 5)


def test_a_store_can_rule_that_the_extra_round_holds_nothing():
    battle = play(*BLUE_BOTTLES_IN_ROUND_FOUR, captured=(1, 0), rulings=SWITCHED)
    assert (vp(battle), xp(battle)) == ((4, 4), (0, 2))


@pytest.mark.parametrize(("rulings", "winner"), [(DEFAULT_RULINGS, None), (SWITCHED, RED)])
def test_either_reading_of_the_extra_round_knows_what_the_other_would_give(rulings, winner):
    battle = play(*BLUE_BOTTLES_IN_ROUND_FOUR, captured=(1, 0), rulings=rulings)
    (other,) = other_results(battle, BLUE_BOTTLES_IN_ROUND_FOUR)
    assert other.verdict.winner == winner


def test_the_extra_round_ruling_leaves_other_objectives_alone():
    battle = play(RoundEnded(beaten=(BLUE,)), DataDownloaded(RED), rulings=SWITCHED)
    assert vp(battle) == (1, 0)


def test_a_gang_with_no_flag_detail_scores_two_by_standing_still():
    count = FinalCount(secure_zones=((5, 0), (0, 5)), flag_zones=((0, 0), (0, 3)))
    assert vp(play(TimeCalled(), count)) == (2, 3)


def round_out_cold(toughness, *, immune=False, third_round=END):
    """With Bad Air switched on in round 2 and left on."""
    battle = play(END, ConditionSwitched(Condition.BAD_AIR, on=True))
    for ending in (END, third_round, END):
        if any(str(item).startswith("Then Bad Air") for item in end_of_round(battle).items):
            toughness = rules.after_bad_air(toughness, immune=immune)
        if toughness == 0:
            assert (vp(battle), xp(battle)) == ((0, 0), (0, 0))
            return battle.round
        battle = battle.play(ending)
    return None


def test_bad_air_puts_toughness_three_out_cold_in_its_third_end_phase():
    assert round_out_cold(3) == 4


def test_bad_air_spares_toughness_four_until_it_has_a_flesh_wound():
    assert (round_out_cold(4), round_out_cold(4 - 1)) == (None, 4)


def test_a_ratskin_breathes_bad_air():
    assert round_out_cold(3, immune=True) is None


def test_bad_air_does_nothing_in_the_extra_round():
    assert round_out_cold(3, third_round=RoundEnded(bottled_out=(BLUE,))) is None


def test_every_rescue_denies_a_point_but_only_the_first_scores():
    assert vp(play(CaptiveFreed(RED), CaptiveFreed(RED), *TIME, captured=(3, 0))) == (4, 4)


def test_a_gang_may_post_the_enemy_flag_while_its_own_is_away():
    swap = (FlagGrabbed(RED, BLUE), FlagGrabbed(BLUE, RED), FlagPosted(RED, owner=BLUE))
    assert vp(play(*swap, *TIME)) == (4, 2)


KILLS = (
    EnemyTakenOut(RED, "Ash", enemy=Enemy.LEADER),
    EnemyTakenOut(RED, "ASH", enemy=Enemy.JUVE),
    EnemyTakenOut(BLUE, enemy=Enemy.GANGER),
)
HOUSE_TABLE = {"leader-vp": 2, "leader-xp": 3, "juve-vp": 0, "juve-xp": 1}


def test_without_a_kill_table_the_score_is_objectives_only():
    battle = play(*KILLS, *TIME)
    assert vp(battle) == (3, 3)
    assert "objectives only" in battle.caveat()
    assert battle.scenario.needed_tables == (KILL_TABLE,)


def test_a_table_filled_in_after_the_end_pays_earlier_kills_and_changes_the_winner():
    table = TableSupplied(KILL_TABLE.key, HOUSE_TABLE | {"ganger-vp": 1, "ganger-xp": 1})
    battle = play(*KILLS, *TIME, table)
    assert (vp(battle), xp(battle), battle.caveat()) == ((5, 4), (4, 1), "")
    assert battle.verdict.reason == "Red wins 5–4."
    assert {award.fighter for award in battle.awards} == {"", "Ash"}


def test_a_blank_in_the_kill_table_is_not_a_zero():
    battle = play(*KILLS, rulings=DEFAULT_RULINGS.with_choice(KILL_TABLE, HOUSE_TABLE))
    assert vp(battle) == (2, 0)
    assert "VP for 1 kill (Ganger)" in battle.caveat()
    assert play(*KILLS, *TIME, rulings=battle.rulings).verdict.reason == (
        "Red wins 5–3, leaving out 1 kill."
    )


def test_a_casualty_in_the_wrap_up_scores_only_by_agreement():
    assert vp(play(*TIME, Adjusted(RED, 1, "Agreed"))) == (4, 3)


CARRYING = (FlagGrabbed(RED, BLUE), END)


def test_a_gang_that_bottles_out_does_not_end_the_round_anywhere():
    battle = play(*CARRYING, SecureZoneHeld(RED), FlagCarried(RED), RoundEnded(bottled_out=(RED,)))
    assert (vp(battle), xp(battle), FLAG.of(battle, BLUE)) == ((0, 0), (0, 0), Flag())


def test_bottling_out_keeps_what_earlier_rounds_earned():
    events = (END, SecureZoneHeld(RED), END, SecureZoneHeld(RED), RoundEnded(bottled_out=(RED,)))
    assert vp(play(*events)) == (1, 0)


def test_a_flag_posted_before_the_round_is_out_was_not_carried_to_its_end():
    battle = play(*CARRYING, FlagCarried(RED), FlagPosted(RED, owner=BLUE))
    assert [award.rule for award in battle.awards] == [rules.FLAG_POSTED] * 2


def test_a_flag_dropped_after_a_deduction_leaves_the_gang_on_zero():
    dropped = (*CARRYING, FlagCarried(RED), Adjusted(RED, -1, "Too soon"), FlagDropped(RED, BLUE))
    assert vp(play(*dropped)) == (0, 0)
    assert vp(play(*dropped, DataDownloaded(RED))) == (1, 0)


def test_the_start_of_a_round_catches_a_grab_that_nobody_noted():
    assert vp(play(END, RoundStarted(carrying_flag=(RED,)), FlagCarried(RED), *TIME)) == (4, 2)


def test_a_flag_found_on_the_enemy_stand_at_the_count_must_have_been_posted():
    assert vp(play(TimeCalled(), FinalCount(flag_stands=(RED, RED)))) == (3, 0)


def test_when_both_gangs_go_together_the_count_follows_at_once():
    assert play(RoundEnded(bottled_out=(RED,), beaten=(BLUE,))).stage is Stage.COUNTING


def test_failing_a_bottle_test_and_staying_does_not_end_the_battle():
    battle = play(RoundEnded(failed_bottle_test=(RED,)), END)
    assert (battle.stage, battle.extra_round) == (Stage.PLAYING, None)


BLUE_GONE = RoundEnded(bottled_out=(BLUE,))


@pytest.mark.parametrize(
    ("events", "reason"),
    [
        ([SecureZoneHeld(RED)], "did not begin this round there"),
        ([END, RoundStarted(), SecureZoneHeld(RED)], "did not begin this round there"),
        ([RoundStarted(in_secure_zone=(RED,))], "Nobody can deploy"),
        ([RoundStarted(carrying_flag=(RED,))], "Nobody can deploy"),
        ([END, SecureZoneHeld(RED), RoundStarted()], "already claimed"),
        ([FlagGrabbed(RED, BLUE), FlagCarried(RED)], "did not begin this round with it"),
        (
            [*CARRYING, FlagDropped(RED, BLUE), FlagCarried(RED)],
            "Red let go of it during the round",
        ),
        ([FlagGrabbed(RED, RED), END, FlagCarried(RED)], "did not begin this round with it"),
        ([*CARRYING, FlagGrabbed(BLUE, BLUE)], "must drop it first"),
        ([FlagPosted(RED, owner=BLUE)], "first grab Blue's flag"),
        ([CaptiveFreed(RED)], "no captives in Blue's"),
        ([RelicWounded(RED, wounds=5), RelicWounded(RED)], "already destroyed"),
        ([RelicWounded(RED, wounds=0)], "Wounds must be from 1"),
        ([ConditionSwitched(Condition.BAD_AIR, on=False)], "already off"),
        ([DataDownloaded(2)], "no player 2"),
        ([BLUE_GONE, DataDownloaded(BLUE)], "Blue left the battle: Bottled Out"),
        ([BLUE_GONE, RoundEnded(bottled_out=(RED,))], "no Bottle tests"),
        ([BLUE_GONE, END, DataDownloaded(RED)], "only the count is left"),
        ([BLUE_GONE, END, TimeCalled()], "only the count is left"),
        ([BLUE_GONE, END, DETAILS_AT_HOME], "Blue left the battle: Bottled Out"),
        ([RoundEnded(bottled_out=(RED,), beaten=(RED,))], "That rules out “Nobody left to fight”"),
        ([DETAILS_AT_HOME], "count comes when play stops"),
        ([TimeCalled(), FinalCount(control_zone=(1,))], '"control_zone" must list 2, not 1'),
        ([TimeCalled(), FinalCount(control_zone=(-1, 0))], "must be from 0"),
        ([TimeCalled(), FinalCount(flag_stands=(0, 2))], "no player 2"),
        ([*TIME, END], "battle is over"),
    ],
)
def test_what_cannot_happen_is_refused_with_its_reason(events, reason):
    with pytest.raises(RuleError, match=reason):
        play(*events)


def test_the_tourney_is_for_two_gangs():
    with pytest.raises(RuleError, match="for 2 players, not 3"):
        TourneySetup(players=(Gang("Red"), Gang("Blue"), Gang("Green")))
