"""The state of a battle, its winner and its campaign rewards."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rules_core.battle import Player, Setup
from rules_core.battle.awards import Award, Currency, Verdict
from rules_core.errors import require, within
from rules_core.necromunda.four_corners import rules
from rules_core.necromunda.gangs import HIGHEST_RATING
from rules_core.necromunda.relic_battle import Fighter, RelicBattle


@dataclass(frozen=True)
class Gang(Player):
    rating: int | None = None


@dataclass(frozen=True, kw_only=True)
class FourCornersSetup(Setup):
    scenario: ClassVar[str] = "necromunda/four-corners"
    player_counts: ClassVar[tuple[int, ...]] = rules.GANG_COUNTS

    players: tuple[Gang, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        rated = any(gang.rating is not None for gang in self.players)
        for position, gang in enumerate(self.players):
            field = f"rating-{position}"
            if gang.rating is None:
                require(
                    not rated, f"{gang.name} must have a rating too, to find the Underdog.", field
                )
            else:
                within(gang.rating, 0, HIGHEST_RATING, "A Crew Rating", field)

    def start(self) -> "FourCorners":
        return FourCorners(setup=self, relic_wounds=(rules.RELIC_WOUNDS,) * len(self.players))


@dataclass(frozen=True, order=True)
class Corner:
    """A fighter of gang `by` in the corner of gang `target`."""

    by: int
    target: int


@dataclass(frozen=True, kw_only=True)
class FourCorners(RelicBattle):
    currencies: ClassVar[tuple[Currency, ...]] = (Currency.VP, Currency.XP, Currency.REPUTATION)

    setup: FourCornersSetup
    wiped_out: frozenset[int] = frozenset()
    rounds_completed: int = 0
    corners_scored: frozenset[Corner] = frozenset()
    first_blood_drawn: bool = False
    leaders: frozenset[Fighter] = frozenset()
    there_throughout: frozenset[Fighter] = frozenset()
    """On the table at both the start and the finish."""

    # The rest describes the current round.
    under_way: bool = False
    began_in: frozenset[Corner] | None = None
    """None until the players say who began the round in an enemy corner."""
    corners_held: frozenset[Corner] = frozenset()
    corner_entries: frozenset[int] = frozenset()
    reinforcement_rolls: tuple[tuple[int, int], ...] = ()

    @property
    def remaining(self) -> tuple[int, ...]:
        gone = self.bottled_out | self.wiped_out
        return tuple(gang for gang in self.players if gang not in gone)

    @property
    def underdogs(self) -> tuple[int, ...]:
        return rules.underdogs([gang.rating for gang in self.setup.players], self.rulings)

    def enemies_of(self, gang: int) -> tuple[int, ...]:
        return tuple(enemy for enemy in self.players if enemy != gang)

    @property
    def corners_in_play(self) -> list[Corner]:
        """Those worth asking about now. The switch is left out of it, so that the log can show
        what its other reading would have paid."""
        settled = self.corners_scored | self.corners_held
        corners = (Corner(by, target) for by in self.remaining for target in self.enemies_of(by))
        return [corner for corner in corners if corner not in settled]

    def require_present(self, gang: int, field: str = "by") -> None:
        self.require_player(gang, field)
        require(gang not in self.bottled_out, f"{self.name(gang)} already Bottled Out.", field)
        require(gang not in self.wiped_out, f"{self.name(gang)} cannot act: Wiped Out.", field)

    def require_enemies(self, by: int, target: int) -> None:
        """The target may have left: its relic and corner stay on the table."""
        self.require_present(by)
        self.require_player(target, "target")
        require(by != target, "A gang scores only against its enemies.", "target")

    def points(self, gang: int) -> int:
        """VP, all of which are earned as they happen."""
        return self.total_earned(gang, Currency.VP)

    def decide(self) -> Verdict:
        points = [self.points(gang) for gang in self.players]
        if not any(points):
            return Verdict.led_by((), len(points), "Nobody has any VP, so every gang loses.")
        return Verdict.most_points(self.names, points)

    def earns_winners_xp(self, gang: int) -> bool:
        won = self.verdict is not None and self.verdict.winner == gang
        return won and self.rounds_completed >= rules.WINNERS_XP_FROM_ROUND

    def derived_awards(self) -> Iterator[Award]:
        if self.finished:
            for gang in self.players:
                yield from self._reputation(gang)
            for fighter in self.fighters:
                yield from self._closing_experience(fighter)

    def caveat(self) -> str:
        if self.finished and self.setup.players[0].rating is None:
            return "No Crew Ratings were given, so Reputation leaves out the Underdog's +1."
        return ""

    def figures(self, player: int) -> dict[str, object]:
        return {"relic_wounds": self.relic_wounds[player], "underdog": player in self.underdogs}

    def _reputation(self, gang: int) -> Iterator[Award]:
        """From the score after any Truce penalty."""
        for amount, rule in (
            (len(self.players) - 1, rules.OPPONENTS_FACED),
            (self.points(gang) // rules.VP_PER_REPUTATION, rules.VICTORY_POINTS),
            (1 if gang in self.underdogs else 0, rules.UNDERDOG),
            (-1 if self.relic_wounds[gang] == 0 else 0, rules.RELIC_LOST),
        ):
            if amount:
                yield Award(gang, amount, rule, Currency.REPUTATION)

    def _closing_experience(self, fighter: Fighter) -> Iterator[Award]:
        winner = self.earns_winners_xp(fighter.gang)
        survived = fighter in self.there_throughout and fighter.gang in self.remaining
        for earned, rule in (
            (True, rules.TOOK_PART),
            (winner and survived, rules.SURVIVOR),
            (winner and fighter in self.leaders, rules.WINNING_LEADER),
        ):
            if earned:
                yield Award(fighter.gang, 1, rule, Currency.XP, fighter=fighter.name)
