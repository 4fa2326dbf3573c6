"""The `generator` widget: one tap gives a briefing, and any part can be locked or re-rolled."""

from collections.abc import Collection
from dataclasses import replace

import htpy as h

from rules_core.errors import InputError, require
from rules_core.log import Event, Log
from rules_core.necromunda.open_hive_war import pairings, rules
from rules_core.necromunda.open_hive_war.briefing import (
    PARTS,
    Briefing,
    LootDrawn,
    Redrawn,
    Rolls,
    new_briefing,
    read_briefing,
    without_loot,
)
from rules_core.necromunda.open_hive_war.generator import draw_battle, draw_loot, redraw
from rules_core.necromunda.open_hive_war.loot import LOOT
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.necromunda.open_hive_war.rulings import RULINGS
from rules_core.tabletop.dice import D12
from rules_core.words import listed
from rules_views.fields import Choice, Number, Toggle
from rules_views.forms.form import Form, Values
from rules_views.forms.table_size import size_fields, table_from
from rules_views.logs.logbook import STALE, Logbook, Summary
from rules_views.markup import peeking
from rules_views.markup.parts import button, fold, heading, notice, print_button, unit_switch
from rules_views.necromunda.open_hive_war import cards, setup
from rules_views.necromunda.open_hive_war.briefing_sheet import briefing_sheet
from rules_views.rulings.device import differ
from rules_views.widgets.messages import Change, Request

_GANGS = [(gang, f"Gang {gang + 1}") for gang in GANGS]
_FIELDS = (
    *size_fields(rules.USUAL_TABLE),
    Toggle("avoid", "Avoid broken pairings", default=True, hint="and whatever will not fit"),
    *(
        Number(part, part.capitalize(), 1, D12.sides, optional=True, placeholder="random")
        for part in PARTS
    ),
)
_START = Form("start", _FIELDS, "Generate")
_EDIT = Form("edit", _FIELDS, "Use these")
_BLANKS = "Type any D12 that you rolled yourself. Blank ones are rolled for you."


class Generator(Logbook[Briefing]):
    name = "generator"
    saves = "briefing"
    link_key = "briefing"

    def read(self, data: bytes | str) -> Log[Briefing]:
        return read_briefing(data)

    def shareable(self, log: Log[Briefing]) -> Log[Briefing]:
        return without_loot(log.state)

    def summary(self, log: Log[Briefing]) -> Summary:
        return Summary("Briefing", log.state.title)

    def handle(self, request: Request, log: Log[Briefing] | None) -> Change:
        if request.form == _START.id:
            values = _START.read(request)
            loot = draw_loot(request.chance)
            briefing = Briefing(request.rulings, _typed_draw(request, values, None), loot)
            change = self.opened(request, new_briefing(briefing))
            return replace(change, memory={"avoid": values["avoid"]})
        if log is None:
            raise InputError(STALE)
        briefing = log.state
        match request.action:
            case "lock":
                return Change(
                    memory=request.remembering(locked=sorted(_locked(request) ^ {request.value}))
                )
            case "use-rulings":
                return self.opened(
                    request, new_briefing(replace(briefing, rulings=request.rulings))
                )
            case "set-up":
                return _set_up(request, replace(briefing, rulings=request.rulings))
            case "re-roll":
                return self.played(request, log, *_rolled_again(request, briefing))
        if request.form == _EDIT.id:
            values = _EDIT.read(request)
            request = replace(request, memory=request.remembering(avoid=values["avoid"]))
            return self.played(request, log, Redrawn(_typed_draw(request, values, briefing)))
        for gang in GANGS:
            if request.form == (form := _loot_form(gang)).id:
                return self.played(request, log, LootDrawn(gang, form.read(request)["loot"]))
        raise InputError(STALE)

    def render_start(self, request: Request) -> h.Node:
        return [
            heading("New briefing", focus_id=request.id("new")),
            unit_switch(request),
            _START.render(request, None, h.p(".ts-muted")[_BLANKS]),
        ]

    def render_log(self, request: Request, log: Log[Briefing]) -> h.Node:
        briefing = log.state
        shown = {**vars(briefing.rolls), "avoid": _avoids(request)}
        sheet = briefing_sheet(
            request, briefing, lambda part: _controls(request, part), _loot(request, briefing)
        )
        changed = [r.title for r in RULINGS if differ(r, briefing.rulings, request.rulings)]
        body = [
            h.div(id=request.id("play"))[
                bool(changed)
                and notice(
                    "This briefing was made under other rulings than this device’s: "
                    f"{listed(changed)}. A battle set up here will use this device’s. ",
                    button("Use this device’s", "use-rulings"),
                ),
                sheet,
                h.div(".ts-row")[
                    button("Set it up", "set-up", style="primary", id=request.id("set-up-now")),
                    print_button("Print", request.id("briefing")),
                ],
                unit_switch(request),
                fold(
                    request.id("edit-fold"),
                    "Change the table, or type your own dice",
                    _EDIT.render(request, shown, h.p(".ts-muted")[_BLANKS]),
                ),
                bool(log.entries or request.memory.get("edits")) and self.undo_bar(request, log),
            ],
            self.toolbar(request, log),
        ]
        # Once it is in play, a briefing would only stand between the players and their tally.
        if request.memory.get("in_play"):
            return [
                fold(request.id("in-play"), briefing.title, body),
                h.div(".ts-row")[button("Generate another", "close", id=request.id("another"))],
            ]
        return body


WIDGET = Generator()


def _locked(request: Request) -> set[str]:
    return set(request.memory.get("locked", ()))


def _avoids(request: Request) -> bool:
    return bool(request.memory.get("avoid", True))


def _typed_draw(request: Request, values: Values, briefing: Briefing | None) -> Rolls:
    typed = {part: values[part] for part in PARTS}
    table = table_from(values)
    rulings = briefing.rulings if briefing else request.rulings
    return draw_battle(request.chance, table, rulings, avoid_trouble=values["avoid"], **typed)


def _rolled_again(request: Request, briefing: Briefing) -> list[Event[Briefing]]:
    """The part that the button names, or else every part that is not locked."""
    parts: Collection[str] = (
        [request.value] if request.value else {*PARTS, "loot"} - _locked(request)
    )
    require(parts, "Every part is locked. Unlock one to re-roll it.")
    events: list[Event[Briefing]] = []
    if "loot" in parts:
        events += [LootDrawn(gang, roll) for gang, roll in enumerate(draw_loot(request.chance))]
    if any(part in parts for part in PARTS):
        events.append(Redrawn(redraw(request.chance, briefing, parts, _avoids(request))))
    return events


def _set_up(request: Request, briefing: Briefing) -> Change:
    table, unit = briefing.table, request.unit
    misfit = pairings.deployment_misfit(briefing.deployment, table, briefing.rulings, unit)
    misfit = misfit or briefing.objective.misfit(table, unit)
    require(not misfit, f"{misfit} Re-roll it, or change the table.")
    begun = setup.WIDGET.saved(request.scenario, setup.begin(briefing), new=True)
    return Change(hand_over=begun, memory=request.remembering(in_play=True))


def _controls(request: Request, part: str) -> h.Node:
    locked, label = part in _locked(request), part.capitalize()
    return h.div(".ts-part-controls")[
        button(
            "Lock",
            "lock",
            part,
            id=request.id("lock", part),
            aria_label=f"Lock {label}",
            aria_pressed=str(locked).lower(),
        ),
        button(
            "Re-roll",
            "re-roll",
            part,
            id=request.id("re-roll", part),
            aria_label=f"Re-roll {label}",
            disabled=locked,
        ),
    ]


def _loot_form(gang: int) -> Form:
    field = Choice("loot", "Pick your Loot, or roll for it", rules.options(LOOT), random=True)
    return Form(f"loot-{gang}", [field], "Keep it secret")


def _loot(request: Request, briefing: Briefing) -> h.Node:
    gang, secret = peeking.player(request), None
    if gang is not None:
        roll = briefing.loot[gang]
        card = cards.loot_card(request, gang, _GANGS[gang][1], LOOT[roll - 1] if roll else None)
        secret = [card, _loot_form(gang).render(request)]
    return h.section(".ts-part", id=request.id("part", "loot"))[
        h.div(".ts-part-head")[
            h.h4[h.small["Secret, one a gang"], " Loot"], _controls(request, "loot")
        ],
        peeking.buttons(request, "Loot", _GANGS),
        secret,
    ]
