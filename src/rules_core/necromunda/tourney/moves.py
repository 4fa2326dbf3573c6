"""What the players can do now."""

from collections.abc import Iterator
from functools import partial

from rules_core.battle.awards import VP, Rule
from rules_core.battle.moves import Item, More, Panel, PerPlayer, Reminder, Tap
from rules_core.battle.state import Stage
from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.tourney import deeds, rules, walk_through
from rules_core.necromunda.tourney.battle import CLAIMED, FLAG, IS_ON, Tourney
from rules_core.necromunda.tourney.rules import Condition
from rules_core.necromunda.tourney.rulings import TERMINAL_OPTIONS, Enemy
from rules_core.parts.priority import priority_panel

_PRIORITY = Reminder("Priority", "Its holder activates first, and adds a reserve first.", "rounds")
_EFFECTS = {
    Condition.BAD_AIR: f"Hurts Toughness {rules.BAD_AIR_HURTS_UP_TO} or less in each End phase",
    Condition.HAZARD_LIGHTS_ONLY: "−1 to shooting, Initiative and Detect; slower moves",
}


def moves(battle: Tourney) -> Iterator[Panel]:
    if battle.stage is Stage.COUNTING:
        yield walk_through.final_count(battle)
    if battle.stage is not Stage.PLAYING:
        return
    # Nobody can deploy in an enemy zone or with a flag, so round 1 has nothing to ask.
    if battle.round > 1:
        yield walk_through.start_of_round(battle)
    yield priority_panel(battle, _PRIORITY)
    yield Panel("deeds", "", [PerPlayer(partial(_deeds, battle), battle.remaining)])
    whereabouts = " ".join(_whereabouts(battle, owner) for owner in battle.players)
    flags = PerPlayer(partial(_flag_actions, battle), battle.remaining)
    yield Panel("flags", "Flags", [whereabouts, flags])
    yield Panel("conditions", "Conditions", list(_conditions(battle)))
    yield walk_through.end_of_round(battle)


def _once(battle: Tourney, label: str, deed: deeds.Deed, rule: Rule) -> Tap:
    if not battle.may_score(deed.by, rule):
        return Tap(label, deed, spent="Already scored.")
    if CLAIMED.of(battle, deed.by, rule.key):
        return Tap(label, deed, spent="Already noted.")
    return Tap(label, deed, detail="No VP, by store ruling" * battle.is_barred(rule))


def _deeds(battle: Tourney, gang: int) -> Iterator[Item]:
    kills = {e: Tap(f"Took out a {e.label}", deeds.EnemyTakenOut(gang, enemy=e)) for e in Enemy}
    yield kills.pop(Enemy.GANGER)
    yield More(f"kills-{gang}", "Took out another", list(kills.values()))
    yield _once(battle, "Downloaded data", deeds.DataDownloaded(gang), rules.DATA_DOWNLOADED)
    wounds = battle.relic.of(battle, enemy_of(gang))
    scratch = f"Takes 1 Wound of {wounds}" if wounds > 1 else ""
    yield Tap("Wounded their relic", deeds.RelicWounded(gang), detail=scratch)
    # All its Wounds, so that it stays destroyed if an earlier entry is removed.
    yield Tap("Destroyed their relic", deeds.RelicWounded(gang, wounds=rules.RELIC_WOUNDS))
    pays = battle.may_score(gang, rules.CAPTIVE_FREED)
    denies = "" if pays else f"Denies {rules.CAPTIVES_KEPT.pays[VP]} VP"
    yield Tap("Freed a captive", deeds.CaptiveFreed(gang), detail=denies)
    held = deeds.SecureZoneHeld(gang)
    yield _once(battle, "Held their zone all round", held, rules.SECURE_ZONE_HELD)


def _whereabouts(battle: Tourney, owner: int) -> str:
    flag, where = FLAG.of(battle, owner), "on the ground"
    if flag.carrier is not None:
        where = f"carried by {battle.name(flag.carrier)}"
    elif flag.stand is not None:
        where = "at home" if flag.stand == owner else f"on {battle.whose(flag.stand)} stand"
    return f"{battle.whose(owner)} flag is {where}."


def _flag_actions(battle: Tourney, gang: int) -> Iterator[Item]:
    def in_or_out_of_hand(owner: int, flag: str) -> Tap:
        if FLAG.of(battle, owner).carrier == gang:
            return Tap(f"Dropped {flag}", deeds.FlagDropped(gang, owner))
        return Tap(f"Grabbed {flag}", deeds.FlagGrabbed(gang, owner))

    yield in_or_out_of_hand(enemy_of(gang), "their flag")
    yield _once(battle, "Carried it all round", deeds.FlagCarried(gang), rules.FLAG_CARRIED)
    yield Tap("Posted their flag", deeds.FlagPosted(gang, owner=enemy_of(gang)))
    yield in_or_out_of_hand(gang, "own flag")
    if FLAG.of(battle, gang).carrier == gang:
        yield Tap("Posted own flag", deeds.FlagPosted(gang, owner=gang))


def _conditions(battle: Tourney) -> Iterator[Item]:
    for condition, effect in _EFFECTS.items():
        switch = deeds.ConditionSwitched(condition, not IS_ON.of(battle, condition))
        yield Tap(f"Switch {condition.label} {switch.position}", switch, detail=effect)
    if others := battle.rulings.note(TERMINAL_OPTIONS):
        yield f"{TERMINAL_OPTIONS.title}: {others}"
