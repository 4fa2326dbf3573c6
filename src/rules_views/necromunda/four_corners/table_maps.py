"""The map of the table and its corners."""

from collections.abc import Sequence

from markupsafe import Markup

from rules_core.necromunda.four_corners.layout import Layout, corner_numbers, place_of
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import CORNERS, Unit
from rules_core.words import listed, with_verb
from rules_views.maps import render
from rules_views.maps.zones import spread


def zone_map(layout: Layout, gangs: int, rulings: Rulings, unit: Unit = Unit.INCHES) -> Markup:
    """Before the draw, with the relics where one draw could put them."""
    numbers = corner_numbers(rulings)
    numbered = zip(numbers, CORNERS, strict=True)
    example = [numbers[at] for at in spread(layout.plan(rulings), gangs)]
    return render(
        layout.plan(rulings, example),
        title=f"A battlefield of {layout.battlefield.size(unit)} for {gangs} gangs",
        description=(
            f"Each corner has a zone {unit.show(layout.zone_side)} square: "
            f"{listed(f'{number} at the {place}' for number, place in sorted(numbered))}. "
            f"A gang's relic stands {unit.show(layout.relic_inset)} from both edges. "
            "The draw decides who has which corner."
        ),
        unit=unit,
    )


def drawn_map(
    layout: Layout,
    rulings: Rulings,
    names: Sequence[str],
    corners: Sequence[int | None],
    unit: Unit = Unit.INCHES,
) -> Markup:
    """`corners` is each gang's, as far as the draw has gone."""
    seats = [
        f"{with_verb(name, 'has', 'drew')} Corner {corner} ({place_of(corner, rulings)})"
        for name, corner in zip(names, corners, strict=False)
        if corner
    ]
    relics = f"Each relic stands {unit.show(layout.relic_inset)} from both edges."
    return render(
        layout.plan(rulings, corners),
        title="Who defends which corner",
        description=f"{listed(seats)}. {relics}" if seats else "No corner has been drawn yet.",
        unit=unit,
        names=names,
    )
