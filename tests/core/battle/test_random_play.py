import pytest

from rules_core import scenarios
from rules_core.battle.house_events import HOUSE_EVENTS
from tests.games import assert_sound, random_game, random_games


@pytest.mark.parametrize("scenario_id", scenarios.ids())
def test_any_legal_game_saves_undoes_and_adds_up(scenario_id):
    logs = random_games(scenarios.find(scenario_id))
    assert any(log.state.verdict for log in logs)
    for log in logs:
        assert_sound(log)


@pytest.mark.parametrize("scenario_id", scenarios.ids())
def test_the_moves_on_offer_lead_to_every_kind_of_event(scenario_id):
    scenario = scenarios.find(scenario_id)
    unplayed = {kind.type for kind in (*scenario.events, *HOUSE_EVENTS)}
    if not scenario.needed_tables:
        unplayed.remove("table-supplied")
    # A Truce, say, is rare, so play goes on past the usual games until each kind has come up.
    for seed in range(200):
        log = random_game(scenario, seed)
        if found := unplayed & {event.type for event in log.events}:
            assert_sound(log)
            unplayed -= found
        if not unplayed:
            break
    assert unplayed == set()
