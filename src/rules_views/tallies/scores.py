"""The scoreboard, and the reason for every point."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from rules_core.battle import Battle, report
from rules_core.battle.awards import Currency
from rules_core.battle.state import ScoreCard
from rules_core.words import signed
from rules_views.markup.boxes import box
from rules_views.tallies.names import short_names
from rules_views.widgets.messages import Request


def scoreboard(request: Request, battle: Battle) -> h.Node:
    names = short_names(battle.names)
    return box(
        "div.ts-scoreboard",
        box("p.ts-stage", battle.situation),
        box("ul", [_card(p, names[p], battle.score_card(p)) for p in battle.players]),
        id=request.id("scores"),
        data_awake=not battle.finished,
    )


def reasons(request: Request, battle: Battle) -> h.Node:
    page = request.site.link(f"{battle.setup.scenario}/index")
    return box(
        "div.ts-reasons",
        [
            box(
                "div.ts-column",
                box("p.ts-name", battle.name(player)),
                [_account(account, page) for account in report.accounts(battle, player)]
                or box("p.ts-muted", _why_empty(battle, player)),
                data_player=player,
            )
            for player in battle.players
        ],
    )


def _why_empty(battle: Battle, player: int) -> str:
    unknown = Currency.VP in battle.currencies and battle.victory_points(player) is None
    return "VP cannot be counted yet." if unknown else "Nothing yet."


@lru_cache(maxsize=16)
def _card(player: int, name: str, card: ScoreCard) -> Markup:
    return box(
        "li",
        box("span.ts-name", name),
        box("span.ts-points", box("strong", card.figure, data_vp=True), " ", card.unit),
        box("small", card.note),
        data_player=player,
    )


@lru_cache(maxsize=64)
def _account(account: report.Account, page: str) -> Markup:
    lines = [_line(line, page) for line in account.lines]
    return box("div.ts-account", box("p.ts-total", account.title), lines)


@lru_cache(maxsize=256)
def _line(line: report.Line, page: str) -> Markup:
    anchor = line.rule.anchor
    return box(
        "details.ts-award",
        box("summary", box("b", signed(line.amount)), " ", box("span", line.label)),
        box("p", line.rule.text, " ", anchor and box("a", "Full rule", href=f"{page}#{anchor}")),
    )
