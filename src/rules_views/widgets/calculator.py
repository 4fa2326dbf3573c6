"""A widget that answers as its fields are edited."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import htpy as h

from rules_views.fields import Field, Length
from rules_views.forms.form import CHANGED, Form, Values
from rules_views.markup.parts import heading, unit_switch
from rules_views.widgets.messages import Change, Request, Widget


@dataclass(frozen=True)
class Calculator(Widget):
    """`result` may raise InputError: the last good answer then stays on show."""

    title: str
    fields: Sequence[Field]
    result: Callable[[Values, Request], h.Node]
    measures: bool = False
    """Whether the result shows lengths, even if no field asks for one."""

    @property
    def form(self) -> Form:
        return Form("inputs", self.fields, action=CHANGED, live=True)

    def act(self, request: Request) -> Change:
        values = self.form.read(request)
        self.result(values, request)
        return Change(memory={"typed": self.form.write(values)})

    def render(self, request: Request) -> h.Node:
        form, typed = self.form, request.memory.get("typed")
        values = form.defaults if typed is None else form.parse(typed, lenient=True)
        measures = self.measures or any(isinstance(field, Length) for field in self.fields)
        return [
            heading(self.title),
            measures and unit_switch(request),
            form.render(request, values),
            h.div(".ts-answer", aria_live="polite")[self.result(values, request)],
        ]
