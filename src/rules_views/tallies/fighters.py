"""Asking which fighter earned some XP. The points are scored first, so the name can wait."""

from dataclasses import replace
from typing import Any

import htpy as h

from rules_core.battle import Battle
from rules_core.battle.awards import Award, Currency
from rules_core.errors import require
from rules_core.log import Event, Log
from rules_core.words import checked_name
from rules_views.fields import Text
from rules_views.forms.form import Form
from rules_views.logs.logbook import STALE
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, overlay
from rules_views.widgets.messages import Request

_MOST_SUGGESTIONS = 8
_LATEST_AWARDS = 200
"""Only so many are looked through at each tap. Correct can name an older one's fighter."""


def _latest(battle: Battle) -> tuple[Award, ...]:
    return battle.awards[: -_LATEST_AWARDS - 1 : -1]


def _unnamed(log: Log[Battle]) -> Award | None:
    """The latest XP that belongs to a fighter who has not been named."""
    for award in _latest(log.state):
        if award.currency is Currency.XP and not award.fighter and award.entry is not None:
            event = log.entries[award.entry].event
            if getattr(event, "fighter", None) == "":
                return award
    return None


def prompt(request: Request, log: Log[Battle]) -> h.Node:
    battle, award = log.state, _unnamed(log)
    if award is None or award.entry is None:
        return None
    known = (a.fighter for a in _latest(battle) if a.player == award.player and a.fighter)
    names = list(dict.fromkeys(known))[:_MOST_SUGGESTIONS]
    choices = box(
        "div.ts-suggestions", [button(name, "name-fighter", name, type="button") for name in names]
    )
    form = _form(award.entry, f"Who earned {battle.whose(award.player)} XP?")
    return overlay(
        request.id("naming", len(log.entries)),
        "Name fighter",
        "Name the fighter",
        box("p", log.entries[award.entry].description),
        form.render(request, None, choices if names else None),
    )


def named(request: Request, log: Log[Battle]) -> tuple[int, Event[Any]]:
    """The entry that the prompt was for, and its event with the name filled in."""
    index = int(request.form.removeprefix("fighter-"))
    require(index < len(log.entries), STALE)
    event: Any = log.entries[index].event
    require(getattr(event, "fighter", None) == "", STALE)
    name = request.value or _form(index, "The fighter's name").read(request)["fighter"]
    return index, replace(event, fighter=checked_name(name, "fighter"))


def _form(entry: int | None, label: str) -> Form:
    field = Text("fighter", label, placeholder="Name")
    return Form(f"fighter-{entry}", [field], "Save", action="name-fighter")
