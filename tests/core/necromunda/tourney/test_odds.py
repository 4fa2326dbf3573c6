from fractions import Fraction
from itertools import permutations

import icepool
import pytest
from icepool import d, d6

from rules_core.necromunda.core_rules import bottle_test_passes
from rules_core.necromunda.tourney import odds


@pytest.mark.parametrize("casualties", range(11))
def test_the_relic_keeps_the_lower_of_two_dice_in_a_bottle_test(casualties):
    for stands, die in ((True, icepool.lowest(d6, d6)), (False, d6)):
        counted = odds.bottle_die(relic_stands=stands)
        expected = (die + casualties <= 10).probability(True)
        assert bottle_test_passes(crew=10, casualties=casualties, die=counted) == expected


@pytest.mark.parametrize("intelligence", range(2, 13))
def test_the_terminal_takes_d3_minus_one_from_every_attempt(intelligence):
    attempt = 2 @ d6 - (d(3) - 1) >= intelligence
    assert odds.terminal_works(intelligence) == attempt.probability(True)
    assert odds.terminal_works(intelligence, attempts=3) == (3 @ attempt >= 1).probability(True)


@pytest.mark.parametrize("rounds", range(1, 7))
def test_one_reserve_arrives_a_round_and_any_of_them_is_as_likely(rounds):
    arrivals = [deck[:rounds] for deck in permutations("abcd")]
    assert odds.reserves_on_table(4, rounds) == len(arrivals[0])
    expected = Fraction(sum("a" in arrived for arrived in arrivals), len(arrivals))
    assert odds.fighter_has_arrived(4, rounds) == expected
