import random
from dataclasses import replace
from functools import cache

import pytest

from rules_core.battle.awards import Currency
from rules_core.battle.other_readings import other_results
from rules_core.battle.random_play import random_battle
from rules_core.files.battles import read_battle, without_secrets
from rules_core.necromunda.open_hive_war.battle import SECRET, WAITING, HiveWarSetup
from rules_core.necromunda.open_hive_war.gangs import Gang
from rules_core.necromunda.open_hive_war.loot import LOOT
from rules_core.necromunda.open_hive_war.objectives import OBJECTIVES
from rules_core.necromunda.open_hive_war.races import SCORES
from rules_core.necromunda.open_hive_war.scenario import SCENARIO
from tests.games import assert_sound, random_rulings
from tests.saves import SAMPLES

SAMPLE = SAMPLES / "necromunda-open-hive-war.json"
SNEAK_ATTACKS = (6, 8)


def any_setup(objective, chance):
    """Unlike the tally's own form, it deals Loot, and it favours Sneak Attacks."""

    def gang(name):
        gang, loot = Gang(name, chance.randint(3, 12)), chance.choice(LOOT)
        dealt = replace(gang, loot=loot.roll, target="Vex" if loot.target else "")
        return chance.choice([gang, dealt])

    return HiveWarSetup(
        players=(gang("Red"), gang("Blue")),
        deployment=chance.choice([*SNEAK_ATTACKS, chance.randint(1, 12)]),
        objective=objective.roll,
        peril=chance.randint(1, 12),
        attacker=chance.randint(0, 1),
        rulings=random_rulings(SCENARIO, chance),
    )


@cache
def games_of(objective):
    chance = random.Random(objective.roll)
    lengths = [8, 50] * 4
    return [random_battle(any_setup(objective, chance), chance, moves) for moves in lengths]


@pytest.mark.parametrize("objective", OBJECTIVES, ids=lambda objective: objective.anchor)
def test_any_game_is_sound_and_within_the_limits(objective):
    logs = games_of(objective)
    assert any(log.state.finished for log in logs)
    for log in logs:
        assert_sound(log)
        battle = log.state
        assert (battle.verdict is not None) == battle.finished
        assert all(other.switch.scoring for other in other_results(battle, log.events))
        for gang in battle.players:
            assert 0 <= WAITING.of(battle, gang) <= battle.crew(gang)
            assert SCORES.of(battle, gang) <= 3
            assert battle.total(gang, Currency.CREDITS) in range(0, 301, 10)
            assert battle.total(gang, Currency.REPUTATION) <= 4
            assert battle.total(gang, Currency.XP) <= 2 * battle.crew(gang)
        if battle.is_quiet(battle.round):
            assert SCORES.each(battle) == (0, 0)


@pytest.mark.parametrize("objective", OBJECTIVES, ids=lambda objective: objective.anchor)
def test_a_link_gives_the_same_result_and_nothing_public_names_unscored_loot(objective):
    for log in games_of(objective):
        battle, shared = log.state, without_secrets(log).state
        assert shared.verdict == battle.verdict
        scored = [battle.scored_loot(gang) for gang in battle.players]
        public = str([*(e.description for e in log.entries), battle.awards, battle.caveat()])
        for gang in battle.players:
            assert SECRET.of(shared, gang) == (SECRET.of(battle, gang) if scored[gang] else None)
            assert shared.figures(gang) == battle.figures(gang)
            assert all(shared.total(gang, c) == battle.total(gang, c) for c in Currency)
        assert not [loot for loot in LOOT if loot not in scored and loot.name in public]
        assert any(scored) or "Vex" not in public + without_secrets(log).dumps()


def test_the_sample_battle_still_has_the_same_result():
    battle = read_battle(SAMPLE.read_bytes()).state
    assert (battle.verdict.winner, battle.round, SCORES.each(battle)) == (1, 7, (1, 3))
    totals = [[battle.total(gang, c) for c in battle.currencies] for gang in battle.players]
    assert totals == [[30, 1, 10], [70, 2, 8]]
    assert battle.caveat() == ""
