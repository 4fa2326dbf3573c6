"""The roster of a new event."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import htpy as h

from rules_core.errors import InputError
from rules_core.tournament.entrants import Entrant
from rules_core.tournament.plan import Terms
from rules_core.tournament.roster import read_entrants, roster_text, write_roster
from rules_views.fields import Lines
from rules_views.forms.form import CHANGED, Form
from rules_views.markup.parts import file_picker, notice
from rules_views.widgets.messages import Change, Request


def act(request: Request) -> Change | None:
    if request.action == "roster-file" and request.file is not None:
        typed = {"roster": [roster_text(request.file)]}
        return Change(memory=request.remembering(roster=typed), announce="Roster opened.")
    if request.form == "roster":
        return Change(memory=request.remembering(roster=request.typed))
    return None


def entrants(request: Request) -> tuple[Entrant, ...]:
    return read_entrants("".join(request.memory.get("roster", {}).get("roster", ()))).gangs


def memory_for(entered: Sequence[Entrant]) -> dict[str, Any]:
    return {"roster": {"roster": [write_roster(entered)]}}


def render(request: Request, terms: Terms) -> h.Node:
    typed = request.memory.get("roster", {})
    form = Form("roster", (Lines("roster", terms.many.capitalize(), optional=True),), live=True)
    try:
        verdict: h.Node = h.p[f"Read {terms.counted(len(entrants(request)))}."]
    except InputError as error:
        verdict = typed and notice(str(error), warning=True)
    return [
        form.render(replace(request, form=form.id, action=CHANGED, typed=typed, error=None)),
        h.p[file_picker(request.id("roster-file"), "Open a CSV file", "roster-file")],
        h.div(role="status")[verdict],
    ]
