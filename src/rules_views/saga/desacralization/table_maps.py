"""The scenario's maps."""

from collections.abc import Sequence

from markupsafe import Markup

from rules_core.saga.desacralization import layout
from rules_core.saga.desacralization.layout import Spot, measured
from rules_core.tabletop.geometry import Battlefield, Unit
from rules_views.maps import render

SEATS = ("Player 1", "Player 2")


def deployment_map(
    table: Battlefield,
    markers: Sequence[Sequence[Spot | None]],
    about_markers: str,
    names: Sequence[str] = SEATS,
    order: Sequence[int] = (0, 1),
    unit: Unit = Unit.INCHES,
) -> Markup:
    near, far = (measured(each, unit) for each in layout.BAND)
    bottom, top = (names[player] for player in order)
    return render(
        layout.deployment_plan(table, markers, order, unit),
        title="Deployment.",
        description=f"The bottom edge is for {bottom} and the top for {top}. Each band runs from "
        f"{near} to {far} from its edge. {about_markers}".strip(),
        unit=unit,
        names=names,
    )
