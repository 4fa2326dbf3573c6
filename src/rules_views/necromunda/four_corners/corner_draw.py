"""The corner draw, one roll at a time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import htpy as h

from rules_core.errors import InputError, require
from rules_core.files import schema
from rules_core.necromunda.four_corners.corner_draw import GETS_CHOICE_ON, CornerDraw
from rules_core.necromunda.four_corners.layout import Layout, checked_gangs, place_of, usual_table
from rules_core.necromunda.four_corners.rulings import CORNER_NUMBERING
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D6
from rules_core.words import checked_name, require_distinct, tidy, with_verb
from rules_views.fields import Choice, Field, Lines, Roll
from rules_views.forms.form import Form
from rules_views.forms.players import DEFAULT_NAMES
from rules_views.markup.parts import button, heading
from rules_views.necromunda.four_corners.table_maps import drawn_map
from rules_views.widgets.messages import Change, Request, Widget

FIRST_DICE = (Roll("first", "First die", D6), Roll("second", "Second die", D6))

_NAMES = Lines(
    "names", "Gangs in priority order", hint="one a line", default="\n".join(DEFAULT_NAMES[:2])
)
_FIRST = Form("first", (_NAMES, *FIRST_DICE), "Use these dice")


def third_fields(draw: CornerDraw) -> Sequence[Field]:
    corners = [(corner, _corner(draw, corner)) for corner in draw.free]
    return Choice("choice", "The corner they want", corners), Roll("roll", "Their die", D6)


def third_question(name: str) -> str:
    return f"{name} must name a free corner and roll a D6, needing {GETS_CHOICE_ON}+ to get it."


def story(draw: CornerDraw, names: Sequence[str]) -> Iterator[str]:
    """A sentence for each gang that has its corner. `names` are in priority order."""
    gets = [_corner(draw, corner) for corner in draw.corners]
    names = [tidy(name) for name in names]  # Those from a widget's memory are plain JSON.
    if gets:
        yield f"{names[0]} rolled {draw.rolls[0]} then {draw.rolls[1]}, and got {gets[0]}."
        yield f"{names[1]} got {gets[1]}, diagonally opposite."
    if draw.choice is not None:
        luck = "so got" if draw.choice == draw.corners[2] else "so got the other one,"
        yield f"{names[2]} named Corner {draw.choice} and rolled {draw.rolls[2]}, {luck} {gets[2]}."
    for name, corner in zip(names[3:], gets[3:], strict=False):
        yield f"{name} got what is left, {corner}."


class CornerDrawWidget(Widget):
    def act(self, request: Request) -> Change:
        memory = request.memory
        if request.action == "reset":
            return Change(memory={"names": memory.get("names", ())})
        if request.form == _FIRST.id:
            values = _FIRST.read(request)
            memory = {
                "names": _names(values["names"]),
                "numbering": request.rulings.reading(CORNER_NUMBERING).key,
                "first": [values["first"], values["second"]],
            }
        else:
            require("first" in memory, "The gang with priority rolls first.")
            values = _third_form(_replayed(memory)).read(request)
            require("third" not in memory, "Every gang already has a corner.")
            memory = request.remembering(third=[values["choice"], values["roll"]])
        return Change(memory=memory, announce=" ".join(story(_replayed(memory), memory["names"])))

    def render(self, request: Request) -> h.Node:
        names = request.memory.get("names")
        if "first" not in request.memory:
            return [
                heading("Draw the corners"),
                h.p["The first gang rolls two D6, one after the other."],
                _FIRST.render(request, {"names": "\n".join(names)} if names else None),
            ]
        names, draw = request.memory["names"], _replayed(request.memory)
        title = (
            "The corners are drawn"
            if draw.is_complete
            else with_verb(names[2], "chooses", "to choose")
        )
        layout = Layout(usual_table(draw.gangs))
        return [
            heading(title, focus_id=request.id("title", len(draw.corners))),
            h.ol[[h.li[sentence] for sentence in story(draw, names)]],
            not draw.is_complete
            and [h.p[third_question(names[2])], _third_form(draw).render(request)],
            drawn_map(layout, draw.rulings, names, draw.corners, request.unit),
            h.div(".ts-row")[button("Draw again", "reset", id=request.id("again"))],
        ]


WIDGET = CornerDrawWidget()


def _corner(draw: CornerDraw, corner: int) -> str:
    return f"Corner {corner} ({place_of(corner, draw.rulings)})"


def _third_form(draw: CornerDraw) -> Form:
    return Form("third", third_fields(draw), "Use this die")


def _replayed(memory: Mapping[str, Any]) -> CornerDraw:
    """Under the numbering it began with, so that a new ruling cannot move a gang."""
    rulings = Rulings().with_choice(CORNER_NUMBERING, memory["numbering"])
    draw = CornerDraw(len(memory["names"]), rulings).after_first_gang_rolls(*memory["first"])
    return draw.after_third_gang_rolls(*memory["third"]) if "third" in memory else draw


def _names(text: str) -> list[str]:
    """One a line, or all on one line with commas."""
    lines = text.strip().splitlines()
    typed = [name for name in (lines if len(lines) > 1 else text.split(",")) if name.strip()]
    checked_gangs(len(typed), _NAMES.name)
    try:
        names = [checked_name(schema.read(str, name, "name")) for name in typed]
        require_distinct(names)
    except InputError as error:
        raise InputError(str(error), _NAMES.name) from error
    return names
