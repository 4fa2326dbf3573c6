"""The state of a game: who holds which Scheme, who goes first, and the Strategy ladder."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from rules_core.battle import Battle, Player, Setup
from rules_core.battle.questions import OneOf
from rules_core.errors import require
from rules_core.malifaux.four_corners import rules
from rules_core.malifaux.four_corners.rules import SCHEMES, Scheme
from rules_core.malifaux.four_corners.rulings import INITIATIVE_ORDER
from rules_core.parts.tracks import Track

SchemeNumber = Annotated[
    int,
    OneOf(
        "Scheme",
        tuple((s.number, str(s)) for s in SCHEMES),
        notes=tuple(s.rule.text for s in SCHEMES),
    ),
]

HELD = Track("Scheme held", 0)


@dataclass(frozen=True)
class Crew(Player):
    scheme: SchemeNumber
    """The number of the Scheme chosen at set-up."""


@dataclass(frozen=True, kw_only=True)
class FourCornersSetup(Setup):
    scenario: ClassVar[str] = "malifaux/four-corners"

    players: tuple[Crew, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        holders: dict[int, Crew] = {}
        for position, crew in enumerate(self.players):
            holder = holders.setdefault(crew.scheme, crew)
            taken = f"{holder.name} already chose {rules.scheme(crew.scheme)}."
            require(holder is crew, taken, f"scheme-{position}")


@dataclass(frozen=True, kw_only=True)
class FourCorners(Battle):
    """`round` is the turn."""

    setup: FourCornersSetup
    initiative: tuple[int, ...] = ()
    quarters: tuple[int, ...] = ()
    """As counted when the last turn ended."""

    def begun(self) -> Self:
        battle = self
        for player, crew in enumerate(self.setup.players):
            battle = HELD.set(battle, player, to=crew.scheme)
        order = rules.lowest_first(battle.held)
        return battle.but(initiative=order, quarters=(0,) * len(order))

    @property
    def held(self) -> tuple[int, ...]:
        return HELD.each(self)

    @property
    def pool(self) -> tuple[Scheme, ...]:
        return rules.pool(self.held)

    @property
    def next_initiative(self) -> tuple[int, ...]:
        """Next turn's order, if nobody swaps again."""
        keeps_order = self.rulings.is_switched(INITIATIVE_ORDER)
        return self.initiative if keeps_order else rules.lowest_first(self.held)

    def scheme_of(self, player: int) -> Scheme:
        return rules.scheme(HELD.of(self, player))

    def quarters_needed(self, player: int) -> int:
        return rules.quarters_needed(self.scored(player, rules.STRATEGY))

    def notes(self, player: int) -> list[str]:
        return [] if self.finished else [self.scheme_of(player).name]

    def figures(self, player: int) -> dict[str, object]:
        return {
            "scheme": HELD.of(self, player),
            "strategy_vp": self.scored(player, rules.STRATEGY),
            "scheme_vp": self.scored(player, *(scheme.rule for scheme in SCHEMES)),
        }
