"""The state of a battle, what the Alarm holds back, and the rewards."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar, Self

from rules_core.battle import Battle, Setup
from rules_core.battle.awards import REPUTATION, XP, Award, Rule
from rules_core.battle.questions import Who
from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.open_hive_war import rules
from rules_core.necromunda.open_hive_war.deployments import DEPLOYMENTS, Deployment
from rules_core.necromunda.open_hive_war.gangs import CrewWithLoot
from rules_core.necromunda.open_hive_war.loot import LOOT, Loot
from rules_core.necromunda.open_hive_war.objective import Objective
from rules_core.necromunda.open_hive_war.objectives import OBJECTIVES
from rules_core.necromunda.open_hive_war.perils import PERILS, Peril
from rules_core.necromunda.open_hive_war.rules import GANGS, Reward
from rules_core.necromunda.open_hive_war.rulings import SNEAK_ATTACK_LOCK
from rules_core.parts.tracks import Span, Track
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D3
from rules_core.tabletop.geometry import Battlefield
from rules_core.words import counted, listed


def waits_for_alarm(entry: Objective | Loot, rulings: Rulings) -> bool:
    return entry.waits_for_alarm or rulings.is_switched(SNEAK_ATTACK_LOCK)


@dataclass(frozen=True, kw_only=True)
class HiveWarSetup(Setup):
    """`deployment`, `objective` and `peril` are D12 results. The table is in inches."""

    scenario: ClassVar[str] = "necromunda/open-hive-war"

    players: tuple[CrewWithLoot, ...]
    deployment: Annotated[int, rules.one_of("Deployment", DEPLOYMENTS)]
    objective: Annotated[int, rules.one_of("Objective", OBJECTIVES)]
    peril: Annotated[int, rules.one_of("Peril", PERILS)]
    attacker: Annotated[int, Who("Attacker", default=0)] = 0
    width: float = rules.USUAL_SIDE
    depth: float = rules.USUAL_SIDE

    def __post_init__(self) -> None:
        super().__post_init__()
        for position, gang in enumerate(self.players):
            gang.check_crew(position, DEPLOYMENTS[self.deployment - 1], self.battlefield)
            if gang.loot is not None:
                gang.checked_loot(gang.loot, self.players[enemy_of(position)], f"loot-{position}")
        self.players[self.attacker].check_attacker(self.attacker, OBJECTIVES[self.objective - 1])

    @property
    def battlefield(self) -> Battlefield:
        return Battlefield(self.width, self.depth)


@dataclass(frozen=True)
class Secret:
    """A gang's Loot. It can be `met` but not yet `scored` while it waits for the Alarm."""

    loot: Loot
    target: str = ""
    coups: int = 0
    met: bool = False
    scored: bool = False
    paid_by_wipe_out: bool = False


class Earning(StrEnum):
    """What a gang can be rewarded for."""

    TAKING_PART = "taking-part"
    WINNING = "winning"
    LOOT = "loot"


@dataclass(frozen=True)
class Headcount:
    took_part: int
    on_table: int | None = None


SECRET = Track[Secret | None]("Loot", None)
WAITING = Track("reserves yet to arrive", 0)
ARRIVED = Track("reserves brought on", 0, Span.ROUND)
UNRECORDED = Track("rolls for reserves that were due, but not typed in", 0)
ROLLED = Track("reward rolled", False)
"""By gang and earning."""
HEADCOUNT = Track[Headcount | None]("headcount", None)


@dataclass(frozen=True, kw_only=True)
class HiveWar(Battle):
    setup: HiveWarSetup
    alarm_round: int | None = None
    won_in_end_phase: bool = False

    def begun(self) -> Self:
        battle = self
        for position, gang in enumerate(self.setup.players):
            battle = WAITING.set(battle, position, to=gang.held_back(self.deployment))
            if gang.loot:
                battle = SECRET.set(battle, position, to=Secret(LOOT[gang.loot - 1], gang.target))
        return battle

    @property
    def deployment(self) -> Deployment:
        return DEPLOYMENTS[self.setup.deployment - 1]

    @property
    def objective(self) -> Objective:
        return OBJECTIVES[self.setup.objective - 1]

    @property
    def peril(self) -> Peril:
        return PERILS[self.setup.peril - 1]

    @property
    def attacker(self) -> int:
        return self.setup.attacker

    @property
    def defender(self) -> int:
        return enemy_of(self.attacker)

    def crew(self, gang: int) -> int:
        return self.setup.players[gang].crew

    def role(self, gang: int) -> str:
        return rules.ROLES[gang != self.attacker]

    def is_quiet(self, round_number: int) -> bool:
        """Whether a Sneak Attack has yet to reach the round after the Alarm."""
        is_past_alarm = self.alarm_round is not None and round_number > self.alarm_round
        return self.deployment.sneak_attack and not is_past_alarm

    def is_locked(self, entry: Objective | Loot, *, in_end_phase: bool) -> bool:
        """The lock lifts in the End phase of the round after the Alarm, or when a wipe-out has
        ended the battle."""
        if self.finished and self.remaining != GANGS:
            return False
        latest = self.round if in_end_phase else self.rounds_completed
        return waits_for_alarm(entry, self.rulings) and self.is_quiet(latest)

    def reserves_are_due(self, gang: int) -> bool:
        in_time = self.round >= rules.FIRST_RESERVES_ROUND
        return in_time and WAITING.of(self, gang) > 0 and not ARRIVED.of(self, gang)

    def can_be_wiped_out(self, gang: int) -> bool:
        """Whether all its reserves can have arrived before this round. A saved battle may hold a
        wipe-out that came sooner."""
        at_best = WAITING.of(self, gang) - D3.sides * UNRECORDED.of(self, gang)
        return at_best <= 0 and not ARRIVED.of(self, gang)

    def scored_loot(self, gang: int) -> Loot | None:
        secret = SECRET.of(self, gang)
        return secret.loot if secret and secret.scored else None

    def earnings(self, gang: int) -> dict[Earning, tuple[Reward, Rule]]:
        """What the gang has earned so far, whether or not its dice have been rolled."""
        earned = {}
        if self.verdict:
            earned[Earning.TAKING_PART] = rules.FOR_TAKING_PART, rules.TOOK_PART
            if self.verdict.winner == gang:
                reward = self.objective.reward_under(self.rulings)
                earned[Earning.WINNING] = reward, self.objective.rule(self.rulings)
        if loot := self.scored_loot(gang):
            earned[Earning.LOOT] = loot.reward, loot.rule
        return earned

    def rolls_due(self, gang: int) -> dict[Earning, Reward]:
        return {
            earning: reward
            for earning, (reward, _) in self.earnings(gang).items()
            if reward.needs_dice and not ROLLED.of(self, gang, earning)
        }

    def headcount(self, gang: int) -> Headcount | None:
        """With no reserves left waiting, the whole crew took part and nobody need be asked."""
        everyone = None if WAITING.of(self, gang) else Headcount(self.crew(gang))
        return HEADCOUNT.of(self, gang) or everyone

    def pays_survivors(self, gang: int) -> bool:
        return any(reward.survivor_xp for reward, _ in self.earnings(gang).values())

    def needs_headcount(self, gang: int) -> bool:
        count = self.headcount(gang)
        unknown = count is None or (self.pays_survivors(gang) and count.on_table is None)
        return self.finished and unknown

    def derived_awards(self) -> Iterator[Award]:
        for gang in GANGS:
            count = self.headcount(gang) if self.finished else None
            if count:
                note = counted(count.took_part, "fighter")
                yield from rules.TOOK_PART.awards(gang, count.took_part, note=note)
            for reward, rule in self.earnings(gang).values():
                if reward.reputation:
                    yield Award(gang, reward.reputation, rule, REPUTATION)
                if reward.survivor_xp and count and count.on_table:
                    note = f"{counted(count.on_table, 'fighter')} still on the table"
                    yield Award(gang, reward.survivor_xp * count.on_table, rule, XP, note)

    def headline_figure(self, player: int) -> tuple[str, str]:
        return self.objective.figure(self, player)

    def circumstances(self) -> list[str]:
        return [self.objective.name]

    def notes(self, player: int) -> list[str]:
        waiting = 0 if self.finished else WAITING.of(self, player)
        loot = "Loot scored" if self.scored_loot(player) else ""
        return [self.role(player), f"{waiting} in reserve" if waiting else "", loot]

    def caveat(self) -> str:
        lacking = [f"{self.whose(gang)} reward dice" for gang in GANGS if self.rolls_due(gang)]
        lacking += [f"{self.whose(g)} count of fighters" for g in GANGS if self.needs_headcount(g)]
        return f"The totals still lack {listed(lacking)}." if lacking else ""

    def figures(self, player: int) -> dict[str, object]:
        loot = self.scored_loot(player)
        return {
            "role": self.role(player).lower(),
            "objective": self.objective.name,
            "marker_scores": self.objective.marker_scores(self, player),
            "loot_scored": loot.name if loot else None,
        }
