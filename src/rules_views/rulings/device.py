"""What this device has changed in the store's rulings, and how that travels to and from the host.

The device stores `changes`: only the readings, notes and single cells that differ from the store's,
so everything else follows the store's next update. The first release stored a rulings sheet, in
which a table stands whole.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rules_core import files
from rules_core.files.rulings import by_key, sifted
from rules_core.rulings import Ruling, Rulings, Table
from rules_views.widgets.messages import Change, Request


@dataclass(frozen=True)
class _Stored(Rulings):
    unread: Mapping[str, Any] = field(default_factory=dict)
    """What this release does not understand, and writes back as it came."""


def from_host(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields of a Request that hold rulings. Raises InputError if they are damaged."""
    store = Rulings(fields["store_rulings"])
    choices, rest, by_cell = _read(fields["device_rulings"], _scope(**fields))
    whole = {}
    for key, choice in choices.items():
        if isinstance(choice, dict):
            cells = {**(store.choices.get(key, {}) if by_cell else {}), **choice}
            whole[key] = {cell: value for cell, value in cells.items() if value is not None}
    return {"store_rulings": store, "device_rulings": _Stored(choices | whole, rest)}


def for_host(change: Change, request: Request) -> dict[str, Any]:
    """The fields of a reply that hold rulings."""
    device, store = change.device_rulings, request.store_rulings
    if device is None:
        return {}
    changes = dict(unread(device))
    for key, choice in device.choices.items():
        ruling = _ruling(request, key)
        if not differ(ruling, device, store):
            continue
        if isinstance(ruling, Table):
            ours, theirs = device.cells(ruling), store.cells(ruling)
            cells = {k: ours.get(k) for k in ours | theirs if ours.get(k) != theirs.get(k)}
            kept = changes.get(key)
            changes[key] = (kept if isinstance(kept, dict) else {}) | cells
        else:
            changes[key] = choice
    sheet = {"format": files.FORMAT, "kind": "rulings", "changes": changes}
    return {"device_rulings": json.dumps(sheet)}


def differ(ruling: Ruling, one: Rulings, other: Rulings) -> bool:
    return one.spelled_out([ruling]).choices != other.spelled_out([ruling]).choices


def is_overridden(request: Request, ruling: Ruling) -> bool:
    return differ(ruling, request.rulings, request.store_rulings)


def choosing(
    request: Request, choices: Mapping[str, Any], rest: Mapping[str, Any] | None = None
) -> Rulings:
    """The device's rulings after these choices, where None means to follow the store."""
    device = Rulings()
    for key, choice in {**request.device_rulings.choices, **choices}.items():
        if choice is not None:
            ruling = _ruling(request, key)
            chosen = device.with_choice(ruling, choice)
            device = chosen if differ(ruling, chosen, request.store_rulings) else device
    return _Stored(device.choices, {**unread(request.device_rulings), **(rest or {})})


def _scope(widget: str, scenario: str = "", action: str = "", **_: object) -> str:
    """The one scenario whose rulings matter, unless the whole sheet may be wanted."""
    return "" if widget == "rulings" and action else scenario


def _ruling(request: Request, key: str) -> Ruling:
    return by_key(request.scenario).get(key) or by_key()[key]


def unread(device: Rulings) -> Mapping[str, Any]:
    return device.unread if isinstance(device, _Stored) else {}


def _read(text: str | None, scenario: str) -> tuple[dict[str, Any], dict[str, Any], bool]:
    if text is None:
        return {}, {}, True
    fields = files.parse(text, "rulings")
    by_cell = "changes" in fields
    return *sifted(fields.get("changes" if by_cell else "rulings"), scenario), by_cell
