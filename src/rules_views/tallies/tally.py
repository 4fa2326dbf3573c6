"""The `tally` widget. It is the same for every scenario."""

from dataclasses import replace

import htpy as h

from rules_core import scenarios
from rules_core.battle import Battle
from rules_core.battle.house_moves import house_rules
from rules_core.errors import InputError
from rules_core.files.battles import new_battle, read_battle, without_secrets
from rules_core.log import Log
from rules_views.forms.form import CHANGED
from rules_views.logs.logbook import Logbook, Summary
from rules_views.markup.boxes import box
from rules_views.markup.parts import heading
from rules_views.mending import ways_in
from rules_views.tallies import fighters, house, playing, recording, scores, start
from rules_views.tallies.panels import render_panel
from rules_views.widgets.messages import Change, Request


class Tally(Logbook[Battle]):
    name = "tally"
    saves = "battle"
    link_key = "battle"
    is_in_play = True

    def read(self, data: bytes | str) -> Log[Battle]:
        return read_battle(data)

    def act(self, request: Request) -> Change:
        before = self.current(request)
        if before and ways_in.is_asked_for(request):
            from rules_views.mending import mending

            change = mending.act(self, request, before)
        else:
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

    def handle(self, request: Request, log: Log[Battle] | None) -> Change:
        if request.form == start.FORM:
            return self._start(request)
        if log is None:
            raise InputError("No battle is open.")
        match request.action:
            case "player":
                return Change(memory=request.remembering(player=int(request.value)))
            case "again":
                from rules_views.tallies import result

                return Change(close=True, memory={"draft": result.same_players(log.state)})
            case "name-fighter":
                index, event = fighters.named(request, log)
                return self.edited(request, log, index, 1, [event])
        return self._record(request, log)

    def render_start(self, request: Request) -> h.Node:
        if request.action in ("", "again") and "draft" in request.memory:
            request = replace(
                request, action=CHANGED, form=start.FORM, typed=request.memory["draft"]
            )
        return [
            heading("New battle", focus_id=request.id("new")),
            start.form(request, scenarios.find(request.scenario)).render(request),
        ]

    def render_log(self, request: Request, log: Log[Battle]) -> h.Node:
        if request.memory.get(ways_in.MEMORY):
            from rules_views.mending import mending

            return mending.screen(request, log)
        battle = log.state
        panels = recording.panels(battle)
        return box(
            "div.ts-tally",
            scores.scoreboard(request, battle),
            box(
                "div",
                battle.setup.place and box("p.ts-eyebrow.ts-place", battle.setup.place),
                battle.finished and _result(request, log),
                playing.moves(request, battle, panels, fighters.prompt(request, log)),
                render_panel(request, battle, house_rules(battle)),
                ways_in.history(request, log),
                box(
                    "div.ts-dock",
                    self.undo_bar(request, log),
                    playing.ending(request, battle, panels),
                    id=request.id("dock"),
                ),
                id=request.id("play"),
            ),
            self.toolbar(request, log),
            id=request.id("battle"),
        )

    def _record(self, request: Request, log: Log[Battle]) -> Change:
        events = recording.events_meant(request, log, recording.on_offer(log.state))
        return self.played(request, log, *events)

    def _start(self, request: Request) -> Change:
        if request.action == CHANGED:
            return Change(memory={"draft": request.typed})
        setup = start.setup(request, scenarios.find(request.scenario))
        return self.opened(request, new_battle(setup))


def _result(request: Request, log: Log[Battle]) -> h.Node:
    from rules_views.tallies import result  # Its charts and codes would slow every start.

    return result.render(request, log)


WIDGET = Tally()
