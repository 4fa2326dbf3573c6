"""A scenario file's map, with a caption that gives every measurement in words."""

from collections.abc import Iterator

from markupsafe import Markup

from rules_core.scenario_files import layout
from rules_core.scenario_files.scenario import Book, FileStart
from rules_core.scenario_files.vocabulary import Layout, Rules, Zones
from rules_core.tabletop.geometry import Unit
from rules_core.words import listed
from rules_views.maps import render

_inches = Unit.INCHES.show
_FROM_CORNER = "Places are across, then down, from the top left corner."


def player_names(book: Book, players: int) -> list[str]:
    return FileStart(book.scenario, players, book).names


def table_map(book: Book, players: int) -> Markup:
    rules = book.rules
    return render(
        layout.plan(rules, players),
        title="The battlefield" + f" for {players}" * (len(book.scenario.player_counts) > 1),
        description=" ".join(_description(rules, players)),
        names=player_names(book, players),
    )


def _description(rules: Rules, players: int) -> Iterator[str]:
    zones = [each for each in rules.map.zones if (each.player or 1) <= players]
    yield from (_zones(rules, each, players) for each in zones)
    fixed = [kind for kind in rules.map.markers if kind.at]
    for kind in fixed:
        places = (
            f"{kind.name}{f' {number}' * (len(kind.at) > 1)} at {_place(at)}"
            for number, at in enumerate(kind.at, 1)
        )
        yield f"{listed(places)}."
    if fixed or any(each.at or each.points for each in zones):
        yield _FROM_CORNER


def _place(at: tuple[float, ...]) -> str:
    return f"({_inches(at[0])},\N{NO-BREAK SPACE}{_inches(at[1])})"


def _zones(rules: Rules, zones: Zones, players: int) -> str:
    size = _inches(zones.size[0] if zones.size else 0)
    centre = _place(zones.at) if zones.at else "the table’s centre"
    part = "half" if zones.layout is Layout.HALVES and players <= 2 else "quarter"
    gap = f", at least {size} from the centre line{'s' * (part == 'quarter')}" * any(zones.size)
    shape = {
        Layout.EDGES: f"{size} deep, along an edge" + ", clear of the corners" * (players > 2),
        Layout.CORNERS: f"a corner, {size} square",
        Layout.HALVES: f"a {part} of the table{gap}",
        Layout.QUARTERS: f"a {part} of the table{gap}",
        Layout.CIRCLE: f"everything within {size} of {centre}",
        Layout.RING: f"everything more than {size} from {centre}",
        Layout.RECTANGLE: f"{size} by {_inches(zones.size[-1] if zones.size else 0)}, "
        f"centred on {centre}",
        Layout.POLYGON: f"the shape with corners at {listed(map(_place, zones.points))}",
    }[zones.layout]
    if zones.layout in layout.FOR_EACH_PLAYER:
        return f"{zones.name or ('Each zone' if players > 1 else 'Your zone')}: {shape}."
    owner = zones.side or (f"{rules.player_called} {zones.player}" if zones.player else "")
    return f"{zones.name or (f'{owner}’s zone' if owner else 'A neutral zone')}: {shape}."
