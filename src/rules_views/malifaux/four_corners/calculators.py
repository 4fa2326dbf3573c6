"""The zones for any table, and the draw for quarters."""

from rules_core.malifaux.four_corners import layout, rules
from rules_core.malifaux.four_corners.scenario import SCENARIO
from rules_views.maps.calculators import Ground, ZoneDraw, ZoneSize

GROUND = Ground(SCENARIO.tables, lambda table, _: layout.deployment_plan(table, {}), zone="quarter")

ZONE_SIZE = ZoneSize(GROUND, lambda count: [("Each crew", f"{rules.SOULSTONES[count]} Soulstones")])
DRAW = ZoneDraw(GROUND, choose=True)
