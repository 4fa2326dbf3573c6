"""A scenario file's text as it travels in a link."""

import re
from dataclasses import dataclass
from typing import Any

from rules_core.files import links, schema
from rules_core.files.envelope import parse

_RULES_BLOCK = r"(?im)^[ \t]*(```|~~~)[`~ \t]*toml"


@dataclass(frozen=True)
class Handout:
    text: str
    edited: int = 0
    """When its author last changed it, in seconds since 1970. 0 if that is not known."""
    is_whole: bool = True
    """False if the prose was left out to fit a QR code."""

    @property
    def code(self) -> str:
        return links.code_of("scenario", vars(self))


def is_scenario_file(text: str) -> bool:
    return bool(re.search(_RULES_BLOCK, text))


def handout_from(fields: dict[str, Any]) -> Handout:
    """`fields` are the file's, less `format` and `kind`."""
    if not isinstance(text := fields.get("text"), str):
        raise schema.wrong("text", 'text in "quotes"', text)
    edited = fields.get("edited")
    return Handout(
        text, edited if isinstance(edited, int) else 0, fields.get("is_whole") is not False
    )


def read_handout(link: str) -> Handout:
    return handout_from(parse(links.unpack(link), "scenario"))
