"""The scoreboard, the reason for every point, and the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from rules_core import scenarios
from rules_core.awards import Currency
from rules_core.battle import Battle
from rules_core.log import Log
from rules_core.words import signed
from rules_views.messages import Request
from rules_views.parts import copy_button, fold, heading, notice, print_button
from rules_views.tallies import report


@dataclass(frozen=True)
class Standing:
    """A player's place on the scoreboard: a big figure, what it counts, and a few words."""

    figure: str
    unit: str = "VP"
    note: str = ""


def scoreboard(request: Request, battle: Battle, stage: str, rows: Sequence[Standing]) -> h.Node:
    return h.div(".ts-scoreboard", id=request.id("scores"), data_awake=not battle.finished)[
        h.p(".ts-stage")[stage],
        h.ul[[_card(player, battle.name(player), rows[player]) for player in battle.players]],
    ]


def reasons(request: Request, battle: Battle) -> h.Node:
    page = request.site.link(f"{battle.setup.scenario}/index")
    return h.div(".ts-reasons")[
        [
            h.div(".ts-column", data_player=player)[
                h.p(".ts-name")[battle.name(player)],
                [_account(account, page) for account in report.accounts(battle, player)]
                or h.p(".ts-muted")[_why_empty(battle, player)],
            ]
            for player in battle.players
        ]
    ]


def _why_empty(battle: Battle, player: int) -> str:
    unknown = Currency.VP in battle.currencies and battle.victory_points(player) is None
    return "VP cannot be counted yet." if unknown else "Nothing yet."


def result(request: Request, log: Log[Battle]) -> h.Node:
    battle, text_id = log.state, request.id("result-text")
    return h.section(".ts-result", id=request.id("result"))[
        h.p(".ts-eyebrow")[scenarios.TITLES[battle.setup.scenario]],
        heading(report.headline(battle), focus_id=request.id("verdict")),
        [notice(remark, warning=True) for remark in report.remarks(log)],
        reasons(request, battle),
        h.div(".ts-row")[
            copy_button("Copy as text", text_id), print_button("Print", request.id("result"))
        ],
        fold(request.id("as-text"), "Show as text", h.pre(id=text_id)[report.as_text(log)]),
    ]


@lru_cache(maxsize=16)
def _card(player: int, name: str, standing: Standing) -> Markup:
    return Markup(
        h.li(data_player=player)[
            h.span(".ts-name")[name],
            h.span(".ts-points")[h.strong(data_vp=True)[standing.figure], " ", standing.unit],
            h.small[standing.note],
        ]
    )


@lru_cache(maxsize=64)
def _account(account: report.Account, page: str) -> Markup:
    lines = [_line(line, page) for line in account.lines]
    return Markup(h.div(".ts-account")[h.p(".ts-total")[account.title], lines])


@lru_cache(maxsize=256)
def _line(line: report.Line, page: str) -> Markup:
    anchor = line.rule.anchor
    return Markup(
        h.details(".ts-award")[
            h.summary[h.b[signed(line.amount)], " ", h.span[line.label]],
            h.p[line.rule.text, " ", anchor and h.a(href=f"{page}#{anchor}")["Full rule"]],
        ]
    )
