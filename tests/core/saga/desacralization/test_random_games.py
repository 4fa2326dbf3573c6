from hypothesis import given
from hypothesis import strategies as st

from rules_core.battle import Player
from rules_core.files.battles import read_battle
from rules_core.rulings import Rulings
from rules_core.saga.desacralization import events
from rules_core.saga.desacralization.battle import DesacralizationSetup
from rules_core.saga.desacralization.layout import USUAL_TABLE, Placement, Spot
from rules_core.saga.desacralization.massacre import Casualty
from rules_core.saga.desacralization.rulings import MASSACRE_CAPS
from tests.games import assert_sound, random_game
from tests.saves import SAMPLES


def propose(battle, chance):
    by, marker = chance.randint(0, 1), chance.randint(1, 3)
    kind, halved = chance.choice(list(Casualty)), chance.random() < 0.1
    weights = {
        events.TurnEnded(): 8,
        events.LastTurnRolled(chance.randint(1, 6)): 4,
        events.AttackFailed(by, marker): 12,
        events.MarkerDestroyed(by, marker): 3,
        events.CasualtiesInflicted(by, kind, chance.randint(1, 4), halved): 8,
        events.MassacreTotalled(by, chance.randint(0, 30)): 0.3,
    }
    return chance.choices(list(weights), list(weights.values()))[0]


@given(st.randoms(use_true_random=False))
def test_any_legal_game_is_sound_and_keeps_its_limits(chance):
    caps = [chance.choice([None, "no limit", *range(0, 24, 3)]) for _ in range(4)]
    rulings = Rulings().with_choice(MASSACRE_CAPS, {f"{n}-left": caps[n] for n in range(4)})
    setup = DesacralizationSetup(
        players=(Player("Ulf"), Player("Aed")), rulings=rulings, first_player=chance.randint(0, 1)
    )
    log = random_game(setup, propose, chance)
    battle = log.state
    assert_sound(log)

    assert battle.round <= 6
    for player, deeds in enumerate(battle.deeds):
        assert deeds.failed_attacks <= 3 * (battle.round - 1)
        cap, points = caps[deeds.enemy_markers_left], battle.massacre_points(player)
        if cap is None:
            assert (battle.victory_points(player), battle.verdict) == (None, None)
        elif cap == "no limit":
            assert battle.victory_points(player) == points
        else:
            assert battle.victory_points(player) == min(points, cap + deeds.failed_attacks)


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
