from collections import Counter
from itertools import permutations, product

import pytest

from rules_core.errors import RuleError
from rules_core.necromunda.four_corners import crews, rules
from rules_core.necromunda.four_corners.corner_draw import CornerDraw
from rules_core.necromunda.four_corners.crews import Crew
from rules_core.necromunda.four_corners.layout import Layout, place_of, usual_table
from rules_core.necromunda.four_corners.rulings import CORNER_NUMBERING
from rules_core.rulings import DEFAULT_RULINGS as CLOCKWISE
from rules_core.tabletop.geometry import Battlefield, Point, Rectangle

READING_ORDER = CLOCKWISE.flipped(CORNER_NUMBERING)
D6 = range(1, 7)


@pytest.mark.parametrize(("gangs", "side", "zone"), [(2, 24, 6), (3, 36, 9), (4, 48, 12)])
def test_the_table_and_its_zones_grow_with_the_number_of_gangs(gangs, side, zone):
    layout = Layout(usual_table(gangs))
    assert (layout.battlefield, layout.zone_side) == (Battlefield(side, side), zone)


@pytest.mark.parametrize("gangs", [1, 5])
def test_the_scenario_is_for_two_to_four_gangs(gangs):
    with pytest.raises(RuleError, match=f"2, 3 or 4 gangs, not {gangs}"):
        usual_table(gangs)


def test_a_relic_stands_in_the_middle_of_each_zone():
    relics = [marker.at for marker in Layout(usual_table(2)).plan(CLOCKWISE).markers]
    assert relics == [Point(3, 3), Point(21, 3), Point(21, 21), Point(3, 21)]


def test_an_oblong_table_holds_the_largest_square_that_fits():
    layout = Layout(Battlefield(72, 48))
    assert (layout.battlefield, layout.zone_side) == (Battlefield(48, 48), 12)
    assert layout.plan(CLOCKWISE).zones[-1].shape == Rectangle(48, 0, 24, 48)


def test_zones_on_a_whole_oblong_table_come_from_its_shorter_side():
    zones = Layout(Battlefield(36, 48), whole_table=True).plan(CLOCKWISE).zones
    assert (len(zones), zones[2].shape) == (4, Rectangle(27, 39, 9, 9))


@pytest.mark.parametrize(
    ("rulings", "corners"), [(CLOCKWISE, (3, 1, 4, 2)), (READING_ORDER, (3, 2, 4, 1))]
)
def test_a_third_gang_that_rolls_low_gets_the_corner_it_did_not_name(rulings, corners):
    draw = CornerDraw(4, rulings).after_first_gang_rolls(2, 5)
    assert draw.after_third_gang_rolls(min(draw.free), 3).corners == corners


def test_a_third_gang_gets_its_choice_on_a_four_and_the_spare_corner_has_no_relic():
    draw = CornerDraw(3, CLOCKWISE).after_first_gang_rolls(3, 3).after_third_gang_rolls(4, 4)
    assert (draw.corners, draw.free) == ((1, 3, 4), (2,))
    assert len(Layout(usual_table(3)).plan(CLOCKWISE, draw.corners).markers) == 3


@pytest.mark.parametrize(("dice", "corner"), [((3, 3), 1), ((3, 4), 3), ((4, 3), 2), ((4, 4), 4)])
def test_two_dice_in_turn_give_the_first_gang_its_corner(dice, corner):
    assert CornerDraw(2, CLOCKWISE).after_first_gang_rolls(*dice).corners[0] == corner


@pytest.mark.parametrize("rulings", [CLOCKWISE, READING_ORDER])
def test_the_first_two_gangs_always_face_each_other_across_the_diagonal(rulings):
    diagonals = [{"top left", "bottom right"}, {"top right", "bottom left"}]
    for dice in product(D6, D6):
        corners = CornerDraw(2, rulings).after_first_gang_rolls(*dice).corners
        assert {place_of(corner, rulings) for corner in corners} in diagonals


@pytest.mark.parametrize("rulings", [CLOCKWISE, READING_ORDER])
@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_every_gang_is_equally_likely_to_get_each_corner_whatever_the_third_wants(gangs, rulings):
    for favourites in permutations((1, 2, 3, 4)):
        seats = Counter()
        for first, second, third in product(D6, D6, D6):
            draw = CornerDraw(gangs, rulings).after_first_gang_rolls(first, second)
            if gangs > 2:
                draw = draw.after_third_gang_rolls(min(draw.free, key=favourites.index), third)
            assert len(set(draw.corners)) == gangs
            seats.update(enumerate(draw.corners))
        assert seats == dict.fromkeys(product(range(gangs), (1, 2, 3, 4)), 6**3 // 4)


def test_the_draw_refuses_impossible_dice_taken_corners_and_rolls_out_of_turn():
    draw = CornerDraw(3, CLOCKWISE)
    with pytest.raises(RuleError, match="1 to 6, not 7"):
        draw.after_first_gang_rolls(1, 7)
    with pytest.raises(RuleError, match="priority rolls first"):
        draw.after_third_gang_rolls(1, 4)
    with pytest.raises(RuleError, match="free corner: 2 or 4"):
        draw.after_first_gang_rolls(1, 1).after_third_gang_rolls(3, 4)


def test_five_gangers_with_nobody_to_lead_them_start_with_two():
    crew = Crew(rank_and_file=5)
    assert (crew.most_starting, crew.fewest_reserves) == (2, 3)


def test_at_most_four_fighters_start_counting_the_infiltrator():
    crew = Crew(commanders=2, rank_and_file=3, others=1, infiltrator=True)
    assert (crew.most_starting, crew.fewest_reserves) == (4, 3)


def test_a_prospect_waits_in_reserve_even_when_the_detail_has_room():
    assert Crew(commanders=1, others=1).fewest_reserves == 1


def test_a_d3_calls_up_none_one_or_two_reserves():
    assert [rules.reinforcements_allowed(roll) for roll in (1, 2, 3)] == [0, 1, 2]


def test_half_a_tactics_deck_rounds_down():
    assert crews.most_tactics_set_aside(15) == 7
