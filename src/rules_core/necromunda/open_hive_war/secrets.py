"""Loot in play, and keeping it secret until it is scored."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.battle import BattleEvent, Events, replay
from rules_core.errors import RuleError, require, within
from rules_core.necromunda.gangs import enemy_of, with_item
from rules_core.necromunda.open_hive_war.battle import Earning, HiveWar, HiveWarSetup, Secret
from rules_core.necromunda.open_hive_war.loot import BLAZE_OF_GLORY, SETTLE_A_SCORE, Loot
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.words import checked_name, possessive


def _private_note(battle: HiveWar, gang: int) -> str:
    """One wording for every secret entry, so that the log gives no hint of which Loot it is."""
    return f"{battle.name(gang)} made a private note about their Loot"


def _require_unscored(battle: HiveWar, gang: int) -> None:
    battle.require_player(gang)
    require(not battle.scored_loot(gang), f"{battle.name(gang)} already scored their Loot.")


@dataclass(frozen=True)
class LootNoted(BattleEvent[HiveWar]):
    """All that a gang privately knows of its Loot. It replaces what was noted before."""

    type: ClassVar[str] = "loot-noted"
    after_the_end: ClassVar[bool] = True

    by: int
    loot: int
    target: str = ""
    coups: int = 0

    def apply(self, battle: HiveWar) -> HiveWar:
        battle.require_player(self.by)
        held, rolled = battle.secrets[self.by], (self.by, Earning.LOOT) in battle.rewards_rolled
        # Earlier releases left such Loot unscored, so a saved battle may go on to correct it.
        if rolled or not (held and held.paid_by_wipe_out):
            _require_unscored(battle, self.by)
        gangs = battle.setup.players
        loot = gangs[self.by].checked_loot(self.loot, gangs[enemy_of(self.by)])
        require(loot.target or not self.target, "That Loot is not about one fighter.", "target")
        within(self.coups, 0, max(0, loot.coups - 1), "Coups de Grace so far", "coups")
        secret = Secret(loot, self.target and checked_name(self.target, "target"), self.coups)
        return replace(battle, secrets=with_item(battle.secrets, self.by, secret))

    def describe(self, before: HiveWar, after: HiveWar) -> str:
        return _private_note(before, self.by)


@dataclass(frozen=True)
class LootMet(BattleEvent[HiveWar]):
    """It may follow the end of the battle, since the winning blow often meets the Loot too."""

    type: ClassVar[str] = "loot-met"
    after_the_end: ClassVar[bool] = True

    by: int

    def apply(self, battle: HiveWar) -> HiveWar:
        _require_unscored(battle, self.by)
        secret = battle.secrets[self.by]
        if secret is None:
            raise RuleError(
                f"{possessive(battle.name(self.by), '’')} Loot has not been entered yet."
            )
        require(not secret.met, "It is met, and waits for the round after the Alarm to end.")
        loot = secret.loot
        end_phase_to_come = loot.in_end_phase and not battle.finished
        locked = battle.is_locked(loot, in_end_phase=end_phase_to_come)
        if loot.in_end_phase:
            latest = battle.round if end_phase_to_come else battle.rounds_completed
            require(latest >= loot.first_round, f"Not before round {loot.first_round}’s End phase.")
        can_be_banked = not loot.in_end_phase and not battle.finished
        require(can_be_banked or not locked, "Not before the round after the Alarm ends.")
        secret = replace(secret, met=True, scored=not locked)
        return replace(battle, secrets=with_item(battle.secrets, self.by, secret))

    def describe(self, before: HiveWar, after: HiveWar) -> str:
        secret = after.secrets[self.by]
        if not (secret and secret.scored):
            return _private_note(before, self.by)
        target = f" ({secret.target})" if secret.target else ""
        return f"{before.name(self.by)} scored their Loot, {secret.loot.name}{target}"


def random_targets(battle: HiveWar, gang: int, loot: Loot) -> int:
    """How many fighters the Loot's target is drawn from, or 0 if it is not drawn."""
    owner = {SETTLE_A_SCORE: enemy_of(gang), BLAZE_OF_GLORY: gang}.get(loot)
    return 0 if owner is None else battle.setup.players[owner].followers


def package_goes_to_the_centre(battle: HiveWar, gang: int) -> bool:
    """It does when the enemy zone touches no edge."""
    return battle.deployment.surrounds_defender and gang == battle.attacker


def banked_loot_scored(battle: HiveWar) -> HiveWar:
    """In an End phase: Loot that was met earlier is scored once the Alarm allows."""
    if battle.is_quiet(battle.round):
        return battle
    secrets = tuple(replace(s, scored=True) if s and s.met else s for s in battle.secrets)
    return replace(battle, secrets=secrets)


def wait_ended_by_wipe_out(battle: HiveWar) -> HiveWar:
    """The battle ends before the wait can, so Loot that was met during it is scored now."""
    secrets = tuple(
        replace(s, scored=True, paid_by_wipe_out=True) if s and s.met and not s.scored else s
        for s in battle.secrets
    )
    return replace(battle, secrets=secrets, ended_by_wipe_out=True)


def without_secrets(setup: HiveWarSetup, events: Events) -> tuple[HiveWarSetup, Events]:
    """The same battle with no trace of any Loot that has not been scored."""
    battle = replay(setup, events)
    assert isinstance(battle, HiveWar)
    hidden = [gang for gang in GANGS if not battle.scored_loot(gang)]
    players = tuple(
        replace(gang, loot=None, target="") if position in hidden else gang
        for position, gang in enumerate(setup.players)
    )
    public = [e for e in events if not (isinstance(e, LootNoted | LootMet) and e.by in hidden)]
    return replace(setup, players=players), public
