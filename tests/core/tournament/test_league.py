from dataclasses import replace

from rules_core.battle.awards import Outcome
from rules_core.files.results import Report, Score
from rules_core.tournament import battles, ledger
from rules_core.tournament.draw_events import WeekBegun
from rules_core.tournament.entrants import Entrant
from rules_core.tournament.plan import System
from rules_core.tournament.roster_events import Renamed
from rules_core.tournament.scoring_events import LineAdded
from tests.tournaments import A, B, event

FOUR_CORNERS = "necromunda/four-corners"


def report(battle, reputation=3, fighter="Vex"):
    winner = Score(0, 6, Outcome.WIN, {"reputation": reputation, "xp": 2}, {fighter: 2})
    return Report(
        battle=battle,
        version=reputation,
        scenario=FOUR_CORNERS,
        names=("Gang 0", "Gang 1"),
        scores=(winner, Score(1, 1, Outcome.LOSS, {"reputation": 1})),
    )


def recorded(log, each):
    return log.play(battles.placed(log.state, each).result)


def league():
    return event(System.LEAGUE, 4, FOUR_CORNERS)


def account(log, entrant):
    return ledger.accounts(log.state)[entrant]


def test_totals_run_over_the_weeks_with_lines_added_by_hand():
    log = recorded(recorded(league(), report("one")).play(WeekBegun(2)), report("two", 4, "vex"))
    log = log.play(LineAdded(A, -50, "credits", "Doc")).play(LineAdded(A, 1, "xp", fighter="Vex"))
    assert account(log, A).totals == {"points": 6, "reputation": 7, "xp": 5, "credits": -50}
    assert account(log, A).fighters == {"Vex": 5}
    assert account(log, B).running("reputation", 2) == [0, 1, 2]


def test_a_corrected_battle_corrects_its_own_week_and_never_counts_twice():
    log = recorded(recorded(league(), report("one")).play(WeekBegun(2)), report("one", 5))
    assert account(log, A).running("reputation", 2) == [0, 5, 5]
    assert account(log, A).totals["points"] == 3


def test_a_second_game_between_the_same_two_in_a_week_is_pointed_out():
    state = recorded(league(), report("one")).state
    [warning] = battles.placed(state, report("two")).warnings()
    assert "This would be a second game" in warning


def test_a_battle_started_from_a_league_has_the_names_and_ratings_and_keeps_its_week():
    log = league().play(Renamed(B, Entrant("Rats", rating=1250)))
    slip = battles.slip_for(log.state, battles.league_game(log.state, (B, A)), "Campaign")
    assert (slip.names, slip.ratings) == (("Rats", "Gang 0"), (1250, None))
    late = replace(report("one"), names=slip.names, pairing=slip.pairing)
    assert account(recorded(log.play(WeekBegun(2)), late), B).running("reputation", 2) == [0, 3, 3]
