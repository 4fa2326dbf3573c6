"""Fields that are typed in: text, numbers, dice and lengths."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import htpy as h

from rules_core.errors import InputError, require, within
from rules_core.files import schema
from rules_core.tabletop.dice import Chance, Die
from rules_core.tabletop.geometry import Unit
from rules_core.words import possessive, quoted
from rules_views.fields.chosen import chips
from rules_views.fields.field import Field, Slot

_MOST_FACES = 12
_LENGTH = r"(-?(?:[0-9]{1,6}(?:[.,][0-9]{0,12})?|[.,][0-9]{1,12})) ?([a-z\"″”'′’]*)"
_CONVERTED = r"-?[0-9]{1,6}\.[0-9]{6,9}"
_ROUNDED = "≈"
"""Marks inches that stand for a whole number of millimetres, so that they never drift."""
_INCHES_IN = {
    **dict.fromkeys(("in", "inch", "inches", '"', "″", "”", "''"), 1.0),
    **dict.fromkeys(("ft", "feet", "'", "′", "’"), 12.0),
    "cm": Unit.CENTIMETRES.to_inches(1),
}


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


def _whole_number(text: str, name: str) -> int:
    text = text.replace("−", "-")
    if not re.fullmatch(r"[-+]?([0-9]{1,9}|[0-9]{1,3}([, ][0-9]{3}){1,2})", text):
        raise InputError(f"{quoted(text)} is not a whole number.", name)
    return int(re.sub("[, ]", "", text))


@dataclass(frozen=True)
class Number(Field):
    least: int = 0
    most: int = 99
    of: str = field(default="", kw_only=True)
    """What is counted, if the label is only a name."""

    def parse(self, text: str, unit: Unit) -> int:
        what = f"{possessive(self.label)} {self.of}" if self.of else self.label
        return within(_whole_number(text, self.name), self.least, self.most, what, self.name)

    def control(self, slot: Slot) -> h.Node:
        # A phone's number pad has no minus sign.
        return self.line(slot, inputmode="numeric" if self.least >= 0 else None)


@dataclass(frozen=True)
class Roll(Field):
    """A die rolled on the table. Its form offers to roll any that are left blank."""

    die: Die

    def read(self, typed: Sequence[str], unit: Unit) -> int | None:
        asked = f"Give the {self.die} you rolled, or choose Roll for me."
        require(self.optional or "".join(typed).strip(), asked, self.name)
        result: int | None = super().read(typed, unit)
        return result

    def parse(self, text: str, unit: Unit) -> int:
        return self.die.checked(_whole_number(text, self.name), self.name)

    @property
    def is_random(self) -> bool:
        return True

    def rolled(self, chance: Chance) -> int:
        return self.die.roll(chance)

    def render(self, slot: Slot) -> h.Node:
        if self.die.sides > _MOST_FACES:
            return super().render(slot)
        faces = [(face, str(face)) for face in self.die.faces]
        # A radio button cannot be cleared, so a roll that may be left out offers that too.
        blank = [("", "None")] if self.optional else []
        return chips(self, "radio", [*faces, *blank], slot, ".ts-roll")

    def control(self, slot: Slot) -> h.Node:
        return self.line(slot, inputmode="numeric")

    def caption(self, unit: Unit) -> h.Node:
        return [format(self.label), h.small[" ", self.hint or str(self.die)]]


@dataclass(frozen=True)
class Length(Field):
    """Typed in the reader's unit, or with one of its own such as "3 ft". Its value is inches."""

    def parse(self, text: str, unit: Unit) -> float:
        match = re.fullmatch(_LENGTH, text.lower().replace("−", "-").removeprefix(_ROUNDED))
        if not match or (match[2] and match[2] not in _INCHES_IN):
            raise InputError(f"{quoted(text)} is not a length. Try 36, 91 cm or 3 ft.", self.name)
        inches = round(float(match[1].replace(",", ".")) * _INCHES_IN[match[2] or unit], 9)
        metric = _to_the_millimetre(inches)
        return metric if unit is Unit.INCHES and text == _rounded(metric) else inches

    def write(self, value: float | None, unit: Unit) -> Sequence[str]:
        if value is None:
            return ()
        # Inches are kept to 9 places, and converting them would show the error in the last.
        places = 9 if unit is Unit.INCHES else 7
        return (f"{value * unit.per_inch:.{places}f}".rstrip("0").rstrip("."),)

    def show(self, value: float | None, unit: Unit) -> str:
        return "" if value is None else unit.show(value)

    def caption(self, unit: Unit) -> h.Node:
        return [self.label, h.small[f" ({unit.name.lower()}) {self.hint}".rstrip()]]

    def control(self, slot: Slot) -> h.Node:
        text = "".join(slot.text[:1])
        if slot.unit is Unit.INCHES and re.fullmatch(_CONVERTED, text):
            slot = replace(slot, text=(self._shortened(float(text)),))
        return self.line(slot, inputmode="decimal")

    def _shortened(self, inches: float) -> str:
        """A length that was given in centimetres, in a form that reads back exactly."""
        if inches == _to_the_millimetre(inches):
            return _rounded(inches)
        return f"{self.write(inches, Unit.CENTIMETRES)[0]} cm"


def _to_the_millimetre(inches: float) -> float:
    return round(round(inches * Unit.CENTIMETRES.per_inch, 1) * _INCHES_IN["cm"], 9)


def _rounded(inches: float) -> str:
    return f"{_ROUNDED}{inches:.2f}"


@dataclass(frozen=True)
class UnitInUse(Field):
    """Never drawn. It saves the reader's unit with an answer whose meaning depends on it."""

    def read(self, typed: Sequence[str], unit: Unit) -> Unit:
        return schema.read(Unit, typed[0], self.name) if typed else unit

    def write(self, value: Unit | None, unit: Unit) -> Sequence[str]:
        return (value.value,) if value is Unit.CENTIMETRES else ()

    def show(self, value: Unit, unit: Unit) -> str:
        return "metric" if value is Unit.CENTIMETRES else ""

    def render(self, slot: Slot) -> h.Node:
        return None
