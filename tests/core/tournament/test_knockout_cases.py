import pytest

from rules_core.errors import RuleError
from rules_core.tournament.bracket import Cut
from rules_core.tournament.draw_events import KnockoutDrawn
from rules_core.tournament.plan import System
from rules_core.tournament.roster_events import Dropped, Returned
from rules_core.tournament.scoring_events import Overruled
from rules_core.tournament.standings import seeding_is_stale, seeds
from tests.tournaments import (
    A,
    B,
    C,
    D,
    cut_to,
    drawn,
    event,
    knocked_out,
    played,
    qualified,
    round_robin,
)


def seeded(size, cut):
    """Gang 0 is the first seed, and so on down."""
    log = drawn(max(size, 8))
    return log.play(KnockoutDrawn(cut, tuple(range(size))))


def openers(log):
    return [[match.entrants for match in bracket.rounds[0]] for bracket in log.state.brackets]


def won(log, *pairs):
    return log.extended(knocked_out(pair, (6, 2)) for pair in pairs)


def test_in_alpha_and_beta_first_meets_third_and_second_meets_fourth():
    assert openers(seeded(8, Cut.ALPHA_BETA)) == [[(0, 2), (1, 3)], [(4, 6), (5, 7)]]


def test_the_alpha_winner_is_champion_unless_there_is_a_championship_game():
    games = (2, 0), (1, 3), (2, 1), (4, 6), (5, 7), (5, 4)
    assert won(seeded(8, Cut.ALPHA_BETA), *games).state.champion == 2
    log = won(seeded(8, Cut.ALPHA_BETA_CHAMPIONSHIP), *games)
    assert log.state.champion is None
    assert won(log, (5, 2)).state.champion == 5


def test_the_best_gangs_skip_a_round_when_a_bracket_is_not_full():
    assert openers(seeded(9, Cut.ALPHA_BETA))[0] == [(0, None), (3, 4), (1, None), (2, None)]


def test_a_plain_cut_pairs_best_with_worst_and_keeps_the_top_two_apart():
    assert openers(seeded(2, Cut.TOP_2)) == [[(0, 1)]]
    assert openers(seeded(8, Cut.TOP_8)) == [[(0, 7), (3, 4), (1, 6), (2, 5)]]
    stages = [matches[0].stage for matches in seeded(16, Cut.TOP_16).state.brackets[0].rounds]
    assert stages == ["Round of 16", "Quarter-final", "Semi-final", "Final"]


@pytest.mark.parametrize("size", range(4, 65))
def test_alpha_and_beta_take_any_field_to_one_champion(size):
    log = seeded(size, Cut.ALPHA_BETA_CHAMPIONSHIP)
    while due := [m.opponents for m in log.state.matches.values() if m.winner is None]:
        log = won(log, *(tuple(sorted(pair)) for pair in due))
    assert log.state.champion == 0
    assert len(log.state.results) == size - 1


def test_a_cut_needs_enough_gangs():
    with pytest.raises(RuleError, match="takes 16 gangs, not 8"):
        cut_to(drawn(8), Cut.TOP_16)


def test_a_tied_knockout_game_waits_for_the_organiser():
    log = seeded(2, Cut.TOP_2).play(knocked_out((0, 1), (4, 4)))
    assert log.state.champion is None
    log = log.play(Overruled("knockout-0-1", (1,)))
    assert log.state.champion == 1
    assert won(log, (0, 1)).state.champion == 0


def test_correcting_a_semi_final_strikes_out_the_final_only_if_the_winner_changes():
    log = won(seeded(4, Cut.TOP_4), (0, 3), (1, 2), (0, 1))
    assert log.play(knocked_out((0, 3), (9, 1))).state.champion == 0
    log = won(log, (3, 0))
    assert log.state.champion is None
    assert log.entries[-1].description.endswith("No longer counts: Final, Gang 0 v Gang 1")
    assert log.state.brackets[0].rounds[1][0].entrants == (3, 1)


def test_correcting_a_qualifier_leaves_the_bracket_until_it_is_drawn_again():
    log = won(cut_to(qualified(round_robin()), Cut.TOP_4), (A, D), (B, C))
    assert not seeding_is_stale(log.state)
    log = played(log, (B, 0, C, 9))
    assert seeding_is_stale(log.state)
    assert log.state.knockout.seeds == (A, B, C, D)
    log = cut_to(log, Cut.TOP_4)
    assert log.state.knockout.seeds == (A, C, B, D)
    assert len(log.state.results) == 6 + 2, "the same gangs still meet"
    assert len(cut_to(log, Cut.TOP_2).state.results) == 6


def test_a_dropped_gang_gives_its_place_in_the_cut_to_the_next():
    log = qualified(round_robin()).play(Dropped(A))
    assert seeds(log.state, Cut.TOP_2) == (B, C)


def test_a_gang_that_drops_from_the_knockout_gives_a_walkover_and_undoes_nothing():
    log = cut_to(qualified(round_robin()), Cut.TOP_4).play(Dropped(D))
    assert not seeding_is_stale(log.state)
    log = won(log, (B, C), (A, B))
    assert log.play(Dropped(A)).state.champion == A
    assert log.play(Returned(D)).state.champion is None


@pytest.mark.parametrize("system", [System.SWISS, System.ROUND_ROBIN, System.LEAGUE])
def test_any_format_can_end_in_a_cut(system):
    log = cut_to(qualified(event(system, 4)), Cut.TOP_2)
    first, second = log.state.knockout.seeds
    assert won(log, (second, first)).state.champion == second


def test_tables_end_in_a_final_table():
    log = cut_to(qualified(event(System.TABLES, 8)), Cut.TABLE_OF_4)
    finalists = log.state.knockout.seeds
    assert log.play(knocked_out(finalists, (1, 2, 7, 3))).state.champion == finalists[2]
