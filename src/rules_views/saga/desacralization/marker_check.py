"""The marker checker: tap or type a position, and see which limits it breaks."""

from dataclasses import replace

import htpy as h

from rules_core.errors import InputError, require
from rules_core.saga.desacralization import layout, rules
from rules_core.saga.desacralization.layout import Placement, Spot, measured
from rules_core.saga.desacralization.rules import USUAL_TABLE
from rules_core.tabletop.geometry import Unit
from rules_views.fields import Choice, Length
from rules_views.forms.form import Values
from rules_views.forms.table_size import size_fields, table_from
from rules_views.maps import render
from rules_views.markup.parts import notice
from rules_views.widgets.calculator import Calculator
from rules_views.widgets.messages import Request


def spot_fields(number: int, default: Spot | None = None) -> tuple[Length, Length]:
    along, out = (default.along, default.out) if default else (None, None)
    return (
        Length(f"along-{number}", f"Marker {number}: from your left", default=along, optional=True),
        Length(f"out-{number}", f"Marker {number}: from your edge", default=out, optional=True),
    )


def spot_from(values: Values, number: int) -> Spot | None:
    """None if both fields are blank."""
    names = [field.name for field in spot_fields(number)]
    if all(values[name] is None for name in names):
        return None
    for name in names:
        require(values[name] is not None, "Give both distances, or neither.", name)
    return Spot(*(values[name] for name in names))


def checker(placement: Placement, values: Values, unit: Unit, owner: int | None = None) -> h.Node:
    """The legal area to tap on, and the verdict on whatever has been typed so far."""
    placement, number, spot = replace(placement, sticks=unit), placement.number, None
    try:
        typed = spot_from(values, number)
        verdict = _verdict(placement, typed, unit)
        spot = typed
    except InputError as error:
        verdict = notice(str(error), warning=True)
    limits = [
        f"{measured(layout.FROM_OWN_EDGE[number], unit)} from your edge",
        f"{measured(layout.FROM_SHORT_EDGES, unit)} from the short edges",
    ]
    if placement.earlier:
        limits.append(f"{measured(layout.FROM_OWN_MARKERS, unit)} from your other markers")
    along, out = spot_fields(number)
    picture = render(
        placement.plan(spot, owner),
        title=f"Marker {number}, with your edge at the bottom.",
        description=f"The shaded area is legal: over {', over '.join(limits)}.",
        unit=unit,
        pick=(along.name, out.name),
        pick_upwards=True,
    )
    return [picture, h.div(role="status")[verdict]]


def _verdict(placement: Placement, spot: Spot | None, unit: Unit) -> h.Node:
    marker = f"Marker {placement.number}"
    if spot is None:
        return notice("Tap the map, or type both distances, to check a position.")
    if breaches := placement.breaches(spot):
        reasons = h.ul[[h.li[breach.explained(unit)] for breach in breaches]]
        return notice(h.strong[f"{marker} is not allowed there."], reasons, warning=True)
    unmeasured = None in placement.earlier
    return notice(
        h.strong[f"{marker} is legal there,"],
        " if it is outside uneven and dangerous terrain",
        unmeasured and f" and over {measured(layout.FROM_OWN_MARKERS, unit)} from your others",
        ".",
    )


def _result(values: Values, request: Request) -> h.Node:
    table, number = layout.checked_table(table_from(values)), values["marker"]
    spots = tuple(spot_from(values, each) for each in rules.MARKERS[:number])
    chosen = Placement(table, spots[:-1], request.unit)
    if request.error:  # `values` are the last good ones, and their verdict is not about these.
        return checker(chosen, dict.fromkeys(values), request.unit)
    misplaced = [
        notice(f"Marker {each} is not allowed where it is.", warning=True)
        for each in chosen.misplaced
    ]
    if spots[-1]:
        chosen.breaches(spots[-1])  # Refuses a spot that is off the table, beside its field.
    return [checker(chosen, values, request.unit), misplaced]


WIDGET = Calculator(
    "Check a marker",
    [
        *size_fields(USUAL_TABLE),
        *(f for n in rules.MARKERS for f in spot_fields(n, layout.EXAMPLE[n - 1])),
        Choice(
            "marker",
            "Marker to check",
            [(number, str(number)) for number in rules.MARKERS],
            default=rules.MARKERS[-1],
            hint="tap the map to move it",
        ),
    ],
    _result,
)
