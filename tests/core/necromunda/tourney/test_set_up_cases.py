import pytest

from rules_core.errors import RuleError
from rules_core.necromunda.tourney import layout
from rules_core.necromunda.tourney.crews import Decks, tactics_cards
from rules_core.necromunda.tourney.ranking import Credentials, Decider, rank
from rules_core.tabletop.geometry import Battlefield, Circle, MarkerKind, Point, Rectangle

RED, BLUE = 0, 1


def gangs(fighters, reputation=(0, 0)):
    """Red's second Hanger-on, worth 80, is in Recovery and so is left out."""
    red = Credentials(1150, fighters[RED], reputation[RED], hangers_on=50)
    return red, Credentials(1200, fighters[BLUE], reputation[BLUE])


TIE_BREAKS = [
    (gangs((10, 9)), None, Decider.FIGHTERS, BLUE),
    (gangs((10, 10), (8, 12)), None, Decider.REPUTATION, RED),
    (gangs((10, 10), (8, 8)), RED, Decider.AGE, BLUE),
]


def test_hangers_on_add_to_the_crews_rating():
    assert [gang.rating for gang in gangs((10, 9))] == [1200, 1200]


def test_the_lower_rating_chooses_priority_whatever_the_tie_breaks_say():
    ranking = rank((Credentials(1000, 12, 20), Credentials(1005, 6, 1)), older=RED)
    assert (ranking.decider, ranking.chooses_priority()) == (Decider.RATING, RED)


@pytest.mark.parametrize(("standings", "older", "decider", "chooser"), TIE_BREAKS)
def test_fighters_then_reputation_then_age_break_a_tie(standings, older, decider, chooser):
    ranking = rank(standings, older)
    assert (ranking.decider, ranking.chooses_priority()) == (decider, chooser)


@pytest.mark.parametrize(("standings", "older"), [case[:2] for case in TIE_BREAKS])
def test_the_arbitrators_opponent_always_chooses(standings, older):
    assert rank(standings, older).chooses_priority(arbitrator=BLUE) == RED


def test_a_complete_tie_waits_to_hear_who_is_older():
    assert rank(gangs((10, 10))) is None


def test_each_full_ten_reputation_gives_another_tactics_card():
    assert [tactics_cards(reputation) for reputation in (0, 9, 10, 19, 20)] == [2, 2, 3, 3, 4]
    assert tactics_cards(27, extra=1) == 5


def test_a_large_crew_fills_both_details_and_keeps_reserves():
    decks = Decks(commanders=2, warriors=9, infiltrators=1)
    assert (decks.security_detail.size, decks.flag_detail.size, decks.reserves) == (5, 3, 3)


def test_a_crew_of_five_can_leave_its_flag_unguarded():
    decks = Decks(commanders=1, warriors=4)
    assert (decks.security_detail.size, decks.flag_detail.size, decks.reserves) == (5, 0, 0)


def test_a_warrior_cannot_take_a_missing_commanders_place():
    decks = Decks(warriors=9)
    assert (decks.security_detail.size, decks.flag_detail.size, decks.reserves) == (4, 2, 3)


@pytest.mark.parametrize("counts", [(0, 0, 0), (-1, 5, 0), (1, 61, 0)])
def test_an_impossible_crew_is_refused(counts):
    with pytest.raises(RuleError, match="must be from"):
        Decks(*counts)


def test_the_secure_zones_are_diagonally_opposite_and_the_priority_holder_has_a_and_b():
    zones = [(zone.label, zone.shape, zone.owner) for zone in layout.zones_plan(first=BLUE).zones]
    assert zones == [
        ("A: Secure", Rectangle(0, 0, 6, 6), BLUE),
        ("B: Flag", Rectangle(30, 0, 6, 6), BLUE),
        ("C: Flag", Rectangle(0, 30, 6, 6), RED),
        ("D: Secure", Rectangle(30, 30, 6, 6), RED),
        ("E: Control", Circle(Point(18, 18), 5), None),
    ]


def test_captives_are_held_in_the_enemy_secure_zone():
    assert [layout.where_held(gang, first=RED).letter for gang in (RED, BLUE)] == ["D", "A"]
    assert layout.quadrant_of(BLUE, MarkerKind.FLAG, first=RED).letter == "C"


def test_reserves_arrive_within_four_inches_of_their_own_edge():
    strips = [(zone.shape, zone.owner) for zone in layout.arrivals_plan(first=BLUE).zones]
    assert strips == [(Rectangle(0, 0, 36, 4), BLUE), (Rectangle(0, 32, 36, 4), RED)]


def test_a_table_works_until_the_control_zone_would_overlap_the_corners():
    assert layout.zones_plan(Battlefield(18, 20)).battlefield.width == 18
    with pytest.raises(RuleError, match="too small"):
        layout.zones_plan(Battlefield(18, 19))
