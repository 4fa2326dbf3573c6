"""Reads a backup: one device's saves and rulings. widgets/host/backup.js writes it."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rules_core.errors import FormatError
from rules_core.files import schema
from rules_core.words import quoted

LARGEST_BACKUP = 16 * 1024 * 1024
MOST_SAVES = 5000


@dataclass(frozen=True)
class Kept:
    """A save as the device held it. Its `text` is unchecked, so that a damaged one survives."""

    text: str
    widget: str = ""
    scenario: str = ""
    title: str = ""
    updated: int = 0
    removed: bool = False


@dataclass(frozen=True)
class Backup:
    saves: tuple[Kept, ...]
    rulings: str = ""
    """The device's own changes, as it stored them."""


def backup_from(fields: dict[str, Any]) -> Backup:
    """`fields` are the file's, less `format` and `kind`."""
    if unknown := sorted(fields.keys() - {"saves", "rulings"}):
        raise FormatError(f"{quoted(unknown[0])} is not a known field. Expected saves or rulings.")
    saves, rulings = fields.get("saves"), fields.get("rulings") or ""
    if not isinstance(saves, list) or len(saves) > MOST_SAVES:
        raise schema.wrong("saves", f"a list of at most {MOST_SAVES} items", saves)
    if not isinstance(rulings, str):
        raise schema.wrong("rulings", 'text in "quotes"', rulings)
    return Backup(tuple(_kept(save, number) for number, save in enumerate(saves, 1)), rulings)


def _kept(save: object, number: int) -> Kept:
    if not isinstance(save, dict) or not isinstance(save.get("text"), str):
        raise FormatError(f'"saves" item {number} has no "text".')
    # The rest only labels the save, so a bad label is no reason to refuse a game.
    labels: dict[str, Any] = {}
    for key, kind in Kept.__annotations__.items():
        with suppress(FormatError):
            labels[key] = schema.read(kind, save.get(key), key)
    return Kept(**labels | {"text": save["text"]})
