"""What a tally calls on: the actions that mend a battle, and the screen for the one under way."""

from dataclasses import replace
from typing import Any

import htpy as h

from rules_core.battle import Battle
from rules_core.battle.consequences import consequences
from rules_core.battle.corrections import keeping_fighter
from rules_core.battle.progress import last_moments
from rules_core.errors import InputError, require
from rules_core.log import Edit, Log
from rules_views.forms.form import CHANGED
from rules_views.logs.logbook import STALE, Logbook
from rules_views.mending import choosing, players, preview
from rules_views.mending.mend import ADD, CORRECT, KINDS, REMOVE, RENAME, Mend
from rules_views.mending.ways_in import MEMORY, STOP
from rules_views.tallies import recording
from rules_views.widgets.messages import Change, Request


def screen(request: Request, log: Log[Battle]) -> h.Node:
    """What takes the tally's place while this tab is mending."""
    held = request.memory[MEMORY]
    mend = Mend.named(held["key"], log)
    if mend and "edit" in held:
        try:
            return preview.render(request, log, mend, Edit.from_json(held["edit"], log))
        except InputError:
            mend = None  # Another tab has changed the players.
    if mend is None:
        return choosing.overtaken(request)
    if "sent" in held and request.action in ("", "choose-again"):
        request = replace(request, action=CHANGED, **held["sent"])
    return choosing.render(replace(request, memory=request.remembering(**held["shown"])), log, mend)


def act(book: Logbook[Battle], request: Request, log: Log[Battle]) -> Change:
    if request.action in KINDS:
        return _begin(book, request, log)
    if request.action == STOP:
        return Change(memory=request.remembering(**{MEMORY: None}))
    mend = Mend.named(request.context, log)
    if mend is None:
        raise InputError(STALE)
    held = _held(request)
    match request.action:
        case "player":
            return _holding(request, mend, shown={"player": int(request.value)})
        case "when":
            return _holding(request, replace(mend, index=int(request.value)))
        case "choose-again":
            return _holding(request, mend, sent=held.get("sent", {}))
        case "mend":
            require(held.get("key") == mend.key and "edit" in held, STALE)
            edit = Edit.from_json(held["edit"], log)
            require(request.value == preview.seal(log), STALE)
            return _made(book, request, log, mend, edit)
    edit = _chosen(request, log, mend)
    consequences(log, edit)  # An illegal choice is refused beside its own form.
    if mend.kind == RENAME and edit == players.renaming_only(edit, log.state):
        return _made(book, request, log, mend, edit)
    sent = {"form": request.form, "typed": request.typed}
    return _holding(request, mend, edit=edit.to_json(), sent=sent)


def _begin(book: Logbook[Battle], request: Request, log: Log[Battle]) -> Change:
    kind = request.action
    if kind == RENAME:
        return _holding(request, Mend.begun(kind, 0, log))
    if kind == ADD and not request.value:
        past = [length for length in last_moments(log).values() if length < len(log.entries)]
        return _holding(request, Mend.begun(kind, max(past, default=0), log))
    mend = Mend.begun(kind, book.entry_meant(request, log), log)
    if kind == REMOVE:
        return _holding(request, mend, edit=Edit(mend.index, 1).to_json())
    by = getattr(log.entries[mend.index].event, "by", None) if kind == CORRECT else None
    return _holding(request, mend, shown={} if by is None else {"player": by})


def _held(request: Request) -> dict[str, Any]:
    return request.memory.get(MEMORY) or {}


def _holding(request: Request, mend: Mend, **more: Any) -> Change:
    """`shown` overrides the tab's memory for the mend alone, so the tally is left as it was."""
    held = {"key": mend.key, "shown": _held(request).get("shown", {}), **more}
    return Change(memory=request.remembering(**{MEMORY: held}))


def _chosen(request: Request, log: Log[Battle], mend: Mend) -> Edit:
    if mend.kind == RENAME:
        return players.edit(request, log.state)
    then = log.rewound(mend.index)
    events = recording.events_meant(request, then, mend.panels(log, then.state))
    if mend.kind == ADD:
        return Edit(mend.index, 0, events)
    recorded = log.entries[mend.index].event
    return Edit(mend.index, 1, [keeping_fighter(event, recorded) for event in events])


def _made(
    book: Logbook[Battle], request: Request, log: Log[Battle], mend: Mend, edit: Edit
) -> Change:
    outcome = consequences(log, edit)
    request = replace(request, memory=request.remembering(**{MEMORY: None}))
    return book.amended(request, log, outcome.edit, preview.done(log, mend, edit, outcome))
