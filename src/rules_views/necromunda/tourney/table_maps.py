"""The Tourney's maps, with their descriptions."""

from collections.abc import Sequence

from markupsafe import Markup

from rules_core.necromunda.tourney import layout, rules
from rules_core.necromunda.tourney.rules import USUAL_TABLE
from rules_core.tabletop.geometry import Battlefield, Unit
from rules_core.words import possessive
from rules_views.maps import render

PLAYERS = ("First player", "Second player")


def zones_map(
    table: Battlefield = USUAL_TABLE,
    unit: Unit = Unit.INCHES,
    names: Sequence[str] = PLAYERS,
    first: int = 0,
) -> Markup:
    corners = " ".join(
        f"{q.letter}, {q.place}: {possessive(names[q.owner(first)])} {q.zone} Zone."
        for q in layout.QUADRANTS
    )
    return render(
        layout.zones_plan(layout.checked_table(table, unit), first),
        title="The five zones",
        description=f"{corners} Each is {unit.show(layout.ZONE_SIDE)} square. E, in the centre: "
        f"the Control Zone, of {unit.show(layout.CONTROL_RADIUS)} radius.",
        unit=unit,
        names=names,
    )


def arrivals_map() -> Markup:
    return render(
        layout.arrivals_plan(),
        title="Where reserves arrive",
        description=f"A strip {Unit.INCHES.show(rules.ARRIVAL_DEPTH)} deep along the top edge for "
        "the first player, and along the bottom edge for the second. The dashed squares are the "
        "corner zones.",
        names=PLAYERS,
    )
