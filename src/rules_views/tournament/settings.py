"""What the organiser can change at any time, and the results as a sheet."""

from dataclasses import replace

import htpy as h

from rules_core.battle.awards import Outcome
from rules_core.tournament.draw_events import ScenarioChosen, TermsChanged
from rules_core.tournament.plan import MOST_POINTS, MOST_ROUNDS, System, TieBreak
from rules_core.tournament.schedule import format_in_words
from rules_core.tournament.state import KNOCKOUT, Tournament
from rules_views.fields import Choice, Field, Number, Text
from rules_views.forms.form import Form
from rules_views.markup.parts import button, facts, file_picker, fold
from rules_views.tournament import choices, start
from rules_views.widgets.messages import Request

_TIE_BREAKS = [(each, each.label) for each in TieBreak if each is not TieBreak.LOTS]
_ROUNDS_AHEAD = 6


def terms_changed(request: Request, tournament: Tournament) -> TermsChanged:
    values = dict(_terms_form(tournament).read(request))
    order = [values.pop(f"tie-break-{at}") for at in range(len(_TIE_BREAKS))]
    return TermsChanged(replace(tournament.terms, **values, tie_breaks=tuple(filter(None, order))))


def scenario_chosen(request: Request, tournament: Tournament) -> ScenarioChosen:
    values = _scenario_form(request, tournament).read(request)
    pick = choices.pick(request, values["scenario"], tournament.plan.scenario)
    return ScenarioChosen(values["round"], pick)


def render(request: Request, tournament: Tournament) -> h.Node:
    plan, terms = tournament.plan, tournament.terms
    order = {f"tie-break-{at}": each for at, each in enumerate(terms.tie_breaks)}
    about = [("Format", format_in_words(plan.boards) if plan.boards else plan.system.label)]
    about += [("Scenario", plan.scenario.title)]
    about += [(tournament.stage(n), pick.title) for n, pick in sorted(tournament.picks.items())]
    return [
        fold(
            request.id("settings"),
            "Name, points and tie-breaks",
            _terms_form(tournament).render(request, {**vars(terms), **order}),
        ),
        fold(
            request.id("scenarios"),
            "Format and scenarios",
            facts([*about, ("Seed", str(plan.seed))]),
            _scenario_form(request, tournament).render(request),
            h.p[button("New event with this roster", "again", detail="This one stays saved")],
        ),
        fold(
            request.id("sheets"),
            "Spreadsheets",
            h.div(".ts-row")[
                button("Save the results", "csv", "results"),
                button("Save the standings", "csv", "standings"),
                file_picker(request.id("results-file"), "Open a results CSV", "import"),
            ],
        ),
    ]


def _terms_form(tournament: Tournament) -> Form:
    fields: list[Field] = [
        Text("name", "Name of the event", optional=True),
        Text("side", "An entrant is a"),
        *[start.ROUNDS] * (tournament.plan.system in (System.SWISS, System.TABLES)),
        *(Number(each.value, f"Points for a {each}", 0, MOST_POINTS) for each in Outcome),
    ]
    fields += [
        Choice(
            f"tie-break-{at}",
            f"Tie-break {at + 1}",
            _TIE_BREAKS,
            menu=True,
            optional=True,
            placeholder="None",
        )
        for at in range(len(_TIE_BREAKS))
    ]
    return Form("terms", fields, "Save the settings", action="terms")


def _scenario_form(request: Request, tournament: Tournament) -> Form:
    ahead = 0 if tournament.plan.system.is_drawn_ahead else _ROUNDS_AHEAD
    last = min(tournament.terms.rounds or tournament.last_round + ahead, MOST_ROUNDS)
    numbers = (*range(1, max(last, tournament.last_round) + 1), KNOCKOUT)
    stage = Choice("round", "Play", [(n, tournament.stage(n)) for n in numbers], menu=True)
    scenario = choices.field(request, tournament.plan.scenario, "with")
    return Form("scenario", (stage, scenario), "Set the scenario", action="scenario")
