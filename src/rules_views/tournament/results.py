"""Entering a result: typed, from the players' shared battle, or from a tally on this device."""

from dataclasses import replace

import htpy as h

from rules_core import scenarios
from rules_core.battle.questions import Count, Question
from rules_core.battle.starting import Start
from rules_core.errors import InputError
from rules_core.log import read_event
from rules_core.tournament import events
from rules_core.tournament.battles import (
    Fixture,
    Reported,
    fixtures,
    reported,
)
from rules_core.tournament.entrants import players_of
from rules_core.tournament.state import Tournament
from rules_core.words import wins
from rules_views.fields import Lines, Number
from rules_views.forms.form import Form
from rules_views.forms.questions import field_for
from rules_views.logs.edits import edits
from rules_views.logs.logbook import STALE
from rules_views.markup.parts import button, file_picker, fold, heading, notice
from rules_views.tournament import saved_battles
from rules_views.tournament.cards import event_button
from rules_views.widgets.messages import Request

ANY_GAME = "any"


def fixture_called(tournament: Tournament, key: str) -> Fixture:
    for fixture in fixtures(tournament):
        if fixture.key == key:
            return fixture
    raise InputError(STALE)


def score_form(tournament: Tournament, fixture: Fixture) -> Form:
    fields = [
        Number(f"vp-{side}", tournament.name(gang), 0, events.MOST_VP, hint="VP")
        for side, gang in enumerate(fixture.gangs)
    ]
    return Form(f"score:{fixture.key}", fields, "Record the result", action="score")


def tally_form(tournament: Tournament, fixture: Fixture, start: Start) -> Form:
    """The scenario's own questions, with each gang's under its name."""

    def about(gang: int, question: Question) -> Question:
        if isinstance(question, Count) and question.default is None:
            question = replace(question, default=question.least)
        return replace(question, label=tournament.name(gang), hint=question.label)

    fields = [
        field_for(name, about(gang, question))
        for side, gang in enumerate(fixture.gangs)
        for name, question in start.about_player(side)
    ]
    fields += [field_for(*each) for each in start.about_battle()]
    return Form(f"tally:{fixture.key}", fields, "Start the tally", action="tally")


def editor(request: Request, tournament: Tournament, fixture: Fixture) -> h.Node:
    result = tournament.results(knockout=fixture.knockout).get(fixture.pair)
    typed = {f"vp-{side}": result.vp[g] for side, g in enumerate(fixture.gangs)} if result else {}
    stage = tournament.stage_of(fixture.pair, knockout=fixture.knockout)
    players = players_of(tournament.programme.gangs)
    clear = events.ResultCleared(fixture.gangs, fixture.knockout)
    saved = saved_battles.scores(request, tournament, [fixture])
    tally = next((reported(tournament, score, fixture) for _, score in saved), None)
    start = Start(scenarios.find(request.scenario), len(fixture.gangs))
    return h.div(".ts-editor", id=request.id("editor", fixture.key))[
        heading(
            f"{stage}: {' v '.join(map(tournament.name, fixture.gangs))}",
            focus_id=request.id("editing", fixture.key),
        ),
        len({players[gang] for gang in fixture.gangs}) == 1
        and notice("One player has both these gangs, so one of them needs a stand-in."),
        _settling(tournament, fixture) if fixture.knockout and result and result.is_tie else None,
        _offer(tournament, tally, "The tally on this device has") if tally else None,
        score_form(tournament, fixture).render(request, typed),
        shared_battle(request, tournament, fixture.key, "Take it from a shared battle"),
        fold(
            request.id("keep-score", fixture.key),
            "Keep score here",
            bool(tally) and h.p["This game has a tally already, among the saved battles below."],
            tally_form(tournament, fixture, start).render(request),
        ),
        h.div(".ts-row")[
            button("Close", "game", type="button"),
            bool(result) and event_button("Clear the result", clear, "quiet"),
        ],
    ]


def shared_battle(request: Request, tournament: Tournament, key: str, title: str) -> h.Node:
    """Takes a battle's link or file. One that comes with warnings waits here to be accepted."""
    form = Form(
        f"battle:{key}",
        (Lines("code", "The battle’s link or code", rows=2),),
        "Read the result",
        action="battle",
    )
    picker = file_picker(request.id("battle-file", key), "Open a battle file", f"battle:{key}")
    waiting = edits(request).get("offer")
    offer = None
    if waiting and waiting["key"] == key:
        result = read_event(waiting["result"], [events.ResultRecorded])
        assert isinstance(result, events.ResultRecorded)
        offer = h.div[
            heading("Check this result", focus_id=request.id("check", *result.gangs, *result.vp)),
            _offer(
                tournament,
                Reported(result, tuple(waiting["warnings"])),
                "That battle has",
                button("Discard", "discard", type="button"),
            ),
        ]
    return [fold(request.id("shared", key), title, form.render(request), h.p[picker]), offer]


def finished_tally(request: Request, tournament: Tournament) -> h.Node:
    """The latest battle played on this device that the tournament is still waiting for."""
    if request.memory.get("game") or edits(request).get("offer"):
        return None
    unrecorded = (
        game
        for game in fixtures(tournament)
        if game.pair not in tournament.results(knockout=game.knockout)
    )
    for fixture, score in saved_battles.scores(request, tournament, unrecorded):
        if score.finished:
            return _offer(tournament, reported(tournament, score, fixture), "A tally has finished:")
    return None


def _offer(tournament: Tournament, report: Reported, lead: str, *more: h.Node) -> h.Node:
    result = report.result
    first, second = map(tournament.name, result.gangs)
    score = f"{result.vp[0]}–{result.vp[1]}"
    return notice(
        h.p[lead, " ", h.strong[f"{first} {score} {second}"]],
        [h.p[h.small[warning]] for warning in report.warnings],
        h.div(".ts-row")[event_button(f"Record {score}", result, "primary"), more],
        warning=bool(report.warnings),
    )


def _settling(tournament: Tournament, fixture: Fixture) -> h.Node:
    chosen = tournament.knockout_games[fixture.pair].settled_for
    return notice(
        h.p[h.strong["The game is tied."], " The organiser decides who wins it (house rule)."],
        h.div(".ts-row")[
            [
                event_button(
                    wins(tournament.name(gang)),
                    events.TieSettled(fixture.gangs, gang),
                    aria_pressed=str(gang == chosen).lower(),
                )
                for gang in fixture.gangs
            ]
        ],
    )
