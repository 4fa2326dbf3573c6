"""The knockout: choosing its format, and the bracket."""

import htpy as h

from rules_core.tournament.battles import Fixture
from rules_core.tournament.bracket import Bracket, Cut, Match
from rules_core.tournament.entrants import KNOCKOUT_BOARD
from rules_core.tournament.events import KnockoutDrawn
from rules_core.tournament.standings import seeding_is_stale, seeds
from rules_core.tournament.state import Tournament
from rules_core.words import counted
from rules_views.fields import Choice
from rules_views.forms.form import Form
from rules_views.markup.parts import fold, heading, notice
from rules_views.tournament import results
from rules_views.tournament.cards import (
    Side,
    card,
    event_button,
    game_card,
    gang_side,
)
from rules_views.widgets.messages import Request


def cut_form(tournament: Tournament) -> Form:
    staying = len(tournament.gangs) - len(tournament.dropped)
    options = [(cut, cut.label) for cut in Cut if cut.fewest_gangs <= max(staying, 2)]
    drawn = tournament.knockout
    choice = Choice(
        "cut",
        "Who goes through",
        options,
        default=drawn.cut if drawn else options[0][0],
        hint="Alpha and Beta is the author’s format; the rest are house rules",
    )
    # Two ids, or the host would move the form into its fold. After a print, that move stops
    # Chromium from laying out the bracket.
    form_id, label = ("recut", "Draw it again") if drawn else ("cut", "Draw the knockout")
    return Form(form_id, (choice,), label, action="cut")


def controls(request: Request, tournament: Tournament) -> h.Node:
    form = cut_form(tournament).render(request)
    left = len(tournament.waiting)
    early = None
    if left:
        early = notice(
            f"{counted(left, 'qualifier has', 'qualifiers have')} no result. "
            "Drawing now seeds the knockout from the standings as they are.",
            warning=True,
        )
    if tournament.knockout is None:
        return [heading("Knockout"), early, form]
    kept = h.p["A result is kept if the same two gangs still meet."]
    return fold(request.id("redraw"), "Change the knockout", early, kept, form)


def render(request: Request, tournament: Tournament) -> h.Node:
    if tournament.knockout is None:
        return None
    cut, champion = tournament.knockout.cut, tournament.champion
    again = KnockoutDrawn(cut, seeds(tournament, cut))
    return [
        seeding_is_stale(tournament)
        and notice(
            h.p["The standings have changed since this bracket was drawn from them."],
            h.p[event_button("Draw it from the new standings", again)],
            warning=True,
        ),
        champion is not None
        and h.p(".ts-champion")["Champion: ", h.strong[tournament.name(champion)]],
        h.div(".ts-brackets")[[_bracket(request, tournament, b) for b in tournament.brackets]],
    ]


def _bracket(request: Request, tournament: Tournament, bracket: Bracket) -> h.Node:
    games = (Fixture(match.opponents, knockout=True) for match in bracket.matches)
    opened = next((game for game in games if game.key == request.memory.get("game")), None)
    columns = [
        h.div(".ts-bracket__round")[
            matches[0].stage != bracket.name
            and h.h4[matches[0].stage.replace("-final", "-finals")],
            h.ol[[h.li[_match(request, tournament, match)] for match in matches]],
        ]
        for matches in bracket.rounds
    ]
    winner = bracket.winner
    won = "" if winner is None else f" · won by {tournament.name(winner)}"
    return h.section(id=request.id("bracket", bracket.name.replace(" ", "-")))[
        heading([bracket.name, h.small[f" {KNOCKOUT_BOARD}{won}"]]),
        h.div(".ts-bracket", data_rounds=len(columns))[columns],
        results.editor(request, tournament, opened) if opened else None,
    ]


def _match(request: Request, tournament: Tournament, match: Match) -> h.Node:
    if match.opponents:
        return game_card(request, tournament, Fixture(match.opponents, knockout=True), "")
    empty = Side("Bye" if match.is_bye else "To be decided", is_gang=False)
    return card(
        tuple(
            empty if gang is None else gang_side(tournament, gang, knockout=True)
            for gang in match.gangs
        )
    )
