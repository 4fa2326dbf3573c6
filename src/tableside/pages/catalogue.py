"""The registry by game. A build reads it once, so that no page has to go through every scenario."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from rules_core import scenarios
from rules_core.battle.scenario import Scenario
from rules_core.game import Game


class Catalogue:
    def __init__(self, sources: Iterable[Path] = (), only: Scenario | None = None) -> None:
        self._only = only
        self.sources = set(sources)
        """The scenario files under docs/. Each is no page itself, but makes several."""

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        return {each.id: each for each in ([self._only] if self._only else scenarios.every())}

    @cached_property
    def by_game(self) -> dict[str, list[Scenario]]:
        found: dict[str, list[Scenario]] = {}
        for scenario in self.scenarios.values():
            found.setdefault(scenario.game.id, []).append(scenario)
        return found

    @cached_property
    def games(self) -> dict[str, Game]:
        """Each as its first scenario describes it."""
        return {game: own[0].game for game, own in self.by_game.items()}

    @cached_property
    def from_files(self) -> set[str]:
        """Each scenario file's rules page, and each game that has only files."""
        files = {key for key, each in self.scenarios.items() if each.carried is not None}
        games = (game for game, own in self.by_game.items() if files >= {n.id for n in own})
        return {*games, *(f"{key}/index.md" for key in files)}
