"""The `tally` widget. A scenario's subclass says how a battle starts and what can happen."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, cast

import htpy as h

from rules_core import files, scenarios
from rules_core.battle import B, Battle, Events, Setup
from rules_core.battle_file import new_battle, read_battle, without_secrets
from rules_core.errors import InputError, require
from rules_core.log import Log, read_event
from rules_core.rulings import Rulings
from rules_views import players
from rules_views.boxes import box
from rules_views.edits import edits, entry_at, entry_key, remembering_edit
from rules_views.fields import Field
from rules_views.forms import CHANGED, Form, Values
from rules_views.logbook import STALE, Logbook, Summary
from rules_views.messages import Change, Request
from rules_views.parts import button, heading, notice
from rules_views.tallies import fighters, house, report, scores
from rules_views.tallies.panels import Panel, asks, draw_panel
from rules_views.tallies.scores import Standing


class Tally(Logbook[Battle], Generic[B]):
    name = "tally"
    saves = "battle"
    link_key = "battle"

    setup_type: ClassVar[type[Setup]]
    player_noun = "Player"
    awards_title = "Points so far"

    def player_fields(self, position: int) -> Sequence[Field]:
        """What to ask about a player besides the name. Call them `something-POSITION`."""
        return ()

    def battle_fields(self, rulings: Rulings) -> Sequence[Field]:
        return ()

    def setup(self, names: Sequence[str], values: Values, rulings: Rulings) -> Setup:
        raise NotImplementedError

    def stage(self, battle: B) -> str:
        """Where the battle stands, in a few words. Asked only until it is finished."""
        return f"Round {battle.round}"

    def standing(self, battle: B, player: int) -> Standing:
        return Standing(str(battle.victory_points(player)))

    def panels(self, battle: B) -> Iterable[Panel]:
        """What can happen now, in playing order. Asked after the end too."""
        raise NotImplementedError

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
        totals = ", ".join(
            f"{name} {standing.figure} {standing.unit}".strip()
            for name, standing in zip(battle.names, self._standings(battle), strict=True)
        )
        facts = {**report.as_json(battle), "pairing": log.header.get("pairing", "")}
        status = f"{self._stage(battle)}: {totals}"
        return Summary(" v ".join(battle.names), status, battle.finished, facts)

    def opened(self, request: Request, log: Log[Battle]) -> Change:
        scenario = log.state.setup.scenario
        if scenario == request.scenario:
            return super().opened(request, log)
        # The battle travels in the address, which is no place for a secret.
        require(
            without_secrets(log).dumps() == log.dumps(),
            f"This battle is for {scenarios.TITLES[scenario]}. Open it on that Play page.",
        )
        code = files.pack(log.dumps())
        return Change(go_to=request.site.link(f"{scenario}/{self.page}", f"{self.link_key}={code}"))

    def handle(self, request: Request, log: Log[Battle] | None) -> Change:
        if request.form == "start":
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
        return self._scoreboard(request, log.state) if log else None

    def draw_start(self, request: Request) -> h.Node:
        if not request.action and "draft" in request.memory:
            request = replace(request, action=CHANGED, form="start", typed=request.memory["draft"])
        return [
            heading("New battle", focus_id=request.id("new")),
            self._start_form(request).draw(request),
        ]

    def draw_log(self, request: Request, log: Log[Battle]) -> h.Node:
        correcting = entry_at(log, request.memory.get("correcting", ""))
        if correcting is not None:
            return self._draw_correction(request, log, correcting)
        battle = log.state
        since = edits(request).get("naming_since")
        asking = None if since is None else fighters.unnamed(log, since)
        caveat = "" if battle.finished else battle.caveat()
        return box(
            "div.ts-tally",
            self._scoreboard(request, battle),
            box(
                "div",
                battle.finished and scores.result(request, log),
                [draw_panel(request, battle, panel) for panel in self._panels(battle)],
                not battle.finished
                and box(
                    "section.ts-panel",
                    heading(self.awards_title),
                    caveat and notice(caveat, warning=True),
                    scores.reasons(request, battle),
                    id=request.id("reasons"),
                ),
                asking is None
                and fighters.unnamed(log) is not None
                and button("Name the fighters who earned XP", "ask-name", id=request.id("ask")),
                draw_panel(request, battle, house.house_rules(battle)),
                self.history(request, log, "correct", "remove"),
                self.undo_bar(
                    request, log, fighters.prompt(request, log, asking) if asking else None
                ),
                id=request.id("play"),
            ),
            self.toolbar(request, log),
            id=request.id("battle"),
        )

    def _draw_correction(self, request: Request, log: Log[Battle], index: int) -> h.Node:
        battle = log.rewound(index).state
        panels = (*self._panels(battle), house.house_rules(battle))
        return box(
            "div.ts-tally.ts-correcting",
            heading(f"Correcting entry {index + 1}", focus_id=request.id("correcting")),
            self._scoreboard(request, battle),
            [draw_panel(request, battle, panel) for panel in panels],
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
        for panel in (*self._panels(battle), house.house_rules(battle)):
            for ask in asks(panel.items, battle):
                if ask.id == request.form:
                    events = ask.events(ask.form.read(request))
                    if not events:
                        raise InputError("There is nothing to record yet: fill something in.")
                    return events
        raise InputError(STALE)

    def _start_form(self, request: Request) -> Form:
        counts = self.setup_type.player_counts
        fields: list[Field] = []
        if len(counts) > 1:
            fields.append(players.count_field(counts, f"{self.player_noun}s"))
        for position in range(self._player_count(request)):
            fields += [players.name_field(position, self.player_noun)]
            fields += self.player_fields(position)
        fields += self.battle_fields(request.rulings)
        return Form(
            "start",
            fields,
            "Start the battle",
            live=len(counts) > 1,
            attributes=(("data_start", ""),),
        )

    def _player_count(self, request: Request) -> int:
        counts = self.setup_type.player_counts
        typed = request.typed.get("players", ()) if request.form == "start" else ()
        count: int = next((c for c in counts if str(c) in typed), counts[0])
        return count

    def _start(self, request: Request) -> Change:
        if request.action == CHANGED:
            return Change(memory={"draft": request.typed})
        values = self._start_form(request).read(request)
        names = players.names_from(values, self._player_count(request))
        return self.opened(request, new_battle(self.setup(names, values, request.rulings)))

    def _panels(self, battle: Battle) -> Iterator[Panel]:
        yield from house.table_questions(battle)
        yield from self.panels(cast(B, battle))

    def _stage(self, battle: Battle) -> str:
        return "Finished" if battle.finished else self.stage(cast(B, battle))

    def _standings(self, battle: Battle) -> list[Standing]:
        return [self.standing(cast(B, battle), player) for player in battle.players]

    def _scoreboard(self, request: Request, battle: Battle) -> h.Node:
        return scores.scoreboard(request, battle, self._stage(battle), self._standings(battle))


def _naming(request: Request, change: Change, since: int | None) -> Change:
    """Go on to ask who earned any XP from entry `since` onwards."""
    assert change.save is not None
    memory: Any = change.memory
    after = replace(request, document=change.save.text, memory=memory)
    return replace(change, memory=remembering_edit(after, naming_since=since))
