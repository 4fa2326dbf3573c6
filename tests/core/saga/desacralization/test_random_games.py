from hypothesis import given
from hypothesis import strategies as st

from rules_core.files.battles import read_battle
from rules_core.saga.desacralization.battle import FAILED
from rules_core.saga.desacralization.layout import Placement, Spot
from rules_core.saga.desacralization.rules import USUAL_TABLE
from rules_core.saga.desacralization.rulings import MASSACRE_CAPS
from rules_core.saga.desacralization.scenario import SCENARIO
from tests.games import unadjusted_games
from tests.saves import SAMPLES


def test_any_legal_game_keeps_its_limits():
    for log in unadjusted_games(SCENARIO):
        battle, caps = log.state, log.state.rulings.cells(MASSACRE_CAPS)
        assert battle.round <= 6
        for player, failures in enumerate(FAILED.each(battle)):
            assert failures <= 3 * (battle.round - 1)
            cap = caps.get(f"{battle.enemy_markers_left(player)}-left")
            points = battle.massacre_points(player)
            if cap is None:
                assert (battle.victory_points(player), battle.verdict) == (None, None)
            elif cap == "no limit":
                assert battle.victory_points(player) == points
            else:
                assert battle.victory_points(player) == min(points, cap + failures)


@given(st.randoms(use_true_random=False))
def test_the_shaded_area_is_where_a_marker_is_legal(chance):
    def anywhere():
        return Spot(chance.randrange(48) + 0.37, chance.randrange(36) + 0.41)

    earlier = [
        Spot(chance.randrange(48), chance.randrange(36)) for _ in range(chance.randint(0, 2))
    ]
    placement = Placement(USUAL_TABLE, tuple(earlier))
    (area,) = placement.plan().zones
    for spot in (anywhere() for _ in range(20)):
        assert area.contains(spot.point(USUAL_TABLE, 0)) == (not placement.breaches(spot))


def test_the_sample_game_still_gives_its_result():
    sample = SAMPLES / "saga-desacralization.json"
    battle = read_battle(sample.read_bytes()).state
    assert [battle.massacre_points(player) for player in battle.players] == [17, 12]
    assert battle.verdict.reason == "Ulf wins by 15 VP to 12."
