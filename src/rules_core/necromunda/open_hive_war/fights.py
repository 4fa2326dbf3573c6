"""Objectives with no markers, which are won by ground, by blood or by lasting."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from rules_core.battle.events import BattleEvent
from rules_core.battle.moves import Asked, Item, Tap
from rules_core.errors import RuleError, require, within
from rules_core.necromunda.open_hive_war.objective import MET_BY, Objective, won
from rules_core.necromunda.open_hive_war.rules import Reward
from rules_core.necromunda.open_hive_war.rulings import LAST_GANG_CREDITS
from rules_core.parts.tracks import Track
from rules_core.rulings import Rulings
from rules_core.words import counted

if TYPE_CHECKING:
    from rules_core.necromunda.open_hive_war.battle import HiveWar
    from rules_core.necromunda.open_hive_war.events import RoundEnded

FIGHTERS_TO_ESCAPE = 3
SURVIVAL_ROUND = 9
LAST_LESSON_ROUND = 6
FIRST_GROUND_ROUND = 3
"""When Turf War and Killbox can first be won."""

CASUALTIES = Track("casualties", 0)
"""Of the one gang whose losses the Objective counts."""


def casualties_for_a_lesson(defending_crew: int) -> int:
    return math.ceil(defending_crew / 2)


def _losses_question(battle: "HiveWar", gang: int, down: str) -> Asked:
    label, so_far = f"{battle.whose(gang)} losses", CASUALTIES.of(battle)
    return Asked(label=label, most=battle.crew(gang), default=so_far, hint=f"{down}, in all")


def _with_losses(battle: "HiveWar", gang: int, casualties: int | None) -> "HiveWar":
    if casualties is None or casualties == CASUALTIES.of(battle):
        return battle
    within(casualties, 0, battle.crew(gang), "Casualties", "casualties")
    news = f"{battle.name(gang)} had {casualties} of {battle.crew(gang)} down"
    return CASUALTIES.set(battle, to=casualties).remarking(news)


class LastGangStanding(Objective):
    def ways_to_win(self, rulings: Rulings) -> str:
        return self.to_win

    def reward_under(self, rulings: Rulings) -> Reward:
        is_stingy = rulings.is_switched(LAST_GANG_CREDITS)
        return replace(self.reward, credit_dice=0) if is_stingy else self.reward


class SurvivalOfTheMeanest(Objective):
    def figure(self, battle: "HiveWar", gang: int) -> tuple[str, str]:
        lasted = str(battle.rounds_completed), f"of {SURVIVAL_ROUND} rounds"
        return lasted if gang == battle.defender else super().figure(battle, gang)

    def decided(self, battle: "HiveWar") -> "HiveWar":
        lasted = battle.round >= SURVIVAL_ROUND and battle.defender in battle.remaining
        return self.achieved(battle, battle.defender, "still on the table") if lasted else battle


class ALessonInPain(Objective):
    uses = ("casualties",)

    def is_out_of_reach(self, battle: "HiveWar") -> bool:
        return battle.round > LAST_LESSON_ROUND

    def figure(self, battle: "HiveWar", gang: int) -> tuple[str, str]:
        needed = casualties_for_a_lesson(battle.crew(battle.defender))
        downed = str(CASUALTIES.of(battle)), f"of {needed} downed"
        return downed if gang == battle.attacker else super().figure(battle, gang)

    def questions(self, battle: "HiveWar") -> dict[str, Asked]:
        down = "Seriously Injured or Out of Action"
        return {"casualties": _losses_question(battle, battle.defender, down)}

    def recorded(self, battle: "HiveWar", end: "RoundEnded") -> "HiveWar":
        return _with_losses(battle, battle.defender, end.casualties)

    def decided(self, battle: "HiveWar") -> "HiveWar":
        down, crew = CASUALTIES.of(battle), battle.crew(battle.defender)
        if down < casualties_for_a_lesson(crew) or self.is_out_of_reach(battle):
            return battle
        return self.achieved(battle, battle.attacker, f"{down} of {crew} defenders are down")


@dataclass(frozen=True, eq=False, kw_only=True)
class Ground(Objective):
    """Won outright by where the fighters stand in an End phase."""

    uses: ClassVar[tuple[str, ...]] = ("met_by",)

    question: str
    deed: str
    """What a gang did, for the log and the verdict."""
    attacker_only: bool = False
    needs_fighters: bool = True
    """Whether the gang must have anyone left."""

    def can_be_met(self, battle: "HiveWar") -> bool:
        is_locked = battle.is_locked(self, in_end_phase=True)
        return battle.round >= FIRST_GROUND_ROUND and not is_locked

    def questions(self, battle: "HiveWar") -> dict[str, Asked]:
        asked = Asked(label=self.question)
        if self.attacker_only:
            asked.update(among=[battle.attacker], nobody="No", somebody="Yes")
        return {"met_by": asked} if self.can_be_met(battle) else {}

    def recorded(self, battle: "HiveWar", end: "RoundEnded") -> "HiveWar":
        if end.met_by is None:
            return battle
        is_allowed = end.met_by == battle.attacker or not self.attacker_only
        require(is_allowed, "Only the Attacker wins that way.", "met_by")
        if self.needs_fighters:
            end.require_fighters(battle, end.met_by)
        deed = f"{battle.name(end.met_by)} {self.deed}"
        if self.counts_now(battle):
            return MET_BY.set(battle, to=end.met_by).remarking(deed)
        return battle.remarking(f"{deed} (too early to win)")

    def counts_now(self, battle: "HiveWar") -> bool:
        return self.can_be_met(battle)

    def decided(self, battle: "HiveWar") -> "HiveWar":
        gang = MET_BY.of(battle)
        return battle if gang is None else self.achieved(battle, gang, f"they {self.deed}")


class EscapeTheDome(Ground):
    uses = ("met_by", "casualties")
    fewest_attackers = FIGHTERS_TO_ESCAPE

    def attackers_left(self, battle: "HiveWar") -> int:
        return battle.crew(battle.attacker) - CASUALTIES.of(battle)

    def require_enough(self, battle: "HiveWar", field: str = "") -> None:
        left = self.attackers_left(battle)
        too_few = f"The Attacker has only {counted(left, 'fighter')} left."
        require(left >= FIGHTERS_TO_ESCAPE, too_few, field)

    def counts_now(self, battle: "HiveWar") -> bool:
        return not battle.is_locked(self, in_end_phase=True)

    def can_be_met(self, battle: "HiveWar") -> bool:
        """An escape wins at once, except in the End phase that lifts the Alarm's lock."""
        return self.counts_now(battle) and battle.is_locked(self, in_end_phase=False)

    def figure(self, battle: "HiveWar", gang: int) -> tuple[str, str]:
        left = str(self.attackers_left(battle)), "left"
        return left if gang == battle.attacker else super().figure(battle, gang)

    def moves(self, battle: "HiveWar") -> Iterator[Item]:
        locked = battle.is_locked(self, in_end_phase=False)
        detail = "No win yet: it waits for the Alarm" if locked else "The Attacker wins"
        label = f"{FIGHTERS_TO_ESCAPE} attackers reached the escape edge"
        yield Tap(label, Escaped(), detail=detail)

    def questions(self, battle: "HiveWar") -> dict[str, Asked]:
        losses = _losses_question(battle, battle.attacker, "Out of Action or fled")
        return {**super().questions(battle), "casualties": losses}

    def recorded(self, battle: "HiveWar", end: "RoundEnded") -> "HiveWar":
        battle = _with_losses(super().recorded(battle, end), battle.attacker, end.casualties)
        if end.met_by is not None:
            self.require_enough(battle, "casualties")
        return battle

    def decided(self, battle: "HiveWar") -> "HiveWar":
        """A Defender with nobody left foils nothing: the Attacker is the last gang."""
        if self.attackers_left(battle) >= FIGHTERS_TO_ESCAPE or battle.absence(battle.defender):
            return super().decided(battle)
        how = f"under {FIGHTERS_TO_ESCAPE} attackers are left"
        return won(battle, battle.defender, f"{self.name} after round {battle.round}: {how}")


@dataclass(frozen=True)
class Escaped(BattleEvent["HiveWar"]):
    """Legal even while it cannot win, because the other reading might let it."""

    type: ClassVar[str] = "escaped"

    def apply(self, battle: "HiveWar") -> "HiveWar":
        dome = battle.objective
        if not isinstance(dome, EscapeTheDome):
            raise RuleError(f"{dome.name} has no escape edge.")
        dome.require_enough(battle)
        battle = battle.told(f"{battle.name(battle.attacker)} {dome.deed}")
        if battle.is_locked(dome, in_end_phase=False):
            return battle.remarking("no win yet, as it waits for the Alarm")
        return dome.achieved(battle, battle.attacker, f"they {dome.deed}")
