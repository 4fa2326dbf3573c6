import re
from dataclasses import replace

from rules_core.battle.awards import Outcome
from rules_core.files.results import Score
from rules_core.tournament import drawing
from rules_core.tournament.bracket import Cut
from rules_core.tournament.file import read_tournament
from rules_core.tournament.plan import System
from rules_core.tournament.roster_events import Dropped, Returned, coming_back
from rules_core.tournament.scoring_events import LineAdded, ResultCleared, ResultRecorded
from rules_core.tournament.spreadsheet import results_csv
from rules_core.tournament.standings import standings
from rules_views.tournament.cards import outcome_of
from tests.tournaments import (
    A,
    B,
    C,
    D,
    cut_to,
    drawn,
    event,
    next_round,
    played,
    qualified,
    result,
    round_robin,
)
from tests.views.screen import Screen

TOURNEY = "necromunda/tourney"
FORMAT = {
    "boards": 2,
    "board-0": "Sump",
    "games-0": 3,
    "tables-0": "",
    "board-1": "Spire",
    "games-1": 3,
    "tables-1": 1,
}


def screen(log=None, **request):
    return Screen("tournament", TOURNEY, document=log and log.dumps(), **request)


def with_roster(names):
    return screen().send("changed", form="roster", roster="\n".join(names))


def state(shown):
    return read_tournament(shown.request.document).state


def score(shown, key, first, second):
    return shown.send("score", form=f"score:{key}", **{"vp-0": first, "vp-1": second})


def shown_format(shown):
    return dict(re.findall(r'name="([a-z]+-\d)" type="text" value="([^"]*)"', shown.html))


def test_a_roster_file_is_shown_as_it_was_read_before_anything_starts():
    text = "Winter Tourney\nPlayer;Gang\nZoë;Iron Kin\nZoë;Rats\nSam;Wolves\nKit;Saints\n"
    shown = screen().send("roster-file", file=text.encode("cp1252"))
    assert "Read 4 gangs and 3 players." in shown.text
    assert "Line 3 Zoë Iron Kin Line 4 Zoë Rats" in shown.text
    assert shown.request.document is None


def test_a_repeated_gang_is_named_and_stops_the_draw():
    shown = with_roster("ABCDEFGa")
    assert "A (lines 1 and 8)" in shown.text
    assert "A (lines 1 and 8)" in shown.send("draw", form="format", **FORMAT).error
    assert shown.request.document is None


def test_five_gangs_take_the_nearest_format_in_one_tap():
    shown = with_roster("ABCDE")
    assert "each has only 4" in shown.text
    assert shown.send("draw", form="format", **FORMAT).error
    shown.send("nearest", form="format", **FORMAT)
    typed = shown_format(shown)
    assert (typed["games-0"], typed["games-1"], typed["tables-1"]) == ("2", "2", "1")
    shown.send("draw", form="format", boards=2, seed=4, **typed)
    assert "Round 1 of 5" in shown.text
    assert "Not playing:" in shown.text


def test_a_bad_number_is_explained_beside_its_field():
    shown = with_roster("ABCDEFGH").send("draw", form="format", **{**FORMAT, "tables-1": 0})
    assert 'id="ts-tournament-format-tables-1-error"' in shown.html


def test_the_pairings_move_on_when_a_round_is_complete_and_undo_takes_them_back():
    shown = score(score(screen(round_robin()), "round-1-0-1", 5, 3), "round-1-2-3", 4, 4)
    assert "Round 2 of 3" in shown.text
    assert "Round 1: 1 game to play" in shown.tap("Undo").text


def test_only_one_round_of_a_large_field_is_drawn_unless_all_are_asked_for():
    shown = screen(drawn(64))
    assert shown.html.count('data-action="game"') == 32
    assert shown.tap("All").html.count('data-action="game"') == 192


def test_the_standings_name_the_tie_break_and_download_as_csv():
    shown = screen(round_robin((A, 3, B, 0), (C, 9, 3, 8))).tap("Standings")
    assert "1 A Ahead on VP difference 1–0–0 2 +3 3" in shown.text
    assert '1,"A","",1,1,0,0,2' in shown.tap("Save the standings").change.download.text


def test_a_right_to_left_title_names_the_csv_file_as_it_was_typed():
    shown = with_roster("ABCDEFGH").send("draw", form="format", name="גביע", **FORMAT)
    assert (
        shown.tap("Standings").tap("Save the standings").change.download.name
        == "גביע standings.csv"
    )


def test_a_tied_final_asks_the_organiser_who_won():
    shown = screen(qualified(round_robin())).tap("On to the knockout")
    assert "Top 8" not in shown.text
    score(shown.send("cut", form="cut", cut="top-2"), "knockout-0-1", 4, 4)
    assert "The game is tied." in shown.text
    assert "Champion: B" in shown.tap("B wins").text
    assert shown.change.save.finished


def test_a_late_correction_offers_to_draw_the_bracket_again():
    shown = score(screen(cut_to(qualified(round_robin()), Cut.TOP_2)), "round-3-1-2", 0, 9)
    for view in ("Pairings", "Standings", "Knockout", "Gangs"):
        assert "The standings have changed" in shown.tap(view).text
    assert state(shown).knockout.seeds == (A, B)
    assert state(shown.tap("Draw it from the new standings")).knockout.seeds == (A, C)


def test_a_dropped_gangs_games_show_as_walkovers():
    shown = screen(round_robin()).tap("Gangs").tap("Drop")
    assert "Walkover" in shown.tap("Pairings").text
    assert not state(shown.tap("Gangs").tap("Bring back")).dropped


def test_next_weeks_event_starts_with_nothing_typed_twice():
    names = ['"Mad" Dogs', "Rust, Dust & Co", *"CDEFGH"]
    shown = with_roster(names).send("draw", form="format", **FORMAT)
    shown.tap("New event with this roster")
    assert shown_format(shown)["board-1"] == "Spire"
    [roster] = shown.request.memory["roster"]["roster"]
    shown.send("changed", form="roster", roster=f"{roster}Late Kin")
    gangs = state(shown.send("draw", form="format", **FORMAT)).entrants
    assert [gang.name for gang in gangs] == [*names, "Late Kin"]


def test_names_stay_text_in_every_view():
    shown = with_roster(["<i>One</i>", '"><i>', *"CDEFGH"])
    pages = [shown.html, shown.send("draw", form="format", name="<i>", **FORMAT).html]
    pages.append(shown.send("cut", form="cut", cut="top-8").html)
    pages += [shown.tap(view).html for view in ("Pairings", "Standings", "Knockout", "Gangs")]
    assert all("&lt;i&gt;One" in page and "<i>" not in page for page in pages)


def test_the_organiser_says_what_a_column_means_and_which_rows_count():
    shown = with_roster(["Ada,Rust Choir", "Ben,Vent Crawlers", "Cleo,Glass Widows"])
    columns = {"column-0": "player", "column-1": "name"}
    shown.send("changed", form="sheet", row=[1, 3], **columns)
    assert "Read 2 gangs and 2 players." in shown.text
    shown.send("changed", form="roster", roster="Ada,Rust Choir\nBen,Vent Crawlers\nCleo,Widows")
    shown.send("draw", form="format", boards=1, **{"board-0": "Sump", "games-0": 1})
    assert "this roster has 2" in shown.error


def test_no_address_reaches_the_tabs_memory():
    shown = with_roster(["Rust Choir, ada@example.org", "Vent Crawlers, ben@example.org"])
    assert "example.org" not in repr(shown.request.memory) + shown.html


def test_a_redraw_asks_before_it_discards_a_result():
    log = qualified(event(size=16))
    shown = screen(log).send("redraw", "1", seed=7)
    assert "This discards" in shown.text
    assert state(shown.tap("Leave it as it is")) == log.state
    assert state(shown.send("redraw", "1", seed=7).tap("Discard and go on")) != log.state
    assert state(shown.tap("Undo")) == log.state
    assert state(screen(event()).send("redraw", "1", seed=7)).rounds != event().state.rounds


def test_a_second_tap_draws_no_further_round():
    shown = screen(qualified(event())).send("next-round", "2").send("next-round", "2")
    assert len(state(shown).rounds) == 2


def test_the_big_screen_has_no_form_and_no_button_but_the_way_out():
    html = screen(qualified(event())).tap("Big screen here").html
    assert ("<form" in html, html.count("<button")) == (False, 1)


def test_correcting_a_league_game_keeps_each_payment_in_its_currency():
    corners = "necromunda/four-corners"
    shown = screen(event(System.LEAGUE, 2), offers=[{"id": corners, "title": "Four Corners"}])
    shown.send("league-game", form="league-game", scenario=corners, **{"seat-0": A, "seat-1": B})
    key = shown.request.memory["game"]

    def as_shown():
        return dict(re.findall(r'name="(\w+-[\d-]+)" type="text" value="(.*?)"', shown.html))

    last = max(name for name in as_shown() if name.startswith("pays-0"))
    shown.send("score", form=f"score:{key}", **{"vp-0": 5, "vp-1": 3, last: 2})
    assert state(shown).results[key].by_entrant[A].pays == {"reputation": 2}
    shown.request = replace(shown.request, memory=shown.request.remembering(game=key))
    shown.send("").send("score", form=f"score:{key}", **as_shown() | {"vp-0": 6})
    corrected = state(shown).results[key].by_entrant[A]
    assert (corrected.vp, corrected.pays) == (6, {"reputation": 2})


def test_someone_who_comes_back_after_a_new_draw_is_offered_their_games():
    log = event(System.ROUND_ROBIN, 4)
    log = log.extended(result(g.key, g.entrants, (2, 1)) for g in log.state.games_of(1))
    log = log.play(Dropped(C))
    log = log.play(drawing.drawn(log.state, 2, 1))
    assert "No game yet" not in screen(log).text
    shown = screen(log.play(Returned(C)))
    assert "No game yet for Gang 2" in words(shown)
    assert "No game yet" not in shown.tap("Add to the draw").text
    assert sum(C in game.entrants for game in state(shown).games()) == 3


def test_one_point_and_a_game_that_nobody_won_are_called_so():
    lost = ResultRecorded("week-1-first", (Score(A, outcome=Outcome.LOSS),))
    shown = screen(event(System.LEAGUE, 2).play(lost).play(LineAdded(A, -1, "points", "Late")))
    assert "−1 point, Late" in shown.text
    assert "Nobody wins" in shown.text


def words(shown):
    return shown.text.replace("\u2068", "").replace("\u2069", "")


def test_coming_back_leaves_the_walkover_of_a_round_that_is_past():
    log = event(size=6)
    stays, leaves = log.state.games_of(1)[0].entrants
    log = qualified(next_round(qualified(log.play(Dropped(leaves)))))
    shown = screen(log).tap("Players").tap("Bring back")
    assert "Round 2 finished" in shown.text
    assert standings(state(shown)) == standings(log.state)
    assert next(row for row in standings(state(shown)) if row.entrant == stays).walkovers == 1
    assert leaves in state(shown.tap("Pairings").tap("Draw round 3")).rounds[2].seated
    assert state(shown.tap("Undo").tap("Undo")) == log.state


def test_someone_dropped_by_mistake_comes_back_with_their_own_walkover():
    log = event(size=6)
    stays, leaves = log.state.games_of(1)[0].entrants
    log = next_round(qualified(log.play(Dropped(leaves))))
    back = log.play(Dropped(stays))
    back = back.extended(coming_back(back, stays))
    assert back.state == log.state


def test_a_walkover_that_was_won_before_leaving_is_kept_on_coming_back():
    log = event(size=8)
    stays, leaves = log.state.games_of(1)[0].entrants
    log = qualified(next_round(qualified(log.play(Dropped(leaves)))))
    log = next_round(log.play(Dropped(stays)))
    back = log.extended(coming_back(log, stays)).state
    assert [row.entrant for row in standings(back) if row.walkovers] == [stays]


def test_coming_back_in_the_same_round_puts_the_game_on_again():
    shown = screen(qualified(event(size=6).play(Dropped(A)))).tap("Players").tap("Bring back")
    assert [A in game.entrants for game in state(shown).waiting] == [True]


def test_a_table_that_played_on_without_someone_is_corrected_without_them_once_they_are_back():
    log, key = event(System.TABLES, 4).play(Dropped(A)), "round-1-0-1-2-3"
    assert "Without Gang 0" in words(screen(log))
    shown = screen(qualified(log)).tap("Players").tap("Bring back")
    shown = shown.send("score", form=f"score:{key}", **{f"vp-{n}": n for n in range(3)})
    assert sorted(state(shown).results[key].by_entrant) == [1, 2, 3]
    assert {each.vp for each in state(shown).results[key].scores} == {0, 1, 2}


def test_new_vp_do_not_quietly_take_the_win_from_someone_whose_opponent_conceded():
    log = event(size=2)
    game = log.state.games_of(1)[0]
    behind, form = game.entrants[0], f"score:{game.key}"
    shown = screen(log).send("score", form=form, leaders=behind, **{"vp-0": 2, "vp-1": 5})
    assert "tick who won" in score(shown, game.key, 3, 5).error
    assert state(shown).results[game.key].winner == behind
    assert "s VP must be from 0" in score(shown, game.key, -2, 5).error


def test_a_sheet_says_which_games_it_would_correct_and_who_would_win_them():
    log = qualified(event(size=2))
    sheet = results_csv(log.state).replace(',3,"loss"', ',11,"loss"')
    shown = screen(log).send("import", file=sheet.encode())
    assert "Gang 0 5–11 Gang 1: Gang 0 wins (was 5–3)" in words(shown)


def test_a_mistaken_drop_forfeits_no_game_that_was_still_being_played():
    log = event(size=4)
    done, playing = log.state.games_of(1)
    log = next_round(log.play(result(done.key, done.entrants, (5, 3))))
    shown = screen(log.play(Dropped(playing.entrants[0]))).tap("Players").tap("Bring back")
    assert "This takes back 1 walkover, to be played: Round 1" in shown.text
    assert state(shown.tap("Go on")) == log.state


def test_a_round_robins_finished_round_stays_finished_when_someone_comes_back():
    log = played(round_robin().play(Dropped(A)), (C, 5, D, 3))
    back = state(screen(log).tap("Gangs").tap("Bring back"))
    assert [row.entrant for row in standings(back) if row.walkovers] == [B]
    assert [game.round for game in back.waiting if A in game.entrants] == [2, 3]


def test_clearing_a_tables_result_seats_the_one_who_came_back():
    log = qualified(event(System.TABLES, 4).play(Dropped(A)))
    log = log.extended([*coming_back(log, A), ResultCleared("round-1-0-1-2-3")])
    assert log.state.present(1, range(4)) == (0, 1, 2, 3)


def test_vp_that_are_added_later_do_not_quietly_change_the_winner():
    log = event(size=2)
    game = log.state.games_of(1)[0]
    shown = screen(log).send("score", form=f"score:{game.key}", leaders=game.entrants[0])
    assert "tick who won" in score(shown, game.key, 2, 5).error
    assert state(score(shown, game.key, 5, 2)).results[game.key].winner == game.entrants[0]


def test_a_walkovers_card_names_a_winner_who_has_played_on_and_then_left():
    log = played(round_robin().play(Dropped(A)), (C, 5, D, 3), (B, 5, D, 3)).play(Dropped(B))
    assert outcome_of(log.state, log.state.games_of(1)[0]) == ([B], "Walkover")
