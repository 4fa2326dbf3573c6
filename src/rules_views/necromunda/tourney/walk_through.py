"""What the tally asks as a round starts and ends, and at the final count."""

from collections.abc import Iterator, Sequence

from rules_core.battle import Events
from rules_core.necromunda.gangs import MOST_FIGHTERS
from rules_core.necromunda.tourney import rules
from rules_core.necromunda.tourney.battle import Tourney
from rules_core.necromunda.tourney.deeds import FlagCarried, SecureZoneHeld
from rules_core.necromunda.tourney.rounds import (
    SCORING_ZONES,
    FinalCount,
    RoundEnded,
    RoundStarted,
    ScoringZone,
)
from rules_core.tabletop.geometry import Unit
from rules_core.words import listed, possessive
from rules_views.fields import Checks, Choice, Field, Number
from rules_views.forms import Values
from rules_views.tallies.panels import Ask, Item, Panel, Tap

_NEITHER = "neither"
_BOTTLE_ROLLS = {1: "rolls one D6", 2: "keeps the lower of 2D6"}


def start_of_round(battle: Tourney) -> Panel:
    question = _who_begins_where(battle)
    title = f"Round {battle.round}" if battle.has_end_phase else "The extra round"
    items = [*_reminders(battle), *question]
    return Panel("start", title, items, question=bool(question), reveal=True)


def _reminders(battle: Tourney) -> Iterator[str]:
    if not battle.has_end_phase:
        yield "Play one more Priority phase and Action phase. The final count follows."
    for gang in battle.remaining:
        if gang in battle.failed_bottle_test:
            bonus = ", at +1 for the flag," if battle.flag_is_home(gang) else ""
            yield f"{possessive(battle.name(gang))} fighters must pass a Nerve test{bonus} or flee."
    if battle.start_noted:
        began = [f"{battle.name(g)} in the enemy Secure Zone" for g in battle.began_in_zone or ()]
        began += [f"{battle.name(g)} carrying the enemy flag" for g in battle.began_carrying]
        nobody = "nobody in the enemy Secure Zone or carrying the enemy flag"
        yield f"This round began with {listed(began) or nobody}."


def _who_begins_where(battle: Tourney) -> list[Item]:
    in_zone, with_flag = map(battle.may_claim, rules.WHOLE_ROUND)
    if battle.start_noted or battle.claims or not (in_zone or with_flag):
        return []
    carriers = tuple(sorted(battle.began_carrying))
    fields = [
        _gangs(battle, "in_secure_zone", "In the Secure Zone, not Seriously Injured", in_zone),
        _gangs(battle, "carrying_flag", "Carrying the enemy flag", with_flag, ticked=carriers),
    ]
    asked = [field for field in fields if field.options]
    situations = ["in the enemy Secure Zone"] if in_zone else []
    situations += ["carrying the enemy flag"] if with_flag else []
    known = listed(map(battle.name, carriers)) if with_flag else ""
    unasked = tuple(gang for gang in carriers if gang not in with_flag)

    def noted(values: Values) -> Events:
        carrying = (*unasked, *values.get("carrying_flag", ()))
        return [RoundStarted(values.get("in_secure_zone", ()), carrying)]

    return [
        f"As round {battle.round} starts, is anyone {listed(situations, 'or')}?",
        Tap(f"Only {known}, with the flag" if known else "Nobody", RoundStarted((), carriers)),
        Ask(
            f"began-{battle.round}",
            asked,
            "Note it",
            RoundStarted.type,
            noted,
            title="Say who",
        ),
    ]


def end_of_round(battle: Tourney) -> Panel:
    def ended(values: Values) -> Events:
        answers = dict(values)
        held = [SecureZoneHeld(gang) for gang in answers.pop("held", ())]
        carried = [FlagCarried(gang) for gang in answers.pop("carried", ())]
        return [*held, *carried, RoundEnded(**answers)]

    which = f"round {battle.round}" if battle.has_end_phase else "the extra round"
    asked = [field for field in _closing_questions(battle) if field.options]
    form = Ask(f"end-{battle.round}", asked, f"End {which}", RoundEnded.type, ended)
    return Panel("end", f"End of {which}", [*_end_phase(battle), form])


def _end_phase(battle: Tourney) -> Iterator[str]:
    if not battle.has_end_phase:
        return
    depth = Unit.INCHES.show(rules.ARRIVAL_DEPTH)
    yield f"First, in priority order, each gang may add one reserve within {depth} of its edge."
    if battle.bad_air_hurts:
        yield (
            f"Then Bad Air: unprotected fighters with Toughness {rules.BAD_AIR_HURTS_UP_TO} or "
            "less take a Flesh Wound. Nobody scores for those it takes out."
        )
    rolls = {
        battle.name(gang): _BOTTLE_ROLLS[battle.bottle_dice(gang)]
        for gang in battle.remaining
        if gang not in battle.failed_bottle_test
    }
    if len(rolls) > len(set(rolls.values())):
        rolls = {"each gang": rolls[battle.name(0)]}
    if rolls:
        yield f"In a Bottle test, {listed(f'{who} {roll}' for who, roll in rolls.items())}."


def _closing_questions(battle: Tourney) -> Iterator[Checks]:
    if battle.has_end_phase:
        steady = [gang for gang in battle.remaining if gang not in battle.failed_bottle_test]
        yield _gangs(battle, "failed_bottle_test", "Failed a Bottle test, but stays", steady)
        yield _gangs(battle, "bottled_out", "Bottled Out", battle.remaining)
    in_zone, with_flag = map(battle.may_claim, rules.WHOLE_ROUND)
    began = battle.began_in_zone
    yield _gangs(
        battle,
        "held",
        "One fighter began and ends this round in the enemy Secure Zone, not Seriously Injured",
        [gang for gang in in_zone if began is None or gang in began],
    )
    yield _gangs(
        battle,
        "carried",
        "The same fighter still carries the enemy flag",
        [g for g in with_flag if g in battle.began_carrying and battle.carries_enemy_flag(g)],
    )
    if battle.has_end_phase:
        label = "Has nobody on the table, or only the Seriously Injured"
        yield _gangs(battle, "beaten", label, battle.remaining)


def final_count(battle: Tourney) -> Panel:
    fields: list[Field] = [
        Number(
            f"{zone.key}-{gang}",
            _in_zone(battle, gang, zone),
            0,
            MOST_FIGHTERS,
            optional=True,
            placeholder="0",
        )
        for zone in SCORING_ZONES
        for gang in battle.remaining
    ]
    stands = [(gang, f"{possessive(name)} stand") for gang, name in enumerate(battle.names)]
    for owner, flag in enumerate(battle.flags):
        fields.append(
            Choice(
                f"stand-{owner}",
                f"{possessive(battle.name(owner))} flag is on",
                [*stands, (_NEITHER, "Neither")],
                default=_NEITHER if flag.stand is None else flag.stand,
            )
        )

    def count(values: Values) -> Events:
        control, *corners = (
            tuple(values.get(f"{zone.key}-{gang}") or 0 for gang in battle.players)
            for zone in SCORING_ZONES
        )
        found = (values[f"stand-{owner}"] for owner in battle.players)
        flags = tuple(None if stand == _NEITHER else stand for stand in found)
        return [FinalCount(control, tuple(corners[:2]), tuple(corners[2:]), flags)]

    how = (
        f"Count the {listed(rules.COUNTS_IN_A_ZONE)} fighters in each zone, your own zones too. "
        "Hidden fighters count, and so do those partly inside."
    )
    form = Ask("final-count", fields, "Finish the battle", FinalCount.type, count)
    return Panel("count", "The final count", [how, form], question=True, reveal=True)


def _in_zone(battle: Tourney, gang: int, zone: ScoringZone) -> str:
    if zone.owner is None:
        return f"{battle.name(gang)} in the {zone.kind}"
    whose = "its own" if zone.owner == gang else possessive(battle.name(zone.owner))
    return f"{battle.name(gang)} in {whose} {zone.kind}"


def _gangs(
    battle: Tourney, name: str, label: str, gangs: Sequence[int], ticked: tuple[int, ...] = ()
) -> Checks:
    return Checks(name, label, [(gang, battle.name(gang)) for gang in gangs], default=ticked)
