"""The games, a round or a week at a time, and changes to the draw."""

from collections.abc import Sequence
from itertools import groupby

import htpy as h

from rules_core.errors import require
from rules_core.tournament import drawing
from rules_core.tournament.draw_events import RoundsDrawn, SeatsSwapped, WeekBegun
from rules_core.tournament.plan import System
from rules_core.tournament.state import Fixture, Tournament
from rules_core.words import counted, likeness, listed
from rules_views.fields import Choice
from rules_views.forms.form import Form
from rules_views.logs.logbook import STALE
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, fold, heading, notice, tabs
from rules_views.tournament import league, slips
from rules_views.tournament.cards import event_button, game_card
from rules_views.tournament.results import Editor
from rules_views.widgets.messages import Request

ALL = "all"
_LAYOUTS = (("table", "By table"), ("name", "By name"), ("slips", "Slips"))


def shown_rounds(request: Request, tournament: Tournament) -> range:
    """The round being played, unless the organiser has turned to another."""
    every, chosen = range(1, tournament.last_round + 1), request.memory.get("round")
    if chosen == ALL:
        return every
    number = next((n for n in every if str(n) == chosen), tournament.round)
    return range(number, number + 1)


def menu(request: Request, tournament: Tournament) -> h.Node:
    shown = shown_rounds(request, tournament)
    options = [(str(n), str(n)) for n in range(1, tournament.last_round + 1)]
    chosen = ALL if len(shown) > 1 else str(shown[0])
    word = "Week" if tournament.is_league else "Round"
    return h.div(".ts-rounds")[
        len(options) > 1 and tabs(word, "round", [*options, (ALL, "All")], chosen),
        not (tournament.results or tournament.is_league)
        and h.p(".ts-muted")["Choose a game to enter its result."],
    ]


def render(request: Request, tournament: Tournament) -> h.Node:
    return [
        [_round(request, tournament, number) for number in shown_rounds(request, tournament)],
        [h.p[h.small[note]] for note in tournament.notes],
    ]


def controls(request: Request, tournament: Tournament) -> h.Node:
    if tournament.is_league:
        return _league_controls(request, tournament)
    shown, layout = shown_rounds(request, tournament), request.memory.get("layout", "table")
    number, following = shown[0], len(tournament.rounds) + 1
    changes = None
    if len(shown) == 1:
        rest = " and those after it" * (number < len(tournament.rounds))
        changes = fold(
            request.id("change-draw"),
            "Change this round’s draw",
            _swap_form(tournament, number).render(request),
            h.p[button(f"Draw round {number}{rest} again", "redraw", str(number), type="button")],
        )
    style = "" if tournament.waiting else "primary"
    return [
        tournament.has_more_rounds
        and h.p[button(f"Draw round {following}", "next-round", str(following), style=style)],
        tabs("Layout", "layout", _LAYOUTS, layout),
        changes,
    ]


def next_round(request: Request, tournament: Tournament) -> RoundsDrawn:
    """A second tap, or another window's, must not draw a further round."""
    require(request.value == str(len(tournament.rounds) + 1), STALE)
    return drawing.drawn(tournament, len(tournament.rounds) + 1, _seed(tournament))


def redrawn(request: Request, tournament: Tournament) -> RoundsDrawn:
    require(int(request.value) <= len(tournament.rounds), STALE)
    return drawing.drawn(tournament, int(request.value), request.seed)


def with_latecomers(request: Request, tournament: Tournament) -> RoundsDrawn:
    require(drawing.unseated(tournament), STALE)
    return drawing.with_latecomers(tournament, _seed(tournament))


def swapped(request: Request, tournament: Tournament) -> SeatsSwapped:
    number = int(request.form.partition(":")[2])
    return SeatsSwapped(number, tuple(_swap_form(tournament, number).read(request).values()))


def flags(tournament: Tournament) -> h.Node:
    """What needs the organiser, whichever tab is showing."""
    late = drawing.unseated(tournament)
    return [
        bool(late)
        and notice(
            h.p[f"No game yet for {listed(map(tournament.name, late))}. Every result will stay."],
            h.p[button("Add to the draw", "latecomers", style="primary")],
            warning=True,
        ),
        _misfit(tournament),
    ]


def _seed(tournament: Tournament) -> int:
    """The same seed and results give the same event."""
    return tournament.plan.seed + len(tournament.rounds)


def _misfit(tournament: Tournament) -> h.Node:
    for game in tournament.waiting:
        pick = tournament.pick(game.round)
        if len(game.entrants) not in pick.player_counts:
            again = button(f"Draw round {game.round} again", "redraw", str(game.round))
            said = f"{game.place} seats {len(game.entrants)}. {pick.how_many}"
            return notice(h.p[said], h.p[again], warning=True)
    return None


def _swap_form(tournament: Tournament, number: int) -> Form:
    names = sorted(((e, tournament.name(e)) for e in tournament.staying()), key=lambda o: o[1])
    fields = (Choice("first", "Swap", names, menu=True), Choice("second", "with", names, menu=True))
    return Form(f"swap:{number}", fields, "Swap their seats", action="swap")


def _league_controls(request: Request, tournament: Tournament) -> h.Node:
    key = request.memory.get("game", "")
    editor = None if key in tournament.results else Editor.of(request, tournament, key)
    following = tournament.week + 1
    return [
        editor.render() if editor else league.render_form(request, tournament),
        h.p[event_button(f"Begin week {following}", WeekBegun(following))],
    ]


def _round(request: Request, tournament: Tournament, number: int) -> h.Node:
    games, layout = tournament.games_of(number), request.memory.get("layout")
    total = (
        len(tournament.rounds) if tournament.plan.system.is_drawn_ahead else tournament.terms.rounds
    )
    is_counted = total and number <= total and not tournament.is_league
    pick = tournament.pick(number)
    is_named = pick.id and (tournament.plan.system is not System.TOURNEY or tournament.picks)
    if tournament.is_league:
        inside = _cards(request, tournament, games) if games else h.p["No games yet."]
    elif layout == "slips":
        inside = slips.render(request, tournament, games)
    elif layout == "name":
        inside = _by_name(tournament, games, number)
    else:
        inside = [_by_sitting(request, tournament, games, number), idle(tournament, number)]
    return h.section(".ts-round", id=request.id("round", number))[
        heading(
            [
                tournament.stage(number) + (f" of {total}" if is_counted else ""),
                h.small[" ", pick.title] if is_named else None,
            ]
        ),
        inside,
    ]


def idle(tournament: Tournament, number: int) -> h.Node:
    drawn = tournament.rounds[number - 1]
    out = [e for e in tournament.staying() if e not in drawn.seated and e not in drawn.byes]
    groups = {"Bye": tournament.present(number, drawn.byes), "Not playing": out}
    return [
        h.p[h.strong[f"{label}: "], listed(map(tournament.name, entrants))]
        for label, entrants in groups.items()
        if entrants
    ]


def _by_sitting(
    request: Request, tournament: Tournament, games: Sequence[Fixture], number: int
) -> h.Node:
    drawn = tournament.rounds[number - 1]
    sittings = groupby(zip(drawn.tables, games, strict=True), lambda each: each[0].sitting)
    return [
        box(
            "div.ts-sitting",
            drawn.sittings > 1 and box("h4", f"Sitting {sitting}"),
            _cards(request, tournament, [game for _, game in own]),
        )
        for sitting, own in sittings
    ]


def _cards(request: Request, tournament: Tournament, games: Sequence[Fixture]) -> h.Node:
    items = []
    for game in games:
        is_open = request.memory.get("game") == game.key
        found = Editor.of(request, tournament, game.key) if is_open else None
        editor = found.render() if found else None
        card = game_card(request, tournament, game)
        items.append(box("li", card, editor, id=request.id("slot", game.key), data_open=is_open))
    return box("ul.ts-games", items)


def _by_name(tournament: Tournament, games: Sequence[Fixture], number: int) -> h.Node:
    drawn, rows = tournament.rounds[number - 1], []
    for entrant in sorted(tournament.staying(), key=lambda each: likeness(tournament.name(each))):
        where, others = "Bye" if entrant in drawn.byes else "Not playing", ""
        if (at := drawn.seated.get(entrant)) is not None:
            sitting = f", sitting {drawn.tables[at].sitting}" * (drawn.sittings > 1)
            where = games[at].table[:1].upper() + games[at].table[1:] + sitting
            others = listed(tournament.name(e) for e in games[at].entrants if e != entrant)
        name = box("th", tournament.name(entrant), scope="row")
        rows.append(box("tr", name, box("td", where), box("td", others)))
    head = [box("th", each, scope="col") for each in (tournament.terms.side, "Where", "Against")]
    return box("table.ts-table.ts-by-name", box("thead", box("tr", head)), box("tbody", rows))


def early_warning(tournament: Tournament) -> str:
    left = counted(len(tournament.waiting), "game has", "games have")
    return f"{left} no result yet, so the draw would not count them." if tournament.waiting else ""
