"""A form: fields that are read together, with each refusal shown beside the field at fault."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup

from rules_core.tabletop.geometry import Unit
from rules_views.fields import Checks, Field, Slot, Toggle
from rules_views.markup.boxes import box
from rules_views.markup.parts import button
from rules_views.widgets.messages import Request, Typed

Values = Mapping[str, Any]

ROLL = "roll"
CHANGED = "changed"
"""The action that a `live` form sends as it is edited."""


@dataclass(frozen=True)
class Form:
    """`id` names the form in requests. Text that is half typed stays as long as the id does."""

    id: str
    fields: Sequence[Field] = ()
    submit: str = ""
    _: KW_ONLY
    action: str = "submit"
    live: bool = False
    attributes: tuple[tuple[str, str], ...] = ()
    """For the submit button."""
    other: tuple[str, str] | None = None
    """The label and value of a second way to submit it."""

    @property
    def defaults(self) -> Values:
        return self.parse(self.write({f.name: f.default for f in self.fields}), lenient=True)

    def read(self, request: Request) -> Values:
        """Raises InputError. After "Roll for me", dice left blank are rolled."""
        typed = dict(request.typed)
        for field in self.fields:
            blank = not "".join(typed.get(field.name, ())).strip()
            if blank and field.is_random and request.value == ROLL:
                typed[field.name] = field.write(field.rolled(request.chance), request.unit)
        return self.parse(typed, request.unit)

    def parse(self, typed: Typed, unit: Unit = Unit.INCHES, *, lenient: bool = False) -> Values:
        """With `lenient`, a field that cannot be read has its default."""
        values = {}
        for field in self.fields:
            try:
                values[field.name] = field.read(typed.get(field.name, ()), unit)
            except ValueError:
                if not lenient:
                    raise
                values[field.name] = field.default
        return values

    def write(self, values: Values, unit: Unit = Unit.INCHES) -> dict[str, tuple[str, ...]]:
        written = {f.name: tuple(f.write(values.get(f.name), unit)) for f in self.fields}
        return {name: text for name, text in written.items() if any(text)}

    def render(self, request: Request, values: Values | None = None, *more: h.Node) -> h.Node:
        """Shows `values`, or the defaults; or what was typed, if that is still being edited."""
        mine = request.form == self.id
        error = request.error if mine else None
        shown = {field.name: field.default for field in self.fields} | dict(values or {})
        if mine and (error or request.action == CHANGED):
            # A field that the last edit brought into the form has not been typed in yet.
            # A tick box that is absent has been cleared.
            shown |= {f.name: None for f in self.fields if isinstance(f, Checks | Toggle)}
            typed = {**self.write(shown, request.unit), **request.typed}
        else:
            typed = {**self.write(shown, request.unit)}
        at_fault = error.field if error else ""
        form_id = request.id(self.id)
        fields = [
            _drawn(
                field,
                Slot(
                    f"{form_id}-{field.name}",
                    tuple(typed.get(field.name, ())),
                    request.unit,
                    str(error) if field.name == at_fault else "",
                ),
            )
            for field in self.fields
        ]
        unplaced = error and all(field.name != at_fault for field in self.fields)
        # method="dialog" stops a tap from reloading the page before the host has loaded.
        return box(
            "form",
            box("div.ts-fields", fields) if fields else None,
            more,
            box("p.ts-error", str(error), role="alert") if unplaced else None,
            self._buttons(form_id) if self.submit else None,
            id=form_id,
            method="dialog",
            data_form=self.id,
            data_live=self.live,
        )

    def _buttons(self, form_id: str) -> h.Node:
        attributes = dict(self.attributes)
        submit = button(
            self.submit, self.action, style="primary", id=f"{form_id}-submit", **attributes
        )
        can_roll = any(field.is_random for field in self.fields)
        return box(
            "div.ts-row",
            submit,
            can_roll and button("Roll for me", self.action, ROLL, id=f"{form_id}-rolled"),
            self.other and button(self.other[0], self.action, self.other[1], id=f"{form_id}-other"),
        )


@lru_cache(maxsize=128)
def _drawn(field: Field, slot: Slot) -> Markup:
    """Most fields look the same from one tap to the next, and drawing is the slow part."""
    return Markup(h.fragment[field.render(slot)])
