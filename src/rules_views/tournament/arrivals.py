"""Results that come from tallies. Each waits for the organiser to confirm it."""

from dataclasses import replace
from typing import Any

import htpy as h

from rules_core.errors import FormatError, InputError
from rules_core.files import KINDS, schema
from rules_core.files.battles import read_battle
from rules_core.files.envelope import parse_any
from rules_core.files.results import Report, Score, report_from
from rules_core.tournament import battles, telling
from rules_core.tournament.battles import Placing
from rules_core.tournament.scoring_events import ResultRecorded, amount_in_words
from rules_core.tournament.state import Tournament
from rules_core.words import in_turn, likeness
from rules_views.fields import Choice, Lines
from rules_views.forms.form import Form
from rules_views.logs import sharing
from rules_views.logs.logbook import STALE
from rules_views.markup.parts import button, file_picker, fold, heading, notice
from rules_views.tournament import saved_battles
from rules_views.tournament.cards import event_button
from rules_views.widgets.messages import Change, Request

ACTIONS = ("report", "placing", "swap-sides", "pass")
_PASTE = Form(
    "report",
    (Lines("code", "A result code, or a battle’s link", rows=2),),
    "Read the result",
    action="report",
)
_MOST_GAMES_OFFERED = 160
_PASSES_REMEMBERED = 200


def act(request: Request, tournament: Tournament, action: str) -> Change:
    if action == "report":
        return _arrived(request, tournament)
    placing = _first(request, tournament)
    if placing is None or request.context != _key(placing.report):
        raise InputError(STALE)
    if action == "pass":
        passed = [*request.memory.get("passed", ()), request.context][-_PASSES_REMEMBERED:]
        return Change(memory={**without(request, placing.report.battle), "passed": passed})
    game, seats = placing.game.key if placing.game else "", [*placing.seats[1:], placing.seats[0]]
    if action == "placing":
        chosen, *seats = _form(placing).parse(request.typed, lenient=True).values()
        game, seats = chosen or "", seats if chosen == game else []
    return Change(memory=request.remembering(placing=[request.context, game, seats]))


def without(request: Request, battle: str) -> dict[str, Any]:
    """Memory once that battle has been dealt with."""
    rest = [each for each in request.memory.get("arrivals", ()) if each["battle"] != battle]
    return request.remembering(arrivals=rest, placing=None)


def ways_in(request: Request) -> h.Node:
    return fold(
        request.id("results-in"),
        "Take a result from a tally",
        h.div(".ts-row")[
            button("Scan a result code", "", type="button", data_scan=True),
            file_picker(request.id("battle-file"), "Open a battle file", "report"),
        ],
        _PASTE.render(request),
    )


def render(request: Request, tournament: Tournament) -> h.Node:
    placing = _first(request, tournament)
    if placing is None:
        return None
    report, key, warnings = placing.report, _key(placing.report), list(placing.warnings())
    earlier = battles.recorded(tournament, report.battle)
    try:
        event = placing.result
        after = tournament.play(event)
    except InputError as error:
        record, verdict = None, str(error)
    else:
        record = event_button("Record it", event, "primary", "accept")
        verdict = telling.result(after, after.results[event.game])
        warnings += [f"No longer counts: {each}." for each in telling.lost(tournament, after)]
    kept = None
    if earlier:
        old = tournament.results[earlier.key]
        unchanged = ResultRecorded(earlier.key, old.scores, report.battle, report.version)
        kept = event_button("Keep the recorded result", unchanged, action="accept")
    form = _form(placing)
    values = {f"seat-{side}": each for side, each in enumerate(placing.seats)}
    choosing = form.render(replace(request, form=""), values)
    change = fold(request.id("who", key), "Change the game or sides", choosing, opened=not record)
    what = "A tally has changed" if earlier else "A result has come in"
    return h.section(".ts-arrival", id=request.id("arrival"), data_context=key)[
        notice(
            heading(what, focus_id=request.id("arrival", key)),
            h.p[h.b[placing.game.place]] if placing.game else None,
            h.ul[[_side(placing, score) for score in report.scores]],
            h.p[h.strong[verdict]],
            [h.p[each] for each in warnings],
            h.div(".ts-row")[
                record,
                len(report.names) == 2
                and record
                and button("Swap sides", "swap-sides", type="button"),
                kept or button("Not now", "pass", type="button"),
            ],
            change,
            warning=bool(warnings),
        )
    ]


def _key(report: Report) -> str:
    return f"{report.battle}-{report.version}"


def _arrived(request: Request, tournament: Tournament) -> Change:
    text = sharing.offered(request)
    kind, fields = parse_any(text)
    if kind == "battle":
        log = read_battle(text)
        report = Report.of(log.state, log.dumps())
    elif kind == "result":
        report = report_from(fields)
    else:
        raise FormatError(f"This is {KINDS[kind]}, not a battle or its result.")
    battles.placed(tournament, report)
    if (game := battles.recorded(tournament, report.battle)) and battles.agrees(tournament, report):
        result = telling.result(tournament, tournament.results[game.key])
        raise InputError(f"That is recorded already. {game.place}: {result}.")
    memory = without(request, report.battle)
    arrivals = [schema.write(report), *memory["arrivals"]]
    return Change(
        memory={**memory, "arrivals": arrivals, "big": ""}, announce="A result has come in."
    )


def _first(request: Request, tournament: Tournament) -> Placing | None:
    passed = request.memory.get("passed", ())
    waiting = map(report_from, request.memory.get("arrivals", ()))
    report = next((each for each in waiting if not battles.agrees(tournament, each)), None) or next(
        (each for each in saved_battles.news(request, tournament) if _key(each) not in passed), None
    )
    if report is None:
        return None
    key, chosen, seats = request.memory.get("placing") or ("", "", ())
    if key != _key(report):
        return battles.placed(tournament, report)
    game = next(
        (each for each in battles.games_for(tournament, report) if each.key == chosen), None
    )
    placing = battles.placed(tournament, report, game)
    fits = len(seats) == len(report.names) and {*seats} <= {*placing.choices, None}
    return replace(placing, seats=tuple(seats)) if fits else placing


def _form(placing: Placing) -> Form:
    tournament, chosen = placing.tournament, placing.game
    likely = battles.games_for(tournament, placing.report)[:_MOST_GAMES_OFFERED]
    games = {
        game.key: f"{game.place}: {tournament.versus(game.entrants)}".removesuffix(": ")
        for game in (*likely, *filter(None, [chosen]))
    }
    names = [(each, tournament.name(each)) for each in placing.choices]
    seats = [
        Choice(f"seat-{side}", f"{name} in the tally is", names, menu=True, optional=True)
        for side, name in enumerate(placing.report.names if chosen else ())
    ]
    menu = Choice("game", "Game", [*games.items()], menu=True, default=chosen and chosen.key)
    return Form("placing", (menu, *seats), live=True)


def _side(placing: Placing, score: Score) -> h.Node:
    typed, entrant = placing.report.names[score.entrant], placing.seats[score.entrant]
    name = "Who?" if entrant is None else placing.tournament.name(entrant)
    pays = (score.pays or {}).items() if placing.tournament.is_league else ()
    figures = [] if score.vp is None else [f"{score.vp} VP"]
    figures += [amount_in_words(amount, each) for each, amount in pays]
    alias = likeness(typed) != likeness(name) and f" (“{typed}” in the tally)"
    return h.li[h.b[format(name)], alias, bool(figures) and f": {in_turn(figures)}"]
