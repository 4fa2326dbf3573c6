"""Edits to a log that can be taken back, and what a widget remembers between them."""

import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from rules_core.errors import InputError, ReplayError
from rules_core.log import Event, Log, S
from rules_views.widgets.messages import Request


def edits(request: Request) -> Mapping[str, Any]:
    """What is remembered about this exact text. Another tab's change makes it void."""
    remembered: Mapping[str, Any] = request.memory.get("edits", {})
    return remembered if remembered.get("of") == _checksum_of_save(request.document or "") else {}


def remembering_edit(request: Request, **changes: object) -> dict[str, Any]:
    """Memory with something that holds only until the log next changes."""
    current = {**edits(request), **changes, "of": _checksum_of_save(request.document or "")}
    return request.remembering(edits=current)


def spliced(
    log: Log[S], index: int, count: int, events: Sequence[Event[Any]]
) -> tuple[Log[S], list[Any]]:
    """The edited log, and the edit that would reverse it."""
    try:
        after = log.spliced(index, count, events)
    except ReplayError as error:
        later = error.number - len(events) + count
        raise InputError(
            f"Entry {later} (“{log.entries[later - 1].description}”) depends on this. "
            f"It would be refused: {error.reason} Remove or correct that entry first."
        ) from error
    removed = [entry.event.to_json() for entry in log.entries[index : index + count]]
    return after, [index, len(events), removed]


def checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


_checksum_of_save = lru_cache(maxsize=2)(checksum)
