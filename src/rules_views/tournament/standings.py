"""The standings, with a league's running totals."""

from collections.abc import Mapping, Sequence

import htpy as h

from rules_core.battle.awards import Currency
from rules_core.tournament import ledger
from rules_core.tournament.ledger import Account
from rules_core.tournament.plan import System, TieBreak
from rules_core.tournament.scoring_events import POINTS
from rules_core.tournament.standings import Standing, standings
from rules_core.tournament.state import Tournament
from rules_core.words import counted, signed
from rules_views.markup.boxes import box
from rules_views.markup.line_chart import EMBLEMS, LineChart, colour, emblem
from rules_views.markup.parts import heading, tabs
from rules_views.widgets.messages import Request

_AHEAD = {
    TieBreak.STRENGTH: "Ahead on strength of schedule",
    TieBreak.VP_DIFFERENCE: "Ahead on VP difference",
    TieBreak.VP_SCORED: "Ahead on VP scored",
    TieBreak.HEAD_TO_HEAD: "Ahead on head-to-head",
    TieBreak.WINS: "Ahead on games won",
    TieBreak.LOTS: "Ahead by lot",
}


def label(currency: str) -> str:
    name = Currency(currency).label
    return name[:1].upper() + name[1:]


def caption(tournament: Tournament) -> str:
    if tournament.is_league:
        return f"Standings in week {tournament.week}"
    if tournament.waiting:
        return f"Standings, with {counted(len(tournament.waiting), 'game')} to play"
    is_tourney = tournament.plan.system is System.TOURNEY
    return f"Standings after {'the qualifiers' if is_tourney else f'round {tournament.round}'}"


def render(request: Request, tournament: Tournament) -> h.Node:
    rows, terms = standings(tournament), tournament.terms
    has_strength = TieBreak.STRENGTH in terms.tie_breaks
    columns = [("W–D–L", "Won, drawn and lost"), ("Pts", "Points")]
    columns += [("SoS", "Strength of schedule")] * has_strength
    columns += [("VP±", "VP difference"), ("VP", "VP scored")]

    def figures(row: Standing) -> list[h.Node]:
        return [
            f"{row.won}–{row.drawn}–{row.lost}",
            box("b", str(row.points)),
            *[f"{float(row.strength):.2f}"] * has_strength,
            signed(row.vp_difference) if row.vp_difference else "0",
            str(row.vp_scored),
        ]

    lines = [(row, _remark(tournament, row), figures(row)) for row in rows]
    strength = " SoS is the opponents’ average points a game." * has_strength
    ahead = f"“Ahead” names the tie-break over the {terms.one} below."
    return [
        heading(caption(tournament)),
        _table(tournament, columns, lines),
        h.p[h.small[f"{terms.points_in_words}{strength} {ahead}"]],
        tournament.is_league and _totals(request, tournament, rows),
    ]


def chart(tournament: Tournament, currency: str, accounts: Mapping[int, Account]) -> h.Node:
    last, names = tournament.last_round, [*map(tournament.name, accounts)]
    series = {at: each.running(currency, last) for at, each in enumerate(accounts.values())}
    title = f"{label(currency)} by {'week' if tournament.is_league else 'round'}"
    key = [
        h.span[h.span(style=f"color:{colour(at)}")[emblem(at)], f" {name} "]
        for at, name in enumerate(names)
    ]
    figure = LineChart(title, [*map(str, range(last + 1))], names, series).figure()
    return h.div(".ts-progress-chart")[figure, len(names) > 1 and h.p[key]]


def _totals(request: Request, tournament: Tournament, rows: Sequence[Standing]) -> h.Node:
    accounts, paid = ledger.accounts(tournament), ledger.currencies(tournament)
    totals = [account.totals for account in accounts]
    lines = [(row, "", [str(totals[row.entrant][each]) for each in paid]) for row in rows]
    shown = next((each for each in paid if each == request.memory.get("chart")), POINTS)
    best = sorted((row.entrant for row in rows), key=lambda each: -totals[each][shown])
    options = [(each, label(each)) for each in (POINTS, *paid)]
    return [
        bool(paid) and heading("Totals"),
        bool(paid) and _table(tournament, [(label(each), "") for each in paid], lines),
        heading("The leaders"),
        bool(paid) and tabs("Chart", "chart", options, shown),
        chart(tournament, shown, {each: accounts[each] for each in best[: len(EMBLEMS)]}),
    ]


def _table(
    tournament: Tournament,
    columns: Sequence[tuple[str, str]],
    lines: Sequence[tuple[Standing, str, Sequence[h.Node]]],
) -> h.Node:
    head = [
        h.th(scope="col")[h.abbr(title=meaning)[text] if meaning else text]
        for text, meaning in (("#", "Place"), (tournament.terms.side, ""), *columns)
    ]
    rows = [
        box(
            "tr",
            box("td", str(row.place)),
            box("th", tournament.name(row.entrant), note and box("small", " ", note), scope="row"),
            [box("td", each) for each in figures],
        )
        for row, note, figures in lines
    ]
    table = box("table.ts-table", box("thead", box("tr", head)), box("tbody", rows))
    return box("div.ts-standings", table, tabindex="0")


def _remark(tournament: Tournament, row: Standing) -> str:
    remarks = (
        format(tournament.entrants[row.entrant].player),
        "Dropped" * (row.entrant in tournament.dropped),
        counted(row.byes, "bye") if row.byes else "",
        counted(row.walkovers, "walkover") if row.walkovers else "",
        f"{signed(row.adjustment)} by hand" if row.adjustment else "",
        _AHEAD[row.decided_by] if row.decided_by else "",
    )
    return " · ".join(filter(None, remarks))
