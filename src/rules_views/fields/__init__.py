"""Form fields. Each reads what a person typed, writes a value back as text, and draws itself."""

from rules_views.fields.chosen import Checks, Choice, Toggle
from rules_views.fields.field import Field, Slot
from rules_views.fields.typed import Length, Lines, Number, Roll, Text, UnitInUse

__all__ = [
    "Checks",
    "Choice",
    "Field",
    "Length",
    "Lines",
    "Number",
    "Roll",
    "Slot",
    "Text",
    "Toggle",
    "UnitInUse",
]
