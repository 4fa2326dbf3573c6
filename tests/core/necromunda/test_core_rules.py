"""The exact odds, against icepool."""

from fractions import Fraction
from itertools import product

import pytest
from icepool import d, d6, lowest

from rules_core.errors import RuleError
from rules_core.necromunda import core_rules
from rules_core.tabletop.dice import D3, D6, combined

# The roll that each Strength needs against Toughness 5.
TO_WOUND = {1: 6, 2: 6, 3: 5, 4: 5, 5: 4, 6: 3, 9: 3, 10: 2, 14: 2}


def exact(die):
    return {result: Fraction(ways, die.denominator()) for result, ways in die.items() if ways}


@pytest.mark.parametrize("save", [None, 6])
@pytest.mark.parametrize("strength", TO_WOUND)
def test_the_wounds_a_relic_loses(strength, save):
    telling = (d6 >= TO_WOUND[strength]) & (d6 < (save or 7))
    for hits, damage, wounds in product((1, 2, 5, 20), (1, 2, 3), (1, 2, 3)):
        odds = core_rules.wounds_dealt(
            hits=hits, strength=strength, damage=damage, toughness=5, wounds=wounds, save=save
        )
        assert odds == exact(lowest(hits @ telling.if_else(damage, 0), wounds))


@pytest.mark.parametrize("crew", [1, 4, 7, 12])
def test_passing_a_bottle_test_with_one_die_or_the_lower_of_two(crew):
    dice = [(D6.odds, d6), (combined(D6.odds, D6.odds, min), d6.lowest(2))]
    for (ours, theirs), casualties in product(dice, range(crew + 1)):
        passes = core_rules.bottle_test_passes(crew=crew, casualties=casualties, die=ours)
        assert passes == (theirs + casualties).probability("<=", crew)


@pytest.mark.parametrize("characteristic", range(2, 14))
def test_passing_a_check_on_two_dice(characteristic):
    assert core_rules.check_passes(characteristic) == (2 @ d6).probability(">=", characteristic)


@pytest.mark.parametrize("reserves", [1, 3, 8])
def test_reserves_arriving_on_a_d3_less_one(reserves):
    arrivals = {roll - 1: chance for roll, chance in D3.odds.items()}
    expected = [exact(lowest(rounds @ (d(3) - 1), reserves)) for rounds in range(1, 7)]
    assert list(core_rules.reserves_arrived(reserves, [arrivals] * 6)) == expected


def test_a_crew_cannot_lose_more_fighters_than_it_has():
    with pytest.raises(RuleError, match="from 0 to 5, not 6"):
        core_rules.bottle_test_passes(crew=5, casualties=6)
