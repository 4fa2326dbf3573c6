"""What can happen in a game."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from rules_core.battle.events import Actor, BattleEvent
from rules_core.battle.questions import Each, OneOf
from rules_core.errors import RuleError, require
from rules_core.malifaux.four_corners import rules
from rules_core.malifaux.four_corners.battle import HELD, FourCorners, SchemeNumber
from rules_core.malifaux.four_corners.rules import Scheme
from rules_core.malifaux.four_corners.rulings import END_OF_TURN_SCHEMES
from rules_core.parts.limits import ONCE_A_ROUND
from rules_core.parts.rounds import round_ended
from rules_core.words import counted, in_turn, listed

_END_OF_TURN = "end-of-turn Scheme"
_QUARTERS = OneOf("Quarters", tuple((n, str(n)) for n in range(rules.QUARTERS + 1)))


def met_this_turn(battle: FourCorners, player: int) -> list[object]:
    """The end-of-turn Schemes that the player has met."""
    return ONCE_A_ROUND.subjects(battle, _END_OF_TURN, player)


def obstacle(battle: FourCorners, player: int) -> str:
    """Why the player cannot score the Scheme they hold, if they cannot."""
    scheme, met = battle.scheme_of(player), met_this_turn(battle, player)
    if met and scheme.at_end_of_turn and not battle.rulings.is_switched(END_OF_TURN_SCHEMES):
        return f"{battle.name(player)} already scored an end-of-turn Scheme this turn."
    if met and scheme in rules.SCORED_IN_AN_ACTIVATION:
        return f"{scheme.name} needs an Activation, and this turn's are over."
    return f"{battle.name(player)} already scored {scheme.name} this turn." * (scheme in met)


@dataclass(frozen=True)
class SchemeScored(BattleEvent[FourCorners]):
    """The player scores the Scheme they hold, and must take Scheme `next` from the pool."""

    type: ClassVar[str] = "scheme-scored"

    by: Actor
    next: SchemeNumber
    killed: bool = False

    def apply(self, battle: FourCorners) -> FourCorners:
        scored, taken = battle.scheme_of(self.by), rules.scheme(self.next)
        if barred := obstacle(battle, self.by):
            raise RuleError(barred)
        no_kill = f"Only Assassinate pays more for a killed Leader, and not {scored}."
        require(scored is rules.ASSASSINATE or not self.killed, no_kill, "killed")
        if taken not in battle.pool:
            holder = battle.held.index(self.next)
            why = "was just scored" if holder == self.by else f"is held by {battle.name(holder)}"
            raise RuleError(f"{taken} {why}. Choose {listed(battle.pool, 'or')}.", "next")
        if scored.at_end_of_turn:
            battle = ONCE_A_ROUND.used(battle, _END_OF_TURN, self.by, scored)
        times = rules.VP_FOR_A_KILLED_LEADER if self.killed else 1
        note = f"turn {battle.round}" + ", Leader killed" * self.killed
        battle = HELD.set(
            battle.score(self.by, scored.rule, times, note=note), self.by, to=self.next
        )
        deed = scored.name + " by killing a Leader" * self.killed
        return battle.told(f"{battle.name(self.by)} scored {deed}, and took {taken}")

    def under_other_reading(self, battle: FourCorners) -> FourCorners:
        """The point goes but the swap stays, so that the player's later Schemes still count."""
        return HELD.set(battle, self.by, to=self.next)


@dataclass(frozen=True)
class SchemeAlsoMet(BattleEvent[FourCorners]):
    """A further end-of-turn Scheme, worth nothing where a player scores only one a turn.

    It is recorded so that the result can say whether the other reading would have mattered.
    """

    type: ClassVar[str] = "scheme-also-met"

    by: Actor
    scheme: SchemeNumber

    @staticmethod
    def choices(battle: FourCorners, player: int) -> tuple[Scheme, ...]:
        """What the player could have gone on to score under the other reading."""
        met = met_this_turn(battle, player)
        if not met or battle.rulings.is_switched(END_OF_TURN_SCHEMES):
            return ()
        in_reach = (battle.scheme_of(player), *battle.pool)
        return tuple(each for each in in_reach if each.at_end_of_turn and each not in met)

    def apply(self, battle: FourCorners) -> FourCorners:
        scheme, name = rules.scheme(self.scheme), battle.name(self.by)
        wrong = f"{scheme} is not a further end-of-turn Scheme that {name} may not score this turn."
        require(scheme in self.choices(battle, self.by), wrong, "scheme")
        battle = ONCE_A_ROUND.used(battle, _END_OF_TURN, self.by, scheme)
        return battle.told(f"{name} also met {scheme.name} (no VP: one end-of-turn Scheme a turn)")

    def under_other_reading(self, battle: FourCorners) -> FourCorners:
        return battle.score(self.by, rules.scheme(self.scheme).rule)


@dataclass(frozen=True)
class TurnEnded(BattleEvent[FourCorners]):
    """For each player, how many quarters have one of their scheme markers wholly inside."""

    type: ClassVar[str] = "turn-ended"

    quarters: Annotated[tuple[int, ...], Each("{'s} quarters", _QUARTERS)]

    def apply(self, battle: FourCorners) -> FourCorners:
        for player, quarters in enumerate(self.quarters):
            if quarters >= battle.quarters_needed(player):
                note = f"turn {battle.round}, {counted(quarters, 'quarter')}"
                battle = battle.score(player, rules.STRATEGY, note=note)
        counts = in_turn(f"{battle.name(player)} {n}" for player, n in enumerate(self.quarters))
        battle = battle.but(quarters=self.quarters, initiative=battle.next_initiative)
        return round_ended(battle.remarking(f"quarters {counts}"))
