"""A player's secret, drawn only in answer to their own tap."""

from collections.abc import Sequence

import htpy as h

from rules_core.words import possessive
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, heading
from rules_views.widgets.messages import Request


def player(request: Request) -> int | None:
    """Whose secret has just been asked for."""
    return int(request.value) if request.action == "peek" and request.value.isdecimal() else None


def buttons(request: Request, secret: str, names: Sequence[tuple[int, str]]) -> h.Node:
    shown = player(request)
    return box(
        "div.ts-columns",
        [
            button(
                "Hide" if each == shown else f"Show {possessive(name)} {secret}",
                "peek",
                "" if each == shown else str(each),
                id=request.id("peek", each),
                style="primary" if each == shown else "",
            )
            for each, name in names
        ],
    )


def card(request: Request, owner: int, title: str, *children: h.Node) -> h.Node:
    title_line = heading(title, focus_id=request.id("secret", owner))
    return box("div.ts-secret", title_line, children, data_player=owner)
