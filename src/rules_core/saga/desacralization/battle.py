"""The state of a game: markers, massacre points, the cap and the winner."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from rules_core.battle import Battle, Setup
from rules_core.battle.awards import Award, Currency, Verdict
from rules_core.battle.house_events import back_to_zero
from rules_core.errors import within
from rules_core.rulings import NO_LIMIT, UNLIMITED, Table
from rules_core.saga.desacralization import rules
from rules_core.saga.desacralization.massacre import Casualty
from rules_core.saga.desacralization.rulings import MASSACRE_CAPS
from rules_core.words import counted, listed, possessive, wins


@dataclass(frozen=True, kw_only=True)
class DesacralizationSetup(Setup):
    scenario: ClassVar[str] = "saga/desacralization"
    player_counts: ClassVar[tuple[int, ...]] = (rules.PLAYERS,)

    first_player: int = 0
    """The position of Player 1."""

    def __post_init__(self) -> None:
        super().__post_init__()
        within(self.first_player, 0, rules.PLAYERS - 1, "The first player", "first_player")

    def start(self) -> "Desacralization":
        deeds = (Deeds(),) * rules.PLAYERS
        return Desacralization(setup=self, deeds=deeds, active=self.first_player)


@dataclass(frozen=True)
class Deeds:
    """What one player has done to the other."""

    markers_destroyed: frozenset[int] = frozenset()
    failed_attacks: int = 0
    casualties: Mapping[Casualty, int] = field(default_factory=dict)
    typed_total: int | None = None
    """Massacre points that the players counted themselves. They replace `casualties`."""

    @property
    def enemy_markers_left(self) -> int:
        return len(rules.MARKERS) - len(self.markers_destroyed)

    @property
    def is_counted(self) -> bool:
        return self.typed_total is not None or bool(self.casualties)


@dataclass(frozen=True, kw_only=True)
class Desacralization(Battle):
    """`round` is the turn, which each player takes in order."""

    setup: DesacralizationSetup
    deeds: tuple[Deeds, ...]
    active: int
    failed_this_turn: frozenset[int] = frozenset()
    awaiting_roll: bool = False

    def with_deeds(self, player: int, deeds: Deeds) -> Self:
        both = (deeds if each == player else self.deeds[each] for each in self.players)
        return replace(self, deeds=tuple(both))

    def charge_obstacle(self, player: int, marker: int) -> str:
        """Why the player cannot charge that enemy marker now, if they cannot."""
        if marker in self.deeds[player].markers_destroyed:
            whose = possessive(self.name(rules.opponent(player)))
            return f"{whose} marker {marker} is already destroyed."
        if self.awaiting_roll:
            return f"Turn {rules.TURNS} is over: roll for a last turn first."
        if self.round < rules.FIRST_TURN_TO_CHARGE_MARKERS:
            return f"Markers cannot be charged until turn {rules.FIRST_TURN_TO_CHARGE_MARKERS}."
        return "" if player == self.active else f"It is {possessive(self.name(self.active))} turn."

    def massacre(self, player: int) -> list[tuple[str, int]]:
        """Where the player's massacre points come from, and how many from each."""
        deeds = self.deeds[player]
        if deeds.typed_total is not None:
            return [("typed as a total", deeds.typed_total)]
        numbers = ((kind, deeds.casualties.get(kind, 0)) for kind in Casualty)
        return [(kind.counted(n), kind.points(n, self.rulings)) for kind, n in numbers if n]

    def massacre_points(self, player: int) -> int:
        return sum(points for _, points in self.massacre(player))

    def cap(self, player: int) -> int | None:
        """A number, UNLIMITED, or None while the store's table is blank there."""
        deeds = self.deeds[player]
        base = rules.base_cap(deeds.enemy_markers_left, self.rulings)
        return base if base is None or base == UNLIMITED else base + deeds.failed_attacks

    def cap_reason(self, player: int) -> str:
        deeds = self.deeds[player]
        markers = counted(deeds.enemy_markers_left, "enemy marker")
        return f"{markers} left, {counted(deeds.failed_attacks, 'failed attack')}"

    def derived_awards(self) -> Iterator[Award]:
        for player in self.players:
            cap = self.cap(player)
            if cap is None:
                continue
            for source, points in self.massacre(player):
                if points:
                    yield Award(player, points, rules.MASSACRE, note=source)
            if (excess := self.massacre_points(player) - cap) > 0:
                note = f"cap {cap}: {self.cap_reason(player)}"
                yield Award(player, -excess, rules.CAP, note=note)
            adjusted = self.total_earned(player, Currency.VP)
            yield from back_to_zero(player, adjusted + min(self.massacre_points(player), cap))

    def victory_points(self, player: int) -> int | None:
        return None if self.cap(player) is None else super().victory_points(player)

    def decide(self) -> Verdict | None:
        first, second = map(self.victory_points, self.players)
        if first is None or second is None:
            return None
        if self._awaits_a_count:
            return None
        score, lead = f"{max(first, second)} VP to {min(first, second)}", abs(first - second)
        if lead < rules.WINNING_LEAD:
            reason = f"A draw at {score}: a win needs a lead of {rules.WINNING_LEAD}."
            return Verdict.led_by(self.players, rules.PLAYERS, reason)
        winner = 0 if first > second else 1
        return Verdict.led_by([winner], rules.PLAYERS, f"{wins(self.name(winner))} by {score}.")

    @property
    def _awaits_a_count(self) -> bool:
        """Many players add up only afterwards, and a total yet to be typed is not a zero.
        It is one if they were counting casualties, or keeping score by hand."""
        counting = any(deeds.casualties and deeds.typed_total is None for deeds in self.deeds)
        return not (counting or self.earned or all(deeds.is_counted for deeds in self.deeds))

    def needed_tables(self) -> tuple[Table, ...]:
        return (MASSACRE_CAPS,)

    def caveat(self) -> str:
        blank = {self.deeds[p].enemy_markers_left for p in self.players if self.cap(p) is None}
        if blank:
            points = ", ".join(f"{self.name(p)} {self.massacre_points(p)}" for p in self.players)
            markers = "marker" if blank == {1} else "markers"
            return (
                f"Massacre points: {points}. There can be no winner without the cap for "
                f"{listed(sorted(blank, reverse=True))} enemy {markers} left."
            )
        uncounted = [self.name(p) for p in self.players if not self.deeds[p].is_counted]
        if self.finished and uncounted:
            return f"No massacre points have been entered for {listed(uncounted, 'or')}."
        return ""

    def figures(self, player: int) -> dict[str, object]:
        deeds, cap = self.deeds[player], self.cap(player)
        return {
            "massacre_points": self.massacre_points(player),
            "enemy_markers_left": deeds.enemy_markers_left,
            "failed_attacks": deeds.failed_attacks,
            "cap": NO_LIMIT if cap == UNLIMITED else cap,
        }

    def at_closing_time(self) -> Self:
        return replace(self, finished=True, awaiting_roll=False)
