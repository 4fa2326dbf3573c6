import pytest

from rules_core.errors import RuleError
from rules_core.rulings import Rulings
from rules_core.saga.desacralization import layout, melee
from rules_core.saga.desacralization.layout import Limit, Placement, Spot
from rules_core.saga.desacralization.rules import USUAL_TABLE
from rules_core.saga.desacralization.rulings import TERRAIN_LIMITS
from rules_core.saga.desacralization.terrain import Picks, Piece, Size, Terrain
from rules_core.tabletop.geometry import Battlefield, Unit


def broken(*spots):
    """The limits that the last of a player's markers breaks."""
    *earlier, last = (Spot(*spot) for spot in spots)
    return [each.limit for each in Placement(USUAL_TABLE, tuple(earlier)).breaches(last)]


def picked(*pieces, rulings=None):
    picks = Picks()
    for words in pieces:
        piece = words and Piece(Terrain(words.split()[1]), Size(words.split()[0]))
        picks = picks.after(piece, rulings or Rulings())
    return picks


def test_three_markers_fit_on_the_usual_table():
    spots = [(8, 7), (24, 13), (40, 17)]
    assert [broken(*spots[:count]) for count in (1, 2, 3)] == [[], [], []]


def test_exactly_the_stated_distance_is_too_close():
    assert broken((8, 7), (24, 13), (40, 16)) == [Limit.OWN_EDGE]
    assert broken((6, 7)) == broken((42, 7)) == [Limit.SHORT_EDGE]
    assert broken((16, 7), (24, 13)) == [Limit.OWN_MARKER]
    assert broken((Unit.CENTIMETRES.to_inches(15.24), 7)) == [Limit.SHORT_EDGE]


def test_a_marker_may_stand_beside_an_enemy_marker_or_at_the_far_edge():
    ours, theirs = Spot(24, 17), Spot(24, 17)
    assert ours.point(USUAL_TABLE, 0).distance_to(theirs.point(USUAL_TABLE, 1)) == 2
    assert broken((24, 17)) == broken((24, 36)) == []


def test_every_broken_limit_is_named():
    assert broken((8, 7), (5, 9)) == list(Limit)
    (breach,) = Placement(USUAL_TABLE, (None, None)).breaches(Spot(40, 16))
    assert breach.explained() == (
        "It is 16″ from your own edge, and must be more than L + S (16″) away."
    )


def test_a_spot_off_the_table_and_a_table_that_cannot_work_are_refused():
    with pytest.raises(RuleError, match="off the table"):
        broken((49, 7))
    with pytest.raises(RuleError, match="bands would overlap"):
        layout.deployment_plan(Battlefield(48, 23))
    with pytest.raises(RuleError, match="long edges"):
        layout.deployment_plan(Battlefield(36, 48))


def test_player_one_deploys_the_larger_half_first():
    assert layout.deployment_order(7, 6) == ((0, 4), (1, 6), (0, 3))
    assert layout.deployment_order(1, 6) == ((0, 1), (1, 6))


def test_player_two_picks_first_and_player_one_places_first():
    picks = picked("large hill", "small wood", "small ruins", None)
    assert [len(own) for own in picks.pieces] == [1, 2]
    assert picks.to_pick is None
    assert picks.placing_order == (0, 1, 1)


def test_a_player_may_pick_no_terrain():
    assert picked(None, "small marsh", "small marsh").placing_order == (0, 0)


@pytest.mark.parametrize(
    ("pieces", "message"),
    [
        (["large hill", "small wood", "large field"], "already have a large piece"),
        (["small ruins", "small ruins"], "limit is 1"),
        (["small wood"] * 4, "limit is 3"),
        (["large wood", "large wood"], "Only one wood may be large"),
        (["small hill"], "no small hill"),
        ([None, None, "small wood"], "all been picked"),
    ],
)
def test_terrain_picks_keep_to_the_limits(pieces, message):
    with pytest.raises(RuleError, match=message):
        picked(*pieces)


def test_a_store_can_change_the_terrain_limits():
    rulings = Rulings().with_choice(TERRAIN_LIMITS, {"hill": 2})
    assert picked("large hill", "large hill", rulings=rulings).placing_order == (0, 1)


def test_one_uncancelled_hit_destroys_a_marker():
    assert melee.is_destroyed(3, [5, 6, 1, 2, 3, 4])
    assert not melee.is_destroyed(2, [5, 5, 6, 1])
    assert not melee.is_destroyed(0, [])


def test_more_hits_destroy_a_marker_more_often():
    chances = [round(float(melee.chance_after_hits(hits)) * 100, 1) for hits in (0, 1, 2, 3, 4)]
    assert chances == [0, 44.4, 59.3, 68.0, 74.1]


@pytest.mark.parametrize(
    ("troops", "figures", "dice"),
    [
        (melee.WARLORD, 1, 8),
        (melee.HEARTHGUARDS, 12, 16),
        (melee.WARRIORS, 8, 8),
        (melee.LEVIES, 11, 6),
        (melee.RANGED_LEVIES, 10, 4),
    ],
)
def test_attack_dice_round_up_and_stop_at_sixteen(troops, figures, dice):
    assert troops.attack_dice(figures, Rulings()) == dice
