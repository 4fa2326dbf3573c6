"""The size of the battlefield and its zones, for the usual table or the one a group has."""

import htpy as h

from rules_core.necromunda.four_corners.layout import Layout, usual_table
from rules_core.necromunda.four_corners.rules import USUAL_TABLES
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Unit
from rules_views.fields import Toggle
from rules_views.forms.form import Values
from rules_views.maps.calculators import SIDES, Ground, ZoneSize, table_from
from rules_views.markup.parts import facts
from rules_views.necromunda.four_corners.table_maps import zone_map
from rules_views.widgets.messages import Request

GROUND = Ground(USUAL_TABLES, lambda table, _: Layout(table).plan(Rulings()), "Gang")
TABLE_FIELDS = (*SIDES, Toggle("whole-table", "Use all of an oblong table", hint="house rule"))


def layout_from(values: Values, gangs: int) -> Layout:
    return Layout(table_from(values, usual_table(gangs)), bool(values["whole-table"]))


def sizes(layout: Layout, gangs: int, rulings: Rulings, unit: Unit) -> h.Node:
    rows = (
        ("Battlefield", h.strong[layout.battlefield.size(unit)]),
        ("Each zone", h.strong[f"{unit.show(layout.zone_side)} square"]),
        ("Each relic", f"{unit.show(layout.relic_inset)} from both edges"),
    )
    advice = _advice(layout, gangs, unit)
    return [facts(rows), advice and h.p[advice], zone_map(layout, gangs, rulings, unit)]


def _advice(layout: Layout, gangs: int, unit: Unit) -> str:
    said = []
    if layout.is_oblong and layout.whole_table:
        said.append("The zones are a quarter of the shorter side.")
    elif layout.is_oblong:
        said.append("The battlefield must be square, so mark off the largest square that fits.")
    usual = usual_table(gangs).size(unit)
    if layout.battlefield.size(unit) != usual:
        said.append(f"The author's size for {gangs} gangs is {usual}.")
    return " ".join(said)


class _WithRelics(ZoneSize):
    fields = TABLE_FIELDS

    def answer(self, players: int, values: Values, request: Request) -> h.Node:
        return sizes(layout_from(values, players), players, request.rulings, request.unit)


WIDGET = _WithRelics(GROUND)
