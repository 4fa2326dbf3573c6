import pytest
from icepool import d6

from rules_core.errors import RuleError
from rules_core.saga.desacralization.melee import chance_to_destroy


@pytest.mark.parametrize("armour", [5, 6])
@pytest.mark.parametrize("dice", [1, 2, 4, 8, 16])
def test_the_odds_of_destroying_a_marker_match_icepool(dice, armour):
    hits = dice @ (d6 >= armour)
    destroyed = hits.map(lambda number: (2 * number) @ (d6 >= 5) < number)
    assert chance_to_destroy(dice, armour) == destroyed.probability(True)


@pytest.mark.parametrize(("dice", "armour"), [(0, 5), (33, 5), (8, 4), (8, 7)])
def test_an_impossible_charge_is_refused(dice, armour):
    with pytest.raises(RuleError, match="must be from"):
        chance_to_destroy(dice, armour)
