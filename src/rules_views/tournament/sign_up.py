"""The roster of a new event: its text, and a table of how that is read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import htpy as h

from rules_core.errors import InputError
from rules_core.tournament import sign_up
from rules_core.tournament.entrants import Entrant
from rules_core.tournament.plan import Terms
from rules_core.tournament.roster import LeftOut, Meaning, Sheet, first_cell, write_roster
from rules_core.tournament.sheets import Row, without_addresses
from rules_core.words import counted
from rules_views.fields import Choice, Lines, Slot
from rules_views.forms.form import CHANGED, Form
from rules_views.markup.boxes import box
from rules_views.markup.parts import file_picker, notice
from rules_views.widgets.messages import Change, Request

_TEXT, _TABLE = "roster", "sheet"
_WIDEST_CELL = 40


def act(request: Request) -> Change | None:
    if request.action == "roster-file" and request.file is not None:
        memory = request.remembering(roster={_TEXT: [sign_up.roster_text(request.file)]}, sheet={})
        return Change(memory=memory, announce="Roster opened.")
    if request.form == _TEXT:
        text = without_addresses("".join(request.typed.get(_TEXT, ())))
        return Change(memory=request.remembering(roster={_TEXT: [text]}))
    if request.form == _TABLE:
        return Change(memory=request.remembering(sheet=_chosen(request)))
    return None


def entrants(request: Request) -> tuple[Entrant, ...]:
    return _sheet(request).roster().gangs


def memory_for(entered: Sequence[Entrant]) -> dict[str, Any]:
    return {"roster": {_TEXT: [write_roster(entered)]}}


def render(request: Request, terms: Terms) -> h.Node:
    hint = "one a line, or pasted from a spreadsheet"
    text = Lines(_TEXT, terms.many.capitalize(), rows=6, optional=True, hint=hint)
    form, typed = Form(_TEXT, (text,), live=True), request.memory.get("roster", {})
    table: h.Node = None
    said: list[h.Node] = []
    try:
        sheet = _sheet(request)
        if sheet.rows:
            table = _table(request, sheet)
            said += [notice(each, warning=True) for each in sheet.questions]
            said.append(h.p[h.strong[_count(sheet.roster().gangs, terms)]])
    except InputError as error:
        said.append(notice(str(error), warning=True))
    return [
        form.render(replace(request, form=form.id, action=CHANGED, typed=typed, error=None)),
        h.p[file_picker(request.id("roster-file"), "Open a CSV file", "roster-file")],
        table,
        h.div(id=request.id("preview"), role="status")[said],
    ]


def _count(entered: Sequence[Entrant], terms: Terms) -> str:
    players = {each.player.casefold() for each in entered if each.player}
    named = f" and {counted(len(players), 'player')}" if players and terms.one != "player" else ""
    return f"Read {terms.counted(len(entered))}{named}."


_best_reading = lru_cache(maxsize=2)(sign_up.read_sheet)


def _shape(sheet: Sheet) -> list[str]:
    """The organiser's choice of columns outlasts a mended typo, but not another sheet."""
    return list(sheet.header.cells) if sheet.header else [""] * len(sheet.meanings)


def _key(row: Row) -> str:
    return f"{row.line} {first_cell(row)}"


def _text(request: Request) -> str:
    return "".join(request.memory.get("roster", {}).get(_TEXT, ()))


def _sheet(request: Request) -> Sheet:
    sheet = _best_reading(_text(request))
    chosen = request.memory.get("sheet", {})
    columns = chosen.get("columns", ())
    if chosen.get("shape") == _shape(sheet) and len(columns) == len(sheet.meanings):
        sheet = sign_up.meaning(sheet, [*map(Meaning, columns)])
    left_out, ticks = dict(sheet.left_out), chosen.get("ticks", {})
    for row in sheet.rows:
        if ticks.get(_key(row)):
            left_out.pop(row.line, None)
        elif _key(row) in ticks:
            left_out[row.line] = LeftOut("")
    return replace(sheet, left_out=left_out)


def _chosen(request: Request) -> dict[str, Any]:
    """Only what differs from the reading is kept, so the rest can follow an edit to the text."""
    sheet, chosen = _sheet(request), dict(request.memory.get("sheet", {}))
    form = Form(_TABLE, [_column(sheet, at) for at in range(len(sheet.meanings))])
    columns = list(form.parse(request.typed, lenient=True).values())
    if columns != list(sheet.meanings):
        # A meaning that is given to a column leaves the one that had it.
        given = {new for new, old in zip(columns, sheet.meanings, strict=True) if new != old}
        chosen["shape"], chosen["columns"] = (
            _shape(sheet),
            [
                Meaning.NONE if new == old and new in given else new
                for new, old in zip(columns, sheet.meanings, strict=True)
            ],
        )
    ticked = set(request.typed.get("row", ()))
    changed = (r for r in sheet.rows if (str(r.line) in ticked) == (r.line in sheet.left_out))
    ticks = {_key(row): str(row.line) in ticked for row in changed}
    return {**chosen, "ticks": {**chosen.get("ticks", {}), **ticks}}


def _column(sheet: Sheet, at: int) -> Choice:
    options = [(each, each.label) for each in Meaning]
    return Choice(
        f"column-{at}", f"Column {at + 1}", options, menu=True, default=sheet.meanings[at]
    )


def _table(request: Request, sheet: Sheet) -> h.Node:
    # A phone shows two columns, so the likely ones go first. They stay put as meanings are chosen.
    best = _best_reading(_text(request)).meanings
    order = sorted(range(len(best)), key=lambda at: best[at] is Meaning.NONE)
    columns = tuple((at, sheet.meanings[at]) for at in order)
    menus = [
        _column(sheet, at).render(Slot(request.id("column", at), (each,), request.unit, ""))
        for at, each in columns
    ]
    head = h.tr[h.th(scope="col")["Use"], [h.th(scope="col")[menu] for menu in menus]]
    rows = [_row(row, sheet.left_out.get(row.line), columns) for row in sheet.rows]
    table = h.div(".ts-roster", tabindex="0", role="group", aria_label="How the roster is read")[
        h.table[h.thead[head], box("tbody", rows)]
    ]
    return Form(_TABLE, live=True).render(replace(request, error=None), None, table)


@lru_cache(maxsize=sign_up.MOST_LINES)
def _row(row: Row, left_out: LeftOut | None, columns: tuple[tuple[int, Meaning], ...]) -> h.Node:
    tick = h.input(type="checkbox", name="row", value=row.line, checked=not left_out)
    cells = [
        box("td.ts-muted" if each is Meaning.NONE else "td", row.cell(at)[:_WIDEST_CELL])
        for at, each in columns
    ]
    label = h.label[tick, " ", h.span(".ts-unseen")["Line "], row.line]
    return box("tr.ts-left-out" if left_out else "tr", box("th", label, scope="row"), cells)
