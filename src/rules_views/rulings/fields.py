"""A table's cells as form fields."""

from dataclasses import dataclass

import htpy as h

from rules_core.rulings import NO_LIMIT, Cell, Rulings, Table
from rules_core.tabletop.geometry import Unit
from rules_views.fields import Field, Number, Slot


@dataclass(frozen=True)
class Limit(Number):
    """A number, or no limit at all."""

    def parse(self, text: str, unit: Unit) -> int | str:  # type: ignore[override]
        if text.lower() in (NO_LIMIT, "no cap", "none", "no", "unlimited", "∞"):
            return NO_LIMIT
        return super().parse(text, unit)

    def control(self, slot: Slot) -> h.Node:
        return self.line(slot)


def cell_field(cell: Cell, value: int | str | None = None) -> Field:
    kind, hint = (Limit, f"or “{NO_LIMIT}”") if cell.may_be_unlimited else (Number, "")
    return kind(
        cell.key, cell.label, cell.least, cell.most, default=value, optional=True, hint=hint
    )


def table_fields(table: Table, rulings: Rulings) -> list[Field]:
    known = rulings.cells(table)
    return [cell_field(cell, known.get(cell.key)) for cell in table.cells]
