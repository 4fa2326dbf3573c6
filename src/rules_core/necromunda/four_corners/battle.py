"""The state of a battle, its winner and its campaign rewards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from rules_core.battle import Player, Setup
from rules_core.battle.awards import VP, Award, Verdict
from rules_core.battle.questions import Count
from rules_core.errors import require
from rules_core.necromunda.four_corners import rules
from rules_core.necromunda.gangs import HIGHEST_RATING
from rules_core.necromunda.relic_battle import FIGHTERS, RelicBattle
from rules_core.parts.tracks import Span, Track
from rules_core.words import listed


@dataclass(frozen=True)
class RatedGang(Player):
    rating: Annotated[int | None, Count("Crew Rating", 0, HIGHEST_RATING, optional=True)] = None


Gang = RatedGang
"""Its public name."""


@dataclass(frozen=True, kw_only=True)
class FourCornersSetup(Setup):
    scenario: ClassVar[str] = "necromunda/four-corners"

    players: tuple[RatedGang, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        rated = any(gang.rating is not None for gang in self.players)
        for position, gang in enumerate(self.players):
            unrated = f"{gang.name} must have a rating too, to find the Underdog."
            require(gang.rating is not None or not rated, unrated, f"rating-{position}")

    @property
    def underdogs(self) -> tuple[int, ...]:
        return rules.underdogs([gang.rating for gang in self.players], self.rulings)


@dataclass(frozen=True, order=True)
class Corner:
    """A fighter of gang `by` in the corner of gang `target`."""

    by: int
    target: int


UNDER_WAY = Track("under way", False, Span.ROUND)
BEGAN_IN = Track[tuple[Corner, ...] | None]("began in", None, Span.ROUND)
"""None until the players say who began the round in an enemy corner."""
HELD = Track[tuple[Corner, ...]]("corners held", (), Span.ROUND)
ARRIVALS = Track[tuple[str, ...]]("news of reinforcements", (), Span.ROUND)
LEADER = Track("Leader's name", "")
THERE_THROUGHOUT = Track("on the table at the start and the finish", False)
"""By gang and fighter."""


@dataclass(frozen=True, kw_only=True)
class FourCorners(RelicBattle):
    relic: ClassVar[Track[int]] = Track("relic", rules.RELIC_WOUNDS)

    setup: FourCornersSetup

    def enemies_of(self, gang: int) -> tuple[int, ...]:
        return tuple(enemy for enemy in self.players if enemy != gang)

    def how_it_began(self) -> str:
        where = listed(map(self.where, BEGAN_IN.of(self) or ())) or "nobody in an enemy corner"
        return f"Round {self.round} began with {where}"

    def where(self, corner: Corner) -> str:
        return f"{self.name(corner.by)} in {self.whose(corner.target)} corner"

    @property
    def corners_in_play(self) -> list[Corner]:
        """Those worth asking about now. The switch is left out of it, so that the log can show
        what its other reading would have paid."""
        return [
            Corner(by, target)
            for by in self.remaining
            for target in self.enemies_of(by)
            if self.may_score(by, rules.CORNER_HELD, target)
            and Corner(by, target) not in HELD.of(self)
        ]

    def earns_winners_xp(self, gang: int) -> bool:
        won = self.verdict is not None and self.verdict.winner == gang
        return won and self.rounds_completed >= rules.WINNERS_XP_FROM_ROUND

    def victory_points(self, player: int) -> int:
        """All are earned as they happen, and the rewards depend on them."""
        return self.total_earned(player, VP)

    def derived_awards(self) -> Iterator[Award]:
        for gang in self.players if self.finished else ():
            yield from rules.OPPONENTS_FACED.awards(gang, len(self.players) - 1)
            pairs = self.victory_points(gang) // rules.VP_PER_REPUTATION
            yield from rules.VICTORY_POINTS.awards(gang, pairs)
            yield from rules.UNDERDOG.awards(gang, gang in self.setup.underdogs)
            yield from rules.RELIC_LOST.awards(gang, self.relic.of(self, gang) == 0)
            for fighter in FIGHTERS.of(self, gang):
                yield from self._closing_experience(gang, fighter)

    def _closing_experience(self, gang: int, fighter: str) -> Iterator[Award]:
        yield from rules.TOOK_PART.awards(gang, fighter=fighter)
        if self.earns_winners_xp(gang):
            if THERE_THROUGHOUT.of(self, gang, fighter) and gang in self.remaining:
                yield from rules.SURVIVOR.awards(gang, fighter=fighter)
            if LEADER.of(self, gang) == fighter:
                yield from rules.WINNING_LEADER.awards(gang, fighter=fighter)

    def notes(self, player: int) -> list[str]:
        return [*super().notes(player), "Underdog" * (player in self.setup.underdogs)]

    def caveat(self) -> str:
        if self.finished and self.setup.players[0].rating is None:
            return "No Crew Ratings were given, so Reputation leaves out the Underdog's +1."
        return ""

    def figures(self, player: int) -> dict[str, object]:
        return {
            "relic_wounds": self.relic.of(self, player),
            "underdog": player in self.setup.underdogs,
        }


def winner(battle: FourCorners) -> Verdict:
    return by_vp(battle.names, [battle.victory_points(gang) for gang in battle.players])


def by_vp(names: Sequence[str], points: Sequence[int]) -> Verdict:
    if not any(points):
        return Verdict.led_by((), len(names), "Nobody has any VP, so every gang loses.")
    return Verdict.most_points(names, points)
