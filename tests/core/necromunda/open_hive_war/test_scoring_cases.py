import pytest

from rules_core.battle.awards import Currency, Outcome
from rules_core.battle.house_events import TimeCalled
from rules_core.battle.other_readings import other_results
from rules_core.errors import RuleError
from rules_core.files.battles import new_battle, read_battle, without_secrets
from rules_core.necromunda.open_hive_war.battle import SECRET, WAITING, Earning, HiveWarSetup
from rules_core.necromunda.open_hive_war.events import AlarmRaised, ReinforcementsRolled, RoundEnded
from rules_core.necromunda.open_hive_war.fights import Escaped
from rules_core.necromunda.open_hive_war.gangs import Gang
from rules_core.necromunda.open_hive_war.races import SCORES
from rules_core.necromunda.open_hive_war.rewards import FightersCounted, RewardRolled
from rules_core.necromunda.open_hive_war.rules import controller
from rules_core.necromunda.open_hive_war.secrets import LootMet, LootNoted
from rules_core.rulings import Rulings

RED, BLUE = 0, 1
BURN, CRITTER, LAST_GANG, ESCAPE, SURVIVAL, LESSON, TURF, KILLBOX, KING, RUSH, FLANK, TUNNEL = (
    range(1, 13)
)
SNEAK_ATTACK, STAND_OFF, WITH_RESERVES = 6, 10, 11
THE_HIT, CORPSES, SABOTAGE, SETTLE_A_SCORE, SEARCH = 1, 4, 5, 6, 9
HOUSE_RULE = {"sneak-attack-lock": "universal"}
QUIET = RoundEnded()
ALARM_IN_ROUND_3 = (QUIET, QUIET, AlarmRaised(), QUIET)


def game(objective, *events, deployment=STAND_OFF, crews=(8, 8), loot=None, rulings=None):
    """Red attacks."""
    setup = HiveWarSetup(
        players=(Gang("Red", crews[0], loot=loot), Gang("Blue", crews[1])),
        deployment=deployment,
        objective=objective,
        peril=1,
        rulings=Rulings(rulings or {}),
    )
    return new_battle(setup).extended(events)


def won(log):
    """The winner and the round, or None while play goes on."""
    return (log.state.verdict.winner, log.state.round) if log.state.finished else None


def rewards(log, gang):
    return [log.state.total(gang, c) for c in (Currency.CREDITS, Currency.REPUTATION, Currency.XP)]


def test_king_of_the_hive_goes_to_the_first_gang_to_three_scores_after_round_one():
    near = [((2, 0),), ((2, 1),), ((1, 1),), ((1, 2), (0, 2)), ((0, 1),), ((1, 0),)]
    log = game(KING, *(RoundEnded(controller(*fighters)) for fighters in near), crews=(8, 7))
    assert (won(log), SCORES.each(log.state)) == ((RED, 6), (3, 1))
    assert log.state.victory_points(RED) is None
    assert "Red's reward dice" in log.state.caveat()
    log = log.extended(
        (
            RewardRolled(RED, Earning.TAKING_PART, (4,)),
            RewardRolled(RED, Earning.WINNING, (2,), 3),
            RewardRolled(BLUE, Earning.TAKING_PART, (5,)),
        )
    )
    assert (rewards(log, RED), rewards(log, BLUE)) == ([60, 3, 8], [50, 0, 7])
    assert log.state.caveat() == ""


@pytest.mark.parametrize("objective", [CRITTER, KING, FLANK, TUNNEL])
def test_the_earliest_win_on_three_scores_is_in_round_four(objective):
    assert won(game(objective, *[RoundEnded(BLUE)] * 4)) == (BLUE, 4)


def test_critter_hunt_pays_its_winner_three_dice_in_all_and_one_reputation():
    dice = RewardRolled(RED, Earning.TAKING_PART, (1,)), RewardRolled(RED, Earning.WINNING, (2, 6))
    assert rewards(game(CRITTER, *[RoundEnded(RED)] * 4, *dice), RED) == [90, 1, 8]


def test_in_a_sneak_attack_markers_score_from_the_round_after_the_alarm():
    held = RoundEnded(RED)
    log = game(KING, held, held, AlarmRaised(), held, held, held, held, deployment=SNEAK_ATTACK)
    assert won(log) == (RED, 6)


def test_turf_war_is_won_as_the_round_after_the_alarm_closes():
    held = RoundEnded(RED)
    assert won(game(TURF, held, held, AlarmRaised(), held, held, deployment=SNEAK_ATTACK)) == (
        RED,
        4,
    )


@pytest.mark.parametrize("objective", [TURF, KILLBOX])
def test_ground_is_won_from_round_three(objective):
    assert won(game(objective, *[RoundEnded(RED)] * 3)) == (RED, 3)


def test_only_the_attacker_wins_by_the_killbox():
    with pytest.raises(RuleError, match="Only the Attacker"):
        game(KILLBOX, RoundEnded(BLUE))


def test_the_hit_pays_at_once_in_a_sneak_attack():
    log = game(KING, QUIET, LootMet(RED), deployment=SNEAK_ATTACK, loot=THE_HIT)
    assert rewards(log.play(RewardRolled(RED, Earning.LOOT, (3,))), RED) == [30, 1, 0]


def test_under_the_house_rule_the_hit_stays_secret_until_the_round_after_the_alarm_ends():
    events = QUIET, LootMet(RED), QUIET, AlarmRaised(), QUIET
    log = game(KING, *events, deployment=SNEAK_ATTACK, loot=THE_HIT, rulings=HOUSE_RULE)
    assert (log.state.round, rewards(log, RED)) == (4, [0, 0, 0])
    assert not any("Hit" in entry.description for entry in log.entries)
    assert "loot" not in without_secrets(log).dumps()
    log = log.play(QUIET)
    assert rewards(log, RED) == [0, 1, 0]
    assert log.entries[-1].description == "Round 4 ended: Red scored their Loot, The Hit"


def test_sabotage_waits_for_the_alarm_even_without_the_house_rule():
    with pytest.raises(RuleError, match="round after the Alarm"):
        game(KING, AlarmRaised(), LootMet(RED), deployment=SNEAK_ATTACK, loot=SABOTAGE)
    log = game(KING, AlarmRaised(), QUIET, LootMet(RED), deployment=SNEAK_ATTACK, loot=SABOTAGE)
    assert log.state.scored_loot(RED).name == "Sabotage"


def test_search_the_area_cannot_be_scored_before_round_three():
    with pytest.raises(RuleError, match="round 3"):
        game(KING, QUIET, LootMet(RED), loot=SEARCH)
    log = game(
        KING, QUIET, QUIET, LootMet(RED), RewardRolled(RED, Earning.LOOT, (2, 3)), loot=SEARCH
    )
    assert rewards(log, RED) == [50, 0, 0]


def test_loot_pays_once_win_or_lose_and_may_be_claimed_as_the_battle_ends():
    log = game(KING, RoundEnded(wiped_out=(RED,)), LootMet(RED), loot=SETTLE_A_SCORE)
    assert (won(log), rewards(log, RED)) == ((BLUE, 1), [0, 1, 8])
    with pytest.raises(RuleError, match="already"):
        log.play(LootMet(RED))


def test_a_file_keeps_loot_that_a_link_leaves_for_its_owner_to_enter_again():
    log = game(KING, LootNoted(BLUE, SETTLE_A_SCORE, "Vex"), QUIET, loot=CORPSES)
    assert SECRET.of(read_battle(log.dumps()).state, BLUE).target == "Vex"
    shared = without_secrets(log)
    assert shared.dumps() == game(KING, QUIET).dumps()
    with pytest.raises(RuleError, match="not been entered"):
        shared.play(LootMet(BLUE))
    scored = shared.extended((LootNoted(BLUE, SETTLE_A_SCORE, "Vex"), LootMet(BLUE)))
    assert scored.entries[-1].description == "Blue scored their Loot, Settle a Score (Vex)"
    assert without_secrets(scored) == scored


def test_when_both_gangs_burn_their_last_marker_together_the_last_gang_standing_wins():
    log = game(BURN, QUIET, *[RoundEnded(burned=(1, 1))] * 3, QUIET)
    assert (won(log), SCORES.each(log.state)) == (None, (3, 3))
    assert won(log.play(RoundEnded(wiped_out=(RED,)))) == (BLUE, 6)


def test_one_end_phase_can_burn_all_three_markers_but_never_a_fourth():
    assert won(game(BURN, RoundEnded(burned=(3, 0)), RoundEnded(burned=(3, 2)))) == (RED, 2)
    with pytest.raises(RuleError, match="from 0 to 1"):
        game(BURN, QUIET, RoundEnded(burned=(2, 0)), RoundEnded(burned=(2, 0)))


RUSHES = [
    RoundEnded(control=held) for held in ((), (RED, None), (RED, RED), (None, RED), (RED, RED))
]


def test_rush_em_counts_only_end_phases_with_both_markers():
    log = game(RUSH, *RUSHES)
    assert (won(log), SCORES.each(log.state)) == (None, (2, 0))
    assert won(game(RUSH, *RUSHES, rulings={"rush-em-markers": "each-three-times"})) == (RED, 5)


def test_the_result_says_when_counting_each_marker_would_have_changed_the_winner():
    log = game(RUSH, *RUSHES, RoundEnded(wiped_out=(RED,)))
    (other,) = other_results(log.state, log.events)
    assert (won(log), other.switch.key, other.verdict.winner) == ((BLUE, 6), "rush-em-markers", RED)


def test_last_gang_standing_pays_its_survivors():
    events = (
        RoundEnded(wiped_out=(BLUE,)),
        FightersCounted(RED, took_part=8, on_table=3),
        RewardRolled(RED, Earning.TAKING_PART, (2,)),
    )
    for_winning = RewardRolled(RED, Earning.WINNING, (5,))
    assert rewards(game(LAST_GANG, *events, for_winning), RED) == [70, 1, 11]
    switched = game(LAST_GANG, *events, rulings={"last-gang-credits": "no-extra-credits"})
    assert rewards(switched, RED) == [20, 1, 11]
    with pytest.raises(RuleError, match="no dice for"):
        switched.play(for_winning)


def test_a_lesson_in_pain_needs_four_of_seven_defenders_by_round_six():
    three, four = RoundEnded(casualties=3), RoundEnded(casualties=4)
    assert won(game(LESSON, QUIET, QUIET, three, four, crews=(8, 7))) == (RED, 4)
    assert won(game(LESSON, *[three] * 5, four, crews=(8, 7))) == (RED, 6)
    assert won(game(LESSON, *[three] * 6, four, crews=(8, 7))) is None


def test_reserves_count_as_attackers_left_to_escape():
    log = game(ESCAPE, QUIET, RoundEnded(casualties=2), deployment=WITH_RESERVES, crews=(5, 8))
    assert (won(log), WAITING.of(log.state, RED)) == (None, 3)
    assert won(log.play(RoundEnded(casualties=3))) == (BLUE, 3)


def test_two_attackers_who_wipe_out_the_defenders_need_not_escape():
    assert won(game(ESCAPE, RoundEnded(casualties=6, wiped_out=(BLUE,)))) == (RED, 1)


def test_an_escape_wins_at_once_unless_the_house_rule_holds_it_back():
    assert won(game(ESCAPE, Escaped(), deployment=SNEAK_ATTACK)) == (RED, 1)
    log = game(ESCAPE, *ALARM_IN_ROUND_3, Escaped(), deployment=SNEAK_ATTACK, rulings=HOUSE_RULE)
    assert won(log) is None
    assert won(log.play(RoundEnded(RED))) == (RED, 4)
    foiled = log.play(RoundEnded(casualties=6))
    (other,) = other_results(foiled.state, foiled.events)
    assert (won(foiled), other.verdict.winner) == ((BLUE, 4), RED)


def test_the_defender_survives_by_lasting_nine_rounds():
    log = game(SURVIVAL, *[QUIET] * 8)
    assert won(log) is None
    assert won(log.play(QUIET)) == (BLUE, 9)
    assert won(log.play(RoundEnded(wiped_out=(BLUE,)))) == (RED, 9)


@pytest.mark.parametrize("objective", range(1, 13))
def test_the_last_gang_left_wins_any_objective_even_with_no_alarm(objective):
    assert won(game(objective, RoundEnded(wiped_out=(RED,)), deployment=SNEAK_ATTACK)) == (BLUE, 1)


def test_a_mutual_wipe_out_is_a_draw_that_pays_only_for_taking_part():
    battle = game(LAST_GANG, RoundEnded(wiped_out=(RED, BLUE))).state
    assert battle.verdict.outcomes == (Outcome.DRAW, Outcome.DRAW)
    assert list(battle.rolls_due(RED)) == [Earning.TAKING_PART]


def test_at_closing_time_only_a_lead_on_markers_wins():
    assert won(game(KING, QUIET, RoundEnded(BLUE), TimeCalled())) == (BLUE, 3)
    assert game(TURF, QUIET, TimeCalled()).state.verdict.outcomes == (Outcome.DRAW, Outcome.DRAW)


def test_reserves_arrive_from_round_two_and_earn_xp_only_if_they_do():
    with pytest.raises(RuleError, match="round 2"):
        game(KING, ReinforcementsRolled(RED, 2), deployment=WITH_RESERVES)
    three = ReinforcementsRolled(RED, 3)
    log = game(KING, QUIET, three, QUIET, three, TimeCalled(), deployment=WITH_RESERVES)
    assert log.entries[3].description == "Red rolled 3 and brought on 1 reserve"
    assert [log.state.needs_headcount(gang) for gang in (RED, BLUE)] == [False, True]
    log = log.play(FightersCounted(BLUE, 4))
    assert (rewards(log, RED), rewards(log, BLUE)) == ([0, 0, 8], [0, 0, 4])


@pytest.mark.parametrize(
    ("events", "reason"),
    [
        ([AlarmRaised()], "no Sneak Attack"),
        ([Escaped()], "no escape edge"),
        ([RoundEnded(burned=(1, 0))], "does not use"),
        ([RoundEnded(2)], "no player 2"),
        ([RoundEnded(RED, wiped_out=(RED,))], "nobody left"),
        ([ReinforcementsRolled(RED, 1)], "nobody in reserve"),
        ([LootNoted(RED, 13)], "Loot must be from 1 to 12, not 13"),
        ([RewardRolled(RED, Earning.TAKING_PART, (3,))], "no dice for"),
        ([TimeCalled(), RewardRolled(RED, Earning.TAKING_PART, (7,))], "D6 shows 1 to 6"),
        ([TimeCalled(), FightersCounted(RED, 9)], "from 0 to 8"),
    ],
)
def test_what_cannot_happen_is_refused_with_its_reason(events, reason):
    with pytest.raises(RuleError, match=reason):
        game(KING, *events)
