"""The tally for the Tourney Scenario."""

from collections.abc import Iterator, Sequence

from rules_core.battle.awards import Rule
from rules_core.necromunda.gangs import MOST_FIGHTERS, enemy_of
from rules_core.necromunda.tourney import rules
from rules_core.necromunda.tourney.battle import Gang, Stage, Tourney, TourneySetup
from rules_core.necromunda.tourney.deeds import (
    CaptiveFreed,
    ConditionSwitched,
    DataDownloaded,
    Deed,
    EnemyTakenOut,
    FlagCarried,
    FlagDropped,
    FlagGrabbed,
    FlagPosted,
    RelicWounded,
    SecureZoneHeld,
)
from rules_core.necromunda.tourney.rules import Condition
from rules_core.necromunda.tourney.rulings import KILL_TABLE, KILLS_PAY, TERMINAL_OPTIONS, Enemy
from rules_core.rulings import Rulings
from rules_core.words import counted, possessive
from rules_views.fields import Field, Number
from rules_views.forms import Values
from rules_views.necromunda.tourney import walk_through
from rules_views.tallies.panels import Item, More, Panel, PerPlayer, Tap
from rules_views.tallies.scores import Standing
from rules_views.tallies.tally import Tally

_EFFECTS = {
    Condition.BAD_AIR: f"Hurts Toughness {rules.BAD_AIR_HURTS_UP_TO} or less in each End phase",
    Condition.HAZARD_LIGHTS_ONLY: "−1 to shooting, Initiative and Detect; slower moves",
}


class TourneyTally(Tally[Tourney]):
    setup_type = TourneySetup
    player_noun = "Gang"

    def player_fields(self, position: int) -> Sequence[Field]:
        name, label = f"captured-{position}", "Its Captured fighters"
        return [Number(name, label, 0, MOST_FIGHTERS, optional=True, placeholder="0")]

    def setup(self, names: Sequence[str], values: Values, rulings: Rulings) -> TourneySetup:
        gangs = tuple(Gang(name, values[f"captured-{i}"] or 0) for i, name in enumerate(names))
        return TourneySetup(players=gangs, rulings=rulings)

    def stage(self, battle: Tourney) -> str:
        if battle.stage is Stage.FINAL_COUNT:
            return "Final count"
        words = [f"Round {battle.round}" if battle.has_end_phase else "Extra round"]
        words += [condition.label for condition in Condition if condition in battle.conditions]
        words += ["objectives only"] if battle.objectives_only else []
        return " · ".join(words)

    def standing(self, battle: Tourney, player: int) -> Standing:
        wounds, captives = battle.relic_wounds[player], battle.captured[enemy_of(player)]
        notes = [f"Relic {wounds}/{rules.RELIC_WOUNDS}" if wounds else "Relic lost"]
        notes += ["Flag home" if battle.flag_is_home(player) else "Flag away"]
        notes += [f"Holds {counted(captives, 'captive')}"] if captives else []
        notes += ["Bottled Out"] if player in battle.bottled_out else []
        notes += ["Nobody left to fight"] if player in battle.beaten else []
        return Standing(str(battle.victory_points(player)), note=" · ".join(notes))

    def panels(self, battle: Tourney) -> Iterator[Panel]:
        if battle.finished:
            return
        if battle.stage is Stage.FINAL_COUNT:
            yield walk_through.final_count(battle)
            return
        # Nobody can deploy in an enemy zone or with a flag, so round 1 has nothing to ask.
        if battle.round > 1:
            yield walk_through.start_of_round(battle)
        deeds = PerPlayer(lambda gang: _deeds(battle, gang), battle.remaining)
        yield Panel("deeds", "What happened?", [deeds])
        flags = PerPlayer(lambda gang: _flag_actions(battle, gang), battle.remaining)
        whereabouts = " ".join(_whereabouts(battle, owner) for owner in battle.players)
        yield Panel("flags", "Flags", [whereabouts, flags])
        yield Panel("conditions", "Conditions", _conditions(battle))
        yield walk_through.end_of_round(battle)


WIDGET = TourneyTally()


def _once(battle: Tourney, label: str, deed: Deed, rule: Rule) -> Tap:
    if battle.has_scored(deed.by, rule):
        return Tap(label, deed, spent="Already scored.")
    if (deed.by, rule) in battle.claims:
        return Tap(label, deed, spent="Already noted.")
    unpaid = "" if battle.would_pay(deed.by, rule) else "No VP, by store ruling"
    return Tap(label, deed, detail=unpaid)


def _kill(battle: Tourney, gang: int, enemy: Enemy) -> Tap:
    pays = ((battle.rulings.cell(KILL_TABLE, enemy.cell(kind)), kind) for kind in KILLS_PAY)
    detail = ", ".join(f"+{amount} {kind.label}" for amount, kind in pays if amount)
    return Tap(f"Took out a {enemy.label}", EnemyTakenOut(gang, enemy=enemy), detail=detail)


def _deeds(battle: Tourney, gang: int) -> list[Item]:
    kills = {enemy: _kill(battle, gang, enemy) for enemy in Enemy}
    wounds = battle.relic_wounds[enemy_of(gang)]
    scored_a_rescue = battle.has_scored(gang, rules.CAPTIVE_FREED)
    return [
        kills.pop(Enemy.GANGER),
        More(f"kills-{gang}", "Took out another", list(kills.values())),
        _once(battle, "Downloaded data", DataDownloaded(gang), rules.DATA_DOWNLOADED),
        Tap(
            "Wounded their relic",
            RelicWounded(gang),
            detail=f"Takes 1 Wound of {wounds}" if wounds > 1 else "",
        ),
        # All its Wounds, so that it stays destroyed if an earlier entry is removed.
        Tap("Destroyed their relic", RelicWounded(gang, wounds=rules.RELIC_WOUNDS)),
        Tap("Freed a captive", CaptiveFreed(gang), detail="Denies 1 VP" if scored_a_rescue else ""),
        _once(battle, "Held their zone all round", SecureZoneHeld(gang), rules.SECURE_ZONE_HELD),
    ]


def _whereabouts(battle: Tourney, owner: int) -> str:
    flag, where = battle.flags[owner], "on the ground"
    if flag.carrier is not None:
        where = f"carried by {battle.name(flag.carrier)}"
    elif flag.stand is not None:
        where = (
            "at home" if flag.stand == owner else f"on {possessive(battle.name(flag.stand))} stand"
        )
    return f"{possessive(battle.name(owner))} flag is {where}."


def _flag_actions(battle: Tourney, gang: int) -> list[Item]:
    def in_or_out_of_hand(owner: int, flag: str) -> Tap:
        if battle.flags[owner].carrier == gang:
            return Tap(f"Dropped {flag}", FlagDropped(gang, owner))
        return Tap(f"Grabbed {flag}", FlagGrabbed(gang, owner))

    enemy = enemy_of(gang)
    items: list[Item] = [
        in_or_out_of_hand(enemy, "their flag"),
        _once(battle, "Carried it all round", FlagCarried(gang), rules.FLAG_CARRIED),
        Tap("Posted their flag", FlagPosted(gang, owner=enemy)),
        in_or_out_of_hand(gang, "own flag"),
    ]
    if battle.flags[gang].carrier == gang:
        items.append(Tap("Posted own flag", FlagPosted(gang, owner=gang)))
    return items


def _conditions(battle: Tourney) -> list[Item]:
    switches = [ConditionSwitched(each, each not in battle.conditions) for each in Condition]
    items: list[Item] = [
        Tap(f"Switch {s.condition.label} {s.position}", s, detail=_EFFECTS[s.condition])
        for s in switches
    ]
    others = battle.rulings.note(TERMINAL_OPTIONS)
    return [*items, f"{TERMINAL_OPTIONS.title}: {others}"] if others else items
