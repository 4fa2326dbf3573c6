"""How rounds and turns pass, and how long a battle lasts."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Any, ClassVar

from rules_core.battle.events import BattleEvent
from rules_core.battle.questions import Roll
from rules_core.battle.state import B, Battle, Stage
from rules_core.parts import tracks
from rules_core.parts.tracks import Span, Track
from rules_core.tabletop.dice import D6

Ending = Callable[[Any], Any]
"""Looks at a battle as a round ends, and gives it back, perhaps stopped or won."""

TURNS_TAKEN = Track("turns taken", 0, Span.ROUND)
TURNS_PLAYED = Track("turns played", 0, Span.ROUND)
"""Without those skipped because the player has left."""


@dataclass(frozen=True)
class Rounds:
    """`word` is what the game calls one. After `most`, each D6 of `one_more_on` gives another."""

    word: str = "round"
    _: KW_ONLY
    most: int | None = None
    one_more_on: tuple[int, ...] = ()
    keeps_rolling: bool = False
    """Whether the last of those rolls is made after every further round."""
    take_turns: bool = False
    """Whether a round is one turn for each player."""
    final_count: bool = False
    """Whether something is counted between the end of play and the result."""
    endings: tuple[Ending, ...] = ()
    """Tried in order as each round ends, before the count of rounds is."""

    def roll_needed(self, battle: Battle) -> int | None:
        """For one more round after this one, once the usual ones are over."""
        further = battle.round - (self.most or 0)
        rolls = self.one_more_on[further:] or self.one_more_on[-1:] * self.keeps_rolling
        return rolls[0] if rolls else None

    def title(self, battle: Battle) -> str:
        """Where a battle that is under way stands."""
        if battle.stage is Stage.ROLLING:
            return f"Roll for one more {self.word}"
        if battle.stage is Stage.COUNTING:
            return "Final count"
        name = f"{self.word.capitalize()} {battle.round}"
        if self.take_turns:
            return f"{name}: {battle.name(battle.active)}"
        if battle.is_extra_round:
            return f"Extra {self.word}"
        return f"{name} of {self.most}" if self.most and battle.round <= self.most else name


def round_ended(battle: B) -> B:
    """The one way in which any round ends."""
    rounds = battle.scenario.rounds
    battle = battle.but(rounds_completed=battle.round)
    battle = battle.told(f"{rounds.word.capitalize()} {battle.round} ended")
    for ending in rounds.endings:
        battle = ending(battle)
        if battle.stage is not Stage.PLAYING:
            return battle
    if battle.is_extra_round:
        return battle.stopped()
    if rounds.most and battle.round >= rounds.most and battle.extra_round is None:
        return battle.but(stage=Stage.ROLLING) if rounds.roll_needed(battle) else battle.stopped()
    return _next_round(battle)


def _next_round(battle: B) -> B:
    return tracks.after(battle, Span.ROUND).but(
        round=battle.round + 1, round_began_at=battle.events_played + 1, stage=Stage.PLAYING
    )


@dataclass(frozen=True)
class TurnEnded(BattleEvent[Battle]):
    """One player's turn, so five turns for two players have ten of these."""

    type: ClassVar[str] = "turn-ended"

    def apply(self, battle: Battle) -> Battle:
        return turn_ended(battle)


def turn_ended(battle: B) -> B:
    word = battle.scenario.rounds.word
    what = word if word == "turn" else f"their turn in {word}"
    line = f"{battle.name(battle.active)} ended {what} {battle.round}"
    battle = TURNS_PLAYED.add(tracks.after(battle, Span.TURN))
    return _past_absentees(_turn_passed(battle)).told(line)


def is_last_turn(battle: Battle) -> bool:
    """Whether the round ends with this turn."""
    count = len(battle.players)
    later = range(battle.active + 1, battle.active + count - TURNS_TAKEN.of(battle))
    return all(battle.absence(player % count) for player in later)


def _turn_passed(battle: B) -> B:
    battle = TURNS_TAKEN.add(battle).but(active=(battle.active + 1) % len(battle.players))
    return round_ended(battle) if TURNS_TAKEN.of(battle) == len(battle.players) else battle


def _past_absentees(battle: B) -> B:
    """A player who has left takes no more turns."""
    while battle.stage is Stage.PLAYING and battle.remaining and battle.absence(battle.active):
        battle = _turn_passed(battle)
    return battle


@dataclass(frozen=True)
class LastTurnRolled(BattleEvent[Battle]):
    type: ClassVar[str] = "last-turn-rolled"
    stages: ClassVar[tuple[Stage, ...]] = (Stage.ROLLING,)

    roll: Annotated[int, Roll("Roll", D6)]

    def apply(self, battle: Battle) -> Battle:
        rounds = battle.scenario.rounds
        battle = battle.told(f"Rolled {self.roll}")
        if self.roll >= (rounds.roll_needed(battle) or 0):
            battle = _next_round(battle).remarking(f"one more {rounds.word}")
            return _past_absentees(battle) if rounds.take_turns else battle
        return battle.stopped().remarking("the game ends")
