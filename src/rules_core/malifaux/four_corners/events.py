"""What can happen in a game."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.battle import BattleEvent
from rules_core.errors import RuleError, require, within
from rules_core.malifaux.four_corners import rules
from rules_core.malifaux.four_corners.battle import FourCorners
from rules_core.malifaux.four_corners.rules import Scheme
from rules_core.malifaux.four_corners.rulings import END_OF_TURN_SCHEMES
from rules_core.words import counted, listed, possessive


def _having_met(battle: FourCorners, player: int, scheme: Scheme) -> FourCorners:
    if not scheme.at_end_of_turn:
        return battle
    return replace(battle, met_at_end_of_turn=(*battle.met_at_end_of_turn, (player, scheme.number)))


@dataclass(frozen=True)
class SchemeScored(BattleEvent[FourCorners]):
    """The player scores the Scheme they hold, and must take Scheme `next` from the pool."""

    type: ClassVar[str] = "scheme-scored"

    by: int
    next: int
    killed: bool = False

    def apply(self, battle: FourCorners) -> FourCorners:
        battle.require_player(self.by)
        name, scored = battle.name(self.by), battle.scheme_of(self.by)
        obstacle = battle.scheme_obstacle(self.by)
        require(not obstacle, obstacle)
        require(
            not self.killed or scored is rules.ASSASSINATE,
            f"Only Assassinate pays more for a killed Leader, "
            f"and {possessive(name)} Scheme is {scored}.",
            "killed",
        )
        taken = rules.scheme(self.next, "next")
        if taken not in battle.pool:
            holder = battle.held.index(self.next)
            why = "was just scored" if holder == self.by else f"is held by {battle.name(holder)}"
            raise RuleError(f"{taken} {why}. Choose {listed(battle.pool, 'or')}.", "next")
        points = rules.VP_FOR_A_KILLED_LEADER if self.killed else 1
        note = f"turn {battle.round}" + (", Leader killed" if self.killed else "")
        battle = _having_met(battle, self.by, scored).award(self.by, points, scored.rule, note=note)
        return self._swapped(battle)

    def under_other_reading(self, battle: FourCorners) -> FourCorners:
        """The point goes but the swap stays, so that the player's later Schemes still count."""
        return self._swapped(battle)

    def _swapped(self, battle: FourCorners) -> FourCorners:
        held = list(battle.held)
        held[self.by] = self.next
        return replace(battle, held=tuple(held))

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        deed = before.scheme_of(self.by).name + (" by killing a Leader" if self.killed else "")
        return f"{before.name(self.by)} scored {deed}, and took {after.scheme_of(self.by)}"


@dataclass(frozen=True)
class SchemeAlsoMet(BattleEvent[FourCorners]):
    """A further end-of-turn Scheme, worth nothing where a player scores only one a turn.

    It is recorded so that the result can say whether the other reading would have mattered.
    """

    type: ClassVar[str] = "scheme-also-met"

    by: int
    scheme: int

    @staticmethod
    def choices(battle: FourCorners, player: int) -> tuple[Scheme, ...]:
        """What the player could have gone on to score under the other reading."""
        met = battle.end_of_turn_schemes(player)
        if not met or battle.rulings.is_switched(END_OF_TURN_SCHEMES):
            return ()
        in_reach = (battle.scheme_of(player), *battle.pool)
        return tuple(each for each in in_reach if each.at_end_of_turn and each.number not in met)

    def apply(self, battle: FourCorners) -> FourCorners:
        battle.require_player(self.by)
        scheme = rules.scheme(self.scheme)
        require(
            scheme in self.choices(battle, self.by),
            f"{scheme} is not a further end-of-turn Scheme that "
            f"{battle.name(self.by)} may not score this turn.",
            "scheme",
        )
        return _having_met(battle, self.by, scheme)

    def under_other_reading(self, battle: FourCorners) -> FourCorners:
        return battle.award(self.by, 1, rules.scheme(self.scheme).rule)

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        name = rules.scheme(self.scheme).name
        return f"{before.name(self.by)} also met {name} (no VP: one end-of-turn Scheme a turn)"


@dataclass(frozen=True)
class TurnEnded(BattleEvent[FourCorners]):
    """For each player, how many quarters have one of their scheme markers wholly inside."""

    type: ClassVar[str] = "turn-ended"

    quarters: tuple[int, ...]

    def apply(self, battle: FourCorners) -> FourCorners:
        players = len(battle.players)
        require(
            len(self.quarters) == players,
            f"A turn ends with {players} counts of quarters, one a player, "
            f"not {len(self.quarters)}.",
            "quarters",
        )
        points = list(battle.strategy_points)
        for player, quarters in enumerate(self.quarters):
            what = f"{possessive(battle.name(player))} quarters"
            within(quarters, 0, rules.QUARTERS, what, f"quarters-{player}")
            if quarters >= battle.quarters_needed(player):
                points[player] += 1
                note = f"turn {battle.round}, {counted(quarters, 'quarter')}"
                battle = battle.award(player, 1, rules.STRATEGY, note=note)
        battle = replace(
            battle, strategy_points=tuple(points), quarters=self.quarters, met_at_end_of_turn=()
        )
        if battle.round == rules.TURNS:
            return replace(battle, finished=True)
        return replace(battle, round=battle.round + 1, initiative=battle.next_initiative)

    def describe(self, before: FourCorners, after: FourCorners) -> str:
        counts = (f"{before.name(player)} {count}" for player, count in enumerate(self.quarters))
        return f"Turn {before.round} ended. Quarters: {', '.join(counts)}"
