"""What every widget that keeps a log does alike: save, undo, redo, remove, and share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

import htpy as h

from rules_core.battle import Battle
from rules_core.errors import InputError, require
from rules_core.files import identity
from rules_core.log import Edit, Event, Log, S
from rules_views.logs import open_logs, sharing
from rules_views.logs import parts as log_parts
from rules_views.logs.edits import applied, entry_at, remembering_stacks, stacks
from rules_views.markup.boxes import box
from rules_views.markup.parts import button
from rules_views.widgets.finding import find
from rules_views.widgets.messages import Change, DamagedSaveError, Request, Save, Widget

STALE = "That no longer applies: the log has changed. Look again."
_EDITS_REMEMBERED = 30
_REDOS_REMEMBERED = 200


@dataclass(frozen=True)
class Summary:
    """How a save appears in the list. `follows` is as in `Save`."""

    title: str
    status: str
    finished: bool = False
    follows: str = ""


class Logbook(Widget, Generic[S]):
    name: str

    undo_bar = staticmethod(log_parts.undo_bar)
    history = staticmethod(log_parts.history)

    def read(self, data: bytes | str) -> Log[S]:
        raise NotImplementedError

    def summary(self, log: Log[S]) -> Summary:
        raise NotImplementedError

    def handle(self, request: Request, log: Log[S] | None) -> Change:
        """The widget's own actions. `log` is None while nothing is open."""
        raise NotImplementedError

    def render_start(self, request: Request) -> h.Node:
        raise NotImplementedError

    def render_log(self, request: Request, log: Log[S]) -> h.Node:
        raise NotImplementedError

    def page(self, scenario: str) -> str:
        """The one that a share link opens."""
        return f"{scenario}/play"

    def shareable(self, log: Log[S]) -> Log[S] | None:
        """What a link may carry, if anything."""
        return log

    def act(self, request: Request) -> Change:
        if request.action == "close":
            return Change(close=True, memory={})
        log = self.current(request)
        if log is not None:
            match request.action:
                case "undo" | "redo":
                    return self._step(request, log)
                case "remove":
                    return self.edited(request, log, self.entry_meant(request, log), 1, ())
                case "older":
                    return Change(memory=request.remembering(older=int(request.value or 0)))
                case "peek":
                    return Change(private=bool(request.value))
                case "share":
                    return Change()
        return self.handle(request, log)

    def render(self, request: Request) -> h.Node:
        log = self.current(request)
        if log is None:
            return self.render_start(request)
        return self.render_log(request, log)

    def current(self, request: Request) -> Log[S] | None:
        if request.document is None:
            return None
        log = open_logs.get(self.name, request.document)
        if log is None:
            try:
                log = self.read(request.document)
            except InputError as error:
                raise DamagedSaveError(str(error)) from error
            open_logs.keep(self.name, request.document, log)
        return log

    def saved(self, scenario: str, log: Log[S], *, new: bool = False) -> Save:
        text = log.dumps()
        open_logs.keep(self.name, text, log)
        summary = vars(self.summary(log))
        return Save(widget=self.name, scenario=scenario, text=text, new=new, **summary)

    def opened(self, request: Request, log: Log[S]) -> Change:
        """Keep a new log beside any others, and show it."""
        save = self.saved(request.scenario, log, new=True)
        return Change(save=save, memory={}, announce=f"{save.title}. {save.status}")

    def played(self, request: Request, log: Log[S], *events: Event[Any]) -> Change:
        """Add events, which one undo takes back together."""
        return self.edited(request, log, len(log.entries), 0, events)

    def edited(
        self, request: Request, log: Log[S], index: int, count: int, events: Sequence[Event[Any]]
    ) -> Change:
        """Put `events` in place of `count` entries, in a way that can be undone."""
        return self.amended(request, log, Edit(index, count, events))

    def amended(self, request: Request, log: Log[S], edit: Edit, said: str = "") -> Change:
        """Make any edit. `said` stands beside Undo in place of the latest entry."""
        after = applied(log, edit, self.read)
        new = after.entries[edit.index : edit.index + len(edit.events)]
        news = said or ". ".join(entry.description for entry in new) or "Removed"
        undo = [*stacks(request).get("undo", ()), edit.reverse(log).to_json()]
        return self._changed(request, after, news, undo=undo[-_EDITS_REMEMBERED:], latest=said)

    def entry_meant(self, request: Request, log: Log[S]) -> int:
        """The entry that a Remove or Correct button was drawn for, if it is still there."""
        index = entry_at(log, request.value)
        if index is None:
            raise InputError(STALE)
        return index

    def toolbar(self, request: Request, log: Log[S]) -> h.Node:
        """Share, save as a file, and start another."""
        shared = self.shareable(log) if request.action == "share" else None
        page = self.page(request.scenario)
        return box(
            "div.ts-toolbar",
            box(
                "div.ts-row",
                self.link_key and button("Share", "share", id=request.id("share")),
                button("Save as a file", "", data_export=True),
                button(f"New {self.saves}", "close", id=request.id("close")),
            ),
            sharing.share_panel(request, shared.dumps(), page, self.link_key) if shared else None,
            id=request.id("toolbar"),
        )

    def _step(self, request: Request, log: Log[S]) -> Change:
        source, target = ("undo", "redo") if request.action == "undo" else ("redo", "undo")
        steps = stacks(request)
        rest = list(steps.get(source, ()))
        require(rest or (source == "undo" and log.entries), f"There is nothing to {source}.")
        # With nothing remembered, as on another device, undo takes back the last entry.
        edit = Edit.from_json(rest.pop(), log) if rest else Edit(len(log.entries) - 1, 1)
        after, reverse = applied(log, edit, self.read), edit.reverse(log).to_json()
        steps = {source: rest, target: [*steps.get(target, ()), reverse][-_REDOS_REMEMBERED:]}
        return self._changed(request, after, "Undone" if source == "undo" else "Redone", **steps)

    def _changed(self, request: Request, log: Log[S], said: str, **steps: object) -> Change:
        save = self.saved(request.scenario, log.known_as(identity.of(request.document or "")))
        memory = remembering_stacks(request, save.text, steps)
        return Change(save=save, memory=memory, announce=f"{said}. {save.status}")


def for_the_tally(battle: Log[Battle]) -> Save:
    """A battle that another widget has set up, to hand over."""
    scenario = battle.state.setup.scenario
    tally = find("tally", "", "")
    assert isinstance(tally, Logbook)
    return tally.saved(scenario, battle, new=True)
