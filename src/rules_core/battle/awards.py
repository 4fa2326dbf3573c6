"""Points and results, each with its reason."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from rules_core.parts.limits import Limit
from rules_core.words import listed, wins


class Currency(StrEnum):
    """An open list: `Currency("gold")` is one too."""

    VP = "vp"
    XP = "xp"
    REPUTATION = "reputation"
    CREDITS = "credits"

    @classmethod
    def _missing_(cls, value: object) -> "Currency | None":
        if not isinstance(value, str) or not value:
            return None
        if value.lower() in cls._value2member_map_:
            return cls(value.lower())
        member = str.__new__(cls, value)
        member._name_, member._value_ = value.upper(), value
        return member

    @property
    def label(self) -> str:
        return {"vp": "VP", "xp": "XP", "reputation": "Reputation"}.get(self, self.value)


VP, XP, REPUTATION, CREDITS = Currency


@dataclass(frozen=True)
class Rule:
    """A rule that pays. `anchor` is its place on the scenario's page, if it has one.

    In `text`, `$vp` stands for what it pays in VP, and likewise for any other currency.
    """

    name: str
    text: str
    anchor: str = ""
    _: KW_ONLY
    pays: Mapping[Currency, int] = field(default_factory=dict, compare=False)
    """Empty if a die or a table decides."""
    limit: Limit | None = field(default=None, compare=False)
    key: str = ""
    """By default, its name in lower case with hyphens."""

    def __post_init__(self) -> None:
        text = self.text
        # Longest first, since one currency's name may begin with another's.
        for currency in sorted(self.pays, key=len, reverse=True):
            text = text.replace(f"${currency}", f"{abs(self.pays[currency])} {currency.label}")
        key = self.key or "-".join(re.findall(r"\w+", self.name.lower()))
        vars(self).update(text=text, key=key)

    def awards(
        self,
        player: int,
        times: int = 1,
        *,
        note: str = "",
        fighter: str = "",
        entry: int | None = None,
    ) -> list["Award"]:
        """Any XP is the fighter's."""
        return [
            Award(player, amount * times, self, each, note, fighter if each is XP else "", entry)
            for each, amount in self.pays.items()
            if times
        ]


@dataclass(frozen=True, slots=True)
class Award:
    """`entry` is the position of the event that earned it, where a single event did."""

    player: int
    amount: int
    rule: Rule
    currency: Currency = VP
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
    def most_points(cls, names: Sequence[str], points: Sequence[int], lead: int = 1) -> "Verdict":
        """Everyone who is less than `lead` behind the best score shares a draw."""
        best, *rest = sorted(points, reverse=True)
        leaders = [player for player, total in enumerate(points) if best - total < lead]
        who = [names[player] for player in leaders]
        if lead > 1 and rest:
            score = f"{best} VP to {rest[0]}"
            close = f"A draw at {score}: a win needs a lead of {lead}."
            reason = f"{wins(who[0])} by {score}." if len(who) == 1 else close
        else:
            result = f"{wins(who[0])} with" if len(who) == 1 else f"{listed(who)} draw on"
            reason = f"{result} {best} VP."
        return cls.led_by(leaders, len(names), reason)

    @property
    def winner(self) -> int | None:
        return self.outcomes.index(Outcome.WIN) if Outcome.WIN in self.outcomes else None
