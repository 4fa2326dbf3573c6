from collections import Counter

from rules_core.battle.awards import Currency
from rules_core.necromunda.tourney import deeds, rules
from rules_core.necromunda.tourney.rulings import KILL_TABLE
from rules_core.necromunda.tourney.scenario import SCENARIO
from tests.games import unadjusted_games


def test_any_legal_game_keeps_its_limits():
    for log in unadjusted_games(SCENARIO):
        battle, paid = log.state, Counter()
        for award in battle.awards:
            paid[award.player, award.rule, award.currency] += award.amount
        for gang in battle.players:
            for rule in rules.ONCE_ONLY:
                assert paid[gang, rule, Currency.VP] == paid[gang, rule, Currency.XP] <= 1
            kills, captives = (battle.scored(gang, r) for r in (rules.KILL, rules.CAPTIVES_KEPT))
            assert 0 <= battle.victory_points(gang) - kills - captives <= 13
            made = (e for e in log.events if isinstance(e, deeds.EnemyTakenOut) and e.by == gang)
            assert kills == sum(battle.rulings.cell(KILL_TABLE, f"{e.enemy}-vp") or 0 for e in made)
            assert captives <= battle.setup.players[1 - gang].captured
        # Five zones and two flags are shared between the gangs.
        assert sum(battle.scored(gang, *rules.FINAL_COUNT[:5]) for gang in battle.players) <= 7
