"""A table's slip: what a phone needs to start that game of an event."""

from dataclasses import dataclass
from typing import Any

from rules_core.files import links, schema

KIND = "slip"


@dataclass(frozen=True, kw_only=True)
class Slip:
    scenario: str
    pairing: str
    """The battle keeps this, and the desk knows its result by it."""
    place: str
    """Such as "Winter Cup: round 2, table 3"."""
    names: tuple[str, ...]
    ratings: tuple[int | None, ...] = ()
    """In the order of `names`, if the event keeps any."""
    rules: object = None
    """Those of a scenario file that the site lacks."""

    @property
    def code(self) -> str:
        return links.code_of(KIND, schema.write(self))


def slip_from(fields: dict[str, Any]) -> Slip:
    """`fields` are the file's, less `format` and `kind`."""
    return schema.read(Slip, fields, KIND)
