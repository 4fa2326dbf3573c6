import csv
import io

import pytest
from rules_core.tournament.events import (
    GangDropped,
    GangReturned,
    ResultCleared,
    ResultRecorded,
)

from rules_core.errors import RuleError
from rules_core.tournament.entrants import Board, Entrant
from rules_core.tournament.file import new_tournament
from rules_core.tournament.roster import read_roster
from rules_core.tournament.schedule import schedule
from rules_core.tournament.spreadsheet import standings_csv
from rules_core.tournament.standings import TieBreak, standings
from tests.tournaments import A, B, C, D, drawn, qualified, round_robin


def table(log):
    return [(row.gang, row.points, row.decided_by) for row in standings(log.state)]


def points(log):
    return [row.points for row in sorted(standings(log.state), key=lambda row: row.gang)]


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
    assert points(log.play(ResultCleared((A, B)))) == [0, 0, 0, 0]


def test_a_drop_leaves_played_games_alone_and_gives_walkovers_as_their_rounds_come():
    log = round_robin((A, 5, B, 3)).play(GangDropped(A))
    assert points(log) == [2, 0, 0, 0]
    log = log.play(ResultRecorded((C, D), (1, 1)))
    assert points(log) == [2, 0, 3, 1]
    log = log.play(ResultRecorded((B, D), (1, 1)))
    assert points(log) == [2, 1, 3, 4]
    best = standings(log.state)[0]
    assert (best.gang, best.walkovers, best.vp_scored) == (D, 1, 2)
    assert points(log.play(GangReturned(A))) == [2, 1, 1, 2]


def test_a_gang_that_drops_keeps_the_walkovers_it_had_and_gets_no_more():
    log = round_robin((A, 5, B, 3), (C, 1, D, 1)).play(GangDropped(A))
    assert points(log.play(GangDropped(C)))[C] == 3
    assert points(qualified(log.play(GangDropped(D))))[D] == 1


def test_a_bye_scores_nothing_as_everyone_plays_six_games():
    rows = standings(qualified(drawn(9)).state)
    assert {(row.games, row.walkovers) for row in rows} == {(6, 0)}


def test_a_gang_left_a_game_short_gets_a_walkover():
    rows = standings(qualified(drawn(5, [Board("Sump", 3)])).state)
    assert sorted((row.games, row.walkovers) for row in rows) == [(3, 0)] * 4 + [(3, 1)]


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (ResultRecorded((A, B), (-1, 3)), "A score must be from 0 to 999"),
        (ResultRecorded((A, B), (1,)), "two scores"),
        (ResultRecorded((A, A), (1, 1)), "between two gangs"),
        (ResultRecorded((A, 9), (1, 1)), "no gang 9"),
        (ResultRecorded((A, B), (1, 1), knockout=True), "do not meet in the knockout"),
        (ResultCleared((A, B)), "no result"),
        (GangReturned(A), "did not drop"),
    ],
)
def test_an_impossible_entry_is_refused(event, message):
    with pytest.raises(RuleError, match=message):
        round_robin().play(event)


def test_the_csv_keeps_names_as_text_and_figures_as_numbers():
    gangs = (
        Entrant("=Iron Kin", "@Zoë"),
        Entrant('The "Rats", Ltd'),
        Entrant("-1 to hit"),
        Entrant("+Ash"),
    )
    log = qualified(new_tournament(schedule(gangs, [Board("Sump", 3)], seed=1)))
    text = standings_csv(log.state)
    assert text.startswith("\ufeff")
    rows = list(csv.reader(io.StringIO(text[1:]), quoting=csv.QUOTE_NONNUMERIC))
    assert [row[1] for row in rows[1:]] == ["'=Iron Kin", 'The "Rats", Ltd', "'-1 to hit", "'+Ash"]
    assert rows[1][2] == "'@Zoë"
    assert rows[4][3:11] == [3, 0, 0, 3, 0, 9, 15, -6]
    assert read_roster(text.encode()).gangs == gangs
