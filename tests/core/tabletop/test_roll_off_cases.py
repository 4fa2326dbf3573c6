import pytest

from rules_core.errors import RuleError
from rules_core.tabletop.roll_off import RollOff


def test_the_highest_roll_goes_first():
    assert RollOff.between(3).after([2, 6, 4]).order == (1, 2, 0)


def test_only_the_tied_roll_again_and_only_for_their_own_places():
    roll_off = RollOff.between(4).after([2, 5, 2, 5])
    assert (roll_off.to_roll, roll_off.order) == ((1, 3), ())
    roll_off = roll_off.after([3, 3]).after([1, 2])
    assert roll_off.to_roll == (0, 2)
    assert roll_off.after([6, 5]).order == (3, 1, 0, 2)


def test_an_impossible_roll_is_blamed_on_its_player():
    with pytest.raises(RuleError, match="1 to 6, not 7") as refusal:
        RollOff.between(3).after([6, 1, 1]).after([2, 7])
    assert refusal.value.field == "roll-2"


def test_everyone_in_the_tie_must_roll_and_nobody_once_it_is_settled():
    with pytest.raises(RuleError, match="needs 2 dice"):
        RollOff.between(2).after([1])
    with pytest.raises(RuleError, match="already settled"):
        RollOff.between(2).after([1, 2]).after([3, 4])
