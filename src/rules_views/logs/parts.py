"""How a log is shown: its entries, and the bar that undoes them."""

from typing import Any

import htpy as h

from rules_core.log import Log
from rules_views.logs.edits import entry_key, stacks
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, fold, inside
from rules_views.widgets.messages import Request

_ENTRIES_A_PAGE = 8
_LABELS = {"add": "Add before"}


def undo_bar(request: Request, log: Log[Any], *above: h.Node) -> h.Node:
    """The latest entry with Undo and Redo, held at the foot of the screen."""
    steps = stacks(request)
    can_undo = bool(log.entries or steps.get("undo"))
    can_redo = bool(steps.get("redo"))
    latest = log.entries[-1].description if log.entries else "Nothing has happened yet."
    return box(
        "div.ts-undo",
        above,
        box("p.ts-latest", steps.get("latest") or latest),
        button("Undo", "undo", id=request.id("undo"), disabled=not can_undo, data_repeats=True),
        button("Redo", "redo", id=request.id("redo"), disabled=not can_redo, data_repeats=True),
        id=request.id("undo-bar"),
    )


def history(request: Request, log: Log[Any], *actions: str) -> h.Node:
    """The visible log, newest first. `actions` are "remove" and any the widget handles."""
    at = request.id("history")
    entries = inside(request, at, lambda: _entries(request, log, actions))
    return fold(at, f"Log ({len(log.entries)})", entries)


def _entries(request: Request, log: Log[Any], actions: tuple[str, ...]) -> h.Node:
    total = len(log.entries)
    skipped = min(request.memory.get("older", 0), max(total - 1, 0))
    newest = total - skipped
    shown = range(newest - 1, max(newest - _ENTRIES_A_PAGE, 0) - 1, -1)
    rows = [
        box(
            "li",
            box("span", log.entries[index].description),
            [_entry_button(action, index, entry_key(log, index)) for action in actions],
            id=request.id("entry", index),
            value=index + 1,
        )
        for index in shown
    ]
    newer, older = max(skipped - _ENTRIES_A_PAGE, 0), skipped + _ENTRIES_A_PAGE
    return [
        box("ol.ts-log", rows),
        total > _ENTRIES_A_PAGE
        and box(
            "div.ts-row",
            button("Newer", "older", str(newer), disabled=not skipped),
            button("Older", "older", str(older), disabled=older >= total),
        ),
    ]


def _entry_button(action: str, index: int, key: str) -> h.Node:
    label = _LABELS.get(action, action.capitalize())
    return button(label, action, key, style="quiet", aria_label=f"{label} entry {index + 1}")
