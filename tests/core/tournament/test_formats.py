"""Tables of three or four, round robins, and the changes that a day forces on any draw."""

from collections import Counter
from itertools import combinations

import pytest

from rules_core.errors import RuleError
from rules_core.tournament import drawing, telling
from rules_core.tournament.draw_events import ScenarioChosen, SeatsSwapped
from rules_core.tournament.entrants import Entrant
from rules_core.tournament.file import read_tournament
from rules_core.tournament.plan import Pick, System
from rules_core.tournament.roster_events import Dropped, Entered, Renamed
from tests.tournaments import drawn, event, next_round, qualified, result

MALIFAUX = "malifaux/four-corners"


def sizes(log, number=1):
    return sorted(len(table.entrants) for table in log.state.rounds[number - 1].tables)


def meetings(log):
    games = log.state.games()
    return Counter(frozenset(pair) for game in games for pair in combinations(game.entrants, 2))


def with_latecomer(log):
    log = log.play(Entered(len(log.state.entrants), Entrant("Late")))
    return log.play(drawing.with_latecomers(log.state, 1))


def first_game_played(log):
    game = log.state.waiting[0]
    return log.play(result(game.key, game.entrants, range(4)))


def test_malifaux_is_seated_in_threes_and_fours_whatever_the_format_is_called():
    assert sizes(event(System.SWISS, 13, MALIFAUX)) == [3, 3, 3, 4]
    with pytest.raises(RuleError, match="played in pairs"):
        event(System.ROUND_ROBIN, 6, MALIFAUX)


def test_only_five_need_a_bye_at_tables_of_three_or_four():
    assert [n for n in range(3, 40) if event(System.TABLES, n).state.rounds[0].byes] == [5]


@pytest.mark.parametrize(("size", "rounds"), [(13, 3), (16, 3), (24, 4), (64, 6)])
def test_tables_have_no_repeat_meeting_where_there_is_room(size, rounds):
    log = event(System.TABLES, size)
    for _ in range(rounds - 1):
        log = next_round(qualified(log))
    assert set(meetings(log).values()) == {1}


def test_eight_at_two_tables_repeat_the_fewest_meetings_possible():
    # Each new table takes two from each old one.
    log = next_round(qualified(event(System.TABLES, 8)))
    assert Counter(meetings(log).values())[2] == 4


def test_a_round_can_have_a_scenario_of_its_own():
    log = qualified(event(size=7)).play(ScenarioChosen(2, Pick(MALIFAUX)))
    assert sizes(next_round(log), 2) == [3, 4]


@pytest.mark.parametrize("size", [2, 3, 4, 7, 10, 31, 32])
def test_in_a_round_robin_everyone_meets_once(size):
    log = event(System.ROUND_ROBIN, size)
    assert list(meetings(log).values()) == [1] * (size * (size - 1) // 2)
    assert len(log.state.rounds) == size - 1 + size % 2


@pytest.mark.parametrize("size", [5, 6])
def test_a_latecomer_to_a_round_robin_meets_everyone(size):
    before = first_game_played(event(System.ROUND_ROBIN, size))
    log = with_latecomer(before)
    assert log.state.results == before.state.results
    assert list(meetings(log).values()) == [1] * ((size + 1) * size // 2)


def test_a_swiss_latecomer_plays_whoever_had_the_bye_or_takes_one():
    before = first_game_played(event(size=5))
    log = with_latecomer(before)
    assert {*log.state.rounds[0].tables[-1].entrants} == {5, *before.state.rounds[0].byes}
    assert (log.state.rounds[0].byes, log.state.results) == ((), before.state.results)
    assert with_latecomer(event(size=4)).state.rounds[0].byes == (4,)


def test_a_latecomer_joins_a_table_of_three_that_has_no_result():
    log = with_latecomer(first_game_played(event(System.TABLES, 6)))
    assert [len(table.entrants) for table in log.state.rounds[0].tables] == [3, 4]


def test_a_tourney_keeps_its_first_round_through_a_new_name_and_a_late_gang():
    before = drawn(8)
    for _ in range(4):
        before = first_game_played(before)
    log = with_latecomer(before.play(Renamed(0, Entrant("Rust Choir"))))
    state = read_tournament(log.dumps()).state
    assert (state.rounds[0], state.results) == (before.state.rounds[0], before.state.results)
    assert state.name(0) == "Rust Choir"
    assert any(8 in game.entrants for game in state.games())
    assert set(meetings(log).values()) == {1}


def test_a_name_cannot_be_taken_twice():
    with pytest.raises(RuleError, match="used twice"):
        event().play(Renamed(0, Entrant("gang 1")))


def test_someone_who_dropped_is_left_out_of_the_next_round():
    log = next_round(qualified(event(size=6)).play(Dropped(2)))
    assert sorted((*log.state.rounds[1].seated, *log.state.rounds[1].byes)) == [0, 1, 3, 4, 5]


def test_seats_swap_only_where_there_is_no_result():
    log = first_game_played(event(size=5))
    (done, waiting), [bye] = log.state.rounds[0].tables, log.state.rounds[0].byes
    swapped = log.play(SeatsSwapped(1, (waiting.entrants[0], bye))).state.rounds[0]
    assert swapped.tables[1].entrants == (bye, waiting.entrants[1])
    assert swapped.byes == waiting.entrants[:1]
    with pytest.raises(RuleError, match="has a result in this round"):
        log.play(SeatsSwapped(1, (done.entrants[0], bye)))


def test_a_redraw_names_the_results_that_it_would_discard():
    log = qualified(event(size=16))
    after = log.play(drawing.drawn(log.state, 1, 99)).state
    assert 0 < len(telling.lost(log.state, after)) == 8 - len(after.results)
