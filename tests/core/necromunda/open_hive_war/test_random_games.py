import random
from dataclasses import replace

import pytest

from rules_core.battle.awards import Currency
from rules_core.battle.house_events import TimeCalled
from rules_core.battle.other_readings import other_results
from rules_core.files.battles import read_battle, without_secrets
from rules_core.necromunda.open_hive_war import events
from rules_core.necromunda.open_hive_war.battle import Earning, HiveWarSetup
from rules_core.necromunda.open_hive_war.gangs import Gang
from rules_core.necromunda.open_hive_war.loot import LOOT
from rules_core.necromunda.open_hive_war.objectives import BURN_THEM_OUT, OBJECTIVES, RUSH_EM
from rules_core.necromunda.open_hive_war.rewards import FightersCounted, RewardRolled
from rules_core.necromunda.open_hive_war.rulings import RULINGS
from rules_core.necromunda.open_hive_war.secrets import LootMet, LootNoted
from rules_core.rulings import Rulings, Switch
from tests.games import assert_sound, random_game
from tests.saves import SAMPLES

SAMPLE = SAMPLES / "necromunda-open-hive-war.json"
SWITCHES = [ruling for ruling in RULINGS if isinstance(ruling, Switch)]


def any_setup(objective, chance):
    return HiveWarSetup(
        players=tuple(
            Gang(name, chance.randint(3, 12), loot=chance.choice([None, chance.randint(1, 12)]))
            for name in ("Red", "Blue")
        ),
        deployment=chance.choice([6, 8, chance.randint(1, 12)]),
        objective=objective.roll,
        peril=chance.randint(1, 12),
        attacker=chance.randint(0, 1),
        rulings=Rulings({s.key: chance.choice([s.default, s.other]).key for s in SWITCHES}),
    )


def any_round_end(battle, chance):
    event = events.RoundEnded(wiped_out=tuple(g for g in (0, 1) if chance.random() < 0.03))
    if battle.objective in events.DEEDS:
        event = replace(event, met_by=chance.choice([0, 1, None]))
    if battle.objective is BURN_THEM_OUT:
        event = replace(event, burned=(chance.randint(0, 1), chance.randint(0, 1)))
    if battle.objective is RUSH_EM:
        event = replace(event, control=tuple(chance.choices([0, 1, None], k=2)))
    if events.casualty_side(battle) is not None:
        event = replace(event, casualties=chance.randint(0, 5))
    return event


def any_event(battle, chance):
    gang = chance.randint(0, 1)
    dice = tuple(chance.randint(1, 6) for _ in range(chance.choice([1, 1, 2])))
    weighted = {
        any_round_end(battle, chance): 30,
        events.AlarmRaised(): 8,
        events.ReinforcementsRolled(gang, chance.randint(1, 3)): 8,
        events.Escaped(): 2,
        LootNoted(gang, chance.randint(1, 12), chance.choice(["", "Vex"])): 8,
        LootMet(gang): 3,
        RewardRolled(gang, chance.choice(list(Earning)), dice, chance.choice([None, 2])): 30,
        FightersCounted(gang, chance.randint(0, 12), chance.randint(0, 3)): 3,
        TimeCalled(): 0.3,
    }
    return chance.choices(list(weighted), list(weighted.values()))[0]


def games_of(objective):
    for seed in range(12):
        chance = random.Random(f"{objective.roll}/{seed}")
        yield random_game(
            any_setup(objective, chance), any_event, chance, tries=chance.choice([15, 70])
        )


@pytest.mark.parametrize("objective", OBJECTIVES, ids=lambda objective: objective.anchor)
def test_any_game_is_sound_and_within_the_limits(objective):
    logs = list(games_of(objective))
    assert any(log.state.finished for log in logs)
    for log in logs:
        assert_sound(log)
        battle = log.state
        assert (battle.verdict is not None) == battle.finished
        assert all(other.switch.scoring for other in other_results(battle, log.events))
        for gang in battle.players:
            assert 0 <= battle.waiting[gang] <= battle.crew(gang)
            assert battle.scores[gang] <= 3 or battle.dead_heat
            assert battle.total(gang, Currency.CREDITS) in range(0, 301, 10)
            assert battle.total(gang, Currency.REPUTATION) <= 4
            assert battle.total(gang, Currency.XP) <= 2 * battle.crew(gang)
        if battle.is_quiet(battle.round):
            assert battle.scores == (0, 0)


@pytest.mark.parametrize("objective", OBJECTIVES, ids=lambda objective: objective.anchor)
def test_a_link_gives_the_same_result_and_nothing_public_names_unscored_loot(objective):
    for log in games_of(objective):
        battle, shared = log.state, without_secrets(log).state
        assert shared.verdict == battle.verdict
        scored = [battle.scored_loot(gang) for gang in battle.players]
        public = str([*(e.description for e in log.entries), battle.awards, battle.caveat()])
        for gang in battle.players:
            assert shared.secrets[gang] == (battle.secrets[gang] if scored[gang] else None)
            assert shared.figures(gang) == battle.figures(gang)
            assert all(shared.total(gang, c) == battle.total(gang, c) for c in Currency)
        assert not [loot for loot in LOOT if loot not in scored and loot.name in public]
        assert any(scored) or "Vex" not in public + without_secrets(log).dumps()


def test_the_sample_battle_still_has_the_same_result():
    battle = read_battle(SAMPLE.read_bytes()).state
    assert (battle.verdict.winner, battle.round, battle.scores) == (1, 7, (1, 3))
    totals = [[battle.total(gang, c) for c in battle.currencies] for gang in battle.players]
    assert totals == [[30, 1, 10], [70, 2, 8]]
    assert battle.caveat() == ""
