"""What is fixed before a battle's first event."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from rules_core import scenarios
from rules_core.battle import questions
from rules_core.errors import require
from rules_core.rulings import DEFAULT_RULINGS, Rulings
from rules_core.words import checked_name, listed, require_distinct

if TYPE_CHECKING:
    from rules_core.battle.scenario import Scenario
    from rules_core.battle.state import Battle


@dataclass(frozen=True)
class Player:
    name: str


@dataclass(frozen=True, kw_only=True)
class Setup:
    """A subclass's fields are fields of the saved file, and its questions make the start form."""

    scenario: ClassVar[str]

    players: tuple[Player, ...]
    rulings: Rulings = DEFAULT_RULINGS
    pairing: str = ""
    """How an event knows this battle as one of its games."""
    place: str = ""
    """That game in words, such as "Winter Cup: Round 2, table 3"."""

    def __post_init__(self) -> None:
        counts, count = self.played_by.player_counts, len(self.players)
        wrong = f"This scenario is for {listed(counts, 'or')} players, not {count}."
        require(count in counts, wrong, "players")
        require_distinct(checked_name(p.name, f"name-{i}") for i, p in enumerate(self.players))
        for position, player in enumerate(self.players):
            questions.check(player, self, f"-{position}")
        questions.check(self, self)

    @property
    def played_by(self) -> "Scenario":
        return scenarios.find(self.scenario)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def absence(self, player: int) -> str:
        return ""

    def start(self) -> "Battle":
        return self.played_by.battle(setup=self).begun()
