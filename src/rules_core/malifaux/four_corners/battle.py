"""The state of a game: who holds which Scheme, who goes first, and the Strategy ladder."""

from dataclasses import dataclass
from typing import ClassVar

from rules_core.battle import Battle, Player, Setup
from rules_core.errors import require
from rules_core.malifaux.four_corners import rules
from rules_core.malifaux.four_corners.rules import Scheme
from rules_core.malifaux.four_corners.rulings import END_OF_TURN_SCHEMES, INITIATIVE_ORDER
from rules_core.words import listed


@dataclass(frozen=True)
class Crew(Player):
    scheme: int
    """The number of the Scheme chosen at set-up."""


@dataclass(frozen=True, kw_only=True)
class FourCornersSetup(Setup):
    scenario: ClassVar[str] = "malifaux/four-corners"
    player_counts: ClassVar[tuple[int, ...]] = rules.PLAYER_COUNTS

    players: tuple[Crew, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        holders: dict[int, Crew] = {}
        for position, crew in enumerate(self.players):
            field = f"scheme-{position}"
            scheme = rules.scheme(crew.scheme, field)
            holder = holders.setdefault(crew.scheme, crew)
            require(holder is crew, f"{holder.name} already chose {scheme}.", field)

    def start(self) -> "FourCorners":
        held = tuple(crew.scheme for crew in self.players)
        return FourCorners(
            setup=self,
            held=held,
            initiative=rules.lowest_first(held),
            strategy_points=(0,) * len(held),
            quarters=(0,) * len(held),
        )


@dataclass(frozen=True, kw_only=True)
class FourCorners(Battle):
    """`round` is the turn."""

    setup: FourCornersSetup
    held: tuple[int, ...]
    initiative: tuple[int, ...]
    strategy_points: tuple[int, ...]
    quarters: tuple[int, ...]
    """As counted when the last turn ended."""
    met_at_end_of_turn: tuple[tuple[int, int], ...] = ()
    """Each player and end-of-turn Scheme recorded this turn."""

    @property
    def pool(self) -> tuple[Scheme, ...]:
        return rules.pool(self.held)

    @property
    def next_initiative(self) -> tuple[int, ...]:
        """Next turn's order, if nobody swaps again."""
        if self.rulings.is_switched(INITIATIVE_ORDER):
            return self.initiative
        return rules.lowest_first(self.held)

    def scheme_of(self, player: int) -> Scheme:
        return rules.scheme(self.held[player])

    def scheme_points(self, player: int) -> int:
        paying = {scheme.name for scheme in rules.SCHEMES}
        return sum(a.amount for a in self.earned if a.player == player and a.rule.name in paying)

    def quarters_needed(self, player: int) -> int:
        return rules.quarters_needed(self.strategy_points[player])

    def end_of_turn_schemes(self, player: int) -> tuple[int, ...]:
        """Those that the player has met this turn."""
        return tuple(scheme for by, scheme in self.met_at_end_of_turn if by == player)

    def scheme_obstacle(self, player: int) -> str:
        """Why the player cannot score the Scheme they hold, if they cannot."""
        scheme, met = self.scheme_of(player), self.end_of_turn_schemes(player)
        if scheme.at_end_of_turn and met and not self.rulings.is_switched(END_OF_TURN_SCHEMES):
            return f"{self.name(player)} already scored an end-of-turn Scheme this turn."
        if met and scheme in rules.SCORED_IN_AN_ACTIVATION:
            return f"{scheme.name} needs an Activation, and this turn's are over."
        if scheme.number in met:
            return f"{self.name(player)} already scored {scheme.name} this turn."
        return ""

    def order_obstacle(self, player: int) -> str:
        """Why it is too late for the player's end-of-turn swap, if it is.

        Saved games are not held to this, since earlier releases let the slip through.
        """
        later = self.initiative[self.initiative.index(player) + 1 :]
        swapped = [self.name(each) for each in later if self.end_of_turn_schemes(each)]
        if not swapped or not self.scheme_of(player).at_end_of_turn:
            return ""
        return (
            f"End-of-turn swaps go in initiative order: {self.name(player)} before "
            f"{listed(swapped)}. Undo back to there to score this first."
        )

    def figures(self, player: int) -> dict[str, object]:
        return {
            "scheme": self.held[player],
            "strategy_vp": self.strategy_points[player],
            "scheme_vp": self.scheme_points(player),
        }
