"""How a round starts and ends, and the count that closes the battle."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.battle import BattleEvent
from rules_core.battle.awards import Rule
from rules_core.errors import require, within
from rules_core.necromunda.gangs import MOST_FIGHTERS, enemy_of, majority
from rules_core.necromunda.tourney import rules
from rules_core.necromunda.tourney.battle import Flag, Stage, Tourney
from rules_core.words import counted, listed, possessive


@dataclass(frozen=True)
class RoundStarted(BattleEvent[Tourney]):
    """Optional. Once it is recorded, only these gangs can earn this round's whole-round awards."""

    type: ClassVar[str] = "round-started"

    in_secure_zone: tuple[int, ...] = ()
    carrying_flag: tuple[int, ...] = ()

    def apply(self, battle: Tourney) -> Tourney:
        battle.require_under_way()
        require(not battle.start_noted, f"The start of round {battle.round} is already noted.")
        deployed = "Nobody can deploy in the enemy Secure Zone, or with a flag."
        require(battle.round > 1 or not (self.in_secure_zone or self.carrying_flag), deployed)
        for gang in self.in_secure_zone:
            battle.require_fighting(gang, "in_secure_zone")
        for gang in self.carrying_flag:
            battle.require_fighting(gang, "carrying_flag")
            # The players may have missed noting the grab.
            if enemy_of(gang) not in battle.flags_moved:
                battle = battle.with_flag(enemy_of(gang), Flag(carrier=gang))
        for gang, rule in battle.claims:
            field = "carrying_flag" if rule is rules.FLAG_CARRIED else "in_secure_zone"
            claimed = f"{battle.name(gang)} already claimed “{rule.name}” for this round."
            require(gang in getattr(self, field), claimed, field)
        return replace(
            battle,
            start_noted=True,
            began_in_zone=frozenset(self.in_secure_zone),
            began_carrying=frozenset(self.carrying_flag),
        )

    def describe(self, before: Tourney, after: Tourney) -> str:
        news = [f"{before.name(gang)} in the enemy Secure Zone" for gang in self.in_secure_zone]
        news += [f"{before.name(gang)} carrying the enemy flag" for gang in self.carrying_flag]
        return f"Round {before.round} began" + (f" with {listed(news)}" if news else "")


@dataclass(frozen=True)
class RoundEnded(BattleEvent[Tourney]):
    """`failed_bottle_test` is for a gang that failed and stayed. `beaten` is for one that has
    nobody on the table but the Seriously Injured."""

    type: ClassVar[str] = "round-ended"

    failed_bottle_test: tuple[int, ...] = ()
    bottled_out: tuple[int, ...] = ()
    beaten: tuple[int, ...] = ()

    def apply(self, battle: Tourney) -> Tourney:
        self._check(battle)
        for gang in (*self.bottled_out, *self.beaten):
            battle = _withdrawn(battle, gang)
        battle = replace(
            battle,
            failed_bottle_test=battle.failed_bottle_test.union(self.failed_bottle_test),
            bottled_out=battle.bottled_out.union(self.bottled_out),
            beaten=battle.beaten.union(self.beaten),
        )
        # With both gangs gone, nobody could act in an extra round.
        if battle.stage is Stage.EXTRA_ROUND or not battle.remaining:
            return replace(battle, stage=Stage.FINAL_COUNT)
        return replace(
            battle,
            stage=Stage.EXTRA_ROUND if len(battle.remaining) == 1 else Stage.FULL_ROUNDS,
            round=battle.round + 1,
            first_entry=battle.events_played + 1,
            start_noted=False,
            began_in_zone=None,
            began_carrying=frozenset(filter(battle.carries_enemy_flag, battle.players)),
            flags_moved=frozenset(),
            claims=frozenset(),
        )

    def _check(self, battle: Tourney) -> None:
        battle.require_under_way()
        require(
            battle.has_end_phase or not (self.failed_bottle_test or self.bottled_out),
            "The extra round has no End phase, and so no Bottle tests.",
            "bottled_out",
        )
        for field in ("failed_bottle_test", "bottled_out", "beaten"):
            for gang in getattr(self, field):
                battle.require_fighting(gang, field)
        for gang in self.bottled_out:
            both = f"{battle.name(gang)} cannot both Bottle Out and stay on the table."
            require(gang not in (*self.failed_bottle_test, *self.beaten), both, "bottled_out")

    def describe(self, before: Tourney, after: Tourney) -> str:
        news = [
            f"{before.name(gang)} {what}"
            + "".join(
                f", losing “{rule.name}”"
                for rule in rules.WHOLE_ROUND
                if before.has_scored(gang, rule) and not after.has_scored(gang, rule)
            )
            for gangs, what in (
                (self.failed_bottle_test, "failed a Bottle test and stayed"),
                (self.bottled_out, "Bottled Out"),
                (self.beaten, "had nobody left to fight"),
            )
            for gang in gangs
        ]
        which = f"Round {before.round}" if before.has_end_phase else "The extra round"
        return f"{which} ended" + (f": {'; '.join(news)}" if news else "")


def _withdrawn(battle: Tourney, gang: int) -> Tourney:
    """A gang that goes before the round is out drops its flags and holds nothing."""
    for rule in rules.WHOLE_ROUND:
        battle = battle.without_claim(gang, rule)
    for owner, flag in enumerate(battle.flags):
        if flag.carrier == gang:
            battle = battle.with_flag(owner, Flag())
    return battle


@dataclass(frozen=True)
class ScoringZone:
    key: str
    kind: str
    rule: Rule
    owner: int | None = None


SCORING_ZONES = (
    ScoringZone("control", "Control Zone", rules.CONTROL_ZONE_MAJORITY),
    *(ScoringZone(f"secure-{g}", "Secure Zone", rules.SECURE_ZONE_MAJORITY, g) for g in (0, 1)),
    *(ScoringZone(f"flag-{g}", "Flag Zone", rules.FLAG_ZONE_MAJORITY, g) for g in (0, 1)),
)
"""In the order that `FinalCount.fighters` has them."""


@dataclass(frozen=True)
class FinalCount(BattleEvent[Tourney]):
    """Each zone is a pair: how many Active, Pinned and Engaged fighters each gang has in it.

    `flag_stands` says, for each gang's flag, whose stand it is on. Left out, the log decides.
    """

    type: ClassVar[str] = "final-count"

    control_zone: tuple[int, ...] = (0, 0)
    secure_zones: tuple[tuple[int, ...], ...] = ((0, 0), (0, 0))
    flag_zones: tuple[tuple[int, ...], ...] = ((0, 0), (0, 0))
    flag_stands: tuple[int | None, ...] | None = None

    @property
    def fighters(self) -> tuple[tuple[int, ...], ...]:
        return (self.control_zone, *self.secure_zones, *self.flag_zones)

    def apply(self, battle: Tourney) -> Tourney:
        require(
            battle.stage is Stage.FINAL_COUNT,
            "The count comes after the extra round, or when time is called.",
        )
        pairs = (self.secure_zones, self.flag_zones, *self.fighters)
        require(all(len(pair) == 2 for pair in pairs), "Give two of everything, one a gang.")
        battle = self._with_flags_as_found(battle)
        for zone, fighters in zip(SCORING_ZONES, self.fighters, strict=True):
            battle = _counted(battle, zone, fighters)
        for owner, flag in enumerate(battle.flags):
            if flag.stand is not None:
                rule = rules.OWN_FLAG_HOME if flag.stand == owner else rules.ENEMY_FLAG_KEPT
                battle = battle.award(flag.stand, 1, rule)
        for gang, captives in enumerate(battle.captured):
            if captives:
                battle = battle.award(enemy_of(gang), captives, rules.CAPTIVES_KEPT)
        return replace(battle, finished=True)

    def _with_flags_as_found(self, battle: Tourney) -> Tourney:
        if self.flag_stands is None:
            return battle
        require(len(self.flag_stands) == 2, "Say where both flags are.", "flag_stands")
        for owner, stand in enumerate(self.flag_stands):
            if stand is not None:
                battle.require_player(stand, "flag_stands")
            if stand != battle.flags[owner].stand:
                battle = battle.with_flag(owner, Flag(stand=stand))
            # Only posting can have put it there, whether or not the players noted that.
            if stand == enemy_of(owner):
                battle = battle.award_once(enemy_of(owner), rules.FLAG_POSTED)
        return battle

    def describe(self, before: Tourney, after: Tourney) -> str:
        held = [majority(fighters) for fighters in self.fighters]
        zones = (f"{name} {counted(held.count(g), 'zone')}" for g, name in enumerate(before.names))
        return f"Final count: {', '.join(zones)}"


def _counted(battle: Tourney, zone: ScoringZone, fighters: tuple[int, ...]) -> Tourney:
    for gang, number in enumerate(fighters):
        field = f"{zone.key}-{gang}"
        within(number, 0, MOST_FIGHTERS, "Fighters in a zone", field)
        gone = f"There are no fighters left to count for {battle.name(gang)}."
        require(gang in battle.remaining or not number, gone, field)
    holder = majority(fighters)
    if holder is None:
        return battle
    whose = "" if zone.owner is None else f" in {possessive(battle.name(zone.owner))}"
    note = f"{max(fighters)} to {min(fighters)}{whose}"
    return battle.award(holder, 1, zone.rule, note=note)
