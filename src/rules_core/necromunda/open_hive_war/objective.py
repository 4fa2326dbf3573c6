"""What every Objective does. By itself, one can be won only by being the last gang left."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from rules_core.battle.awards import Rule, Verdict
from rules_core.battle.moves import Asked, Item
from rules_core.necromunda.open_hive_war.rules import FOR_WINNING, GANGS, Reward, Row
from rules_core.parts.tracks import Span, Track
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Battlefield, Plan, Unit
from rules_core.words import wins

if TYPE_CHECKING:
    from rules_core.necromunda.open_hive_war.battle import HiveWar
    from rules_core.necromunda.open_hive_war.events import RoundEnded

MET_BY = Track[int | None]("Objective met by", None, Span.ROUND)


def won(battle: "HiveWar", gang: int, how: str) -> "HiveWar":
    return battle.ended(Verdict.led_by((gang,), len(GANGS), f"{wins(battle.name(gang))} {how}."))


@dataclass(frozen=True, eq=False)
class Objective(Row):
    """`waits_for_alarm` is whether its own entry prints the Sneak Attack rule."""

    uses: ClassVar[tuple[str, ...]] = ()
    """The fields of a round's end that mean something to it."""
    fewest_attackers: ClassVar[int] = 1

    to_win: str
    markers: str = ""
    after_deployment: str = ""
    once_scored: str = ""
    reward: Reward = FOR_WINNING
    waits_for_alarm: bool = False
    broken_with: tuple[str, ...] = ()
    """By the name of a Deployment, or of a special rule that a Deployment has."""
    flagged_as_broken: bool = False
    lay_out: Callable[[Plan], Plan] = replace
    """Adds its markers or ground to a map."""

    def to_win_under(self, rulings: Rulings) -> str:
        return self.to_win

    def ways_to_win(self, rulings: Rulings) -> str:
        return f"{self.to_win_under(rulings)} The last gang left also wins."

    def reward_under(self, rulings: Rulings) -> Reward:
        return self.reward

    def rule(self, rulings: Rulings) -> Rule:
        text = f"{self.to_win_under(rulings)} The winner gets {self.reward_under(rulings)}."
        return Rule(f"Won {self.name}", text, self.anchor)

    def misfit(self, table: Battlefield, unit: Unit = Unit.INCHES) -> str:
        """Why its markers cannot be placed on this table, if they cannot."""
        return ""

    def is_out_of_reach(self, battle: "HiveWar") -> bool:
        return False

    def figure(self, battle: "HiveWar", gang: int) -> tuple[str, str]:
        """For the scoreboard: the gang's progress, and what it counts."""
        return "–", ""

    def marker_scores(self, battle: "HiveWar", gang: int) -> int | None:
        return None

    def moves(self, battle: "HiveWar") -> Iterator[Item]:
        """Before the End phase."""
        return iter(())

    def questions(self, battle: "HiveWar") -> dict[str, Asked]:
        """Those of `uses` that are worth asking in this End phase."""
        return {}

    def recorded(self, battle: "HiveWar", end: "RoundEnded") -> "HiveWar":
        """With what stood in the End phase, which may be too early to count."""
        return battle

    def decided(self, battle: "HiveWar") -> "HiveWar":
        """Won, if it has been. Asked as a round ends, unless it waits for the Alarm."""
        return battle

    def achieved(self, battle: "HiveWar", gang: int, how: str) -> "HiveWar":
        battle = battle.but(won_in_end_phase=True)
        return won(battle, gang, f"{self.name} in round {battle.round}: {how}")
