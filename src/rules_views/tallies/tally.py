"""The `tally` widget. It is the same for every scenario."""

import json
from dataclasses import replace
from typing import Any

import htpy as h

from rules_core import files, scenarios
from rules_core.battle import Battle
from rules_core.battle.awards import VP
from rules_core.battle.events import Events
from rules_core.battle.house_moves import house_rules, table_questions
from rules_core.battle.moves import Ask, Panel, moves_in
from rules_core.errors import InputError, require
from rules_core.files.battles import new_battle, read_battle, without_secrets
from rules_core.log import Log, read_event
from rules_views.forms.form import CHANGED
from rules_views.forms.questions import answers, form_for
from rules_views.logs.edits import edits, entry_at, entry_key, remembering_edit
from rules_views.logs.logbook import STALE, Logbook, Summary
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, heading, notice
from rules_views.tallies import fighters, house, scores, start
from rules_views.tallies.panels import render_panel
from rules_views.widgets.messages import Change, Request


class Tally(Logbook[Battle]):
    name = "tally"
    saves = "battle"
    link_key = "battle"

    def read(self, data: bytes | str) -> Log[Battle]:
        return read_battle(data)

    def act(self, request: Request) -> Change:
        before = self.current(request)
        change = super().act(request)
        if before is None or change.save is None or change.save.new:
            return change
        after = self.current(replace(request, document=change.save.text))
        assert after is not None
        return house.remembering_tables(request, before.state, after.state, change)

    def shareable(self, log: Log[Battle]) -> Log[Battle]:
        return without_secrets(log)

    def summary(self, log: Log[Battle]) -> Summary:
        battle = log.state
        cards = map(battle.score_card, battle.players)
        totals = ", ".join(
            f"{name} {card.figure} {card.unit}".strip()
            for name, card in zip(battle.names, cards, strict=True)
        )
        status = f"{battle.situation}: {totals}"
        return Summary(" v ".join(battle.names), status, battle.finished)

    def opened(self, request: Request, log: Log[Battle]) -> Change:
        scenario = log.state.setup.scenario
        if scenario == request.scenario:
            return super().opened(request, log)
        # The battle travels in the address, which is no place for a secret.
        require(
            without_secrets(log).dumps() == log.dumps(),
            f"This battle is for {log.state.scenario.full_title}. Open it on that Play page.",
        )
        code = files.pack(log.dumps())
        return Change(go_to=request.site.link(f"{scenario}/{self.page}", f"{self.link_key}={code}"))

    def handle(self, request: Request, log: Log[Battle] | None) -> Change:
        if request.form == start.FORM:
            return self._start(request)
        if log is None:
            raise InputError("No battle is open.")
        match request.action:
            case "player":
                return Change(memory=request.remembering(player=int(request.value)))
            case "correct":
                if request.value:
                    self.entry_meant(request, log)
                return Change(memory=request.remembering(correcting=request.value))
            case "ask-name" | "skip-name":
                since = 0 if request.action == "ask-name" else None
                return Change(memory=remembering_edit(request, naming_since=since))
            case "name-fighter":
                index, event = fighters.named(request, log)
                change = self.edited(request, log, index, 1, [event])
                return _naming(request, change, edits(request).get("naming_since"))
        return self._record(request, log)

    def preview(self, request: Request) -> h.Node:
        log = self.current(request)
        return scores.scoreboard(request, log.state) if log else None

    def render_start(self, request: Request) -> h.Node:
        if not request.action and "draft" in request.memory:
            request = replace(
                request, action=CHANGED, form=start.FORM, typed=request.memory["draft"]
            )
        return [
            heading("New battle", focus_id=request.id("new")),
            start.form(request, scenarios.find(request.scenario)).render(request),
        ]

    def render_log(self, request: Request, log: Log[Battle]) -> h.Node:
        correcting = entry_at(log, request.memory.get("correcting", ""))
        if correcting is not None:
            return self._render_correction(request, log, correcting)
        battle = log.state
        since = edits(request).get("naming_since")
        asking = None if since is None else fighters.unnamed(log, since)
        caveat = "" if battle.finished else battle.caveat()
        return box(
            "div.ts-tally",
            scores.scoreboard(request, battle),
            box(
                "div",
                battle.finished and scores.result(request, log),
                [render_panel(request, battle, panel) for panel in _panels(battle)],
                not battle.finished
                and box(
                    "section.ts-panel",
                    heading("Points so far" if VP in battle.currencies else "Rewards so far"),
                    caveat and notice(caveat, warning=True),
                    scores.reasons(request, battle),
                    id=request.id("reasons"),
                ),
                asking is None
                and fighters.unnamed(log) is not None
                and button("Name the fighters who earned XP", "ask-name", id=request.id("ask")),
                render_panel(request, battle, house_rules(battle)),
                self.history(request, log, "correct", "remove"),
                self.undo_bar(
                    request, log, fighters.prompt(request, log, asking) if asking else None
                ),
                id=request.id("play"),
            ),
            self.toolbar(request, log),
            id=request.id("battle"),
        )

    def _render_correction(self, request: Request, log: Log[Battle], index: int) -> h.Node:
        battle = log.rewound(index).state
        panels = (*_panels(battle), house_rules(battle))
        return box(
            "div.ts-tally.ts-correcting",
            heading(f"Correcting entry {index + 1}", focus_id=request.id("correcting")),
            scores.scoreboard(request, battle),
            [render_panel(request, battle, panel) for panel in panels],
            box(
                "div.ts-undo",
                box(
                    "p.ts-latest",
                    f"Choose what happened instead of “{log.entries[index].description}”.",
                ),
                button("Cancel", "correct"),
            ),
            id=request.id("correction"),
            data_context=entry_key(log, index),
        )

    def _record(self, request: Request, log: Log[Battle]) -> Change:
        index, count = len(log.entries), 0
        if request.context:
            index, count = self.entry_meant(replace(request, value=request.context), log), 1
        request = replace(request, memory=request.remembering(correcting=""))
        battle = log.rewound(index).state
        events = self._events(request, log, battle)
        return _naming(request, self.edited(request, log, index, count, events), index)

    def _events(self, request: Request, log: Log[Battle], battle: Battle) -> Events:
        if request.action == "event":
            return [read_event(json.loads(request.value), log.kinds)]
        for move in moves_in([*_panels(battle), house_rules(battle)]):
            if isinstance(move, Ask) and move.id == request.form:
                values = form_for(move, battle).read(request)
                return move.events(answers(move.questions(battle), values), battle)
        raise InputError(STALE)

    def _start(self, request: Request) -> Change:
        if request.action == CHANGED:
            return Change(memory={"draft": request.typed})
        setup = start.setup(request, scenarios.find(request.scenario))
        return self.opened(request, new_battle(setup))


WIDGET = Tally()


def _panels(battle: Battle) -> list[Panel]:
    return [*table_questions(battle), *battle.scenario.moves(battle)]


def _naming(request: Request, change: Change, since: int | None) -> Change:
    """Go on to ask who earned any XP from entry `since` onwards."""
    assert change.save is not None
    memory: Any = change.memory
    after = replace(request, document=change.save.text, memory=memory)
    return replace(change, memory=remembering_edit(after, naming_since=since))
