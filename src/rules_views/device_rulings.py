"""This device's rulings, on their way from the host and back."""

from functools import lru_cache
from typing import Any

from rules_core.rulings import Rulings
from rules_core.rulings_file import read_sheet, write_sheet
from rules_views.messages import Change, Request


def from_host(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields of a Request that hold rulings. Raises InputError if they are damaged."""
    return {
        "store_rulings": Rulings(fields["store_rulings"]),
        "device_rulings": _read(fields["device_rulings"]),
    }


def for_host(change: Change, request: Request) -> dict[str, Any]:
    """The fields of a reply that hold rulings."""
    return {"device_rulings": write_sheet(change.device_rulings)} if change.device_rulings else {}


@lru_cache(maxsize=1)
def _read(text: str | None) -> Rulings:
    return Rulings() if text is None else read_sheet(text)
