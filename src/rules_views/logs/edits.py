"""Edits to a log that can be taken back, and what a widget remembers between them."""

import zlib
from collections.abc import Mapping
from typing import Any

from rules_core.errors import InputError, ReplayError
from rules_core.log import Edit, Log, Reader, S
from rules_views.logs import texts
from rules_views.widgets.messages import Request


def stacks(request: Request) -> Mapping[str, Any]:
    """What Undo and Redo would do. The host shares this part of memory between tabs."""
    return _about_this_text(request, "edits")


def remembering_stacks(request: Request, text: str, steps: Mapping[str, Any]) -> dict[str, Any]:
    """Memory once an edit has made the save `text`."""
    return request.remembering(edits={**steps, "of": _version(text)}, meanwhile={})


def edits(request: Request) -> Mapping[str, Any]:
    """What this tab remembers about this exact text. Any change to the log makes it void."""
    return _about_this_text(request, "meanwhile")


def remembering_edit(request: Request, **changes: object) -> dict[str, Any]:
    """Memory with something that holds only until the log next changes."""
    current = {**edits(request), **changes, "of": _version(request.document)}
    return request.remembering(meanwhile=current)


def _about_this_text(request: Request, key: str) -> Mapping[str, Any]:
    remembered: Mapping[str, Any] = request.memory.get(key, {})
    return remembered if remembered.get("of") == _version(request.document) else {}


def entry_key(log: Log[Any], index: int) -> str:
    return f"{index}:{log.trail(index + 1)}"


def entry_at(log: Log[Any], key: str) -> int | None:
    """The position of the entry that `entry_key` named, if nothing up to it has changed."""
    index = int(key.partition(":")[0]) if key else len(log.entries)
    return index if index < len(log.entries) and entry_key(log, index) == key else None


def applied(log: Log[S], edit: Edit, read: Reader[S]) -> Log[S]:
    """The edited log. Refuses an edit that a later entry depends on."""
    try:
        return edit.applied(log, read)
    except ReplayError as error:
        later = error.number - len(edit.events) + edit.count
        raise InputError(
            f"Entry {later} (“{log.entries[later - 1].description}”) depends on this. "
            f"It would be refused: {error.reason} Remove or correct that entry first."
        ) from error


def checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


def _version(text: str | None) -> int:
    return texts.from_text(text or "").checksum
