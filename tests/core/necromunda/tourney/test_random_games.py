import random
from collections import Counter

import pytest

from rules_core.battle.awards import Currency
from rules_core.battle.house_events import TableSupplied, TimeCalled
from rules_core.necromunda.tourney import deeds, rounds, rules
from rules_core.necromunda.tourney.battle import Gang, Stage, TourneySetup
from rules_core.necromunda.tourney.rulings import EXTRA_ROUND, KILL_TABLE, Enemy
from rules_core.rulings import DEFAULT_RULINGS
from tests.games import assert_sound, random_game


def propose(battle, chance):
    gang, owner = chance.randint(0, 1), chance.randint(0, 1)
    fighter = chance.choice(["", "Ash", "ash", "Zoë <b>"])

    def some(odds):
        return tuple(g for g in battle.remaining if chance.random() < odds)

    def pair():
        return tuple(chance.randint(0, 3) * (g in battle.remaining) for g in battle.players)

    if battle.stage is Stage.FINAL_COUNT:
        stands = tuple(chance.choice([0, 1, None]) for _ in battle.players)
        found = chance.choice([None, stands])
        return rounds.FinalCount(pair(), (pair(), pair()), (pair(), pair()), found)
    if battle.events_played > 45:
        return TimeCalled()
    return chance.choice(
        [
            rounds.RoundStarted(some(0.5), some(0.3)),
            deeds.DataDownloaded(gang, fighter),
            deeds.ConditionSwitched(chance.choice(list(rules.Condition)), bool(owner)),
            deeds.RelicWounded(gang, fighter, chance.randint(1, 4)),
            deeds.CaptiveFreed(gang, fighter),
            deeds.SecureZoneHeld(gang, fighter),
            deeds.EnemyTakenOut(gang, fighter, enemy=chance.choice(list(Enemy))),
            deeds.FlagGrabbed(gang, owner),
            deeds.FlagDropped(gang, owner),
            deeds.FlagPosted(gang, fighter, owner=owner),
            deeds.FlagCarried(gang, fighter),
            rounds.RoundEnded(some(0.1), some(0.05), some(0.05)),
            TableSupplied(KILL_TABLE.key, {chance.choice(KILL_TABLE.cells).key: owner + 1}),
        ]
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_legal_game_saves_undoes_adds_up_and_keeps_within_the_limits(seed):
    chance = random.Random(seed)
    gangs = (Gang("Red", chance.randint(0, 3)), Gang("Blue", chance.randint(0, 3)))
    rulings = DEFAULT_RULINGS.flipped(EXTRA_ROUND) if seed % 2 else DEFAULT_RULINGS
    log = random_game(TourneySetup(players=gangs, rulings=rulings), propose, chance, tries=200)
    assert_sound(log)
    battle = log.state
    assert battle.finished
    paid = Counter()
    for award in battle.awards:
        paid[award.player, award.rule, award.currency] += award.amount
    for gang in battle.players:
        for rule in rules.ONCE_ONLY:
            assert paid[gang, rule, Currency.VP] == paid[gang, rule, Currency.XP] <= 1
        kills, captives = (paid[gang, r, Currency.VP] for r in (rules.KILL, rules.CAPTIVES_KEPT))
        assert 0 <= battle.victory_points(gang) - kills - captives <= 13
        made = (e for e in log.events if isinstance(e, deeds.EnemyTakenOut) and e.by == gang)
        assert kills == sum(battle.rulings.cell(KILL_TABLE, f"{e.enemy}-vp") or 0 for e in made)
        assert captives <= gangs[1 - gang].captured
    # Five zones and two flags are shared between the gangs.
    assert sum(paid[g, rule, Currency.VP] for g in (0, 1) for rule in rules.FINAL_COUNT[:5]) <= 7
