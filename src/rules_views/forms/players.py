"""Asking who is playing, the same way in every widget."""

from collections.abc import Sequence

from rules_core.words import checked_name, require_distinct
from rules_views.fields import Choice, Text
from rules_views.forms.form import Values

DEFAULT_NAMES = ("Red", "Blue", "Green", "Amber")
"""They match the players' colours."""


def count_field(counts: Sequence[int], label: str = "Players") -> Choice:
    return Choice("players", label, [(count, str(count)) for count in counts], default=counts[0])


def name_field(position: int, noun: str = "Player") -> Text:
    label, default = f"{noun} {position + 1}", DEFAULT_NAMES[position]
    return Text(f"name-{position}", label, optional=True, placeholder=default)


def name_fields(count: int, noun: str = "Player") -> list[Text]:
    return [name_field(position, noun) for position in range(count)]


def names_from(values: Values, count: int) -> tuple[str, ...]:
    names = tuple(
        checked_name(values[f"name-{position}"] or DEFAULT_NAMES[position], f"name-{position}")
        for position in range(count)
    )
    require_distinct(names)
    return names
