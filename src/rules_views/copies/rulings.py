"""A backup's rulings, merged with this device's."""

import json
from typing import Any

from rules_core.files.rulings import by_key
from rules_views.rulings import device
from rules_views.rulings.sheet import in_words
from rules_views.widgets.messages import Change, Request


def merged_rulings(store_rulings: Any, device_rulings: str | None, text: str) -> dict[str, Any]:
    """What to store if `ours` win and if `theirs` do, and the rulings that both have changed."""
    ours, theirs = (_request(store_rulings, stored) for stored in (device_rulings, text))
    clashes = [
        {
            "title": ruling.title,
            "ours": in_words(ruling, ours.rulings),
            "theirs": in_words(ruling, theirs.rulings),
        }
        for ruling in by_key().values()
        if device.is_overridden(ours, ruling)
        and device.is_overridden(theirs, ruling)
        and device.differ(ruling, ours.rulings, theirs.rulings)
    ]
    # Such as a scenario file's, which only its own pages can put into words.
    mine, other = (device.unread(each.device_rulings) for each in (ours, theirs))
    clashes += [
        {"title": key, "ours": _plain(mine[key]), "theirs": _plain(other[key])}
        for key in mine
        if other.get(key, mine[key]) != mine[key]
    ]
    return {"clashes": clashes, "ours": _over(theirs, ours), "theirs": _over(ours, theirs)}


def _plain(choice: object) -> str:
    return choice if isinstance(choice, str) else json.dumps(choice, ensure_ascii=False)


def _request(store: Any, stored: str | None) -> Request:
    fields = {"widget": "rulings", "store_rulings": store, "device_rulings": stored}
    return Request(widget="rulings", **device.from_host(fields))


def _over(loser: Request, winner: Request) -> str:
    known, own = by_key(), winner.device_rulings
    choices = {k: v for k, v in own.choices.items() if device.is_overridden(winner, known[k])}
    merged = device.choosing(loser, choices, device.unread(own))
    return str(device.for_host(Change(device_rulings=merged), loser)["device_rulings"])
