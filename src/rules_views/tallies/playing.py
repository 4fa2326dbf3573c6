"""The screen of a battle under way: the events in view, and everything else a tap away."""

from collections.abc import Sequence

import htpy as h

from rules_core import scenarios
from rules_core.battle import Battle
from rules_core.battle.awards import VP
from rules_core.battle.moves import END, Panel, Tap
from rules_views.logs.edits import checksum
from rules_views.markup.boxes import box
from rules_views.markup.parts import inside, notice, overlay
from rules_views.tallies import scores
from rules_views.tallies.panels import folded_items, render_panel, render_tap
from rules_views.widgets.messages import Request

_OWN_RULES = "This battle keeps the rules that it began with. The rules page now has other ones."


def moves(request: Request, battle: Battle, panels: Sequence[Panel], naming: h.Node) -> h.Node:
    """All but the end of the round. `naming` asks who earned any XP."""
    if battle.finished:
        return [naming, [render_panel(request, battle, panel) for panel in panels]]
    rules = request.site.link(f"{battle.setup.scenario}/index")
    so_far = "Points so far" if VP in battle.currencies else "Rewards so far"
    reasons = inside(request, request.id("reasons"), lambda: scores.reasons(request, battle))
    caveat = battle.caveat()
    # A new mark has the host go back to the top. A new id would have all below it laid out again.
    top, turn = request.id("turn"), f"{battle.round}-{battle.active}-{battle.stage.value}"
    return [
        box("h3.ts-unseen.ts-top", battle.situation, id=top, tabindex="-1", data_focus=turn),
        box(
            "div.ts-asides",
            box("a.ts-button", "How to win", href=rules, aria_haspopup="dialog"),
            overlay(request.id("reasons"), so_far, so_far, reasons),
            [_aside(request, battle, panel) for panel in panels if panel.aside],
            naming,
            id=request.id("asides"),
        ),
        box(
            "div.ts-moves",
            [render_panel(request, battle, p) for p in panels if not p.aside and p.id != END],
            id=request.id("moves"),
        ),
        caveat and notice(caveat, warning=True),
        battle.scenario.carried != scenarios.find(request.scenario).carried and notice(_OWN_RULES),
    ]


def ending(request: Request, battle: Battle, panels: Sequence[Panel]) -> h.Node:
    """The button that ends the round. If there is anything to ask first, it opens that."""
    panel = next((each for each in panels if each.id == END), None)
    if panel is None or battle.finished:
        return None
    match panel.items:
        case [Tap() as only]:
            return render_tap(battle, only)
    rounds, element_id = battle.scenario.rounds, request.id("end", battle.round, battle.active)
    return overlay(
        element_id,
        "End turn" if rounds.take_turns else f"End {rounds.word} {battle.round}",
        panel.title,
        folded_items(request, element_id, battle, panel.items),
        primary=True,
    )


def _aside(request: Request, battle: Battle, panel: Panel) -> h.Node:
    # An answer changes the label and so the id, which closes it.
    element_id = request.id(panel.id, checksum(panel.aside))
    items = folded_items(request, element_id, battle, panel.items)
    return overlay(element_id, panel.aside, panel.title, items)
