"""The state of a battle, and its winner."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from rules_core.battle import Player, Setup
from rules_core.battle.awards import VP, XP, Rule, Verdict
from rules_core.battle.questions import Count
from rules_core.necromunda.gangs import MOST_FIGHTERS, enemy_of, majority
from rules_core.necromunda.relic_battle import RelicBattle
from rules_core.necromunda.tourney import rules
from rules_core.necromunda.tourney.rules import Condition
from rules_core.necromunda.tourney.rulings import EXTRA_ROUND, KILL_TABLE, Enemy
from rules_core.parts.kills import KILLS, KillTable, owed
from rules_core.parts.statuses import Status
from rules_core.parts.tracks import Span, Track
from rules_core.words import counted, listed, wins


@dataclass(frozen=True)
class GangWithCaptives(Player):
    captured: Annotated[int, Count("Its Captured fighters", 0, MOST_FIGHTERS, optional=True)] = 0
    """How many of this gang's own fighters begin as captives in the enemy Secure Zone."""


Gang = GangWithCaptives
"""Its public name."""


@dataclass(frozen=True, kw_only=True)
class TourneySetup(Setup):
    scenario: ClassVar[str] = "necromunda/tourney"

    players: tuple[GangWithCaptives, ...]


@dataclass(frozen=True)
class Flag:
    """On a gang's stand, in a gang's hands, or with neither set, on the ground."""

    stand: int | None = None
    carrier: int | None = None


KILL_REWARDS = KillTable(rules.KILL, KILL_TABLE, {VP: "{}-vp", XP: "{}-xp"})
FAILED_BOTTLE_TEST = Status("Bottle test failed", "failed a Bottle test and stayed")
BEATEN = Status("Nobody left to fight", "had nobody left to fight", leaves=True)

# Each of these is kept for the gang that the flag or the fighters belong to.
FLAG = Track("flag", Flag())
FREED = Track("captives freed", 0)
FLAG_MOVED = Track("flag moved", False, Span.ROUND)

IS_ON = Track("condition is on", False)
BEGAN_IN_ZONE = Track[tuple[int, ...] | None]("began in the enemy zone", None, Span.ROUND)
"""None until the players say."""
BEGAN_CARRYING = Track[tuple[int, ...]]("began with the enemy flag", (), Span.ROUND)
CLAIMED = Track("whole-round award claimed", False, Span.ROUND)
"""By gang and rule."""


@dataclass(frozen=True, kw_only=True)
class Tourney(RelicBattle):
    relic: ClassVar[Track[int]] = Track("relic", rules.RELIC_WOUNDS)

    setup: TourneySetup

    def begun(self) -> Self:
        """Nobody can deploy in the enemy zone, so the start of round 1 is known."""
        battle = BEGAN_IN_ZONE.set(self, to=())
        for gang in self.players:
            battle = FLAG.set(battle, gang, to=Flag(stand=gang))
        return battle

    @property
    def has_end_phase(self) -> bool:
        return not self.is_extra_round

    @property
    def conditions(self) -> list[Condition]:
        return [condition for condition in Condition if IS_ON.of(self, condition)]

    def captured(self, gang: int) -> int:
        return self.setup.players[gang].captured - FREED.of(self, gang)

    def bottle_dice(self, gang: int) -> int:
        return 2 if self.relic.of(self, gang) else 1

    def flag_is_home(self, gang: int) -> bool:
        return FLAG.of(self, gang).stand == gang

    def carries_enemy_flag(self, gang: int) -> bool:
        return FLAG.of(self, enemy_of(gang)).carrier == gang

    def with_flag(self, owner: int, flag: Flag) -> Self:
        return FLAG_MOVED.set(FLAG.set(self, owner, to=flag), owner, to=True)

    def is_barred(self, rule: Rule) -> bool:
        """By the store's reading of the extra round."""
        is_strict = self.is_extra_round and self.rulings.is_switched(EXTRA_ROUND)
        return is_strict and rule in rules.WHOLE_ROUND

    def may_claim(self, rule: Rule) -> tuple[int, ...]:
        """The gangs worth asking about a whole-round award. The switch is left out of it, so that
        the log can show what its other reading would have paid."""
        return tuple(
            gang
            for gang in self.remaining
            if self.may_score(gang, rule) and not CLAIMED.of(self, gang, rule.key)
        )

    def without_claim(self, gang: int, rule: Rule) -> Self:
        """For when the fighter does not see the round out after all."""
        return CLAIMED.set(self.taking_back(gang, rule), gang, rule.key, to=False)

    @property
    def objectives_only(self) -> bool:
        return all(KILL_REWARDS.worth(enemy, VP, self.rulings) is None for enemy in Enemy)

    def circumstances(self) -> list[str]:
        conditions = [condition.label for condition in self.conditions]
        return [*conditions, "objectives only"] if self.objectives_only else conditions

    def notes(self, player: int) -> list[str]:
        flag = "Flag home" if self.flag_is_home(player) else "Flag away"
        held = self.captured(enemy_of(player))
        return [*super().notes(player), flag, f"Holds {counted(held, 'captive')}" if held else ""]

    def caveat(self) -> str:
        if self.objectives_only:
            return "Totals are objectives only: the kill table has no VP filled in."
        gaps = [
            f"{currency.label} for {counted(len(kills), 'kill')} "
            f"({listed(dict.fromkeys(kill.note for kill in kills))})"
            for currency in KILL_REWARDS.cells
            if (kills := owed(self, currency))
        ]
        return f"Blanks in the kill table leave out the {listed(gaps, 'and the')}." if gaps else ""

    def figures(self, player: int) -> dict[str, object]:
        return {
            "relic_wounds": self.relic.of(self, player),
            "kills": sum(KILLS.of(self, player, enemy) for enemy in Enemy),
            "objectives_only": self.objectives_only,
        }


def winner(battle: Tourney) -> Verdict:
    points = [battle.total(gang, VP) for gang in battle.players]
    ahead, unvalued = majority(points), len(owed(battle, VP))
    basis = f", leaving out {counted(unvalued, 'kill')}" if unvalued else ""
    basis = ", on objectives only" if battle.objectives_only else basis
    score = f"{max(points)}–{min(points)}{basis}"
    if ahead is None:
        return Verdict.led_by(battle.players, 2, f"{listed(battle.names)} tie {score}.")
    return Verdict.led_by((ahead,), 2, f"{wins(battle.name(ahead))} {score}.")
