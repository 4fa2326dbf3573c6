import pytest

from rules_core.malifaux.four_corners import positions
from rules_core.malifaux.four_corners.positions import EnemyLeader


@pytest.mark.parametrize(
    ("leaders", "points"),
    [
        ([EnemyLeader(11, 6)], 0),
        ([EnemyLeader(11, 5)], 1),
        ([EnemyLeader(12, 6)], 1),
        ([EnemyLeader(11, 5, damaged=False)], 0),
        ([EnemyLeader(11, 0)], 2),
        ([EnemyLeader(11, 0), EnemyLeader(11, 5)], 2),
    ],
)
def test_assassinate_pays_once_for_the_worst_hurt_leader(leaders, points):
    assert positions.assassinate(*leaders) == points


def test_any_other_enemy_nearby_spoils_take_prisoner():
    assert positions.take_prisoner(other_enemies=[]) == 1
    assert positions.take_prisoner(other_enemies=[8, 1.5]) == 0


def test_claim_jump_needs_an_unengaged_model_that_is_not_the_leader():
    assert positions.claim_jump(distance=2, by_leader=False, engaged=False) == 1
    assert positions.claim_jump(distance=0, by_leader=True, engaged=False) == 0
    assert positions.claim_jump(distance=0, by_leader=False, engaged=True) == 0


def test_breakthrough_pays_once_however_many_quarters_are_reached():
    assert positions.breakthrough(to_other_centres=[0]) == 1
    assert positions.breakthrough(to_other_centres=[0, 1]) == 1
    assert positions.breakthrough(to_other_centres=[1.5]) == 0


def test_a_message_cannot_be_delivered_to_a_leader_in_your_own_quarter():
    near = {"distance": 1, "by_leader": False}
    assert positions.deliver_a_message(**near, target_in_your_quarter=False) == 1
    assert positions.deliver_a_message(**near, target_in_your_quarter=True) == 0


def test_graves_are_measured_from_the_victim():
    assert positions.dig_their_graves(victim_to_marker=1) == 1
    assert positions.dig_their_graves(victim_to_marker=1.1) == 0
