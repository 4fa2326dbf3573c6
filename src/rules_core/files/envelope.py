"""The JSON object around every saved file, with its format and kind."""

import json
import re
from typing import Any

from rules_core.errors import FormatError
from rules_core.files import schema
from rules_core.files.text import LARGEST_FILE, decode
from rules_core.words import quoted

FORMAT = 1
DEEPEST_NESTING = 20
KINDS = {
    "battle": "a battle",
    "setup": "a set-up",
    "briefing": "a briefing",
    "rulings": "a rulings sheet",
    "tournament": "a tournament",
    "backup": "a backup",
    "scenario": "a scenario",
    "slip": "a table’s slip",
    "result": "a result",
}

_STRING = r'"(?:[^"\\]|\\.)*+"?'
_STRING_OR_BRACKET = re.compile(_STRING + r"|[][{}]")


def parse(data: bytes | str, kind: str) -> dict[str, Any]:
    """The fields of a saved file of this kind, less `format` and `kind`."""
    found, fields = _opened(decode(data), KINDS[kind])
    if found != kind:
        raise FormatError(f"This is {KINDS.get(found, quoted(found))}, not {KINDS[kind]}.")
    return fields


def parse_any(data: bytes | str, largest: int = LARGEST_FILE) -> tuple[str, dict[str, Any]]:
    """A saved file's kind, and its other fields."""
    kind, fields = _opened(decode(data, largest), "a file")
    if kind not in KINDS:
        raise FormatError(f"{quoted(kind)} is not a kind of file that this Tableside can open.")
    return kind, fields


def _opened(text: str, expected: str) -> tuple[str, dict[str, Any]]:
    fields = _json_object(text, expected)
    if "format" not in fields:
        raise FormatError(f'This is not {expected} from Tableside: it has no "format".')
    version = schema.read(int, fields.pop("format"), "format")
    if version > FORMAT:
        raise FormatError(
            f"This was saved by a newer Tableside (format {version}; this copy reads {FORMAT}). "
            "Update this copy to open it."
        )
    if version < 1:
        raise FormatError(f"There is no format {version}.")
    return schema.read(str, fields.pop("kind", "battle"), "kind"), fields


def _json_object(text: str, expected: str) -> dict[str, Any]:
    text = _as_strict_json(text)
    if not text:
        raise FormatError("The file is empty.")
    if not text.lstrip().startswith("{"):
        raise FormatError(f"This is not {expected} from Tableside: it is not a JSON object.")
    depth = 0
    # In the browser, deep nesting overflows the stack before Python can refuse it.
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST_NESTING:
            raise FormatError(f"This is not {expected} from Tableside: it is nested too deeply.")
    try:
        fields: dict[str, Any] = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        at_the_end = error.msg.startswith("Unterminated") or len(text) - error.pos < len("false")
        cause = "is cut off" if depth > 0 and at_the_end else "is not valid JSON"
        raise FormatError(
            f"The file {cause}: {error.msg} (line {error.lineno}, column {error.colno})."
        ) from error
    except FormatError:
        raise
    except ValueError as error:
        raise FormatError("The file holds a number that is too long.") from error
    return fields


def _as_strict_json(text: str) -> str:
    """Drops what hand editing and chat programs add: comments, code fences and last commas."""
    for extra in (r"//.*|^```.*|^#.*", r",(?=\s*+[]}])"):
        if re.search(extra, text, re.M):
            text = re.sub(f"({_STRING})|{extra}", lambda found: found[1] or "", text, flags=re.M)
    # Ctrl-Z is how some DOS-era tools end a file.
    return text.rstrip("\x1a \t\r\n")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise FormatError(f"{quoted(key)} appears twice in one object.")
        fields[key] = value
    return fields
