from rules_core.necromunda.four_corners.rulings import CORNER_AWARD
from rules_core.necromunda.four_corners.scenario import SCENARIO
from tests.games import unadjusted_games

MOST_VP = {"once-in-total": {2: 5, 3: 8, 4: 11}, "once-per-enemy": {2: 5, 3: 9, 4: 13}}


def test_any_legal_game_keeps_its_limits():
    for log in unadjusted_games(SCENARIO):
        battle, count = log.state, len(log.state.players)
        most = MOST_VP[battle.rulings.reading(CORNER_AWARD).key][count]
        assert all(0 <= battle.victory_points(gang) <= most for gang in battle.players)
        wounds_paid = sum(a.amount for a in battle.awards if a.rule.name == "Relic wounded")
        assert wounds_paid == 3 * count - sum(battle.relic_wounds)
        assert sum(award.rule.name == "First Blood" for award in battle.awards) <= 1
