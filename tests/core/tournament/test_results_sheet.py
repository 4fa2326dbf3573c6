from dataclasses import replace

import pytest

from rules_core.errors import InputError
from rules_core.tournament import drawing
from rules_core.tournament.bracket import Cut
from rules_core.tournament.entrants import Board, Entrant
from rules_core.tournament.plan import System
from rules_core.tournament.roster_events import Dropped, Entered, Renamed, Returned, Voided
from rules_core.tournament.scoring_events import Overruled
from rules_core.tournament.spreadsheet import imported, results_csv
from rules_core.tournament.standings import standings
from rules_core.tournament.state import Tournament
from tests.tournaments import cut_to, drawn, event, next_round, qualified, result

HEADER = "Round,Table,Name,VP\n"
ROUND_1 = "1,1,Gang 0,13\n1,1,Gang 1,12\n1,bye,Gang 2,\n"


def read(text, scenario=""):
    state = Tournament.begun(replace(event(size=3, scenario=scenario).state.plan, rounds=()))
    for each in imported(state, text):
        state = state.play(each)
    return [row.points for row in sorted(standings(state), key=lambda row: row.entrant)]


@pytest.mark.parametrize(
    "data",
    [
        HEADER + ROUND_1,
        (HEADER + ROUND_1).replace(",", ";").replace("\n", "\r\n").encode("utf-16"),
        (HEADER + ROUND_1).replace(",", "\t").upper().encode("utf-8-sig"),
        "Winter Cup\n\n" + HEADER + ROUND_1.replace("13", "13.0") + ",,,\n",
        "Name,VP,Notes,Table,Round\nGang 0,13,,1,1\nGang 2,,late,Bye,1\n gang 1 ,12,,1,1",
        "Round,Table,Name,VP,Result\n1,1,Gang 0,,Win\n1,1,Gang 1,,\n1,bye,Gang 2,,",
    ],
)
def test_results_read_alike_however_they_were_saved(data):
    assert read(data) == [3, 0, 3]


def test_the_scenario_judges_unless_the_sheet_has_a_result():
    assert read(HEADER + ROUND_1, "saga/desacralization") == [1, 1, 3]
    ruled = "Round,Table,Name,VP,Result\n1,1,Gang 0,13,loss\n1,1,Gang 1,12,win"
    assert read(ruled, "saga/desacralization") == [0, 3, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Round,Name,VP\n1,Gang 0,3", "no column headed Table"),
        (HEADER + "1,1,Gang 0,3\n1,1,Rats,2", "Line 3: 'Rats' is not on the roster"),
        (HEADER + "1,1,Gang 0,three\n1,1,Gang 1,2", "Line 2: VP must be a whole number"),
        (HEADER + "1,1,Gang 0,3", "Line 2, table 1: Nobody else is there"),
        (HEADER + "1,1,Gang 0,3\n1,1,Gang 1,", "Give everyone's VP"),
        (HEADER + ROUND_1 + "1,2,Gang 0,3", "Gang 0 is in round 1 on line 2 too"),
        (HEADER + "2,1,Gang 0,3\n2,1,Gang 1,2", "Round 1 has no games"),
        ("Round,Table,Name,VP,Result\n1,1,Gang 0,3,win\n1,1,Gang 1,2,win", "needs one winner"),
        (HEADER + "x\n" * 10_001, "over 10,000 lines"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("system", [System.SWISS, System.TABLES])
def test_an_events_own_sheet_rebuilds_it_and_its_names_stay_text(system):
    start = event(system, 7).play(Renamed(0, Entrant("=1+1"))).play(Renamed(1, Entrant('"A", B')))
    log = qualified(next_round(qualified(start)))
    game = log.state.games_of(2)[0]
    log = log.play(Overruled(game.key, game.entrants))
    text = results_csv(log.state)
    assert '"\'=1+1"' in text
    assert imported(log.state, text) == []
    assert standings(start.extended(imported(start.state, text)).state) == standings(log.state)


def test_a_leagues_own_sheet_adds_nothing_though_a_players_games_are_void():
    log = event(System.LEAGUE, 3).play(result("week-1-first", (0, 1, 2), (5, 3, 1)))
    state = log.extended([Dropped(2), Voided(2)]).state
    assert imported(state, results_csv(state)) == []


@pytest.mark.parametrize("gone", range(3))
def test_an_events_own_sheet_is_read_though_a_whole_round_is_void(gone):
    state = qualified(event(System.ROUND_ROBIN, 3)).extended([Dropped(gone), Voided(gone)]).state
    assert imported(state, results_csv(state)) == []


def test_a_walkover_is_still_one_when_its_sheet_is_read_without_the_drop():
    log = next_round(qualified(event(size=6))).play(Dropped(0))
    state = qualified(log).state
    sheet = results_csv(state)
    assert sheet.count("yes") == 2
    fresh = Tournament.begun(replace(state.plan, rounds=()))
    for each in imported(fresh, sheet):
        fresh = fresh.play(each)
    assert standings(fresh) == standings(state)
    assert imported(state, sheet) == imported(fresh, sheet) == []


def with_sheet(state, rows):
    for each in imported(state, "Round,Table,Name,VP,Result,Walkover\n" + rows):
        state = state.play(each)
    return state


def record(state, entrant):
    row = next(row for row in standings(state) if row.entrant == entrant)
    return row.points, row.walkovers


WALKOVER = "1,1,Gang 0,,win,yes\n1,1,Gang 1,,loss,yes\n"


def test_a_sheet_can_make_a_result_a_walkover_and_give_it_to_the_other_side():
    state = with_sheet(qualified(event(size=2)).state, WALKOVER)
    assert (record(state, 0), record(state, 1)) == ((3, 1), (0, 0))
    state = with_sheet(state, "1,1,Gang 0,,loss,yes\n1,1,Gang 1,,win,yes\n")
    assert (record(state, 0)[0], record(state, 1)[0]) == (0, 3)


def test_a_latecomer_leaves_a_walkover_from_a_sheet_as_it_is():
    state = with_sheet(event(size=2).state, WALKOVER).play(Entered(2, Entrant("Late")))
    assert record(state.play(drawing.with_latecomers(state, 1)), 0) == (3, 1)


def test_a_bye_that_is_void_is_not_in_the_sheet():
    log = event(size=3)
    (idle,) = log.state.rounds[0].byes
    assert "bye" in results_csv(log.state)
    assert "bye" not in results_csv(log.extended([Dropped(idle), Voided(idle)]).state)


def test_an_events_own_sheet_is_read_after_a_table_has_lost_a_player():
    drew = result("round-1-0-1-2-3", range(4), (5, 5, 2, 1))
    log = event(System.TABLES, 4).play(drew)
    voided = log.extended([Dropped(0), Voided(0)])
    final = cut_to(log, Cut("table-4")).play(Dropped(0))
    final = final.play(result("knockout-0-1-2-3", (1, 2, 3), (5, 3, 2)))
    for each in (voided, final, final.play(Returned(0))):
        assert imported(each.state, results_csv(each.state)) == []


def test_an_events_own_sheet_is_read_though_a_gang_has_a_bye_beside_a_game():
    log = drawn(4, [Board("Sump", 3)]).play(Dropped(0))
    state = log.play(drawing.drawn(log.state, 1, 1)).state
    assert {*state.rounds[-1].byes} & {*state.rounds[-1].seated}
    assert imported(state, results_csv(state)) == []
