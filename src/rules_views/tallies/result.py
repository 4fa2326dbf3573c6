"""A finished battle on one screen."""

from collections.abc import Iterable

import htpy as h

from rules_core.battle import Battle, report
from rules_core.battle.progress import progress, standing
from rules_core.log import Log
from rules_core.words import signed
from rules_views.markup.boxes import box
from rules_views.markup.line_chart import LineChart
from rules_views.markup.parts import button, copy_button, fold, heading, notice, print_button
from rules_views.tallies import handing_in, picture, scores
from rules_views.tallies.names import short_names
from rules_views.widgets.messages import Request


def render(request: Request, log: Log[Battle]) -> h.Node:
    battle, text_id, picture_id = log.state, request.id("result-text"), request.id("picture")
    remarks, by_round = list(report.remarks(log)), progress(log)
    chart = None
    if by_round:
        title = f"{by_round.unit} by {battle.scenario.rounds.word}"
        chart = LineChart(title, by_round.labels, battle.names, by_round.series)
    code = handing_in.render(request, battle)
    return box(
        "section.ts-result",
        box("p.ts-eyebrow", battle.scenario.full_title),
        heading(report.headline(battle), focus_id=request.id("verdict")),
        [notice(remark, warning=True) for remark in remarks],
        _table(request, battle),
        code if battle.setup.pairing else None,
        chart.figure() if chart else None,
        box(
            "div.ts-row",
            button("Play again", "again", style="primary"),
            button("Save picture", "", type="button", data_picture=picture_id),
            button("Post it", "", type="button", data_picture=picture_id, data_post=True),
        ),
        fold(
            request.id("in-full"),
            "Every point and its rule",
            scores.reasons(request, battle),
        ),
        fold(
            request.id("as-text"),
            "Copy or print",
            box(
                "div.ts-row",
                copy_button("Copy as text", text_id),
                print_button("Print", request.id("result")),
            ),
            box("pre", report.as_text(log), id=text_id),
        ),
        None if battle.setup.pairing else code,
        box(
            "div",
            picture.draw(battle, chart, remarks),
            id=picture_id,
            hidden=True,
            data_name=" v ".join(battle.names),
        ),
        id=request.id("result"),
    )


def same_players(battle: Battle) -> dict[str, list[str]]:
    """The start form as it would be typed for a rematch."""
    names = {f"name-{player}": [battle.name(player)] for player in battle.players}
    return {"players": [str(len(battle.players))], **names}


def _table(request: Request, battle: Battle) -> h.Node:
    totals = [standing(battle, player) for player in battle.players]
    names = [
        box("th", box("span.ts-name", name), scope="col", data_player=player)
        for player, name in enumerate(short_names(battle.names))
    ]
    figures = [battle.headline_figure(player) for player in battle.players]
    labels = {each.label for each in battle.currencies}
    groups = []
    if any(unit and unit not in labels for _, unit in figures):
        cells = [[figure, box("small", " ", unit)] for figure, unit in figures]
        groups.append(box("tbody", _row("Progress", cells)))
    for currency in battle.currencies:
        unit, paid = currency.label, report.side_by_side(battle, currency)
        title = unit[:1].upper() + unit[1:]
        # The style sheet shows a group's other rows while this is open.
        opener = box("details", box("summary", title), id=request.id("items", len(groups)))
        total = _row(opener if paid else title, [each[unit] for each in totals])
        rows = [
            _row(rule.name, [signed(amount) if amount else "–" for amount in amounts])
            for rule, amounts in paid.items()
        ]
        if paid or not groups:
            groups.append(box("tbody", total, rows))
    return box("table.ts-side-by-side", box("thead", box("tr", box("td"), names)), groups)


def _row(label: h.Node, cells: Iterable[h.Node]) -> h.Node:
    return box("tr", box("th", label, scope="row"), [box("td", cell) for cell in cells])
