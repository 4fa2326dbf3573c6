"""Guided set-up for Desacralization. A seat is 0 for Player 1 and 1 for Player 2."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import htpy as h

from rules_core.battle import Player
from rules_core.rulings import Rulings
from rules_core.saga.desacralization import layout, rules, terrain
from rules_core.saga.desacralization.battle import DesacralizationSetup
from rules_core.saga.desacralization.layout import Placement, Spot, measured
from rules_core.saga.desacralization.rules import USUAL_TABLE
from rules_core.saga.desacralization.terrain import Picks, Piece, Size, Terrain
from rules_core.tabletop.geometry import Battlefield, Unit
from rules_core.words import counted, listed
from rules_views.fields import Choice, Number, UnitInUse
from rules_views.forms import players
from rules_views.forms.form import Values
from rules_views.forms.table_size import size_fields, table_from
from rules_views.saga.desacralization import marker_check
from rules_views.saga.desacralization.table_maps import deployment_map
from rules_views.setups.guide import Guide, Ready, Script, Step, Steps
from rules_views.setups.roll_off import roll_off
from rules_views.setups.steps import turn_to

Markers = list[tuple[Spot | None, ...]]

_ROLL_OFF, _NO_MORE = "roll-off", "none"
_PIECES = {f"{size}-{kind}": Piece(kind, size) for kind in Terrain for size in kind.sizes}


def script(rulings: Rulings, given: Mapping[str, Any]) -> Script:
    values = yield Step(
        "players",
        "Who is playing, and on what table?",
        [
            f"Each player takes one long edge. The usual table is {USUAL_TABLE.size()}, or "
            f"{layout.METRIC_TABLE.size(Unit.CENTIMETRES)} with metric sticks."
        ],
        [*players.name_fields(rules.PLAYERS, "Warband"), *size_fields(USUAL_TABLE)],
    )
    names = players.names_from(values, rules.PLAYERS)
    table = layout.checked_table(table_from(values))
    first = yield from _first_player(names)
    order = (first, rules.opponent(first))
    seated = [names[player] for player in order]
    picks = yield from _pick_terrain(seated, rulings)
    yield from _place_terrain(seated, picks)
    markers = yield from _place_markers(seated, order, table)
    values = yield Step(
        "units",
        "How many units?",
        [f"{seated[0]} will deploy in two halves, before and after {seated[1]}."],
        [
            Number(f"units-{seat}", name, 1, layout.MOST_UNITS, of="units", hint="units")
            for seat, name in enumerate(seated)
        ],
        anchor="deployment",
    )

    def band(_: Values, unit: Unit) -> h.Node:
        near, far = (measured(each, unit) for each in layout.BAND)
        return [
            h.p[f"Each goes wholly between {near} and {far} from your own edge."],
            deployment_map(table, markers, "", names, order, unit),
        ]

    for seat, units in layout.deployment_order(values["units-0"], values["units-1"]):
        yield Step(
            "deploy",
            turn_to(seated[seat], "deploy", counted(units, "unit")),
            figure=band,
            anchor="deployment",
        )
    return Ready(
        DesacralizationSetup(
            players=tuple(map(Player, names)), rulings=rulings, first_player=first
        ),
        text=[
            f"{seated[0]} will go first, and cannot trigger advanced Saga abilities in that turn.",
            f"Markers can be charged from turn {rules.FIRST_TURN_TO_CHARGE_MARKERS}.",
        ],
    )


def _first_player(names: Sequence[str]) -> Steps[int]:
    options = [(_ROLL_OFF, "Roll for it"), *enumerate(names)]
    values = yield Step(
        "first-player",
        "Who is Player 1?",
        ["Player 1 places terrain first, starts deploying and takes the first turn."],
        [Choice("first", "Player 1", options, default=_ROLL_OFF)],
        anchor="first-player",
    )
    if values["first"] != _ROLL_OFF:
        return int(values["first"])
    order = yield from roll_off(names, "Roll for Player 1", "The higher roll is Player 1.")
    return order[0]


def _pick_terrain(seated: Sequence[str], rulings: Rulings) -> Steps[Picks]:
    picks = Picks()
    while (seat := picks.to_pick) is not None:
        obstacles = {key: picks.obstacle(piece, rulings) for key, piece in _PIECES.items()}
        free = [(key, str(_PIECES[key]).capitalize()) for key in _PIECES if not obstacles[key]]
        barred = [
            f"No {listed((_PIECES[key] for key in _PIECES if obstacles[key] == why), 'or')}. {why}"
            for why in dict.fromkeys(obstacles.values())
            if why
        ]
        so_far = [
            f"{seated[s]} picked: {listed(own)}." for s, own in enumerate(picks.pieces) if own
        ]
        values = yield Step(
            "pick-terrain",
            turn_to(seated[seat], "pick", "terrain"),
            [
                f"As Player {seat + 1}, pick piece {len(picks.pieces[seat]) + 1} of up to "
                f"{terrain.PIECES_EACH}. Only one of yours may be large.",
                *so_far,
                *barred,
            ],
            [Choice("terrain", "Piece", [*free, (_NO_MORE, "No more for me")])],
            anchor="terrain",
        )
        picks = picks.after(_PIECES.get(values["terrain"]), rulings)
    return picks


def _place_terrain(seated: Sequence[str], picks: Picks) -> Steps[None]:
    for number, seat in enumerate(picks.placing_order):
        own, is_second = picks.pieces[seat], seat in picks.placing_order[:number]
        sizes = {piece.size for piece in own}
        which = "other piece" if is_second else listed(dict.fromkeys(own), "or")
        title = turn_to(seated[seat], "place", "terrain")
        limits = partial(_terrain_limits, which, sizes)
        yield Step("place-terrain", title, figure=limits, anchor="placing-terrain")


def _terrain_limits(which: str, sizes: set[Size], _: Values, unit: Unit) -> h.Node:
    text = [f"Place your {which}, over {measured(layout.M, unit)} from every other piece."]
    if Size.LARGE in sizes:
        text.append("A large piece must touch a table edge.")
    if Size.SMALL in sizes:
        text.append(
            f"At least one small piece of yours must be over {measured(layout.L, unit)} from your "
            "own long edge."
        )
    return [h.p[paragraph] for paragraph in text]


def _place_markers(
    seated: Sequence[str], order: Sequence[int], table: Battlefield
) -> Steps[Markers]:
    markers: Markers = [(), ()]
    for number, seat in layout.marker_turns():
        values = yield Step(
            "marker",
            turn_to(seated[seat], "place", f"marker {number}"),
            ["Check a position here, or leave it blank and measure on the table."],
            [*marker_check.spot_fields(number), UnitInUse("sticks", "Range sticks")],
            figure=partial(
                marker_check.checker, Placement(table, markers[seat]), owner=order[seat]
            ),
            live=True,
            anchor="markers",
            optional=True,
        )
        placement = Placement(table, markers[seat], values["sticks"])
        markers[seat] = placement.with_marker(marker_check.spot_from(values, number))
    return markers


WIDGET = Guide(DesacralizationSetup.scenario, script)
