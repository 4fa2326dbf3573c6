"""The battles on this device that were started from a tournament's games."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rules_core import scenarios
from rules_core.errors import InputError
from rules_core.files.battles import read_battle
from rules_core.tournament.battles import Fixture, pairing_code
from rules_core.tournament.score import Score
from rules_core.tournament.state import Tournament
from rules_views.widgets.messages import Request

_BATTLES_KEPT = 512


def scores(
    request: Request, tournament: Tournament, wanted: Iterable[Fixture]
) -> Iterator[tuple[Fixture, Score]]:
    """Newest first. Replaying is slow, so only the battles of the `wanted` games are replayed."""
    ours = [text for text in request.battles if tournament.programme.fingerprint in text]
    games = {pairing_code(tournament, game): game for game in wanted} if ours else {}
    for text in ours:
        if (game := games.get(_pairing(text))) and (score := _score(text, request.scenario)):
            yield game, score


@lru_cache(maxsize=_BATTLES_KEPT)
def _pairing(text: str) -> str:
    try:
        return str(json.loads(text)["pairing"])
    except (ValueError, LookupError, TypeError):
        return ""


@lru_cache(maxsize=_BATTLES_KEPT)
def _score(text: str, scenario: str) -> Score | None:
    """None for a damaged save, which its own tally will report."""
    try:
        return Score.of(read_battle(text).state, scenarios.find(scenario))
    except InputError:
        return None
