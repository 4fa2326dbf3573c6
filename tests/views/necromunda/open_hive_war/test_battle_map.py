import random

import pytest

from rules_core.necromunda.open_hive_war import pairings
from rules_core.necromunda.open_hive_war.briefing import Briefing, Rolls
from rules_core.necromunda.open_hive_war.rulings import DEPLOYMENT_DISTANCES
from rules_core.necromunda.open_hive_war.zones import deployment_plan
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Unit
from rules_views.necromunda.open_hive_war.steps import battle_map


def any_briefing(deployment, chance):
    distances = {cell.key: chance.randint(1, 14) for cell in DEPLOYMENT_DISTANCES.cells}
    rulings = {
        "centre-line": chance.choice(["beyond", "within"]),
        "deployment-distances": chance.choice([{}, distances]),
    }
    sides = chance.choices([12, 18, 24, 24.5, 33, 36, 48, 144], k=2)
    return Briefing(Rulings(rulings), Rolls(deployment, chance.randint(1, 12), 1, *sides))


@pytest.mark.parametrize("deployment", range(1, 13))
def test_any_table_gets_a_map_with_its_markers_on_it_or_the_reason_why_not(deployment):
    chance = random.Random(deployment)
    for _ in range(15):
        briefing = any_briefing(deployment, chance)
        ground = briefing.deployment, briefing.table, briefing.rulings
        figure = battle_map(briefing, chance.choice(list(Unit)))
        if misfit := pairings.deployment_misfit(*ground):
            assert figure is None
            assert "needs a table" in misfit
            continue
        plan = briefing.objective.lay_out(deployment_plan(*ground))
        assert "<svg" in figure
        assert {zone.owner for zone in plan.zones} >= {0, 1}
        assert all(plan.battlefield.area.contains(marker.at) for marker in plan.markers)
