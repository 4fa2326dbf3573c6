"""Asking how big the table is, the same way in every widget."""

from rules_core.tabletop.geometry import Battlefield
from rules_views.fields import Length
from rules_views.forms.form import Values


def size_fields(usual: Battlefield) -> tuple[Length, Length]:
    return (
        Length("width", "Table width", default=usual.width),
        Length("depth", "Table depth", default=usual.depth),
    )


def table_from(values: Values) -> Battlefield:
    return Battlefield(values["width"], values["depth"])
