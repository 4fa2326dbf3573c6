"""Random battles that the first release played and scored. Every later one must agree."""

import json
from collections import Counter

import pytest

from rules_core import InputError, read_battle, read_event
from rules_core.battle.report import as_json
from tests.saves import RANDOM_BATTLES

RECORDS = json.loads(RANDOM_BATTLES.read_bytes())


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["battle"]["scenario"])
def test_a_released_battle_keeps_its_result_its_reasons_and_its_refusals(record):
    log = read_battle(json.dumps(record["battle"]))
    assert json.loads(log.dumps())["events"] == record["battle"]["events"]

    result = json.loads(json.dumps(as_json(log.state)))
    assert (result["finished"], result["round"]) == (record["finished"], record["round"])
    for now, then in zip(result["players"], record["players"], strict=True):
        assert {key: now[key] for key in then} == then

    paid = Counter()
    for award in log.state.awards:
        paid[award.player, award.currency.value, award.rule.name] += award.amount
    assert sorted([*key, amount] for key, amount in paid.items()) == record["paid"]

    for position, event in record["refused"]:
        with pytest.raises(InputError):
            log.rewound(position).play(read_event(event, log.kinds))
