"""The state of a battle, what the Alarm holds back, and the rewards."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from rules_core.battle import Battle, Setup
from rules_core.battle.awards import Award, Currency, Rule, Verdict
from rules_core.errors import within
from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.open_hive_war import objectives, rules
from rules_core.necromunda.open_hive_war.deployments import DEPLOYMENTS, Deployment
from rules_core.necromunda.open_hive_war.gangs import Gang
from rules_core.necromunda.open_hive_war.loot import LOOT, Loot
from rules_core.necromunda.open_hive_war.objectives import OBJECTIVES, Objective
from rules_core.necromunda.open_hive_war.perils import PERILS, Peril
from rules_core.necromunda.open_hive_war.rules import GANGS, Reward
from rules_core.necromunda.open_hive_war.rulings import RUSH_EM_MARKERS, SNEAK_ATTACK_LOCK
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D3
from rules_core.tabletop.geometry import Battlefield
from rules_core.words import counted, listed, possessive, wins


def waits_for_alarm(entry: Objective | Loot, rulings: Rulings) -> bool:
    return entry.waits_for_alarm or rulings.is_switched(SNEAK_ATTACK_LOCK)


@dataclass(frozen=True, kw_only=True)
class HiveWarSetup(Setup):
    """`deployment`, `objective` and `peril` are D12 results. The table is in inches."""

    scenario: ClassVar[str] = "necromunda/open-hive-war"
    player_counts: ClassVar[tuple[int, ...]] = (len(GANGS),)

    players: tuple[Gang, ...]
    deployment: int
    objective: int
    peril: int
    attacker: int = 0
    width: float = rules.USUAL_SIDE
    depth: float = rules.USUAL_SIDE

    def __post_init__(self) -> None:
        super().__post_init__()
        deployment = rules.row(DEPLOYMENTS, self.deployment, "deployment")
        objective = rules.row(OBJECTIVES, self.objective, "objective")
        rules.row(PERILS, self.peril, "peril")
        within(self.attacker, 0, 1, "The Attacker’s position", "attacker")
        for position, gang in enumerate(self.players):
            gang.check_crew(position, deployment, self.battlefield)
            if gang.loot is not None:
                gang.checked_loot(gang.loot, self.players[enemy_of(position)], f"loot-{position}")
        self.players[self.attacker].check_attacker(self.attacker, objective)

    @property
    def battlefield(self) -> Battlefield:
        return Battlefield(self.width, self.depth)

    def start(self) -> "HiveWar":
        deployment = DEPLOYMENTS[self.deployment - 1]
        return HiveWar(
            setup=self,
            secrets=tuple(
                Secret(LOOT[gang.loot - 1], gang.target) if gang.loot else None
                for gang in self.players
            ),
            waiting=tuple(gang.held_back(deployment) for gang in self.players),
        )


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


@dataclass(frozen=True, kw_only=True)
class HiveWar(Battle):
    currencies: ClassVar[tuple[Currency, ...]] = (
        Currency.CREDITS,
        Currency.REPUTATION,
        Currency.XP,
    )

    setup: HiveWarSetup
    secrets: tuple[Secret | None, ...]
    waiting: tuple[int, ...]
    """Reserves yet to arrive."""
    arrived: tuple[int, ...] = (0, 0)
    """Reserves brought on as this round ends."""
    unrecorded_rolls: tuple[int, ...] = (0, 0)
    """Earlier rounds in which a gang's roll for reserves was due, but not typed in."""
    rounds_completed: int = 0
    alarm_round: int | None = None
    scores: tuple[int, ...] = (0, 0)
    marker_scores: tuple[tuple[int, ...], ...] = ((0, 0), (0, 0))
    """Rush ’Em: for each gang, how often it has controlled the marker in each gang's zone."""
    casualties: int = 0
    """Of the Defender in A Lesson in Pain, and of the Attacker in Escape the Dome."""
    dead_heat: bool = False
    """Both gangs completed the Objective together, so it can no longer be won."""
    result: Verdict | None = None
    won_in_end_phase: bool = False
    ended_by_wipe_out: bool = False
    rewards_rolled: frozenset[tuple[int, Earning]] = frozenset()
    headcounts: tuple[Headcount | None, ...] = (None, None)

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
        """The lock lifts in the End phase of the round after the Alarm, or with a wipe-out."""
        if self.ended_by_wipe_out:
            return False
        latest = self.round if in_end_phase else self.rounds_completed
        return waits_for_alarm(entry, self.rulings) and self.is_quiet(latest)

    def reserves_are_due(self, gang: int) -> bool:
        in_time = self.round >= rules.FIRST_RESERVES_ROUND
        return in_time and self.waiting[gang] > 0 and not self.arrived[gang]

    def can_be_wiped_out(self, gang: int) -> bool:
        """Whether all its reserves can have arrived before this round.

        Saved battles are not held to this, since earlier releases let the slip through.
        """
        at_best = self.waiting[gang] - D3.sides * self.unrecorded_rolls[gang]
        return at_best <= 0 and not self.arrived[gang]

    @property
    def markers_can_score(self) -> bool:
        return self.round >= rules.FIRST_MARKER_ROUND and not self.is_quiet(self.round)

    @property
    def counts_each_marker(self) -> bool:
        return self.objective is objectives.RUSH_EM and self.rulings.is_switched(RUSH_EM_MARKERS)

    @property
    def only_last_gang_wins(self) -> bool:
        """The Objective has passed out of reach."""
        too_late = self.round > objectives.LAST_LESSON_ROUND
        return self.dead_heat or (too_late and self.objective is objectives.A_LESSON_IN_PAIN)

    def progress(self, gang: int) -> tuple[int, int]:
        """In an Objective with markers: the scores that count, and how many win."""
        if self.counts_each_marker:
            counts, most = self.marker_scores[gang], objectives.SCORES_TO_WIN
            return sum(min(count, most) for count in counts), most * len(counts)
        burning = self.objective is objectives.BURN_THEM_OUT
        needed = objectives.MARKERS_TO_BURN if burning else objectives.SCORES_TO_WIN
        return self.scores[gang], needed

    def scored_loot(self, gang: int) -> Loot | None:
        secret = self.secrets[gang]
        return secret.loot if secret and secret.scored else None

    def decide(self) -> Verdict:
        if self.result:
            return self.result
        behind, ahead = sorted(GANGS, key=self.progress)
        most, fewest = self.progress(ahead)[0], self.progress(behind)[0]
        if most == fewest:
            return Verdict.led_by(GANGS, len(GANGS), "Time was called with nobody ahead: a draw.")
        reason = f"{wins(self.name(ahead))}, ahead {most}–{fewest} on markers when time was called."
        return Verdict.led_by((ahead,), len(GANGS), reason)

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
            if reward.needs_dice and (gang, earning) not in self.rewards_rolled
        }

    def headcount(self, gang: int) -> Headcount | None:
        """With no reserves left waiting, the whole crew took part and nobody need be asked."""
        return self.headcounts[gang] or (None if self.waiting[gang] else Headcount(self.crew(gang)))

    def pays_survivors(self, gang: int) -> bool:
        return any(reward.survivor_xp for reward, _ in self.earnings(gang).values())

    def needs_headcount(self, gang: int) -> bool:
        count = self.headcount(gang)
        unknown = count is None or (self.pays_survivors(gang) and count.on_table is None)
        return self.finished and unknown

    def derived_awards(self) -> Iterator[Award]:
        for gang in GANGS:
            count = self.headcount(gang) if self.finished else None
            if count and count.took_part:
                amount = count.took_part * rules.XP_FOR_TAKING_PART
                note = counted(count.took_part, "fighter")
                yield Award(gang, amount, rules.TOOK_PART, Currency.XP, note)
            for reward, rule in self.earnings(gang).values():
                if reward.reputation:
                    yield Award(gang, reward.reputation, rule, Currency.REPUTATION)
                if reward.survivor_xp and count and count.on_table:
                    note = f"{counted(count.on_table, 'fighter')} still on the table"
                    yield Award(gang, reward.survivor_xp * count.on_table, rule, Currency.XP, note)

    def caveat(self) -> str:
        open_items = [
            f"{possessive(self.name(gang), '’')} reward dice"
            for gang in GANGS
            if self.rolls_due(gang)
        ]
        open_items += [
            f"{possessive(self.name(g), '’')} count of fighters"
            for g in GANGS
            if self.needs_headcount(g)
        ]
        return f"The totals still lack {listed(open_items)}." if open_items else ""

    def figures(self, player: int) -> dict[str, object]:
        loot = self.scored_loot(player)
        return {
            "role": self.role(player).lower(),
            "objective": self.objective.name,
            "marker_scores": self.progress(player)[0] if self.objective.markers else None,
            "loot_scored": loot.name if loot else None,
        }
