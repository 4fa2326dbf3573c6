"""The `rulings` widget: one sheet for every scenario, showing the page's own part of it."""

from collections.abc import Iterator

import htpy as h

from rules_core import scenarios
from rules_core.errors import InputError, require
from rules_core.rulings import Note, Ruling, Rulings, Switch, Table
from rules_core.rulings_file import read_choices, read_sheet, write_sheet
from rules_views import sharing
from rules_views.fields import Choice, Text
from rules_views.forms import Form
from rules_views.messages import Change, Download, Request, Widget
from rules_views.parts import button, fold, heading, notice
from rules_views.ruling_fields import table_fields

PAGE = "rulings"


class RulingsSheet(Widget):
    """The device keeps only what differs from the rulings baked into the site."""

    link_key = "rulings"

    def act(self, request: Request) -> Change:
        match request.action:
            case "open":
                return _replaced(request, read_sheet(sharing.offered(request)), "Sheet opened.")
            case "reset":
                return _replaced(request, Rulings(), "Rulings reset.")
            case "undo":
                require("before" in request.memory, "There is nothing to undo.")
                before = read_choices(request.memory["before"])
                return Change(device_rulings=before, memory={}, announce="Undone.")
            case "download":
                sheet = Download("rulings.json", "application/json", _whole_sheet(request))
                return Change(download=sheet)
            case "share":
                return Change()
        return _edited(request)

    def draw(self, request: Request) -> h.Node:
        said = request.memory.get("said")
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
                    button("Reset all", "reset", disabled=not request.device_rulings.choices),
                ],
                request.action == "share"
                and sharing.share_panel(request, _whole_sheet(request), PAGE, self.link_key),
                sharing.open_panel(request),
            ],
        ]


class RulingsInForce(Widget):
    """For a printed sheet: the readings and tables that this device would play by."""

    def draw(self, request: Request) -> h.Node:
        rulings = scenarios.rulings_of(request.scenario)
        return h.ul[
            (h.li[h.b[f"{each.title}:"], " ", _on_paper(each, request.rulings)] for each in rulings)
        ]


WIDGET = RulingsSheet()
WIDGETS = {"in-force": RulingsInForce()}


def in_words(ruling: Ruling, rulings: Rulings) -> str:
    if isinstance(ruling, Switch):
        return rulings.reading(ruling).text
    if isinstance(ruling, Note):
        return rulings.note(ruling) or "Not set."
    known = rulings.cells(ruling)
    cells = (f"{cell.label}: {known.get(cell.key, 'not set')}" for cell in ruling.cells)
    return f"{'; '.join(cells)}." if known else "Not set."


def _on_paper(ruling: Ruling, rulings: Rulings) -> h.Node:
    """Whatever the store has not set is a line to write on."""
    if isinstance(ruling, Switch):
        return rulings.reading(ruling).text
    if isinstance(ruling, Note):
        return rulings.note(ruling) or h.span(".ts-blank.ts-blank--long")
    known = rulings.cells(ruling)
    values = (str(known.get(cell.key, "")) or h.span(".ts-blank") for cell in ruling.cells)
    return [
        [h.span(".ts-store-rulings__cell")[cell.label, " ", h.b[value]], " "]
        for cell, value in zip(ruling.cells, values, strict=True)
    ]


def _scenarios(request: Request) -> list[str]:
    return [request.scenario] if request.scenario else list(scenarios.TITLES)


def _rulings(scenario_ids: list[str]) -> Iterator[Ruling]:
    for scenario in scenario_ids:
        yield from scenarios.rulings_of(scenario)


def _whole_sheet(request: Request) -> str:
    return write_sheet(request.rulings.spelled_out(_rulings(list(scenarios.TITLES))))


def _replaced(request: Request, sheet: Rulings, said: str) -> Change:
    memory = {"before": request.device_rulings.choices, "said": said}
    return Change(device_rulings=sheet, memory=memory, announce=said)


def _edited(request: Request) -> Change:
    ruling = next((r for r in _rulings(_scenarios(request)) if r.key == request.form), None)
    if ruling is None:
        raise InputError("That ruling is not on this sheet.")
    value: object
    if isinstance(ruling, Table) and request.action == "preset":
        numbers = ruling.presets[int(request.value)].values
        value = {cell.key: number for cell, number in zip(ruling.cells, numbers, strict=True)}
    else:
        values = _form(ruling, request.rulings).read(request)
        value = values if isinstance(ruling, Table) else values["choice"]
    sheet = request.device_rulings.with_choice(ruling, value)
    if sheet.spelled_out([ruling]) == request.store_rulings.spelled_out([ruling]):
        sheet = Rulings({key: each for key, each in sheet.choices.items() if key != ruling.key})
    return Change(device_rulings=sheet, memory={})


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
    folds = [_ruling(request, ruling) for ruling in scenarios.rulings_of(scenario)]
    return h.section[not request.scenario and heading(scenarios.TITLES[scenario]), folds]


def _ruling(request: Request, ruling: Ruling) -> h.Node:
    presets = ruling.presets if isinstance(ruling, Table) else ()
    buttons = [
        button(preset.name, "preset", str(number), type="button")
        for number, preset in enumerate(presets)
    ]
    return fold(
        request.id(ruling.key, "fold"),
        [ruling.title, h.small[" ", in_words(ruling, request.rulings)]],
        h.div[
            h.p[ruling.question],
            _form(ruling, request.rulings).draw(request, None, h.div(".ts-row")[buttons]),
        ],
    )
