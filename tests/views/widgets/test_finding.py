import json
import subprocess
import sys
from collections.abc import Mapping

import pytest

from rules_core import scenarios
from rules_core.rulings import Switch
from rules_views.widgets.finding import find
from tests.games import random_game

ANSWER_AND_LIST_MODULES = """
import json, sys
from rules_views.widgets.protocol import answer
print(json.dumps([json.loads(answer(sys.stdin.read())), list(sys.modules)]))
"""


@pytest.mark.parametrize("scenario_id", scenarios.ids())
def test_every_widget_that_a_scenario_names_can_be_found(scenario_id):
    for name in ("tally", "rulings", *scenarios.find(scenario_id).widgets):
        found = find(name, scenario_id, "")
        for widget in found.values() if isinstance(found, Mapping) else [found]:
            assert callable(widget.render)


@pytest.mark.parametrize("scenario_id", scenarios.ids())
def test_a_tally_imports_no_other_scenario_even_if_the_device_has_its_rulings(scenario_id):
    switches = [r for each in scenarios.every() for r in each.rulings if isinstance(r, Switch)]
    changes = {switch.key: switch.other.key for switch in switches}
    request = {
        "widget": "tally",
        "scenario": scenario_id,
        "site": {"root": "../", "from_disk": False, "address": "https://example.org/"},
        "store_rulings": changes,
        "device_rulings": json.dumps({"format": 1, "kind": "rulings", "changes": changes}),
        "unit": None,
        "document": random_game(scenarios.find(scenario_id), 0).dumps(),
    }
    command = [sys.executable, "-c", ANSWER_AND_LIST_MODULES]
    output = subprocess.check_output(command, input=json.dumps(request), text=True)
    reply, modules = json.loads(output)
    assert "data-vp" in reply["html"]
    for other in scenarios.every():
        package = other.setup.__module__.removeprefix("rules_core").rpartition(".")[0]
        assert any(package in module for module in modules) == (other.id == scenario_id)
