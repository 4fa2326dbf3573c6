import csv
import io
from fractions import Fraction

import pytest

from rules_core.errors import RuleError
from rules_core.tournament.draw_events import TermsChanged
from rules_core.tournament.entrants import Board, Entrant
from rules_core.tournament.file import new_tournament
from rules_core.tournament.plan import Terms, TieBreak
from rules_core.tournament.roster_events import Dropped, Returned, Voided
from rules_core.tournament.schedule import schedule
from rules_core.tournament.scoring_events import LineAdded, Overruled, ResultCleared
from rules_core.tournament.sign_up import read_roster
from rules_core.tournament.spreadsheet import standings_csv
from rules_core.tournament.standings import standings
from tests.tournaments import A, B, C, D, drawn, event, played, qualified, result, round_robin


def table(log):
    return [(row.entrant, row.points, row.decided_by) for row in standings(log.state)]


def points(log):
    return [row.points for row in sorted(standings(log.state), key=lambda row: row.entrant)]


def test_a_win_is_worth_two_and_a_tie_one():
    assert points(round_robin((A, 5, B, 3), (C, 4, D, 4))) == [2, 0, 1, 1]


def test_vp_difference_comes_before_vp_scored():
    log = round_robin((A, 3, B, 0), (C, 9, D, 8))
    assert table(log)[:2] == [(A, 2, TieBreak.VP_DIFFERENCE), (C, 2, None)]


def test_vp_scored_comes_before_head_to_head():
    log = round_robin((A, 2, B, 1), (A, 1, C, 2), (B, 9, D, 8))
    assert table(log)[1:3] == [(B, 2, TieBreak.VP_SCORED), (A, 2, None)]


def test_head_to_head_parts_gangs_with_the_same_figures():
    log = round_robin((A, 2, B, 1), (A, 1, C, 2), (B, 2, D, 1))
    assert table(log)[1:3] == [(A, 2, TieBreak.HEAD_TO_HEAD), (B, 2, None)]


def test_three_gangs_that_beat_each_other_in_a_circle_are_parted_by_lot():
    log = round_robin((A, 2, B, 1), (B, 2, C, 1), (C, 2, A, 1))
    assert table(log) == [(C, 2, TieBreak.LOTS), (B, 2, TieBreak.LOTS), (A, 2, None), (D, 0, None)]


def test_no_tie_break_is_named_before_a_game_is_played():
    assert not any(row.decided_by for row in standings(round_robin().state))


def test_a_second_result_corrects_the_first_in_either_order():
    log = round_robin((A, 5, B, 3), (B, 6, A, 5))
    assert points(log) == [0, 2, 0, 0]
    assert log.entries[-1].description == "Round 1: B 6–5 A (was 3–5)"
    assert points(log.play(ResultCleared("round-1-0-1"))) == [0, 0, 0, 0]


def test_a_drop_leaves_played_games_alone_and_gives_walkovers_as_their_rounds_come():
    log = round_robin((A, 5, B, 3)).play(Dropped(A))
    assert points(log) == [2, 0, 0, 0]
    log = played(log, (C, 1, D, 1))
    assert points(log) == [2, 0, 3, 1]
    log = played(log, (B, 1, D, 1))
    assert points(log) == [2, 1, 3, 4]
    best = standings(log.state)[0]
    assert (best.entrant, best.walkovers, best.vp_scored) == (D, 1, 2)
    assert points(log.play(Returned(A))) == [2, 1, 1, 2]


def test_two_gangs_that_both_dropped_get_nothing_for_their_game():
    log = round_robin((A, 5, B, 3), (C, 1, D, 1)).play(Dropped(A)).play(Dropped(C))
    assert points(log) == [2, 0, 1, 1]
    assert points(played(log, (B, 2, D, 0))) == [2, 4, 1, 3]


def test_a_gang_that_drops_keeps_a_walkover_that_it_played_on_after():
    log = round_robin((C, 1, D, 1)).play(Dropped(A))
    assert points(played(log, (B, 2, D, 0)).play(Dropped(B)))[B] == 4


def test_void_games_count_for_neither_side_until_their_entrant_returns():
    log = round_robin((A, 0, B, 3), (C, 1, D, 1), (B, 1, D, 1)).play(Dropped(A)).play(Voided(A))
    assert points(log) == [0, 1, 1, 2]
    assert points(log.play(Returned(A))) == [0, 3, 1, 2]


def test_the_organiser_sets_the_points_and_the_order_of_tie_breaks():
    log = round_robin((A, 3, B, 0), (C, 9, D, 8))
    terms = Terms(win=5, draw=2, loss=1, tie_breaks=(TieBreak.VP_SCORED,))
    assert table(log.play(TermsChanged(terms))) == [
        *((C, 5, TieBreak.VP_SCORED), (A, 5, None), (D, 1, TieBreak.VP_SCORED), (B, 1, None))
    ]


def test_no_tie_break_counts_after_lots():
    log = round_robin((A, 9, B, 0), (C, 1, D, 0))
    terms = Terms(tie_breaks=(TieBreak.LOTS, TieBreak.VP_SCORED))
    assert table(log.play(TermsChanged(terms)))[0] == (C, 3, TieBreak.LOTS)


def test_strength_of_schedule_is_the_opponents_average_points_a_game():
    # A has met B, on 3 from 2 games, and C, on 3 from 1. B has met A, on 3 from 2, and D, on 0.
    log = round_robin((A, 1, B, 0), (C, 1, A, 0), (B, 9, D, 0)).play(TermsChanged(Terms()))
    rows = {row.entrant: row for row in standings(log.state)}
    assert (rows[A].strength, rows[B].strength) == (Fraction(9, 4), Fraction(3, 4))
    assert table(log)[0] == (A, 3, TieBreak.STRENGTH)


def test_a_ruling_stands_until_a_correction_changes_the_verdict():
    log = round_robin((A, 5, B, 3)).play(Overruled("round-1-0-1", (B,)))
    assert points(log) == points(played(log, (A, 6, B, 3))) == [0, 2, 0, 0]
    assert points(played(log, (A, 3, B, 3))) == [1, 1, 0, 0]
    assert points(log.play(Overruled("round-1-0-1"))) == [2, 0, 0, 0]


def test_a_penalty_costs_points_and_nothing_of_an_opponents_strength():
    log = round_robin((A, 5, B, 3)).play(LineAdded(A, -3, note="Slow play"))
    assert points(log) == [-1, 0, 0, 0]
    assert next(row for row in standings(log.state) if row.entrant == B).strength == 2


def test_a_swiss_bye_scores_as_a_win():
    log = qualified(event(size=5))
    assert points(log)[log.state.rounds[0].byes[0]] == 3


def test_a_bye_scores_nothing_as_everyone_plays_six_games():
    rows = standings(qualified(drawn(9)).state)
    assert {(row.games, row.walkovers) for row in rows} == {(6, 0)}


def test_a_gang_left_a_game_short_gets_a_walkover():
    rows = standings(qualified(drawn(5, [Board("Sump", 3)])).state)
    assert sorted((row.games, row.byes) for row in rows) == [(3, 0)] * 4 + [(3, 1)]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (result("round-1-0-1", (A, B), (10_000, 3)), "A score must be from"),
        (result("round-1-0-1", (A,), (1,)), "needs a score for each of A and B"),
        (result("round-1-0-1", (A, A), (1, 1)), "in this game twice"),
        (result("round-1-0-1", (A, 9), (1, 1)), "no gang 9"),
        (result("knockout-0-1", (A, B), (1, 1)), "not in the draw"),
        (ResultCleared("round-1-0-1"), "no result"),
        (Returned(A), "did not drop"),
    ],
)
def test_an_impossible_entry_is_refused(entry, message):
    with pytest.raises(RuleError, match=message):
        round_robin().play(entry)


def test_the_csv_keeps_names_as_text_and_figures_as_numbers():
    gangs = (
        Entrant("=Iron Kin", "@Zoë"),
        Entrant('The "Rats", Ltd'),
        Entrant("-1 to hit"),
        Entrant("+Ash"),
    )
    log = qualified(new_tournament(schedule(gangs, [Board("Sump", 3)], seed=1).plan))
    text = standings_csv(log.state)
    assert text.startswith("\ufeff")
    rows = list(csv.reader(io.StringIO(text[1:]), quoting=csv.QUOTE_NONNUMERIC))
    assert [row[1] for row in rows[1:]] == ["'=Iron Kin", 'The "Rats", Ltd', "'-1 to hit", "'+Ash"]
    assert rows[1][2] == "'@Zoë"
    assert rows[4][3:11] == [3, 0, 0, 3, 0, 9, 15, -6]
    assert read_roster(text.encode()).gangs == gangs


def test_a_later_game_played_early_does_not_cost_earlier_opponents_their_walkovers():
    log = round_robin((A, 5, D, 3)).play(Dropped(A))
    walked = {row.entrant: row.walkovers for row in standings(log.state)}
    assert walked == {A: 0, B: 1, C: 1, D: 0}
