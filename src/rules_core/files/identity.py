"""The `id` that every copy of one battle, set-up, briefing or tournament shares."""

import re
import zlib
from typing import Any

from rules_core.files import schema

_ID = "[0-9a-f]{16}"
_HEAD = re.compile(rf'(\{{"format":\d+,)(?:"id":"({_ID})",)?')


def take(fields: dict[str, Any]) -> str:
    """Removes the id from a file's fields. Blank if it has none."""
    value = fields.pop("id", None)
    identity = "" if value is None else schema.read(str, value, "id").lower()
    if identity and not re.fullmatch(_ID, identity):
        raise schema.wrong("id", "16 hexadecimal digits, or left out", value)
    return identity


def written_in(text: str) -> str:
    """The id in a file as Tableside writes it, or blank."""
    head = _HEAD.match(text)
    return (head and head[2]) or ""


def of(text: str) -> str:
    """A file with no id is known by its contents, so every device gives it the same one."""
    if written := written_in(text):
        return written
    data = text.encode(errors="replace")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def stamped(text: str, identity: str) -> str:
    """A file as Tableside writes it, with this id, or with none if that is blank."""
    head = _HEAD.match(text)
    field = f'"id":"{identity}",' if identity else ""
    return f"{head[1]}{field}{text[head.end() :]}" if head else text
