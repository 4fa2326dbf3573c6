"""The `tournament` widget: the desk of any event."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import htpy as h

from rules_core.errors import InputError, require
from rules_core.log import Edit, Event, Log, read_event, read_events
from rules_core.tournament import spreadsheet, telling
from rules_core.tournament.file import new_tournament, read_tournament
from rules_core.tournament.roster_events import Returned, coming_back
from rules_core.tournament.scoring_events import ResultCleared, ResultRecorded
from rules_core.tournament.state import Tournament
from rules_core.words import counted
from rules_views.logs.edits import edits, remembering_edit
from rules_views.logs.logbook import STALE, Logbook, Summary
from rules_views.markup.parts import button, heading, notice, print_button, tabs
from rules_views.tournament import (
    arrivals,
    entrants,
    knockout,
    league,
    pairings,
    room,
    settings,
    standings,
    start,
)
from rules_views.tournament.results import Editor
from rules_views.tournament.titles import status, title
from rules_views.widgets.messages import Change, Download, Request
from rules_views.widgets.site import EVENTS

_VIEWS = {
    "pairings": pairings.render,
    "standings": standings.render,
    "knockout": knockout.render,
    "gangs": entrants.render,
}
_EVENT_OF: Mapping[str, Callable[[Request, Tournament], Event[Tournament]]] = {
    "score": lambda request, tournament: Editor.meant(request, tournament).typed_result(),
    "next-round": pairings.next_round,
    "redraw": pairings.redrawn,
    "latecomers": pairings.with_latecomers,
    "swap": pairings.swapped,
    "cut": knockout.drawn,
    "enter": entrants.entered,
    "rename": entrants.renamed,
    "line": entrants.line,
    "terms": settings.terms_changed,
    "scenario": settings.scenario_chosen,
}
_LOOKS = ("view", "round", "layout", "big", "game", "entrant", "chart")
_GAMES_NAMED = 6


class TournamentWidget(Logbook[Tournament]):
    name = link_key = "tournament"
    saves = "event"
    follows_battles = offers_scenarios = True

    def read(self, data: bytes | str) -> Log[Tournament]:
        return read_tournament(data)

    def page(self, scenario: str) -> str:
        return f"{scenario}/tournament" if scenario else EVENTS

    def summary(self, log: Log[Tournament]) -> Summary:
        tournament = log.state
        follows = tournament.plan.fingerprint
        return Summary(title(tournament), status(tournament), tournament.is_over, follows)

    def handle(self, request: Request, log: Log[Tournament] | None) -> Change:
        if request.action == start.DRAW:
            return self.opened(request, new_tournament(start.planned(request)))
        if log is None:
            return start.edit(request)
        tournament = log.state
        action = "placing" if request.form == "placing" else request.action
        if action in _LOOKS:
            memory = {**request.memory, "game": "", action: request.value}
            return Change(memory=remembering_edit(replace(request, memory=memory), held=None))
        if action in arrivals.ACTIONS:
            return arrivals.act(request, tournament, action)
        if action in _EVENT_OF:
            return self._asking(request, log, [_EVENT_OF[action](request, tournament)])
        if action in ("event", "accept", "go-on", "import"):
            return self._handle_events(request, log)
        return _aside(request, tournament)

    def _handle_events(self, request: Request, log: Log[Tournament]) -> Change:
        if request.action == "go-on":
            require(edits(request).get("held"), STALE)
            return self._record(
                request, log, read_events(edits(request)["held"]["events"], log.kinds)
            )
        if request.action == "import":
            events = spreadsheet.imported(log.state, request.file or b"")
            require(events, "That sheet has nothing that the event does not have already.")
            return self._asking(request, log, events)
        event = read_event(json.loads(request.value), log.kinds)
        if request.action == "accept" and isinstance(event, ResultRecorded):
            memory = arrivals.without(request, event.battle)
            return self._record(replace(request, memory=memory), log, [event])
        if isinstance(event, Returned):
            return self._asking(request, log, coming_back(log, event.entrant))
        return self._asking(request, log, [event])

    def _asking(
        self, request: Request, log: Log[Tournament], events: Sequence[Event[Tournament]]
    ) -> Change:
        """Whatever would discard results, or do much at once, waits for a second word."""
        before = after = log.state
        for event in events:
            after = after.play(event)
        last = events[-1]
        cleared = last.game if request.action == "event" and isinstance(last, ResultCleared) else ""
        lost = telling.lost(before, after, but=cleared)
        said = [f"This discards {counted(len(lost), 'result')}:", *_first_few(lost)] if lost else []
        if request.action == "import":
            corrected = _first_few(telling.corrections(before, after))
            said = [telling.changes(before, after), *corrected, *said]
        elif isinstance(last, Returned) and (games := telling.reopened(before, after)):
            said += [f"This takes back {counted(len(games), 'walkover')}, to be played:"]
            said += _first_few(games)
        elif request.action == "next-round" and before.waiting:
            said.append(pairings.early_warning(before))
        if not said:
            return self._record(request, log, events)
        held = {"events": [each.to_json() for each in events], "said": said, "loses": bool(lost)}
        return Change(memory=remembering_edit(request, held=held), announce=said[0])

    def _record(
        self, request: Request, log: Log[Tournament], events: Sequence[Event[Tournament]]
    ) -> Change:
        """Play events, and turn to whatever needs the organiser next."""
        before, after, last = log.state, log.extended(events).state, events[-1]
        turn = {"game": ""}
        if after.last_round > before.last_round:
            turn |= {"round": str(after.last_round) if after.has_more_rounds else ""}
        if after.round > before.round:
            turn["round"] = ""
        key = last.game if isinstance(last, ResultRecorded) else ""
        if key in after.matches and after.matches[key].winner is None:
            turn = {"view": "knockout", "game": key}
        edit = Edit(len(log.entries), 0, events)
        said = "Results read from a sheet" * (len(events) > 1 and not isinstance(last, Returned))
        return self.amended(replace(request, memory=request.remembering(**turn)), log, edit, said)

    def render_start(self, request: Request) -> h.Node:
        return start.render(request)

    def render_log(self, request: Request, log: Log[Tournament]) -> h.Node:
        tournament = log.state
        if request.memory.get("big"):
            return room.render(request, tournament)
        view = request.memory.get("view", "knockout" if tournament.knockout else "pairings")
        first = "Games" if tournament.is_league else "Pairings"
        labels = (first, "Standings", "Knockout", tournament.terms.many.capitalize())
        sheet, store = request.id("sheet"), request.site.store
        can_print = view != "gangs" and (view != "knockout" or tournament.knockout is not None)
        return h.div(".ts-tournament", id=request.id("event"), data_view=view)[
            h.div(".ts-tournament__menu")[
                h.h2(id=request.id("title"), tabindex="-1", data_focus=True)[
                    title(tournament), h.small[" ", status(tournament)]
                ],
                tabs("View", "view", [*zip(_VIEWS, labels, strict=True)], view),
                _question(request) or arrivals.render(request, tournament),
                knockout.flag(tournament),
                pairings.flags(tournament),
                view == "pairings" and pairings.menu(request, tournament),
            ],
            h.div(".ts-tournament__sheet", id=sheet)[
                h.p(".ts-tournament__name")[title(tournament), store and h.small[" ", store]],
                _VIEWS[view](request, tournament),
            ],
            h.div(".ts-desk-only", id=request.id("controls"))[
                view == "pairings" and pairings.controls(request, tournament),
                view == "knockout" and knockout.controls(request, tournament),
                h.div(".ts-row")[
                    _next_step(tournament, view), can_print and print_button("Print", sheet)
                ],
            ],
            h.div(".ts-desk-only", id=request.id("tools"))[
                arrivals.ways_in(request),
                room.controls(request),
                settings.render(request, tournament),
                self.history(request, log, "remove"),
            ],
            self.undo_bar(request, log),
            self.toolbar(request, log),
        ]


def _aside(request: Request, tournament: Tournament) -> Change:
    """What leaves the log as it is."""
    match request.action:
        case "discard":
            return Change(memory=remembering_edit(request, held=None))
        case "again":
            return start.again(tournament)
        case league.FORM:
            return league.choose(request, tournament)
        case "tally":
            return Editor.meant(request, tournament).tally()
        case "csv":
            kind = "results" if request.value == "results" else "standings"
            write = spreadsheet.results_csv if kind == "results" else spreadsheet.standings_csv
            # Formatting would put isolates around a right-to-left title.
            name = title(tournament) + f" {kind}.csv"
            return Change(download=Download(name, "text/csv", write(tournament)))
    raise InputError(STALE)


def _first_few(games: Sequence[str]) -> list[str]:
    more = len(games) - _GAMES_NAMED
    return [*games[:_GAMES_NAMED], *[f"And {more} more."] * (more > 0)]


def _question(request: Request) -> h.Node:
    held = edits(request).get("held")
    if not held:
        return None
    label = "Discard and go on" if held["loses"] else "Go on"
    return notice(
        heading("Are you sure?", focus_id=request.id("sure")),
        [h.p[each] for each in held["said"]],
        h.div(".ts-row")[button("Leave it as it is", "discard"), button(label, "go-on")],
        warning=True,
    )


def _next_step(tournament: Tournament, view: str) -> h.Node:
    is_open_ended = tournament.has_more_rounds and tournament.terms.rounds is None
    if tournament.knockout or view == "knockout" or not (tournament.is_over or is_open_ended):
        return None
    style = "primary" if tournament.plan.boards else ""
    return not tournament.waiting and button("On to the knockout", "view", "knockout", style=style)


WIDGET = TournamentWidget()
