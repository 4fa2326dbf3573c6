"""Fields that are chosen from: menus, radio buttons and tick boxes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import htpy as h

from rules_core.errors import InputError, require
from rules_core.tabletop.dice import Chance
from rules_core.tabletop.geometry import Unit
from rules_core.words import in_turn, quoted
from rules_views.fields.field import Field, Slot

Options = Sequence[tuple[Any, str]]
"""Each option's value and label. A value is sent as its `str`."""


@dataclass(frozen=True)
class Choice(Field):
    """One of a few options. With `random`, its form offers to draw one."""

    options: Options
    random: bool = False
    menu: bool = False
    """A drop-down however few the options, for when their labels are long."""
    notes: tuple[str, ...] = ()
    """What each option means. The chosen one's is shown, so its form should be live."""

    MOST_CHIPS = 6

    def __post_init__(self) -> None:
        # Fields are cache keys, so they must be hashable whatever the options came in.
        object.__setattr__(self, "options", tuple(self.options))

    def read(self, typed: Sequence[str], unit: Unit) -> Any:
        require(self.optional or "".join(typed), f"{self.label}: choose one.", self.name)
        return super().read(typed, unit)

    def parse(self, text: str, unit: Unit) -> Any:
        for value, _ in self.options:
            if str(value) == text:
                return value
        raise InputError(f"{self.label}: {quoted(text)} is not one of the choices.", self.name)

    def show(self, value: Any, unit: Unit) -> str:
        return next((label for option, label in self.options if option == value), "")

    @property
    def is_random(self) -> bool:
        return self.random

    def rolled(self, chance: Chance) -> Any:
        return self.options[chance.randint(1, len(self.options)) - 1][0]

    def render(self, slot: Slot) -> h.Node:
        is_menu = self.menu or len(self.options) > self.MOST_CHIPS
        notes = zip(self.options, self.notes, strict=False)
        return [
            super().render(slot) if is_menu else chips(self, "radio", self.options, slot),
            [h.p(".ts-field.ts-note")[note] for (key, _), note in notes if str(key) in slot.text],
        ]

    def control(self, slot: Slot) -> h.Node:
        blank = [("", self.placeholder or "Choose…")] if self.default is None else []
        return h.select(slot.state, id=slot.id, name=self.name)[
            [
                h.option(value=str(value), selected=str(value) in slot.text)[label]
                for value, label in (*blank, *self.options)
            ]
        ]


@dataclass(frozen=True)
class Checks(Choice):
    """Any number of options, as a tuple."""

    def read(self, typed: Sequence[str], unit: Unit) -> tuple[Any, ...]:
        return tuple(self.parse(text, unit) for text in dict.fromkeys(typed))

    def write(self, value: Sequence[Any] | None, unit: Unit) -> Sequence[str]:
        return tuple(str(each) for each in value or ())

    def show(self, value: Sequence[Any], unit: Unit) -> str:
        return in_turn(label for option, label in self.options if option in value)

    def render(self, slot: Slot) -> h.Node:
        return chips(self, "checkbox", self.options, slot)


@dataclass(frozen=True)
class Toggle(Field):
    def read(self, typed: Sequence[str], unit: Unit) -> bool:
        return bool(typed)

    def write(self, value: bool | None, unit: Unit) -> Sequence[str]:
        return ("yes",) if value else ()

    def render(self, slot: Slot) -> h.Node:
        box = h.input(
            slot.state,
            id=slot.id,
            type="checkbox",
            name=self.name,
            value="yes",
            checked=bool(slot.text),
        )
        chip = h.label(".ts-chip")[box, h.span[self.caption(slot.unit)]]
        return h.div(".ts-field.ts-toggle")[chip, slot.message]


def chips(field: Field, kind: str, options: Options, slot: Slot, style: str = "") -> h.Node:
    labels = [
        h.label(".ts-chip")[
            h.input(
                id=f"{slot.id}-{number}",
                type=kind,
                name=field.name,
                value=str(value),
                checked=str(value) in slot.text,
            ),
            h.span[label],
        ]
        for number, (value, label) in enumerate(options)
    ]
    error = slot.state.get("aria-describedby")
    return h.fieldset(f".ts-field.ts-chips{style}", aria_describedby=error)[
        h.legend[field.caption(slot.unit)], h.div[labels], slot.message
    ]
