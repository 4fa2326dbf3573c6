"""The battles on this device that were started from an event's games."""

import json
from collections.abc import Iterator
from functools import lru_cache

from rules_core.errors import InputError
from rules_core.files import identity
from rules_core.files.battles import read_battle
from rules_core.files.results import Report, version_of
from rules_core.files.slips import Slip
from rules_core.tournament import battles
from rules_core.tournament.state import Tournament
from rules_views.widgets.messages import Request

_BATTLES_KEPT = 2048


def started_from(request: Request, slip: Slip) -> list[str]:
    """Newest first."""
    mark = f'"pairing":{json.dumps(slip.pairing)}'
    return [text for text in request.battles if mark in text]


def news(request: Request, tournament: Tournament) -> Iterator[Report]:
    """Finished battles with no result yet, and any that has changed since it was recorded.

    Replaying is slow, so a battle whose result is up to date is not replayed.
    """
    for text in request.battles:
        if tournament.plan.fingerprint not in text:
            continue
        battle, version = _known_as(text)
        if battle in tournament.recorded_as:
            game = battles.recorded(tournament, battle)
            is_changed = game and tournament.results[game.key].version != version
            if is_changed and (report := _report(text)) and not battles.agrees(tournament, report):
                yield report
        elif (report := _report(text)) and report.finished:
            game = battles.placed(tournament, report).game
            if game and game.key not in tournament.results:
                yield report


@lru_cache(maxsize=_BATTLES_KEPT)
def _known_as(text: str) -> tuple[str, int]:
    return identity.of(text), version_of(text)


@lru_cache(maxsize=_BATTLES_KEPT)
def _report(text: str) -> Report | None:
    """None for a damaged save, which its own tally will report."""
    try:
        return Report.of(read_battle(text).state, text)
    except InputError:
        return None
