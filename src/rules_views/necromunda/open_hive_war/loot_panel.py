"""The tally's Loot. Until a player peeks, it looks the same whatever they hold."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules_core.battle import Events
from rules_core.errors import require
from rules_core.necromunda.gangs import enemy_of
from rules_core.necromunda.open_hive_war import loot as loot_table
from rules_core.necromunda.open_hive_war.battle import HiveWar, Secret
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.necromunda.open_hive_war.secrets import (
    LootMet,
    LootNoted,
    package_goes_to_the_centre,
    random_targets,
)
from rules_core.tabletop.dice import Die
from rules_views.fields import Choice, Field, Roll, Text
from rules_views.forms import Values
from rules_views.necromunda.open_hive_war import cards
from rules_views.tallies.panels import Ask, Hidden, Item, Panel, Show, Tap


def loot_panel(battle: HiveWar) -> Iterator[Panel]:
    unscored = [(gang, battle.name(gang)) for gang in GANGS if not battle.scored_loot(gang)]
    if not unscored:
        return
    items: list[Item] = [Show(lambda request: cards.peek_buttons(request, unscored))]
    items += [Hidden(str(gang), list(_secret(battle, gang))) for gang, _ in unscored]
    if battle.finished:
        items.insert(0, "Did anyone meet their Loot before the end? It pays win or lose.")
    yield Panel("loot", "", items)


def _secret(battle: HiveWar, gang: int) -> Iterator[Item]:
    secret = battle.secrets[gang]
    loot = secret.loot if secret else None
    yield Show(partial(cards.loot_card, gang=gang, name=battle.name(gang), loot=loot))
    if secret:
        yield from _progress(battle, gang, secret)
    gangs = battle.setup.players
    options = cards.options(gangs[gang].possible_loot(gangs[enemy_of(gang)]))
    yield Ask(
        f"loot-{gang}",
        [Choice("loot", "Your Loot", options, random=True)],
        "Keep it secret",
        LootNoted.type,
        lambda values: [LootNoted(gang, values["loot"])],
        title="Draw again, or correct it" if secret else "",
    )


def _progress(battle: HiveWar, gang: int, secret: Secret) -> Iterator[Item]:
    loot = secret.loot
    noted = LootNoted(gang, loot.roll, secret.target, secret.coups)
    if loot is loot_table.WIPE_THEM_OUT:
        crew = battle.crew(enemy_of(gang))
        yield f"That means {loot_table.casualties_to_wipe_them_out(crew)} of their {crew}."
    if loot is loot_table.THE_PACKAGE:
        no_edge = package_goes_to_the_centre(battle, gang)
        yield f"In this battle, head for {'the centre' if no_edge else 'an edge in their zone'}."
    if secret.target:
        yield f"The fighter: {secret.target}."
    elif loot.target:
        yield _target(battle, loot, noted)
    if loot.coups and not secret.met:
        count = secret.coups + 1
        event = LootMet(gang) if count == loot.coups else replace(noted, coups=count)
        yield Tap("Count a Coup de Grace", event, detail=f"This is number {count} of {loot.coups}")
    if battle.is_locked(loot, in_end_phase=loot.in_end_phase):
        detail = "It stays secret, and pays when the wait for the Alarm ends"
    else:
        detail = f"Reveals and scores it{', in an End phase' if loot.in_end_phase else ''}"
    yield Tap("We met our Loot", LootMet(gang), detail=detail)


def _target(battle: HiveWar, loot: loot_table.Loot, noted: LootNoted) -> Ask:
    fields: list[Field] = [Text("target", "The fighter’s name", optional=True)]
    if followers := random_targets(battle, noted.by, loot):
        fields.append(
            Roll("place", "Or count down the crew’s roster", Die(followers), optional=True)
        )

    def picked(values: Values) -> Events:
        place = values.get("place")
        require(values["target"] or place, "Nobody was picked. Peek again, and name a fighter.")
        target = values["target"] or f"number {place} in the crew, skipping the Leader"
        return [replace(noted, target=target)]

    return Ask(f"target-{noted.by}", fields, "Keep it secret", LootNoted.type, picked)
