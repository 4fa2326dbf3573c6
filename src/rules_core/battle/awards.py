"""Points and results, each with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules_core.words import listed, wins


class Currency(StrEnum):
    VP = "vp"
    XP = "xp"
    REPUTATION = "reputation"
    CREDITS = "credits"

    @property
    def label(self) -> str:
        return {"vp": "VP", "xp": "XP", "reputation": "Reputation"}.get(self, self.value)


@dataclass(frozen=True)
class Rule:
    """A rule that pays. `anchor` is its place on the scenario's page, if it has one."""

    name: str
    text: str
    anchor: str = ""


@dataclass(frozen=True, slots=True)
class Award:
    """`entry` is the position of the event that earned it, where a single event did."""

    player: int
    amount: int
    rule: Rule
    currency: Currency = Currency.VP
    note: str = ""
    fighter: str = ""
    entry: int | None = None


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


@dataclass(frozen=True)
class Verdict:
    """One outcome a player, and a sentence that says who won and why."""

    outcomes: tuple[Outcome, ...]
    reason: str

    @classmethod
    def led_by(cls, leaders: Sequence[int], players: int, reason: str) -> "Verdict":
        """A lone leader wins, several draw, and everyone else loses."""
        top = Outcome.WIN if len(leaders) == 1 else Outcome.DRAW
        return cls(tuple(top if p in leaders else Outcome.LOSS for p in range(players)), reason)

    @classmethod
    def most_points(cls, names: Sequence[str], points: Sequence[int]) -> "Verdict":
        best = max(points)
        leaders = [player for player, total in enumerate(points) if total == best]
        who = [names[player] for player in leaders]
        result = f"{wins(who[0])} with" if len(who) == 1 else f"{listed(who)} draw on"
        return cls.led_by(leaders, len(names), f"{result} {best} VP.")

    @property
    def winner(self) -> int | None:
        return self.outcomes.index(Outcome.WIN) if Outcome.WIN in self.outcomes else None
