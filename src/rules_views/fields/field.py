"""What every field has in common."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import htpy as h

from rules_core.errors import require
from rules_core.tabletop.dice import Chance
from rules_core.tabletop.geometry import Unit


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

    def render(self, slot: Slot) -> h.Node:
        return h.div(class_=f"ts-field ts-{type(self).__name__.lower()}")[
            h.label(for_=slot.id)[self.caption(slot.unit)], self.control(slot), slot.message
        ]

    def caption(self, unit: Unit) -> h.Node:
        # Formatted, so that a right-to-left name cannot draw in a number from the hint.
        return [format(self.label), self.hint and h.small[" ", self.hint]]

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
