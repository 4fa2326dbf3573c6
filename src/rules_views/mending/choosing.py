"""The screen on which an edit is chosen."""

import htpy as h

from rules_core.battle import Battle
from rules_core.battle.progress import last_moments
from rules_core.log import Log
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, heading, notice, tabs
from rules_views.mending import players
from rules_views.mending.mend import ADD, RENAME, Mend
from rules_views.tallies.panels import render_panel
from rules_views.widgets.messages import Request

CANCEL = button("Cancel", "stop-mending")


def frame(request: Request, name: str, title: str, key: str, body: h.Node, *bar: h.Node) -> h.Node:
    """`key` goes with every tap, so that it means what this screen showed."""
    return box(
        "div.ts-mending",
        heading(title, focus_id=request.id(name, "title")),
        body,
        box("div.ts-mending-bar", bar),
        id=request.id(name, "screen"),
        data_context=key,
    )


def render(request: Request, log: Log[Battle], mend: Mend) -> h.Node:
    if mend.kind == RENAME:
        form = players.form(log.state).render(request)
        return frame(request, mend.kind, players.title(log.state), mend.key, form, CANCEL)
    then = log.rewound(mend.index).state
    if mend.kind == ADD:
        title, lead = "Add a forgotten event", _when(request, log, mend)
    else:
        title = f"Correcting entry {mend.index + 1}"
        lead = notice("Recorded: ", box("b", log.entries[mend.index].description))
    moves = [render_panel(request, then, panel) for panel in mend.panels(log, then)]
    situation = box("p", then.situation)
    return frame(request, mend.kind, title, mend.key, [lead, moves], situation, CANCEL)


def overtaken(request: Request) -> h.Node:
    text = box("p", "The log was edited in another tab, so your change was not made.")
    back = button("Back to the battle", "stop-mending", style="primary")
    return frame(request, "overtaken", "The log has changed", "", text, back)


def _when(request: Request, log: Log[Battle], mend: Mend) -> h.Node:
    battle, index, moments = log.state, mend.index, last_moments(log)
    rounds = battle.scenario.rounds
    now = next((moment for moment, length in moments.items() if length >= index), None)
    ends = {number: length for (number, _), length in moments.items()}
    this_round = now[0] if now else 0
    turns = [
        (length, battle.name(active))
        for (number, active), length in moments.items()
        if number == this_round
    ]

    def step(label: str, to: int) -> h.Node:
        barred = not 0 <= to <= len(log.entries)
        step_id = request.id(label.lower())
        return button(label, "when", str(to), id=step_id, disabled=barred, data_repeats=True)

    following = log.entries[index].description if index < len(log.entries) else ""
    place = [f"Before entry {index + 1}: ", box("b", following)] if following else "After the rest"
    question = f"In which {rounds.word}?"
    numbers = [(length, str(number)) for number, length in ends.items()]
    return box(
        "div.ts-when",
        box("b", question),
        tabs(question, "when", numbers, ends.get(this_round)),
        tabs("In whose turn?", "when", turns, moments[now]) if now and rounds.take_turns else None,
        box(
            "div",
            box("p", place, aria_live="polite"),
            step("Earlier", index - 1),
            step("Later", index + 1),
        ),
    )
