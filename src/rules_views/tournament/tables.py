"""From a table's slip to its tally. The `slip` widget does this on a player's phone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import htpy as h

from rules_core import files
from rules_core.battle.questions import Count, OneOf, Question
from rules_core.battle.starting import Start
from rules_core.errors import require
from rules_core.files import identity
from rules_core.files.battles import new_battle, scenario_of
from rules_core.files.slips import KIND, Slip, slip_from
from rules_core.words import listed
from rules_views.forms.form import Form
from rules_views.forms.questions import answers, field_for
from rules_views.logs.logbook import for_the_tally
from rules_views.markup.parts import button, heading, notice
from rules_views.tournament import saved_battles
from rules_views.widgets.messages import Change, Request, Widget


def _start(slip: Slip) -> Start:
    scenario = scenario_of(slip.scenario, slip.rules)
    counts, count = scenario.player_counts, len(slip.names)
    require(count in counts, f"This scenario is for {listed(counts, 'or')} players, not {count}.")
    return scenario.start(scenario, count)


def _questions(slip: Slip) -> Iterator[tuple[str, Question]]:
    """The scenario's own, with each entrant's under its name."""
    start = _start(slip)
    ratings = dict(enumerate(slip.ratings))
    for side, entrant in enumerate(slip.names):
        for name, question in start.about_player(side):
            if isinstance(question, Count):
                rating = ratings.get(side) if "rating" in name else None
                usual = question.least if question.default is None else question.default
                usual = question.default if question.optional else usual
                question = replace(question, default=usual if rating is None else rating)
            yield name, replace(question, label=entrant, hint=question.label)
    for name, question in start.about_battle():
        yield name, _with_names(question, start.names, slip.names)


def _with_names(question: Question, unnamed: Sequence[str], names: Sequence[str]) -> Question:
    if not isinstance(question, OneOf):
        return question
    named = dict(zip(unnamed, names, strict=True))
    return replace(
        question, options=[(v, named.get(label, label)) for v, label in question.options]
    )


def form(slip: Slip, form_id: str) -> Form:
    fields = [field_for(*each) for each in _questions(slip)]
    return Form(form_id, fields, "Start the tally", action="tally")


def started(request: Request, slip: Slip) -> Change:
    start = _start(slip)
    given = answers(start.questions, form(slip, request.form).read(request))
    setup = start.setup(slip.names, given, request.rulings)
    battle = new_battle(replace(setup, pairing=slip.pairing, place=slip.place))
    return Change(hand_over=for_the_tally(battle))


def carry_on(battles: Sequence[str]) -> h.Node:
    return [
        notice(
            h.p["This device has a tally of this game already."],
            h.p[button("Open that tally", "", style="primary", type="button", data_go_to=known_as)],
        )
        for known_as in map(identity.of, battles[:1])
    ]


class SlipWidget(Widget):
    follows_battles = True

    def act(self, request: Request) -> Change:
        if request.action == "open":
            _start(_read(request.value))
            return Change(memory={"slip": request.value})
        require(request.memory.get("slip"), "Scan the slip again.")
        return started(request, _read(request.memory["slip"]))

    def render(self, request: Request) -> h.Node:
        if not request.memory.get("slip"):
            return h.p["Scan the code on your table’s slip, and its game will be here."]
        slip = _read(request.memory["slip"])
        return [
            h.p(".ts-eyebrow")[slip.place],
            heading(" v ".join(map(format, slip.names))),
            h.p[_start(slip).scenario.full_title],
            carry_on(saved_battles.started_from(request, slip)),
            form(slip, f"tally:{slip.pairing}").render(request),
        ]


def _read(code: str) -> Slip:
    return slip_from(files.parse(files.unpack(code), KIND))


WIDGET = SlipWidget()
