"""What a gang can do about its Loot. Until a player peeks, it looks the same whatever they hold."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules_core.battle.moves import Ask, Asked, Item, Panel, PerPlayer, Reminder, Tap, draft
from rules_core.battle.questions import OneOf, Words
from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.open_hive_war import loot as loot_table
from rules_core.necromunda.open_hive_war import rules
from rules_core.necromunda.open_hive_war.battle import SECRET, HiveWar, Secret
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.necromunda.open_hive_war.secrets import CoupCounted, LootMet, LootNoted


def loot_panel(battle: HiveWar) -> Iterator[Panel]:
    if unscored := [gang for gang in GANGS if not battle.scored_loot(gang)]:
        items: list[Item] = [PerPlayer(partial(_secret, battle), unscored, secret="Loot")]
        if battle.finished:
            items.insert(0, "Did anyone meet their Loot before the end? It pays win or lose.")
        yield Panel("loot", "", items)


def _secret(battle: HiveWar, gang: int) -> Iterator[Item]:
    secret, gangs = SECRET.of(battle, gang), battle.setup.players
    if secret:
        yield Reminder(secret.loot.name, " ".join(secret.loot.details))
        yield from _progress(battle, gang, secret)
    else:
        yield "It is not on this device. If you drew it elsewhere, pick it. Otherwise, draw it now."
    options = rules.options(gangs[gang].possible_loot(gangs[enemy_of(gang)]))
    noted = draft(LootNoted, by=gang, loot=Asked(options=options, random=True, default=None))
    title = "Draw again, or correct it" if secret else ""
    yield Ask(f"loot-{gang}", "Keep it secret", [noted], title=title)


def _progress(battle: HiveWar, gang: int, secret: Secret) -> Iterator[Item]:
    loot = secret.loot
    if loot is loot_table.WIPE_THEM_OUT:
        crew = battle.crew(enemy_of(gang))
        yield f"That means {loot_table.casualties_to_wipe_them_out(crew)} of their {crew}."
    if loot is loot_table.THE_PACKAGE:
        no_edge = package_goes_to_the_centre(battle, gang)
        yield f"In this battle, head for {'the centre' if no_edge else 'an edge in their zone'}."
    if secret.target:
        yield f"The fighter: {secret.target}."
    elif loot.target:
        yield from _target(battle, gang, loot)
    if loot.coups and not secret.met:
        which = f"This is number {secret.coups + 1} of {loot.coups}"
        yield Tap("Count a Coup de Grace", CoupCounted(gang), detail=which)
    if battle.is_locked(loot, in_end_phase=loot.in_end_phase):
        detail = "It stays secret, and pays when the round after the Alarm ends"
    else:
        detail = f"Reveals and scores it{', in an End phase' if loot.in_end_phase else ''}"
    yield Tap("We met our Loot", LootMet(gang), detail=detail)


def package_goes_to_the_centre(battle: HiveWar, gang: int) -> bool:
    """It does when the enemy zone touches no edge."""
    return battle.deployment.surrounds_defender and gang == battle.attacker


def random_targets(battle: HiveWar, gang: int, loot: loot_table.Loot) -> int:
    """How many fighters the Loot's target is drawn from, or 0 if it is not drawn."""
    owner = {loot_table.SETTLE_A_SCORE: enemy_of(gang), loot_table.BLAZE_OF_GLORY: gang}.get(loot)
    return 0 if owner is None else battle.setup.players[owner].followers


def _target(battle: HiveWar, gang: int, loot: loot_table.Loot) -> Iterator[Ask]:
    named = draft(LootNoted, by=gang, loot=loot.roll, target=Words("The fighter’s name"))
    yield Ask(f"target-{gang}", "Keep it secret", [named])
    if followers := random_targets(battle, gang, loot):
        places = [
            (f"number {n} in the crew, skipping the Leader", str(n))
            for n in range(1, followers + 1)
        ]
        place = OneOf("Or count down the crew’s roster", places, random=True)
        yield Ask(f"place-{gang}", "Keep it secret", [replace(named, asked={"target": place})])
