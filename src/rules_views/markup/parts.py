"""Small pieces that widgets are made of."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from rules_core.tabletop.geometry import Unit
from rules_views.markup.boxes import box
from rules_views.widgets.messages import Request


@lru_cache(maxsize=256, typed=True)
def button(
    label: str,
    action: str,
    value: str = "",
    *,
    detail: str = "",
    style: str = "",
    **attributes: str | bool | None,
) -> Markup:
    """Sends `action` and `value`, with the fields of the form it is in. Styles: primary, quiet."""
    return Markup(
        h.button(
            class_=f"ts-button ts-{style}" if style else "ts-button",
            data_action=action or None,
            value=value or None,
            **attributes,
        )[h.span[label], detail and h.small[" ", detail]]
    )


def fold(element_id: str, title: h.Node, *children: h.Node, opened: bool = False) -> h.Node:
    """It stays as the reader leaves it, and closes when a form directly inside it is accepted."""
    return box("details.ts-fold", box("summary", title), children, id=element_id, open=opened)


def overlay(
    element_id: str, label: str, title: str, *children: h.Node, primary: bool = False
) -> h.Node:
    """A button that opens its children over the widget. It stays open as long as the id does."""
    header = box("header", heading(title), button("Close", "", type="button", data_close=True))
    return box(
        "details.ts-overlay",
        box("summary.ts-button.ts-primary" if primary else "summary.ts-button", box("span", label)),
        box("div", header, children),
        id=element_id,
    )


def inside(request: Request, element_id: str, draw: Callable[[], h.Node]) -> h.Node:
    """What a fold or an overlay holds. No tap waits for a closed one: the host asks again."""
    return box("template", data_undrawn=True) if element_id in request.folded else draw()


def notice(*children: h.Node, warning: bool = False) -> h.Node:
    return box("div.ts-notice.ts-warning" if warning else "div.ts-notice", children)


def heading(text: h.Node, *, focus_id: str = "") -> h.Node:
    """When a heading with a new `focus_id` appears, the host brings it into view."""
    if focus_id:
        return box("h3.ts-heading", text, id=focus_id, tabindex="-1", data_focus=True)
    return box("h3.ts-heading", text)


def facts(rows: Sequence[tuple[str, h.Node]]) -> h.Node:
    return box(
        "dl.ts-facts", [box("div", box("dt", name), box("dd", value)) for name, value in rows]
    )


def tabs(label: str, action: str, options: Sequence[tuple[object, str]], chosen: object) -> h.Node:
    return box(
        "div.ts-segments",
        [
            button(
                text, action, str(value), type="button", aria_pressed=str(value == chosen).lower()
            )
            for value, text in options
        ],
        role="group",
        aria_label=label,
    )


def unit_switch(request: Request) -> h.Node:
    """The choice is the device's, and every widget follows it."""
    units = ((Unit.INCHES, "Inches"), (Unit.CENTIMETRES, "Centimetres"))
    return tabs("Unit of length", "unit", units, request.unit)


@lru_cache(maxsize=16)
def file_picker(element_id: str, label: str, action: str) -> h.Node:
    """The chosen file arrives as `request.file`. The host refuses any over 1 MB."""
    picker = h.input(id=element_id, type="file", data_action=action)
    return box("label.ts-button.ts-file", label, picker)


def copy_button(label: str, source_id: str) -> h.Node:
    return button(label, "", type="button", data_copy=source_id)


def print_button(label: str, part_id: str) -> h.Node:
    """Prints one element on its own."""
    return button(label, "", type="button", data_print=part_id)
