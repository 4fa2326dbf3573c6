"""The state of a game: markers, massacre points, the cap and the winner."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from rules_core.battle import Battle, Setup
from rules_core.battle.awards import VP, Award, Verdict
from rules_core.battle.questions import Who
from rules_core.parts.caps import back_to_zero, over_the_cap
from rules_core.parts.endings import MostPoints
from rules_core.parts.kills import KILLS
from rules_core.parts.tracks import Track
from rules_core.rulings import NO_LIMIT, UNLIMITED
from rules_core.saga.desacralization import rules
from rules_core.saga.desacralization.massacre import Casualty
from rules_core.words import counted, in_turn, listed

# Each is what a player has done to the other.
DESTROYED = Track[tuple[int, ...]]("markers destroyed", ())
FAILED = Track("failed attacks", 0)
TYPED_TOTAL = Track[int | None]("massacre points as the players counted them", None)


@dataclass(frozen=True, kw_only=True)
class DesacralizationSetup(Setup):
    scenario: ClassVar[str] = "saga/desacralization"

    first_player: Annotated[int, Who("Player 1", default=0, hint="goes first")] = 0
    """The position of Player 1."""


@dataclass(frozen=True, kw_only=True)
class Desacralization(Battle):
    """`round` is the turn, which each player takes in order."""

    setup: DesacralizationSetup

    def begun(self) -> Self:
        return self.but(active=self.setup.first_player)

    def enemy_markers_left(self, player: int) -> int:
        return len(rules.MARKERS) - len(DESTROYED.of(self, player))

    def massacre(self, player: int) -> list[tuple[str, int]]:
        """Where the player's massacre points come from, and how many from each."""
        if (total := TYPED_TOTAL.of(self, player)) is not None:
            return [("typed as a total", total)]
        numbers = ((kind, KILLS.of(self, player, kind)) for kind in Casualty)
        return [(kind.counted(n), kind.points(n, self.rulings)) for kind, n in numbers if n]

    def massacre_points(self, player: int) -> int:
        return sum(points for _, points in self.massacre(player))

    def cap(self, player: int) -> int | None:
        """A number, UNLIMITED, or None while the store's table is blank there."""
        base = rules.base_cap(self.enemy_markers_left(player), self.rulings)
        return base if base is None or base == UNLIMITED else base + FAILED.of(self, player)

    def cap_reason(self, player: int) -> str:
        markers = counted(self.enemy_markers_left(player), "enemy marker")
        return f"{markers} left, {counted(FAILED.of(self, player), 'failed attack')}"

    @property
    def uncounted(self) -> list[int]:
        return [player for player in self.players if not self.massacre(player)]

    def derived_awards(self) -> Iterator[Award]:
        for player in self.players:
            cap, points = self.cap(player), self.massacre_points(player)
            if cap is not None:
                for source, amount in self.massacre(player):
                    yield from rules.MASSACRE.awards(player, amount, note=source)
                note = f"cap {cap}: {self.cap_reason(player)}"
                yield from over_the_cap(player, points, cap, rules.CAP, note)
                yield from back_to_zero(player, self.total_earned(player, VP) + min(points, cap))

    def victory_points(self, player: int) -> int | None:
        return None if self.cap(player) is None else super().victory_points(player)

    def notes(self, player: int) -> list[str]:
        cap = self.cap(player)
        limit = "cap not set" if cap is None else "no cap" if cap == UNLIMITED else f"cap {cap}"
        return [f"Massacre {self.massacre_points(player)}", limit]

    def caveat(self) -> str:
        if blank := {self.enemy_markers_left(p) for p in self.players if self.cap(p) is None}:
            points = in_turn(f"{self.name(p)} {self.massacre_points(p)}" for p in self.players)
            markers = "marker" if blank == {1} else "markers"
            return (
                f"Massacre points: {points}. There can be no winner without the cap for "
                f"{listed(sorted(blank, reverse=True))} enemy {markers} left."
            )
        if self.finished and self.uncounted:
            names = listed(map(self.name, self.uncounted), "or")
            return f"No massacre points have been entered for {names}."
        return ""

    def figures(self, player: int) -> dict[str, object]:
        return {
            "massacre_points": self.massacre_points(player),
            "enemy_markers_left": self.enemy_markers_left(player),
            "failed_attacks": FAILED.of(self, player),
            "cap": NO_LIMIT if self.cap(player) == UNLIMITED else self.cap(player),
        }


def winner(battle: Desacralization) -> Verdict | None:
    """Many players add up only afterwards, and a total yet to be typed is not a zero. It is one
    if they were counting casualties, or keeping score by hand."""
    counting = any(battle.massacre(p) and TYPED_TOTAL.of(battle, p) is None for p in battle.players)
    by_hand = battle.earned and all(TYPED_TOTAL.of(battle, p) is None for p in battle.players)
    if battle.uncounted and not (counting or by_hand):
        return None
    return MostPoints(lead=rules.WINNING_LEAD)(battle)
