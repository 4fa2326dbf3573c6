"""What every event in a battle has in common."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic

from rules_core.battle import questions
from rules_core.battle.questions import Who
from rules_core.battle.setup import Setup
from rules_core.battle.state import B, Battle, Stage
from rules_core.errors import InputError, ReplayError, RuleError
from rules_core.log import Event
from rules_core.parts.limits import Limit

Events = Sequence[Event[Any]]
Actor = Annotated[int, Who("Who")]
"""A player who is still in the battle."""
Anyone = Annotated[int, Who("Who", present=False, default=0)]

ANY_TIME = tuple(Stage)
AFTERWARDS = (Stage.OVER,)
_TOO_LATE = {
    Stage.ROLLING: "First roll to see whether play goes on.",
    Stage.COUNTING: "Play has stopped: only the count is left.",
    Stage.OVER: "The battle is over.",
}
_TOO_SOON = {
    Stage.ROLLING: "That die is rolled once, when the last usual turn has ended.",
    Stage.COUNTING: "The count comes when play stops, or when time is called.",
    Stage.OVER: "That is counted once the battle is over.",
}


@dataclass(frozen=True)
class BattleEvent(Event[B], Generic[B]):
    """`apply` gets a battle in which the event's stage, questions and limit have been checked.

    It says what happened with `told`, to which the parts that it uses add their own remarks.
    """

    stages: ClassVar[tuple[Stage, ...]] = (Stage.PLAYING,)
    limit: ClassVar[Limit | None] = None
    """Counted for the player in the field `by`."""
    repeat: ClassVar[str] = "That has already been recorded."
    """The refusal once the limit is reached."""

    @property
    def subject(self) -> Hashable:
        """What the limit is counted for besides the player, such as a marker."""
        return None

    @classmethod
    def is_spent(cls, battle: Battle, player: int = 0, subject: Hashable = None) -> bool:
        return cls.limit is not None and cls.limit.is_reached(battle, cls.type, player, subject)

    def played(self, battle: B, /) -> B:
        if battle.stage not in self.stages:
            raise RuleError(_TOO_LATE.get(battle.stage) or _TOO_SOON[self.stages[0]])
        questions.check(self, battle)
        battle = battle.but(headline="", remarks=())
        if self.limit:
            by = getattr(self, "by", 0)
            if self.is_spent(battle, by, self.subject):
                raise RuleError(self.repeat)
            battle = self.limit.used(battle, self.type, by, self.subject)
        return self.apply(battle).but(events_played=battle.events_played + 1)

    def describe(self, before: B, after: B, /) -> str:
        return f"{after.headline}: {'; '.join(after.remarks)}" if after.remarks else after.headline

    def under_other_reading(self, battle: B, /) -> B:
        """What this event comes to when flipping a switch has made it illegal: nothing."""
        return battle


def replay(setup: Setup, events: Iterable[Event[Any]]) -> Battle:
    """Fold events into a state. Raises ReplayError at the first illegal one."""
    battle = setup.start()
    for number, event in enumerate(events, 1):
        try:
            battle = battle.play(event)
        except InputError as error:
            raise ReplayError(number, event.type, str(error)) from error
    return battle
