from itertools import product

import pytest

from rules_core.errors import RuleError
from rules_core.necromunda.open_hive_war import markers, pairings, rules
from rules_core.necromunda.open_hive_war.battle import HiveWarSetup
from rules_core.necromunda.open_hive_war.deployments import DEPLOYMENTS
from rules_core.necromunda.open_hive_war.fights import casualties_for_a_lesson
from rules_core.necromunda.open_hive_war.gangs import Gang
from rules_core.necromunda.open_hive_war.generator import draw_pairing
from rules_core.necromunda.open_hive_war.loot import LOOT, casualties_to_wipe_them_out
from rules_core.necromunda.open_hive_war.objectives import OBJECTIVES
from rules_core.necromunda.open_hive_war.perils import PERILS
from rules_core.necromunda.open_hive_war.zones import deployment_plan
from rules_core.rulings import DEFAULT_RULINGS, Rulings
from rules_core.tabletop.geometry import Battlefield, Point, Unit

USUAL = Battlefield(36, 36)
# Objective: the Deployments that the text warns of, by D12 result.
BROKEN = {
    1: [7],
    2: [7, 8],
    4: [1, 2, 3, 5, 6, 7, 8, 11],
    9: [7, 8],
    10: [7, 8],
    11: [7, 8],
    12: [7, 8],
}
SOUND = [(d, o) for d, o in product(range(1, 13), repeat=2) if d not in BROKEN.get(o, ())]


class Loaded:
    """Gives one chosen result, and remembers how many it could have given."""

    def __init__(self, result):
        self.result, self.sides = result, None

    def randint(self, a, b):
        assert self.sides is None, "rolled twice"
        self.sides = b - a + 1
        return a + self.result


def every_outcome(draw):
    first = Loaded(0)
    draw(first)
    return [draw(Loaded(result)) for result in range(first.sides or 1)]


def pairs_drawn(table=USUAL, **options):
    drawn = every_outcome(lambda chance: draw_pairing(chance, table, DEFAULT_RULINGS, **options))
    return sorted((deployment.roll, objective.roll) for deployment, objective in drawn)


def owner_at(roll, x, y, rulings=DEFAULT_RULINGS):
    zones = deployment_plan(DEPLOYMENTS[roll - 1], USUAL, rulings).zones
    return next(("AD"[zone.owner] for zone in zones if zone.contains(Point(x, y))), None)


@pytest.mark.parametrize("table", [DEPLOYMENTS, OBJECTIVES, LOOT, PERILS])
def test_each_table_has_one_entry_for_every_face_of_a_d12(table):
    assert [entry.roll for entry in table] == list(range(1, 13))


def test_the_alarm_rule_is_printed_on_five_objectives_and_two_kinds_of_loot():
    assert [entry.roll for entry in OBJECTIVES if entry.waits_for_alarm] == [3, 5, 6, 7, 8]
    assert [entry.roll for entry in LOOT if entry.waits_for_alarm] == [5, 11]


@pytest.mark.parametrize(("enemy", "cards"), [(1299, 4), (1300, 5), (1099, 2)])
def test_the_underdog_gets_a_tactics_card_for_each_full_hundred_credits(enemy, cards):
    assert (rules.tactics_cards(1000, enemy), rules.tactics_cards(enemy, 1000)) == (cards, 2)


def test_a_crew_of_twelve_needs_both_sides_of_the_table_to_reach_36_inches():
    in_centimetres = Unit.CENTIMETRES.to_inches(91.44)
    tables = USUAL, Battlefield(in_centimetres, 48), Battlefield(30, 48)
    assert [rules.crew_limit(table) for table in tables] == [12, 12, 8]


@pytest.mark.parametrize(
    ("crew", "reserves", "lesson", "wipe"),
    [(5, 3, 3, 2), (7, 4, 4, 3), (8, 4, 4, 3), (10, 5, 5, 4), (12, 6, 6, 4)],
)
def test_shares_of_a_crew_round_up(crew, reserves, lesson, wipe):
    assert Gang("Red", crew).held_back(DEPLOYMENTS[10]) == reserves
    assert (casualties_for_a_lesson(crew), casualties_to_wipe_them_out(crew)) == (lesson, wipe)


@pytest.mark.parametrize(
    ("x", "y", "legal"), [(12, 12, True), (18, 12, True), (14, 14, False), (18, 11, False)]
)
def test_a_tunnel_clash_marker_keeps_clear_of_the_centre_and_the_edges(x, y, legal):
    assert markers.tunnel_marker_fits(Point(x, y), USUAL) is legal


def test_tunnel_clash_cannot_be_set_up_on_a_small_square_table():
    warned = [bool(OBJECTIVES[11].misfit(Battlefield(n, n))) for n in (24, 30, 32, 33)]
    assert warned == [True, True, True, False]
    assert set(markers.tunnel_spots(Battlefield(24, 36))) == {Point(12, 12), Point(12, 24)}


def test_all_eighteen_broken_pairings_carry_a_warning_and_no_others_do():
    assert sum(len(objective.broken_with) for objective in OBJECTIVES) == 18
    pairs = product(DEPLOYMENTS, OBJECTIVES)
    quiet = [
        (d.roll, o.roll)
        for d, o in pairs
        if not any(pairings.warnings(d, o, USUAL, DEFAULT_RULINGS))
    ]
    assert quiet == SOUND
    warning = pairings.broken_warning(DEPLOYMENTS[10], OBJECTIVES[3])
    assert warning == "Escape the Dome may be broken when played with Reinforcements."


def test_the_plain_draw_is_two_fair_d12s():
    assert pairs_drawn(avoid_trouble=False) == list(product(range(1, 13), repeat=2))


def test_avoiding_broken_pairings_leaves_every_other_pairing_equally_likely():
    assert pairs_drawn() == SOUND


def test_a_small_table_also_avoids_tunnel_clash_and_sniping_range():
    assert pairs_drawn(Battlefield(24, 24)) == [(d, o) for d, o in SOUND if d != 9 and o != 12]


def test_a_locked_part_is_kept_and_its_sound_partners_are_equally_likely():
    assert pairs_drawn(objective=OBJECTIVES[3]) == [(4, 4), (9, 4), (10, 4), (12, 4)]
    assert pairs_drawn(deployment=DEPLOYMENTS[6]) == [(7, o) for o in (3, 5, 6, 7, 8)]
    assert pairs_drawn(deployment=DEPLOYMENTS[6], objective=OBJECTIVES[0]) == [(7, 1)]


@pytest.mark.parametrize(
    ("own", "enemy", "impossible"),
    [
        (Gang("Red", 8), Gang("Blue", 8), []),
        (Gang("Red", 8), Gang("Blue", 8, leader=False), [1, 8]),
        (Gang("Red", 8), Gang("Blue", 8, champion=False), [2]),
        (Gang("Red", 8), Gang("Blue", 1, champion=False), [2, 6]),
        (Gang("Red", 1, champion=False), Gang("Blue", 8), [8]),
    ],
)
def test_loot_that_the_crews_rule_out_is_drawn_again(own, enemy, impossible):
    assert [loot.roll for loot in LOOT if loot not in own.possible_loot(enemy)] == impossible


@pytest.mark.parametrize(
    ("roll", "attacker", "defender", "nobody"),
    [
        (1, [(5, 5), (31, 31)], [(31, 5), (5, 31)], [(7, 5), (18, 18)]),
        (3, [(17, 11), (19, 13), (1, 25)], [(19, 11), (17, 13), (35, 35)], []),
        (4, [(5, 1), (16, 1), (31, 1)], [(20, 35)], [(7, 1), (22, 1), (18, 3)]),
        (6, [(1, 17)], [(1, 19)], []),
        (7, [(18, 8), (1, 1)], [(18, 13)], [(18, 10)]),
        (8, [(18, 5)], [(18, 7)], []),
        (9, [(1, 5)], [(1, 31)], [(1, 7), (1, 29)]),
        (10, [(1, 11)], [(1, 25)], [(1, 13)]),
        (12, [(1, 13)], [(1, 23)], [(1, 15)]),
    ],
)
def test_zones_lie_where_the_cards_put_them(roll, attacker, defender, nobody):
    found = [owner_at(roll, x, y) for x, y in (*attacker, *defender, *nobody)]
    assert found == ["A"] * len(attacker) + ["D"] * len(defender) + [None] * len(nobody)


def test_a_store_can_change_a_distance_and_which_side_of_it_gangs_stand():
    within = Rulings({"centre-line": "within"})
    assert [owner_at(9, 1, y, within) for y in (5, 7, 29, 31)] == [None, "A", "D", None]
    assert owner_at(1, 7, 7, Rulings({"deployment-distances": {"backstab": 8}})) == "A"


def test_a_narrow_table_is_turned_to_fit_and_a_small_one_is_refused():
    turned = deployment_plan(DEPLOYMENTS[8], Battlefield(48, 24), DEFAULT_RULINGS)
    assert turned.battlefield == Battlefield(24, 48)
    with pytest.raises(RuleError, match="Sniping Range needs a table with a side over 24″"):
        deployment_plan(DEPLOYMENTS[8], Battlefield(24, 24), DEFAULT_RULINGS)


def test_example_markers_lie_in_the_enemy_zone_and_apart():
    for deployment in DEPLOYMENTS:
        plan = OBJECTIVES[0].lay_out(deployment_plan(deployment, USUAL, DEFAULT_RULINGS))
        assert [marker.owner for marker in plan.markers] == [0, 0, 0, 1, 1, 1]
        for marker in plan.markers:
            assert any(z.contains(marker.at) and z.owner != marker.owner for z in plan.zones)
            assert sorted(marker.at.distance_to(other.at) for other in plan.markers)[1] > 2


@pytest.mark.parametrize(
    ("red", "changes", "reason"),
    [
        (Gang("Red", 9), {"width": 30}, "from 1 to 8, not 9"),
        (Gang("Red", 7, reserves=3), {"deployment": 11}, "from 4 to 7, not 3"),
        (Gang("Red", 7, reserves=4), {}, "no Reinforcements"),
        (Gang("Red", 2), {"objective": 4}, "would lose before moving"),
        (Gang("Red", 8, loot=2), {}, "enemy crew has no Champion"),
        (Gang("Red", 8), {"peril": 0}, "Peril must be from 1 to 12, not 0"),
    ],
)
def test_an_impossible_battle_cannot_start(red, changes, reason):
    fields = {"deployment": 10, "objective": 3, "peril": 1} | changes
    with pytest.raises(RuleError, match=reason):
        HiveWarSetup(players=(red, Gang("Blue", 8, champion=False)), **fields)
