"""Pieces that the generator, the set-up and the tally share: table entries, and the peek."""

from collections.abc import Sequence

import htpy as h

from rules_core.necromunda.open_hive_war.loot import Loot
from rules_core.necromunda.open_hive_war.perils import Peril
from rules_core.necromunda.open_hive_war.rules import Row
from rules_core.words import possessive
from rules_views.messages import Request
from rules_views.parts import button, heading


def options(rows: Sequence[Row]) -> list[tuple[int, str]]:
    return [(row.roll, f"{row.roll}. {row.name}") for row in rows]


def rule_link(request: Request, row: Row) -> h.Node:
    return h.a(href=request.site.link(f"{request.scenario}/index", row.anchor))[row.name]


def peril_details(peril: Peril) -> list[str]:
    end_phase = [f"In each End phase: {peril.end_phase}"] if peril.end_phase else []
    return [*peril.effects, *end_phase]


def loot_details(loot: Loot) -> list[str]:
    first = loot.target or loot.marker
    return [
        *([f"After deployment: {first}"] if first else []),
        loot.task,
        f"It pays {loot.reward}.",
    ]


def peeked(request: Request) -> int | None:
    """The gang whose Loot has just been asked for."""
    return {"0": 0, "1": 1}.get(request.value) if request.action == "peek" else None


def peek_buttons(request: Request, names: Sequence[tuple[int, str]]) -> h.Node:
    return h.div(".ts-columns")[
        [
            button(
                "Hide" if peeked(request) == gang else f"Show {possessive(name, '’')} Loot",
                "peek",
                "" if peeked(request) == gang else str(gang),
                id=request.id("peek", gang),
                style="primary" if peeked(request) == gang else "",
            )
            for gang, name in names
        ]
    ]


def loot_card(request: Request, gang: int, name: str, loot: Loot | None) -> h.Node:
    title = f"{possessive(name, '’')} Loot: {loot.name if loot else 'not on this device'}"
    missing = ["If you drew it elsewhere, pick it from the list. Otherwise, draw it now."]
    return h.div(".ts-secret", data_player=gang)[
        heading(title, focus_id=request.id("secret", gang)),
        [h.p[line] for line in (loot_details(loot) if loot else missing)],
    ]
