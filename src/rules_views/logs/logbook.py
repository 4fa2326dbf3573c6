"""What every widget that keeps a log does alike: save, undo, redo, remove, share and open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic

import htpy as h

from rules_core.battle import Battle
from rules_core.errors import InputError, require
from rules_core.log import Event, Log, S, read_events
from rules_views.logs import sharing
from rules_views.logs.edits import checksum, edits, remembering_edit, spliced
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, fold
from rules_views.widgets.finding import find
from rules_views.widgets.messages import Change, DamagedSaveError, Request, Save, Widget

STALE = "That no longer applies: the log has changed. Look again."
_ENTRIES_A_PAGE = 8
_EDITS_REMEMBERED = 30
_REDOS_REMEMBERED = 200
_LOGS_KEPT = 4

# Logs by widget and saved text, so that a tap costs one event instead of a whole replay.
_open_logs: dict[tuple[str, str], Log[Any]] = {}


@dataclass(frozen=True)
class Summary:
    """How a save appears in the list. `facts` are for widgets that follow it."""

    title: str
    status: str
    finished: bool = False
    facts: Mapping[str, Any] = field(default_factory=dict)


class Logbook(Widget, Generic[S]):
    name: str
    page: str = "play"
    """The scenario's page that a share link opens."""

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

    def shareable(self, log: Log[S]) -> Log[S] | None:
        """What a link may carry, if anything."""
        return log

    def act(self, request: Request) -> Change:
        if request.action == "open":
            return self.opened(request, self.read(sharing.offered(request)))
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
            return [self.render_start(request), sharing.open_panel(request)]
        return self.render_log(request, log)

    def current(self, request: Request) -> Log[S] | None:
        if request.document is None:
            return None
        key = (self.name, request.document)
        if key not in _open_logs:
            try:
                _keep(key, self.read(request.document))
            except InputError as error:
                raise DamagedSaveError(str(error)) from error
        return _open_logs[key]

    def saved(self, scenario: str, log: Log[S], *, new: bool = False) -> Save:
        text = log.dumps()
        _keep((self.name, text), log)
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
        after, reverse = spliced(log, index, count, events)
        said = [entry.description for entry in after.entries[index : index + len(events)]]
        undo = [*edits(request).get("undo", ()), reverse][-_EDITS_REMEMBERED:]
        return self._changed(request, after, ". ".join(said) or "Removed", undo=undo)

    def entry_meant(self, request: Request, log: Log[S]) -> int:
        """The entry that a Remove or Correct button was drawn for, if it is still there."""
        index = int(request.value.partition(":")[0])
        require(index < len(log.entries) and _entry_key(log, index) == request.value, STALE)
        return index

    def undo_bar(self, request: Request, log: Log[S], *above: h.Node) -> h.Node:
        """The latest entry with Undo and Redo, held at the foot of the screen."""
        stacks = edits(request)
        can_undo = bool(log.entries or stacks.get("undo"))
        latest = log.entries[-1].description if log.entries else "Nothing has happened yet."
        return box(
            "div.ts-undo",
            above,
            box("p.ts-latest", latest),
            button("Undo", "undo", id=request.id("undo"), disabled=not can_undo),
            button("Redo", "redo", id=request.id("redo"), disabled=not stacks.get("redo")),
            id=request.id("undo-bar"),
        )

    def history(self, request: Request, log: Log[S], *actions: str) -> h.Node:
        """The visible log, newest first. `actions` are "remove" and any the widget handles."""
        total = len(log.entries)
        skipped = min(request.memory.get("older", 0), max(total - 1, 0))
        newest = total - skipped
        shown = range(newest - 1, max(newest - _ENTRIES_A_PAGE, 0) - 1, -1)
        rows = [
            box(
                "li",
                box("span", log.entries[index].description),
                [_entry_button(action, index, _entry_key(log, index)) for action in actions],
                id=request.id("entry", index),
                value=index + 1,
            )
            for index in shown
        ]
        newer, older = max(skipped - _ENTRIES_A_PAGE, 0), skipped + _ENTRIES_A_PAGE
        return fold(
            request.id("history"),
            f"Log ({total})",
            box("ol.ts-log", rows),
            total > _ENTRIES_A_PAGE
            and box(
                "div.ts-row",
                button("Newer", "older", str(newer), disabled=not skipped),
                button("Older", "older", str(older), disabled=older >= total),
            ),
        )

    def toolbar(self, request: Request, log: Log[S]) -> h.Node:
        """Share, save as a file, and start another."""
        shared = self.shareable(log) if request.action == "share" else None
        page = f"{request.scenario}/{self.page}"
        return box(
            "div.ts-toolbar",
            box(
                "div.ts-row",
                self.link_key and button("Share", "share", id=request.id("share")),
                button("Save as a file", "", data_export=True),
                button(f"New {self.saves}", "close", id=request.id("close")),
            ),
            sharing.share_panel(request, shared.dumps(), page, self.link_key) if shared else None,
            sharing.open_panel(request),
            id=request.id("toolbar"),
        )

    def _step(self, request: Request, log: Log[S]) -> Change:
        source, target = ("undo", "redo") if request.action == "undo" else ("redo", "undo")
        stacks = edits(request)
        rest = list(stacks.get(source, ()))
        require(rest or (source == "undo" and log.entries), f"There is nothing to {source}.")
        # With nothing remembered, as on another device, undo takes back the last entry.
        index, count, saved = rest.pop() if rest else (len(log.entries) - 1, 1, [])
        after, reverse = spliced(log, index, count, read_events(saved, log.kinds))
        stacks = {source: rest, target: [*stacks.get(target, ()), reverse][-_REDOS_REMEMBERED:]}
        return self._changed(request, after, "Undone" if source == "undo" else "Redone", **stacks)

    def _changed(self, request: Request, log: Log[S], said: str, **stacks: object) -> Change:
        save = self.saved(request.scenario, log)
        _open_logs.pop((self.name, request.document or ""), None)
        memory = remembering_edit(replace(request, document=save.text, memory={}), **stacks)
        return Change(
            save=save, memory=request.remembering(**memory), announce=f"{said}. {save.status}"
        )


def for_the_tally(battle: Log[Battle]) -> Save:
    """A battle that another widget has set up, to hand over."""
    scenario = battle.state.setup.scenario
    tally = find("tally", scenario, "")
    assert isinstance(tally, Logbook)
    return tally.saved(scenario, battle, new=True)


def _keep(key: tuple[str, str], log: Log[Any]) -> None:
    _open_logs.pop(key, None)
    _open_logs[key] = log
    if len(_open_logs) > _LOGS_KEPT:
        del _open_logs[next(iter(_open_logs))]


def _entry_key(log: Log[Any], index: int) -> str:
    # The description, not the event: a checksum of a secret could be guessed.
    return f"{index}:{checksum(log.entries[index].description)}"


def _entry_button(action: str, index: int, key: str) -> h.Node:
    label = action.capitalize()
    return button(label, action, key, style="quiet", aria_label=f"{label} entry {index + 1}")
