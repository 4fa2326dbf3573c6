"""A finished battle's result as a code, for an event's desk."""

import htpy as h

from rules_core.battle import Battle
from rules_core.files.results import Report
from rules_views.logs.sharing import code_panel
from rules_views.markup.parts import button, fold
from rules_views.widgets.messages import Request
from rules_views.widgets.site import EVENTS


def render(request: Request, battle: Battle) -> h.Node:
    code = Report.of(battle, request.document or "").code
    link = request.site.public_link(EVENTS, f"result={code}")
    return fold(
        request.id("hand-in"),
        "Result code for an event",
        h.p["Show this to the organiser. If you correct the battle, show it again."],
        code_panel(request.id("result-code"), link, code),
        h.p[button("This device runs the event", "", type="button", data_open_code=code)],
        opened=bool(battle.setup.pairing),
    )
