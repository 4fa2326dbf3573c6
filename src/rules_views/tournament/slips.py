"""A slip for each table: who plays, room for the scores, and the code that opens its tally."""

from collections.abc import Sequence

import htpy as h

from rules_core.files.slips import Slip
from rules_core.tournament.battles import slip_for
from rules_core.tournament.state import Fixture, Tournament
from rules_views.markup.boxes import box
from rules_views.markup.parts import notice, print_button
from rules_views.tournament.titles import title
from rules_views.widgets.messages import Request


def render(request: Request, tournament: Tournament, games: Sequence[Fixture]) -> h.Node:
    name = title(tournament)
    drawn = [
        _slip(request, f"{name}: {game.place}", names, slip_for(tournament, game, name))
        for game in games
        if len(names := [*map(tournament.name, tournament.present(game.round, game.entrants))]) > 1
    ]
    has_codes = any(tournament.pick(game.round).id for game in games)
    return [has_codes and _unreachable(request), box("div.ts-slips", drawn)]


def single(request: Request, slip: Slip, game: Fixture) -> h.Node:
    holder = request.id("one-slip", game.key)
    return [
        _unreachable(request),
        box("div.ts-slips", _slip(request, slip.place, slip.names, slip), id=holder),
        h.p[print_button("Print the slip", holder)],
    ]


def _unreachable(request: Request) -> h.Node:
    return (
        not request.site.address
        and h.div(".ts-desk-only")[
            notice(
                "Phones cannot reach this copy of Tableside, so these codes are not links. A "
                "player who has Tableside can scan one, copy its text and paste that into Open."
            )
        ]
    )


def _slip(request: Request, place: str, names: Sequence[str], slip: Slip | None) -> h.Node:
    code = slip.code if slip else ""
    link = code and (request.site.public_link("slip", f"slip={code}") or code)
    lines = [box("li", box("span", name), box("b.ts-game__vp")) for name in names]
    return box(
        "div.ts-slip",
        box(
            "div",
            request.site.store and box("small", request.site.store),
            box("p", box("b", place)),
            box("ul", lines),
            box("small", "Scan to keep score, or write in the VP." if link else "Write in the VP."),
        ),
        link and h.div(".ts-qr", data_qr=link),
    )
