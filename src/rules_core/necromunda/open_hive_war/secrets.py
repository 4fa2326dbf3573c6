"""Loot in play, and keeping it secret until it is scored."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from rules_core.battle.events import ANY_TIME, Anyone, BattleEvent, Events, replay
from rules_core.battle.state import Stage
from rules_core.errors import RuleError, require, within
from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.open_hive_war import rules
from rules_core.necromunda.open_hive_war.battle import (
    ROLLED,
    SECRET,
    Earning,
    HiveWar,
    HiveWarSetup,
    Secret,
)
from rules_core.necromunda.open_hive_war.loot import LOOT
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.words import checked_name


def _privately(battle: HiveWar, gang: int, secret: Secret) -> HiveWar:
    """One wording for every secret entry, so that the log gives no hint of which Loot it is."""
    line = f"{battle.name(gang)} made a private note about their Loot"
    return SECRET.set(battle, gang, to=secret).told(line)


def _require_unscored(battle: HiveWar, gang: int) -> None:
    require(not battle.scored_loot(gang), f"{battle.name(gang)} already scored their Loot.")


@dataclass(frozen=True)
class LootNoted(BattleEvent[HiveWar]):
    """All that a gang privately knows of its Loot. It replaces what was noted before."""

    type: ClassVar[str] = "loot-noted"
    stages: ClassVar[tuple[Stage, ...]] = ANY_TIME

    by: Anyone
    loot: Annotated[int, rules.one_of("Your Loot", LOOT)]
    target: str = ""
    coups: int = 0

    def apply(self, battle: HiveWar) -> HiveWar:
        held, gangs = SECRET.of(battle, self.by), battle.setup.players
        # A saved battle may go on to correct Loot that its wipe-out has scored.
        if ROLLED.of(battle, self.by, Earning.LOOT) or not (held and held.paid_by_wipe_out):
            _require_unscored(battle, self.by)
        loot = gangs[self.by].checked_loot(self.loot, gangs[enemy_of(self.by)])
        require(loot.target or not self.target, "That Loot is not about one fighter.", "target")
        within(self.coups, 0, max(0, loot.coups - 1), "Coups de Grace so far", "coups")
        target = self.target and checked_name(self.target, "target")
        return _privately(battle, self.by, Secret(loot, target, self.coups))


@dataclass(frozen=True)
class LootMet(BattleEvent[HiveWar]):
    """It may follow the end of the battle, since the winning blow often meets the Loot too."""

    type: ClassVar[str] = "loot-met"
    stages: ClassVar[tuple[Stage, ...]] = ANY_TIME

    by: Anyone

    def apply(self, battle: HiveWar) -> HiveWar:
        _require_unscored(battle, self.by)
        secret = SECRET.of(battle, self.by)
        if secret is None:
            raise RuleError(f"{battle.whose(self.by)} Loot has not been entered yet.")
        require(not secret.met, "It is met, and waits for the round after the Alarm to end.")
        loot = secret.loot
        end_phase_to_come = loot.in_end_phase and not battle.finished
        if loot.in_end_phase:
            latest = battle.round if end_phase_to_come else battle.rounds_completed
            require(latest >= loot.first_round, f"Not before round {loot.first_round}’s End phase.")
        if battle.is_locked(loot, in_end_phase=end_phase_to_come):
            can_be_banked = not loot.in_end_phase and not battle.finished
            require(can_be_banked, "Not before the round after the Alarm ends.")
            return _privately(battle, self.by, replace(secret, met=True))
        battle = SECRET.set(battle, self.by, to=replace(secret, met=True, scored=True))
        target = f" ({secret.target})" if secret.target else ""
        return battle.told(f"{battle.name(self.by)} scored their Loot, {loot.name}{target}")


@dataclass(frozen=True)
class CoupCounted(BattleEvent[HiveWar]):
    """One more Coup de Grace towards the gang's Loot. The last that it needs meets the Loot."""

    type: ClassVar[str] = "coup-counted"
    stages: ClassVar[tuple[Stage, ...]] = ANY_TIME

    by: Anyone

    def apply(self, battle: HiveWar) -> HiveWar:
        secret = SECRET.of(battle, self.by)
        if secret is None or not secret.loot.coups or secret.met:
            raise RuleError(f"{battle.whose(self.by)} Loot has no use for that note.")
        if secret.coups + 1 == secret.loot.coups:
            return LootMet(self.by).apply(battle)
        return _privately(battle, self.by, replace(secret, coups=secret.coups + 1))


def banked_loot_scored(battle: HiveWar) -> HiveWar:
    """In an End phase: Loot met during the wait is scored when the wait ends, or when a wipe-out
    ends the battle first."""
    still_waiting = battle.is_quiet(battle.round)
    if still_waiting and battle.remaining == GANGS:
        return battle
    for gang, secret in enumerate(SECRET.each(battle)):
        if secret and secret.met and not secret.scored:
            scored = replace(secret, scored=True, paid_by_wipe_out=still_waiting)
            news = f"{battle.name(gang)} scored their Loot, {secret.loot.name}"
            battle = SECRET.set(battle, gang, to=scored).remarking(news)
    return battle


def without_secrets(setup: HiveWarSetup, events: Events) -> tuple[HiveWarSetup, Events]:
    """The same battle with no trace of any Loot that has not been scored."""
    battle = replay(setup, events)
    assert isinstance(battle, HiveWar)
    hidden = [gang for gang in GANGS if not battle.scored_loot(gang)]
    players = tuple(
        replace(gang, loot=None, target="") if position in hidden else gang
        for position, gang in enumerate(setup.players)
    )
    private = LootNoted, CoupCounted, LootMet
    public = [e for e in events if not (isinstance(e, private) and e.by in hidden)]
    return replace(setup, players=players), public
