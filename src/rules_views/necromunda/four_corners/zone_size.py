"""The size of the battlefield and its zones, for the usual table or the one a group has."""

import htpy as h

from rules_core.necromunda.four_corners.layout import Layout, usual_table
from rules_core.necromunda.four_corners.rules import GANG_COUNTS
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Battlefield, Unit, checked_side
from rules_views.fields import Length, Number, Toggle
from rules_views.forms.form import Values
from rules_views.markup.parts import facts
from rules_views.necromunda.four_corners.table_maps import zone_map
from rules_views.widgets.calculator import Calculator
from rules_views.widgets.messages import Request

TABLE_FIELDS = (
    Length("width", "Your table's width", optional=True, placeholder="optional"),
    Length("depth", "Your table's depth", optional=True, placeholder="optional"),
    Toggle("whole-table", "Use all of an oblong table", hint="house rule"),
)


def layout_from(values: Values, gangs: int) -> Layout:
    """With no side given the table is the usual one, and with one side it is square."""
    given = [name for name in ("width", "depth") if values[name] is not None]
    if not given:
        return Layout(usual_table(gangs))
    sides = [checked_side(values[name], name) for name in given]
    table = Battlefield(sides[0], sides[-1])
    return Layout(table, bool(values["whole-table"]))


def sizes(layout: Layout, gangs: int, rulings: Rulings, unit: Unit) -> h.Node:
    rows = (
        ("Battlefield", h.strong[layout.battlefield.size(unit)]),
        ("Each zone", h.strong[f"{unit.show(layout.zone_side)} square"]),
        ("Each relic", f"{unit.show(layout.relic_inset)} from both edges"),
    )
    advice = _advice(layout, gangs, unit)
    return [facts(rows), advice and h.p[advice], zone_map(layout, rulings, unit)]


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


def _result(values: Values, request: Request) -> h.Node:
    gangs = values["gangs"]
    return sizes(layout_from(values, gangs), gangs, request.rulings, request.unit)


_FEWEST, _MOST = min(GANG_COUNTS), max(GANG_COUNTS)
_GANGS = Number("gangs", "Gangs", _FEWEST, _MOST, default=_FEWEST, hint=f"{_FEWEST} to {_MOST}")

WIDGET = Calculator("Work out your table", (_GANGS, *TABLE_FIELDS), _result)
