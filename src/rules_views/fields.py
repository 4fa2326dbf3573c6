"""Form fields. Each reads what a person typed, writes a value back as text, and draws itself."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import htpy as h

from rules_core import schema
from rules_core.dice import Chance, Die
from rules_core.errors import InputError, require, within
from rules_core.geometry import Unit
from rules_core.words import quoted

Options = Sequence[tuple[Any, str]]
"""Each option's value and label. A value is sent as its `str`."""

_LENGTH = re.compile(r"(-?(?:[0-9]{1,6}(?:[.,][0-9]{0,12})?|[.,][0-9]{1,12})) ?([a-z\"″”'′’]*)")
_INCHES_IN = {
    **dict.fromkeys(("in", "inch", "inches", '"', "″", "”", "''"), 1.0),
    **dict.fromkeys(("ft", "feet", "'", "′", "’"), 12.0),
    "cm": Unit.CENTIMETRES.to_inches(1),
}


@dataclass(frozen=True)
class Slot:
    """Where a field is being drawn, and with what."""

    id: str
    text: Sequence[str]
    unit: Unit
    error: str

    @property
    def state(self) -> dict[str, str]:
        invalid = {"aria-invalid": "true", "aria-describedby": f"{self.id}-error"}
        return invalid if self.error else {}

    @property
    def message(self) -> h.Node:
        return self.error and h.p(".ts-error", id=f"{self.id}-error", role="alert")[self.error]


@dataclass(frozen=True)
class Field:
    """A line of text. A blank reads as `blank` if the field is optional, and is refused if not."""

    name: str
    label: str
    _: KW_ONLY
    default: Any = None
    optional: bool = False
    hint: str = ""
    placeholder: str = ""

    def read(self, typed: Sequence[str], unit: Unit) -> Any:
        text = typed[0].strip() if typed else ""
        if text:
            return self.parse(text, unit)
        require(self.optional, f"{self.label}: fill this in.", self.name)
        return self.blank()

    def parse(self, text: str, unit: Unit) -> Any:
        raise NotImplementedError

    def blank(self) -> Any:
        return None

    def write(self, value: Any, unit: Unit) -> Sequence[str]:
        return () if value is None else (str(value),)

    def show(self, value: Any, unit: Unit) -> str:
        """The value in words, for a log."""
        return "".join(self.write(value, unit))

    @property
    def is_random(self) -> bool:
        return False

    def rolled(self, chance: Chance) -> Any:
        raise NotImplementedError

    def draw(self, slot: Slot) -> h.Node:
        return h.div(class_=f"ts-field ts-{type(self).__name__.lower()}")[
            h.label(for_=slot.id)[self.caption(slot.unit)], self.control(slot), slot.message
        ]

    def caption(self, unit: Unit) -> h.Node:
        return [self.label, self.hint and h.small[" ", self.hint]]

    def control(self, slot: Slot) -> h.Node:
        return self.line(slot)

    def line(self, slot: Slot, **attributes: str | None) -> h.Node:
        # Plain text inputs: a browser's own number checks would swallow the explanation.
        return h.input(
            slot.state,
            id=slot.id,
            name=self.name,
            type="text",
            value="".join(slot.text[:1]),
            placeholder=self.placeholder or None,
            autocomplete="off",
            **attributes,
        )


@dataclass(frozen=True)
class Text(Field):
    def parse(self, text: str, unit: Unit) -> str:
        longest = schema.LONGEST_TEXT
        require(len(text) <= longest, f"{self.label}: at most {longest} characters.", self.name)
        return schema.read(str, text, self.name)

    def blank(self) -> str:
        return ""


@dataclass(frozen=True)
class Lines(Field):
    """Pasted text, kept exactly as it came."""

    rows: int = 4

    def read(self, typed: Sequence[str], unit: Unit) -> str:
        text = "".join(typed)
        require(self.optional or text.strip(), f"{self.label}: fill this in.", self.name)
        return text

    def control(self, slot: Slot) -> h.Node:
        return h.textarea(
            slot.state,
            id=slot.id,
            name=self.name,
            rows=self.rows,
            placeholder=self.placeholder or None,
            spellcheck="false",
        )["".join(slot.text)]


def whole_number(text: str, name: str) -> int:
    text = text.replace("−", "-")
    if not re.fullmatch(r"[-+]?([0-9]{1,9}|[0-9]{1,3}([, ][0-9]{3}){1,2})", text):
        raise InputError(f"{quoted(text)} is not a whole number.", name)
    return int(re.sub("[, ]", "", text))


@dataclass(frozen=True)
class Number(Field):
    least: int = 0
    most: int = 99

    def parse(self, text: str, unit: Unit) -> int:
        return within(whole_number(text, self.name), self.least, self.most, self.label, self.name)

    def control(self, slot: Slot) -> h.Node:
        # A phone's number pad has no minus sign.
        return self.line(slot, inputmode="numeric" if self.least >= 0 else None)


@dataclass(frozen=True)
class Roll(Field):
    """A die rolled on the table. Its form offers to roll any that are left blank."""

    die: Die

    def read(self, typed: Sequence[str], unit: Unit) -> int | None:
        asked = f"Type the {self.die} you rolled, or choose Roll for me."
        require(self.optional or "".join(typed).strip(), asked, self.name)
        result: int | None = super().read(typed, unit)
        return result

    def parse(self, text: str, unit: Unit) -> int:
        return self.die.checked(whole_number(text, self.name), self.name)

    @property
    def is_random(self) -> bool:
        return True

    def rolled(self, chance: Chance) -> int:
        return self.die.roll(chance)

    def control(self, slot: Slot) -> h.Node:
        return self.line(slot, inputmode="numeric")

    def caption(self, unit: Unit) -> h.Node:
        return [self.label, h.small[" ", self.hint or str(self.die)]]


@dataclass(frozen=True)
class Length(Field):
    """Typed in the reader's unit, or with one of its own such as "3 ft". Its value is inches."""

    def parse(self, text: str, unit: Unit) -> float:
        match = _LENGTH.fullmatch(text.lower().replace("−", "-"))
        if not match or (match[2] and match[2] not in _INCHES_IN):
            raise InputError(f"{quoted(text)} is not a length. Try 36, 91 cm or 3 ft.", self.name)
        return round(float(match[1].replace(",", ".")) * _INCHES_IN[match[2] or unit], 9)

    def write(self, value: float | None, unit: Unit) -> Sequence[str]:
        if value is None:
            return ()
        return (f"{value * unit.per_inch:.9f}".rstrip("0").rstrip("."),)

    def show(self, value: float | None, unit: Unit) -> str:
        return "" if value is None else unit.show(value)

    def caption(self, unit: Unit) -> h.Node:
        return [self.label, h.small[f" ({unit.name.lower()}) {self.hint}".rstrip()]]

    def control(self, slot: Slot) -> h.Node:
        return self.line(slot, inputmode="decimal")


@dataclass(frozen=True)
class Choice(Field):
    """One of a few options. With `random`, its form offers to draw one."""

    options: Options
    random: bool = False
    menu: bool = False
    """A drop-down however few the options, for when their labels are long."""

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

    def draw(self, slot: Slot) -> h.Node:
        if self.menu or len(self.options) > self.MOST_CHIPS:
            return super().draw(slot)
        return _chips(self, "radio", self.options, slot)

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
        return ", ".join(label for option, label in self.options if option in value)

    def draw(self, slot: Slot) -> h.Node:
        return _chips(self, "checkbox", self.options, slot)


@dataclass(frozen=True)
class Toggle(Field):
    def read(self, typed: Sequence[str], unit: Unit) -> bool:
        return bool(typed)

    def write(self, value: bool | None, unit: Unit) -> Sequence[str]:
        return ("yes",) if value else ()

    def draw(self, slot: Slot) -> h.Node:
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


def _chips(field: Field, kind: str, options: Options, slot: Slot) -> h.Node:
    chips = [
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
    return h.fieldset(".ts-field.ts-chips", aria_describedby=slot.state.get("aria-describedby"))[
        h.legend[field.caption(slot.unit)], h.div[chips], slot.message
    ]
