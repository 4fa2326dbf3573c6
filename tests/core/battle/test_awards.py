import re

import pytest

from rules_core import Currency, Rule, RuleError, read_battle, scenarios
from rules_core.battle import report
from rules_core.battle.house_events import Adjusted
from tests.core.scramble import GOLD, ChestsOpened, game, registered


def test_the_usual_currencies_keep_their_identity():
    assert Currency("vp") is Currency("VP") is Currency.VP
    assert Currency("gold") == GOLD
    assert list(Currency) == ["vp", "xp", "reputation", "credits"]


def test_any_currency_is_paid_adjusted_reported_and_saved():
    with registered():
        log = game(ChestsOpened(0, 2), Adjusted(0, -3, "Toll", Currency("gold")))
        assert log.state.total(0, Currency("gold")) == 7
        assert log.state.victory_points(0) == 0
        assert "7 gold\n    +10 Chest opened\n    −3 Manual adjustment: Toll" in report.as_text(log)
        assert [player["gold"] for player in report.as_json(log.state)["players"]] == [7, 0]
        assert '"currency":"gold"' in log.dumps()
        assert read_battle(log.dumps()).state.total(0, GOLD) == 7


def test_a_currency_that_the_scenario_does_not_keep_is_refused():
    with registered(), pytest.raises(RuleError, match="keeps VP and gold"):
        game(Adjusted(0, 1, "Found", Currency("silver")))


def test_a_rules_amount_is_written_once_for_its_text_and_its_awards():
    rule = Rule("Dug In", "Gain $golden eggs, lose $gold.", pays={GOLD: -2, Currency("golden"): 3})
    assert (rule.key, rule.text) == ("dug-in", "Gain 3 golden eggs, lose 2 gold.")
    assert [(a.amount, a.currency) for a in rule.awards(0, 2)] == [(-4, "gold"), (6, "golden")]


@pytest.mark.parametrize("scenario_id", scenarios.ids())
def test_no_rule_names_an_amount_that_it_does_not_pay(scenario_id):
    assert not [rule for rule in scenarios.find(scenario_id).rules if re.search(r"\$\w", rule.text)]
