"""A league's next game, which has no place in the event until it has a result."""

import htpy as h

from rules_core.errors import InputError, require
from rules_core.tournament.plan import Pick
from rules_core.tournament.state import Fixture, Tournament
from rules_views.fields import Choice
from rules_views.forms.form import Form
from rules_views.tournament import choices
from rules_views.widgets.messages import Change, Request

FORM = "league-game"
_SEATS = 4


def form(request: Request, tournament: Tournament) -> Form:
    options = sorted(((e, tournament.name(e)) for e in tournament.staying()), key=lambda o: o[1])
    seats = [
        Choice(
            f"seat-{at}",
            f"{tournament.terms.side} {at + 1}",
            options,
            menu=True,
            optional=at > 0,
            placeholder="Nobody" * (at > 1),
        )
        for at in range(_SEATS)
    ]
    scenario = choices.field(request, tournament.pick(tournament.week))
    return Form(FORM, (*seats, scenario), "Set up this game", action=FORM)


def choose(request: Request, tournament: Tournament) -> Change:
    *seats, scenario = form(request, tournament).read(request).values()
    entrants = [each for each in seats if each is not None]
    require(len(set(entrants)) == len(entrants), "Someone is in this game twice.")
    pick = choices.pick(request, scenario, tournament.pick(tournament.week))
    require(len(entrants) in pick.player_counts, pick.how_many)
    key = f"week-{tournament.week}-{request.fresh_id}"
    chosen = {"key": key, "entrants": entrants, "scenario": scenario}
    return Change(memory=request.remembering(game=key, league=chosen))


def chosen_game(request: Request, tournament: Tournament, key: str) -> tuple[Fixture, Pick] | None:
    chosen, week = request.memory.get("league", {}), tournament.week
    if chosen.get("key") != key or not key.startswith(f"week-{week}-"):
        return None
    if not {*chosen["entrants"]} <= {*tournament.everyone}:
        return None
    game = Fixture(key, tuple(chosen["entrants"]), week, tournament.stage(week))
    try:
        return game, choices.pick(request, chosen["scenario"], tournament.pick(week))
    except InputError:  # Its scenario has gone from this device.
        return None


def render_form(request: Request, tournament: Tournament) -> h.Node:
    return h.div(".ts-desk-only")[h.h4["A new game"], form(request, tournament).render(request)]
