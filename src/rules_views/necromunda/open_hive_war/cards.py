"""Table entries for a briefing, and the peek at Loot that the generator and the set-up share."""

import htpy as h

from rules_core.necromunda.open_hive_war.loot import Loot
from rules_core.necromunda.open_hive_war.perils import Peril
from rules_core.necromunda.open_hive_war.rules import Row
from rules_core.words import possessive
from rules_views.markup import peeking
from rules_views.widgets.messages import Request


def rule_link(request: Request, row: Row) -> h.Node:
    return h.a(href=request.site.link(f"{request.scenario}/index", row.anchor))[row.name]


def peril_details(peril: Peril) -> list[str]:
    end_phase = [f"In each End phase: {peril.end_phase}"] if peril.end_phase else []
    return [*peril.effects, *end_phase]


def loot_card(request: Request, gang: int, name: str, loot: Loot | None) -> h.Node:
    title = f"{possessive(name)} Loot: {loot.name if loot else 'not on this device'}"
    missing = ["If you drew it elsewhere, pick it from the list. Otherwise, draw it now."]
    lines = loot.details if loot else missing
    return peeking.card(request, gang, title, [h.p[line] for line in lines])
