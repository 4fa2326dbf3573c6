"""The `tournament` widget."""

import json
from dataclasses import replace

import htpy as h

from rules_core import scenarios
from rules_core.battle.starting import Start
from rules_core.errors import InputError
from rules_core.files.battles import new_battle, read_battle
from rules_core.log import Event, Log, read_event
from rules_core.tournament.battles import Fixture, battle_for, reported
from rules_core.tournament.events import KnockoutDrawn, ResultRecorded
from rules_core.tournament.file import new_tournament, read_tournament
from rules_core.tournament.score import Score
from rules_core.tournament.spreadsheet import standings_csv
from rules_core.tournament.standings import seeds
from rules_core.tournament.state import Tournament
from rules_core.words import counted
from rules_views.forms.questions import answers
from rules_views.logs import sharing
from rules_views.logs.edits import remembering_edit
from rules_views.logs.logbook import STALE, Logbook, Summary, for_the_tally
from rules_views.markup.parts import button, print_button, tabs
from rules_views.tournament import knockout, pairings, results, start, table
from rules_views.widgets.messages import Change, Download, Request

_VIEWS = {
    "pairings": pairings.render,
    "standings": table.render_standings,
    "knockout": knockout.render,
    "gangs": table.render_gangs,
}


class TournamentWidget(Logbook[Tournament]):
    name = saves = link_key = page = "tournament"
    follows_battles = True

    def read(self, data: bytes | str) -> Log[Tournament]:
        return read_tournament(data)

    def summary(self, log: Log[Tournament]) -> Summary:
        tournament = log.state
        is_over = bool(tournament.brackets) and all(
            bracket.winner is not None for bracket in tournament.brackets
        )
        return Summary(
            _title(tournament),
            _status(tournament),
            is_over,
            follows=tournament.programme.fingerprint,
        )

    def handle(self, request: Request, log: Log[Tournament] | None) -> Change:
        if request.action == start.DRAW:
            return self.opened(request, new_tournament(start.drawn(request)))
        if log is None:
            return start.edit(request)
        match request.action:
            case "view" | "round" | "big" | "game":
                memory = {**request.memory, "game": "", request.action: request.value}
                return Change(memory=remembering_edit(replace(request, memory=memory), offer=None))
            case "discard":
                return Change(memory=remembering_edit(request, offer=None))
            case "again":
                return start.again(log.state.programme)
            case "csv":
                # Formatting would put isolates around a right-to-left title.
                name = _title(log.state) + " standings.csv"
                return Change(download=Download(name, "text/csv", standings_csv(log.state)))
            case "cut":
                cut = knockout.cut_form(log.state).read(request)["cut"]
                return self._record(request, log, KnockoutDrawn(cut, seeds(log.state, cut)))
            case "event":
                return self._record(request, log, read_event(json.loads(request.value), log.kinds))
        return self._handle_game(request, log)

    def render_start(self, request: Request) -> h.Node:
        return start.render(request)

    def render_log(self, request: Request, log: Log[Tournament]) -> h.Node:
        tournament = log.state
        view = request.memory.get("view", "knockout" if tournament.knockout else "pairings")
        is_big = bool(request.memory.get("big"))
        drawn = tournament.knockout
        in_view = drawn.seeds if drawn and view == "knockout" else tournament.gangs
        sheet = request.id("sheet")
        offer = results.finished_tally(request, tournament)
        return h.div(
            ".ts-tournament",
            id=request.id("event"),
            data_view=view,
            data_big=is_big,
            data_awake=is_big,
            style=f"--ts-gangs: {len(in_view)}",
        )[
            h.div(".ts-tournament__menu")[
                h.h2(id=request.id("title"), tabindex="-1", data_focus=True)[
                    _title(tournament), h.small[" ", _status(tournament)]
                ],
                tabs("View", "view", [(name, name.capitalize()) for name in _VIEWS], view),
                view == "pairings" and pairings.round_tabs(request, tournament),
                is_big and button("Leave big screen", "big", id=request.id("leave-big")),
            ],
            h.div(".ts-tournament__sheet", id=sheet)[
                h.p(".ts-tournament__name")[_title(tournament)],
                _VIEWS[view](request, tournament),
                view == "pairings"
                and [h.p[h.small[note]] for note in tournament.programme.notes()],
            ],
            view == "knockout" and not is_big and knockout.controls(request, tournament),
            _next_step(tournament, view),
            not is_big and self._render_tools(request, log, view, sheet),
            self.undo_bar(request, log, offer) if not is_big else None,
            not is_big and self.toolbar(request, log),
        ]

    def _render_tools(
        self, request: Request, log: Log[Tournament], view: str, sheet: str
    ) -> h.Node:
        has_sheet = view != "gangs" and (view != "knockout" or log.state.knockout is not None)
        return [
            has_sheet
            and h.div(".ts-row")[
                print_button("Print", sheet),
                button("Big screen", "big", "yes", id=request.id("big")),
                view == "standings" and button("Save as CSV", "csv"),
            ],
            results.shared_battle(
                request, log.state, results.ANY_GAME, "Add a result from a shared battle"
            ),
            self.history(request, log, "remove"),
        ]

    def _handle_game(self, request: Request, log: Log[Tournament]) -> Change:
        # A form's id, or a file picker's action, is what to do and then the game to do it to.
        action, _, key = (request.form or request.action).partition(":")
        tournament, scenario = log.state, scenarios.find(request.scenario)
        if action == "battle":
            score = Score.of(read_battle(sharing.offered(request)).state, scenario)
            game = None if key == results.ANY_GAME else results.fixture_called(tournament, key)
            report = reported(tournament, score, game)
            if not report.warnings:
                return self._record(request, log, report.result)
            offer = {"key": key, "result": report.result.to_json(), "warnings": report.warnings}
            return Change(memory=remembering_edit(request, offer=offer))
        game = results.fixture_called(tournament, key)
        if action == "score":
            vp = tuple(results.score_form(tournament, game).read(request).values())
            return self._record(request, log, ResultRecorded(game.gangs, vp, game.knockout))
        if action == "tally":
            asked = Start(scenario, len(game.gangs))
            given = answers(
                asked.questions, results.tally_form(tournament, game, asked).read(request)
            )
            battle = new_battle(battle_for(tournament, game, scenario, given, request.rulings))
            return Change(
                hand_over=for_the_tally(battle), memory=request.remembering(game="", big="")
            )
        raise InputError(STALE)

    def _record(self, request: Request, log: Log[Tournament], event: Event[Tournament]) -> Change:
        """Play an event, and turn to whatever needs the organiser next."""
        after = log.state.play(event)
        turn = {"game": ""}
        if after.round > log.state.round:
            turn["round"] = ""
        if isinstance(event, ResultRecorded) and event.knockout:
            match = after.matches[event.pair]
            if match.winner is None:
                turn = {"view": "knockout", "game": Fixture(event.gangs, knockout=True).key}
        return self.played(replace(request, memory=request.remembering(**turn)), log, event)


def _title(tournament: Tournament) -> str:
    return tournament.programme.name or f"Tournament of {len(tournament.gangs)} gangs"


def _status(tournament: Tournament) -> str:
    if tournament.champion is not None:
        return f"Champion: {tournament.name(tournament.champion)}"
    if tournament.knockout:
        return "Knockout under way"
    if not tournament.waiting:
        return "Qualifiers finished"
    left = sum(
        tournament.programme.round_of[pair] == tournament.round for pair in tournament.waiting
    )
    return f"Round {tournament.round}: {counted(left, 'game')} to play"


def _next_step(tournament: Tournament, view: str) -> h.Node:
    if tournament.waiting or tournament.knockout or view == "knockout":
        return None
    return h.p[button("On to the knockout", "view", "knockout", style="primary")]


WIDGET = TournamentWidget()
