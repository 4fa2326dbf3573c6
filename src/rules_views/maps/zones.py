"""Any plan's zones in words, and who starts in which."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from rules_core.tabletop.geometry import TOLERANCE, Circle, Plan, Polygon, Unit, Zone
from rules_core.words import listed, with_verb
from rules_views.maps.figure import render
from rules_views.maps.outlines import bounds

Seats = Mapping[int, int]
"""The player in each zone that has one, by the zone's position in its plan."""


def starting_zones(plan: Plan) -> list[int]:
    """Those that the plan gives to players or, if it gives none, all that are in play."""
    owned = [at for at, zone in enumerate(plan.zones) if zone.owner is not None]
    return owned or [at for at, zone in enumerate(plan.zones) if zone.in_play]


def spread(plan: Plan, players: int) -> Seats:
    """The plan's own seats, or else an example with the players far apart."""
    zones = starting_zones(plan)
    own = {at: owner for at in zones if (owner := plan.zones[at].owner) is not None}
    count = min(players, len(zones))
    return own or {zones[player * len(zones) // count]: player for player in range(count)}


def place_of(plan: Plan, at: int) -> str:
    """Such as "top left" or "centre"."""
    if plan.zones[at].shape == plan.battlefield.area and plan.zones[at].holes:
        return "outside"
    centre, middle = plan.zones[at].shape.centre, plan.battlefield.centre
    offsets = ((centre.y - middle.y, "top", "bottom"), (centre.x - middle.x, "left", "right"))
    words = [less if by < 0 else more for by, less, more in offsets if abs(by) > TOLERANCE]
    return " ".join(words) or "centre"


def name_of(plan: Plan, at: int) -> str:
    label, place = plan.zones[at].label, place_of(plan, at)
    return f"{label} ({place})" if label else f"the {place}"


def size_of(zone: Zone, unit: Unit) -> str:
    if isinstance(zone.shape, Circle):
        return f"{unit.show(zone.shape.radius)} radius"
    box = bounds(zone.shape)
    if len(zone.holes) == 1 and isinstance(hole := zone.holes[0], Circle):
        return f"outside a circle of {unit.show(hole.radius)} radius"
    if isinstance(zone.shape, Polygon):
        return f"{unit.show(box.width)} across and {unit.show(box.depth)} deep, at its widest"
    if abs(box.width - box.depth) < TOLERANCE:
        return f"{unit.show(box.width)} square"
    return f"{unit.show(box.width)} × {unit.show(box.depth)}"


def seated_map(plan: Plan, seats: Seats, names: Sequence[str], title: str, unit: Unit) -> Markup:
    """A marker that belongs to a zone's owner goes to whoever sits there now."""
    heirs = {zone.owner: seats.get(at) for at, zone in enumerate(plan.zones)} | {None: None}
    markers = tuple(replace(each, owner=heirs.get(each.owner, each.owner)) for each in plan.markers)
    seated = replace(plan.owned_by(map(seats.get, range(len(plan.zones)))), markers=markers)
    said = [
        f"{with_verb(names[player], 'has', 'got')} {name_of(plan, at)}"
        for at, player in seats.items()
    ]
    description = f"{listed(said)}." if said else "Nobody has a zone yet."
    return render(seated, title=title, description=description, unit=unit, names=names)
