"""The standings, and the list of gangs."""

from collections.abc import Sequence

import htpy as h

from rules_core.tournament.events import GangDropped, GangReturned
from rules_core.tournament.schedule import format_in_words
from rules_core.tournament.standings import (
    POINTS_IN_WORDS,
    Standing,
    TieBreak,
    standings,
)
from rules_core.tournament.state import Tournament
from rules_core.words import counted, signed
from rules_views.markup.parts import button, facts, heading
from rules_views.tournament.cards import event_button
from rules_views.widgets.messages import Request

_MOST_ROWS_ON_A_BIG_SCREEN = 20
_HEADINGS = (
    ("#", "Place"),
    ("Gang", ""),
    ("W–T–L", "Won, tied and lost"),
    ("Pts", "Points"),
    ("VP±", "VP difference"),
    ("VP", "VP scored"),
)
_AHEAD = {
    TieBreak.VP_DIFFERENCE: "Ahead on VP difference",
    TieBreak.VP_SCORED: "Ahead on VP scored",
    TieBreak.HEAD_TO_HEAD: "Ahead on head-to-head",
    TieBreak.LOTS: "Ahead by lot",
}


def render_standings(request: Request, tournament: Tournament) -> h.Node:
    rows = standings(tournament)
    split = request.memory.get("big") and len(rows) > _MOST_ROWS_ON_A_BIG_SCREEN
    half = -(-len(rows) // 2)
    parts = (rows[:half], rows[half:]) if split else (rows,)
    left = len(tournament.waiting)
    when = f", with {counted(left, 'game')} to play" if left else " after the qualifiers"
    return [
        heading(f"Standings{when}"),
        h.div(".ts-standings")[[_table(tournament, part) for part in parts]],
        h.p[h.small[f"{POINTS_IN_WORDS} “Ahead” names the tie-break over the gang below."]],
    ]


def render_gangs(request: Request, tournament: Tournament) -> h.Node:
    programme = tournament.programme
    return [
        heading("Gangs"),
        h.p[
            "A gang that drops keeps its results. Its other games are walkovers for its opponents."
        ],
        h.ul(".ts-gangs")[[_gang(request, tournament, gang) for gang in tournament.gangs]],
        facts([("Qualifiers", format_in_words(programme.boards)), ("Seed", str(programme.seed))]),
        h.p[
            button("Edit the roster and draw again", "again", detail="This tournament stays saved")
        ],
    ]


def _table(tournament: Tournament, rows: Sequence[Standing]) -> h.Node:
    headings = [
        h.th(scope="col")[h.abbr(title=meaning)[text] if meaning else text]
        for text, meaning in _HEADINGS
    ]
    return h.table(".ts-table")[
        h.thead[h.tr[headings]], h.tbody[[_row(tournament, row) for row in rows]]
    ]


def _row(tournament: Tournament, row: Standing) -> h.Node:
    gang = tournament.programme.gangs[row.gang]
    remarks = (
        gang.player,
        "Dropped" if row.gang in tournament.dropped else "",
        counted(row.walkovers, "walkover") if row.walkovers else "",
        _AHEAD[row.decided_by] if row.decided_by else "",
    )
    remark = " · ".join(filter(None, remarks))
    return h.tr[
        h.td[row.place],
        h.th(scope="row")[gang.name, remark and h.small[" ", remark]],
        h.td[f"{row.won}–{row.tied}–{row.lost}"],
        h.td[h.b[row.points]],
        h.td[signed(row.vp_difference) if row.vp_difference else "0"],
        h.td[row.vp_scored],
    ]


def _gang(request: Request, tournament: Tournament, gang: int) -> h.Node:
    entrant = tournament.programme.gangs[gang]
    is_gone = gang in tournament.dropped
    label, event = ("Bring back", GangReturned(gang)) if is_gone else ("Drop", GangDropped(gang))
    remark = " · ".join(filter(None, (entrant.player, "Dropped" if is_gone else "")))
    return h.li[
        h.span[entrant.name, remark and h.small[" ", remark]],
        event_button(
            label, event, id=request.id("drop", gang), aria_label=f"{label} {entrant.name}"
        ),
    ]
