"""The scenario's maps."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from rules_core.malifaux.four_corners import layout, rules
from rules_core.tabletop.geometry import CORNERS, Battlefield, Unit
from rules_core.words import possessive
from rules_views.maps import render


def deployment_map(
    table: Battlefield,
    owners: Mapping[int, int],
    names: Sequence[str] = (),
    unit: Unit = Unit.INCHES,
) -> Markup:
    centre = layout.deployment_zones(table)[0].centre
    taken = "".join(
        f" {possessive(names[player])} zone is at the {CORNERS[quarter]}."
        for quarter, player in owners.items()
    )
    return render(
        layout.deployment_plan(table, owners),
        title="Deployment.",
        description=f"Each zone reaches {unit.show(layout.DEPLOYMENT_RANGE)} from the centre of a "
        f"quarter, which is {unit.show(centre.x)} across and {unit.show(centre.y)} in from the "
        f"table's corner.{taken}",
        unit=unit,
        names=names,
    )


def scheme_map(table: Battlefield) -> Markup:
    return render(
        layout.scheme_plan(table),
        title="Where to stand.",
        description=f"Within {rules.BREAKTHROUGH_RANGE}″ of the centre of any quarter but your own "
        f"for Breakthrough, and within {rules.CLAIM_RANGE}″ of the table's centre for Claim Jump.",
    )
