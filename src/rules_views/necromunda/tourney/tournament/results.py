"""Entering a result: typed, from the players' shared battle, or from a tally on this device."""

from collections.abc import Iterator

import htpy as h

from rules_core.errors import InputError
from rules_core.log import read_event
from rules_core.necromunda.gangs import MOST_FIGHTERS
from rules_core.necromunda.tourney.tournament import events
from rules_core.necromunda.tourney.tournament.battles import (
    Fixture,
    Reported,
    Score,
    fixtures,
    pairing_code,
    reported,
)
from rules_core.necromunda.tourney.tournament.entrants import players_of
from rules_core.necromunda.tourney.tournament.state import Tournament
from rules_views.fields import Lines, Number
from rules_views.forms.form import Form
from rules_views.logs.edits import edits
from rules_views.logs.logbook import STALE
from rules_views.markup.parts import button, file_picker, fold, heading, notice
from rules_views.necromunda.tourney.tournament.cards import event_button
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


def tally_form(tournament: Tournament, fixture: Fixture) -> Form:
    fields = [
        Number(
            f"captured-{side}",
            tournament.name(gang),
            0,
            MOST_FIGHTERS,
            default=0,
            hint="fighters held captive",
        )
        for side, gang in enumerate(fixture.gangs)
    ]
    return Form(f"tally:{fixture.key}", fields, "Start the tally", action="tally")


def editor(request: Request, tournament: Tournament, fixture: Fixture) -> h.Node:
    result = tournament.results(knockout=fixture.knockout).get(fixture.pair)
    typed = {f"vp-{side}": result.vp[g] for side, g in enumerate(fixture.gangs)} if result else {}
    stage = tournament.stage_of(fixture.pair, knockout=fixture.knockout)
    players = players_of(tournament.draw.gangs)
    clear = events.ResultCleared(fixture.gangs, fixture.knockout)
    tally = next((r for f, _, r in _tallies(request, tournament) if f == fixture), None)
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
            tally_form(tournament, fixture).render(request),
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
    for fixture, score, report in _tallies(request, tournament):
        is_recorded = fixture.pair in tournament.results(knockout=fixture.knockout)
        if score.finished and not is_recorded:
            return _offer(tournament, report, "A tally has finished:")
    return None


def _tallies(request: Request, tournament: Tournament) -> Iterator[tuple[Fixture, Score, Reported]]:
    """The saved battles that were started from this tournament's games, newest first."""
    ours = [b for b in request.battles if b["pairing"].startswith(tournament.draw.fingerprint)]
    games = {pairing_code(tournament, game): game for game in fixtures(tournament)} if ours else {}
    for facts in ours:
        if fixture := games.get(facts["pairing"]):
            names, vp = (tuple(each[key] for each in facts["players"]) for key in ("name", "vp"))
            score = Score(
                names, vp, facts["finished"], facts["round"], facts["caveat"], facts["pairing"]
            )
            yield fixture, score, reported(tournament, score, fixture)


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
                    f"{tournament.name(gang)} wins",
                    events.TieSettled(fixture.gangs, gang),
                    aria_pressed=str(gang == chosen).lower(),
                )
                for gang in fixture.gangs
            ]
        ],
    )
