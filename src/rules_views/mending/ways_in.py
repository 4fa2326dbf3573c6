"""The log and its buttons. Most battles are never mended, so the rest is imported when one is."""

import htpy as h

from rules_core.battle import Battle
from rules_core.log import Log
from rules_views.logs import parts
from rules_views.markup.boxes import box
from rules_views.markup.parts import button
from rules_views.mending import players
from rules_views.mending.mend import ADD, CORRECT, KINDS, REMOVE, RENAME
from rules_views.widgets.messages import Request

MEMORY = "mending"
STOP = "stop-mending"


def is_asked_for(request: Request) -> bool:
    is_inside = request.context.partition(":")[0] in KINDS and request.action != "peek"
    return is_inside or request.action in (*KINDS, STOP)


def history(request: Request, log: Log[Battle]) -> h.Node:
    return box(
        "div.ts-history",
        box(
            "div.ts-row",
            button("Add a forgotten event", ADD, id=request.id(ADD), disabled=not log.entries),
            button(players.title(log.state), RENAME, id=request.id(RENAME)),
        ),
        parts.history(request, log, ADD, CORRECT, REMOVE),
        id=request.id("mending"),
    )
