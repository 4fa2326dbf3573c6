from random import Random

import pytest

from rules_core import FormatError, RuleError, read_battle, scenarios
from rules_core.battle.moves import Tap, legal_moves
from rules_core.battle.random_play import random_battle, random_setup
from rules_core.parts.rounds import TurnEnded
from tests.core.scramble import ChestsOpened, Fled, HillHeld, game, registered
from tests.games import assert_sound


def test_a_scenario_registered_at_run_time_plays_saves_and_reads_back():
    with registered():
        log = game(HillHeld(1), *[TurnEnded()] * 4)
        assert log.state.verdict.reason == "Bo wins with 2 VP."
        assert read_battle(log.dumps()) == log


def test_its_battles_open_only_while_it_is_registered():
    with registered() as scenario:
        assert scenario in scenarios.every()
        saved = game().dumps()
    with pytest.raises(FormatError, match="'parlour/scramble' is not a known scenario"):
        read_battle(saved)


def test_its_moves_are_all_that_random_games_need():
    with registered() as scenario:
        for chance in map(Random, range(10)):
            log = random_battle(random_setup(scenario, chance), chance, house=True)
            assert log.state.finished
            assert_sound(log)


def test_a_question_beside_a_field_checks_every_event():
    with registered(), pytest.raises(RuleError, match="Chests must be from 1 to 3, not 4"):
        game(ChestsOpened(0, 4))


def test_a_player_who_has_left_has_no_moves():
    with registered():
        taps = [move.event for move in legal_moves(game(Fled(0)).state) if isinstance(move, Tap)]
    assert taps == [HillHeld(1), Fled(1), TurnEnded()]


@pytest.mark.parametrize("scenario_id", scenarios.ids())
def test_a_scenario_has_one_id_and_no_two_of_its_rules_or_events_share_a_key(scenario_id):
    scenario = scenarios.find(scenario_id)
    assert scenario.id == scenario.setup.scenario == scenario_id
    assert len({rule.key for rule in scenario.rules}) == len(scenario.rules)
    assert len({kind.type for kind in scenario.events}) == len(scenario.events)
