"""The `rulings` widget: one sheet for every scenario, showing the page's own part of it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import htpy as h

from rules_core import scenarios
from rules_core.errors import InputError, require
from rules_core.files.rulings import by_key, choices_in, read_choices, sifted, write_sheet
from rules_core.rulings import Note, Ruling, Rulings, Switch, Table
from rules_core.words import counted, listed, quoted
from rules_views.fields import Choice, Text
from rules_views.forms.form import CHANGED, Form
from rules_views.logs import sharing
from rules_views.markup.parts import button, fold, heading, notice
from rules_views.rulings.device import choosing, differ, is_overridden
from rules_views.rulings.fields import table_fields
from rules_views.widgets.messages import Change, Download, Request, Widget

PAGE = "rulings"
_MOST_NAMED = 3


class RulingsSheet(Widget):
    """The device keeps only what differs from the rulings baked into the site."""

    link_key = "rulings"

    def act(self, request: Request) -> Change:
        match request.action:
            case "open":
                return _opened(request)
            case "reset":
                keys = [r.key for r in _overridden(request) if request.value in ("", r.key)]
                return _undoable(request, dict.fromkeys(keys), "Rulings reset to the store’s.")
            case "undo":
                require("before" in request.memory, "There is nothing to undo.")
                before = choosing(request, request.memory["before"])
                return Change(device_rulings=before, memory={}, announce="Undone.")
            case "download":
                sheet = Download("rulings.json", "application/json", _whole_sheet(request))
                return Change(download=sheet)
            case "share":
                return Change()
        return _edited(request)

    def render(self, request: Request) -> h.Node:
        said, overridden = request.memory.get("said"), _overridden(request)
        reset = "Reset all for this scenario" if request.scenario else "Reset all"
        return [
            h.p[
                "Changes are kept on this device at once, and apply to battles started afterwards."
            ],
            said and notice(h.p[said], button("Undo", "undo", id=request.id("undo"))),
            [_section(request, scenario) for scenario in _scenarios(request)],
            h.div(".ts-toolbar")[
                h.div(".ts-row")[
                    button("Share", "share", id=request.id("share")),
                    button("Save as a file", "download"),
                    button(reset, "reset", disabled=not overridden),
                ],
                request.action == "share"
                and sharing.share_panel(request, _whole_sheet(request), PAGE, self.link_key),
            ],
        ]


WIDGET = RulingsSheet()


def in_words(ruling: Ruling, rulings: Rulings) -> str:
    if isinstance(ruling, Switch):
        return rulings.reading(ruling).text
    if isinstance(ruling, Note):
        return rulings.note(ruling) or "Not set."
    known = rulings.cells(ruling)
    cells = (f"{cell.label}: {known.get(cell.key, 'not set')}" for cell in ruling.cells)
    return f"{'; '.join(cells)}." if known else "Not set."


def _scenarios(request: Request) -> list[str]:
    return [request.scenario] if request.scenario else list(scenarios.ids())


def _rulings(request: Request) -> list[Ruling]:
    return [ruling for each in _scenarios(request) for ruling in scenarios.find(each).rulings]


def _overridden(request: Request) -> list[Ruling]:
    return [ruling for ruling in _rulings(request) if is_overridden(request, ruling)]


def _whole_sheet(request: Request) -> str:
    """Whatever this device has blanked is written as blank, or another would follow the store."""
    rulings = request.rulings
    spelled = rulings.spelled_out(by_key().values())
    return write_sheet(Rulings({**rulings.choices, **spelled.choices}))


def _opened(request: Request) -> Change:
    """The sheet takes the place of this device's rulings for each scenario that it speaks of."""
    offered = choices_in(sharing.offered(request))
    understood, rest = sifted(offered)
    if not any(understood.values()):
        read_choices(offered)  # Says what is wrong with it.
    choices: dict[str, Any] = {}
    for scenario in scenarios.ids():
        keys = [ruling.key for ruling in scenarios.find(scenario).rulings]
        if any(key in understood for key in keys):
            choices |= {key: understood.get(key) for key in keys}
    said = "Sheet opened."
    if rest:
        names = listed(map(quoted, list(rest)[:_MOST_NAMED]))
        more = len(rest) - _MOST_NAMED
        names += f", and {counted(more, 'more ruling')}" if more > 0 else ""
        said += f" This copy of Tableside does not understand all that it says under {names}."
    return _undoable(request, choices, said, rest)


def _undoable(
    request: Request, choices: Mapping[str, Any], said: str, rest: Mapping[str, Any] | None = None
) -> Change:
    before = {key: request.device_rulings.choices.get(key) for key in choices}
    device = choosing(request, choices, rest)
    return Change(device_rulings=device, memory={"before": before, "said": said}, announce=said)


def _edited(request: Request) -> Change:
    ruling = next((each for each in _rulings(request) if each.key == request.form), None)
    if ruling is None:
        raise InputError("That ruling is not on this sheet.")
    value: object
    if not isinstance(ruling, Table):
        value = _form(ruling, request.rulings).read(request)["choice"]
    elif request.action == "preset":
        numbers = ruling.presets[int(request.value)].values
        value = {cell.key: number for cell, number in zip(ruling.cells, numbers, strict=True)}
    else:
        # A cell that cannot be read stays as it was, and does not hold up the others.
        form = _form(ruling, request.rulings)
        value = form.parse(request.typed, lenient=True)
        if not differ(ruling, request.rulings, Rulings().with_choice(ruling, value)):
            form.read(request)
    return Change(device_rulings=choosing(request, {ruling.key: value}), memory={})


def _form(ruling: Ruling, rulings: Rulings) -> Form:
    if isinstance(ruling, Switch):
        options = (
            (ruling.default.key, f"{ruling.default.text} (Default)"),
            (ruling.other.key, ruling.other.text),
        )
        field = Choice("choice", "Reading", options, default=rulings.reading(ruling).key)
        return Form(ruling.key, [field], live=True)
    if isinstance(ruling, Note):
        note = Text("choice", "Your store's rule", default=rulings.note(ruling), optional=True)
        return Form(ruling.key, [note], live=True)
    return Form(ruling.key, table_fields(ruling, rulings), live=True)


def _section(request: Request, scenario: str) -> h.Node:
    folds = [_ruling(request, ruling) for ruling in scenarios.find(scenario).rulings]
    title = not request.scenario and heading(scenarios.find(scenario).full_title)
    return h.section[title, folds] if folds else None


def _ruling(request: Request, ruling: Ruling) -> h.Node:
    presets = ruling.presets if isinstance(ruling, Table) else ()
    buttons = [
        button(preset.name, "preset", str(number), type="button")
        for number, preset in enumerate(presets)
    ]
    form = _form(ruling, request.rulings)
    if request.form == form.id and request.action == CHANGED:
        try:
            form.read(request)
        except InputError as error:
            request = replace(request, error=error)
    is_own = is_overridden(request, ruling)
    mark = is_own and h.b(".ts-overridden")["Changed on this device. "]
    return fold(
        request.id(ruling.key, "fold"),
        [ruling.title, h.small[" ", mark, in_words(ruling, request.rulings)]],
        h.div[
            h.p[ruling.question],
            form.render(request, None, h.div(".ts-row")[buttons]),
            is_own
            and notice(
                h.p[h.b["The store’s: "], in_words(ruling, request.store_rulings)],
                button("Follow the store", "reset", ruling.key, id=request.id(ruling.key, "reset")),
            ),
        ],
    )
