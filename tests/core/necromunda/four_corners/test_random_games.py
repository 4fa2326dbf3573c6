from random import Random

from hypothesis import given
from hypothesis import strategies as st

from rules_core.necromunda.four_corners import events
from rules_core.necromunda.four_corners.battle import Corner, FourCornersSetup, Gang
from rules_core.rulings import Rulings
from tests.games import assert_sound, random_game

MOST_VP = {"once-in-total": {2: 5, 3: 8, 4: 11}, "once-per-enemy": {2: 5, 3: 9, 4: 13}}


def propose(battle, chance):
    by, target = chance.choice(battle.players), chance.choice(battle.players)
    fighter = chance.choice(["", "Zoë", "zoë", '<b>"Q"</b> 🎲'])

    def leavers():
        return tuple(gang for gang in battle.remaining if chance.random() < 0.04)

    rolls = tuple(chance.randint(1, 6) if g in battle.remaining else None for g in battle.players)
    return chance.choice(
        [
            events.RoundStarted((Corner(by, target),)),
            events.RelicWounded(by, target, chance.randint(1, 4), fighter),
            events.CornerHeld(by, target, fighter),
            events.EnemyTakenOut(by, chance.choice(list(events.Enemy)), fighter),
            events.ReinforcementsRolled(by, chance.randint(1, 3)),
            events.RoundEnded(leavers(), leavers()),
            events.Truce(rolls),
            events.FighterTookPart(by, fighter, chance.random() < 0.5, chance.random() < 0.5),
        ]
    )


@given(st.integers(2, 4), st.sampled_from(list(MOST_VP)), st.integers())
def test_any_legal_game_is_sound_and_within_the_limits(count, reading, seed):
    chance = Random(seed)
    gangs = tuple(Gang(name, chance.choice([900, 1000])) for name in "PQRS"[:count])
    setup = FourCornersSetup(players=gangs, rulings=Rulings({"corner-award": reading}))
    log = random_game(setup, propose, chance)
    assert_sound(log)
    battle = log.state
    assert all(0 <= battle.victory_points(g) <= MOST_VP[reading][count] for g in battle.players)
    wounds_paid = sum(a.amount for a in battle.awards if a.rule.name == "Relic wounded")
    assert wounds_paid == 3 * count - sum(battle.relic_wounds)
    assert sum(award.rule.name == "First Blood" for award in battle.awards) <= 1
