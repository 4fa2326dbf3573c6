"""The corner draw, one roll at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules_core.necromunda.four_corners.corner_draw import GETS_CHOICE_ON, CornerDraw
from rules_core.necromunda.four_corners.layout import Layout, place_of, usual_table
from rules_core.necromunda.four_corners.rulings import CORNER_NUMBERING
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D6
from rules_core.words import with_verb
from rules_views.fields import Choice, Field, Roll
from rules_views.forms.form import Form, Values
from rules_views.maps.calculators import Progress, Question, ZoneDraw
from rules_views.necromunda.four_corners.table_maps import drawn_map
from rules_views.necromunda.four_corners.zone_size import GROUND
from rules_views.widgets.messages import Request

FIRST_DICE = (Roll("first", "First die", D6), Roll("second", "Second die", D6))


def third_fields(draw: CornerDraw) -> Sequence[Field]:
    corners = [(corner, _corner(draw, corner)) for corner in draw.free]
    return Choice("choice", "The corner they want", corners), Roll("roll", "Their die", D6)


def third_question(name: str) -> str:
    return f"{name} must name a free corner and roll a D6, needing {GETS_CHOICE_ON}+ to get it."


def story(draw: CornerDraw, names: Sequence[str]) -> Iterator[str]:
    """A sentence for each gang that has its corner. `names` are in priority order."""
    gets = [_corner(draw, corner) for corner in draw.corners]
    if gets:
        yield f"{names[0]} rolled {draw.rolls[0]} then {draw.rolls[1]}, and got {gets[0]}."
        yield f"{names[1]} got {gets[1]}, diagonally opposite."
    if draw.choice is not None:
        luck = "so got" if draw.choice == draw.corners[2] else "so got the other one,"
        yield f"{names[2]} named Corner {draw.choice} and rolled {draw.rolls[2]}, {luck} {gets[2]}."
    for name, corner in zip(names[3:], gets[3:], strict=False):
        yield f"{name} got what is left, {corner}."


class _ByDice(ZoneDraw):
    @property
    def opening(self) -> Question:
        fields = (replace(self.names, label="Gangs in priority order"), *FIRST_DICE)
        text = "The first gang rolls two D6, one after the other."
        return Question("Draw the corners", text, Form("first", fields, "Use these dice"))

    def begun(self, players: int, request: Request) -> object:
        """The numbering, so that a new ruling cannot move a gang."""
        return request.rulings.reading(CORNER_NUMBERING).key

    def replayed(self, names: Sequence[str], begun: Any, answers: Sequence[Values]) -> Progress:
        rulings, question = Rulings().with_choice(CORNER_NUMBERING, begun), None
        draw = CornerDraw(len(names), rulings).after_first_gang_rolls(**answers[0])
        for third in answers[1:]:
            draw = draw.after_third_gang_rolls(**third)
        if not draw.is_complete:
            title = with_verb(names[2], "chooses", "to choose")
            form = Form("third", third_fields(draw), "Use this die")
            question = Question(title, third_question(names[2]), form)
        layout = Layout(usual_table(len(names)))
        return Progress(
            list(story(draw, names)),
            lambda unit: drawn_map(layout, rulings, names, draw.corners, unit),
            question,
        )


WIDGET = _ByDice(GROUND)


def _corner(draw: CornerDraw, corner: int) -> str:
    return f"Corner {corner} ({place_of(corner, draw.rulings)})"
