"""A battle's result, as a tournament takes it."""

from dataclasses import dataclass
from typing import Self

from rules_core.battle import Battle
from rules_core.battle.awards import VP, Verdict
from rules_core.battle.scenario import Scenario
from rules_core.errors import require


@dataclass(frozen=True)
class Score:
    names: tuple[str, ...]
    vp: tuple[int, ...]
    verdict: Verdict | None
    """The scenario's own, once it has one."""
    finished: bool
    round: int
    caveat: str
    pairing: str
    """Blank unless a tournament started the battle."""

    @classmethod
    def of(cls, battle: Battle, expected: Scenario) -> Self:
        require(
            battle.scenario.id == expected.id,
            f"This is {battle.scenario.full_title}, not a {expected.title} battle.",
        )
        return cls(
            names=battle.names,
            vp=tuple(battle.total(player, VP) for player in battle.players),
            verdict=battle.verdict,
            finished=battle.finished,
            round=battle.round,
            caveat=battle.caveat(),
            pairing=getattr(battle.setup, "pairing", ""),
        )
