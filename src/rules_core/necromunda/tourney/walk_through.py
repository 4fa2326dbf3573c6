"""What is asked as a round starts and ends, and at the final count."""

from collections.abc import Iterator

from rules_core.battle.moves import END, Ask, Asked, Item, Panel, Tap, Ticks, draft
from rules_core.necromunda.tourney import rules
from rules_core.necromunda.tourney.battle import (
    BEGAN_CARRYING,
    BEGAN_IN_ZONE,
    CLAIMED,
    FAILED_BOTTLE_TEST,
    FLAG,
    Tourney,
)
from rules_core.necromunda.tourney.deeds import FlagCarried, SecureZoneHeld
from rules_core.necromunda.tourney.rounds import FinalCount, RoundEnded, RoundStarted, how_it_began
from rules_core.parts.priority import priority_order
from rules_core.tabletop.geometry import Unit
from rules_core.words import listed

_BOTTLE_ROLLS = {1: "one D6", 2: "the lower of 2D6"}


def start_of_round(battle: Tourney) -> Panel:
    question = _who_begins_where(battle)
    title = f"Round {battle.round}" if battle.has_end_phase else "The extra round"
    items = [*_reminders(battle), *question]
    return Panel("start", title, items, question=bool(question), reveal=True)


def _reminders(battle: Tourney) -> Iterator[str]:
    if not battle.has_end_phase:
        yield "Play one more Priority phase and Action phase. The final count follows."
    for gang in battle.remaining:
        if FAILED_BOTTLE_TEST.holds(battle, gang):
            bonus = ", at +1 for the flag," * battle.flag_is_home(gang)
            yield f"{battle.whose(gang)} fighters must pass a Nerve test{bonus} or flee."
    if RoundStarted.is_spent(battle):
        yield f"This round began with {how_it_began(battle)}."


def _who_begins_where(battle: Tourney) -> list[Item]:
    in_zone, with_flag = map(battle.may_claim, rules.WHOLE_ROUND)
    claims = (CLAIMED.of(battle, g, rule.key) for g in battle.players for rule in rules.WHOLE_ROUND)
    if RoundStarted.is_spent(battle) or any(claims) or not (in_zone or with_flag):
        return []
    carriers = BEGAN_CARRYING.of(battle)
    situations = ["in the enemy Secure Zone"] if in_zone else []
    situations += ["carrying the enemy flag"] if with_flag else []
    known = listed(map(battle.name, carriers)) if with_flag else ""
    carrying = Asked(among=sorted({*with_flag, *carriers}), default=carriers)
    started = draft(
        RoundStarted,
        in_secure_zone=Asked(among=in_zone),
        carrying_flag=carrying if with_flag else carriers,
    )
    return [
        f"As round {battle.round} starts, is anyone {listed(situations, 'or')}?",
        Tap(f"Only {known}, with the flag" if known else "Nobody", RoundStarted((), carriers)),
        Ask(f"began-{battle.round}", "Note it", [started], title="Say who"),
    ]


def end_of_round(battle: Tourney) -> Panel:
    in_zone, with_flag = map(battle.may_claim, rules.WHOLE_ROUND)
    began, carriers = BEGAN_IN_ZONE.of(battle), BEGAN_CARRYING.of(battle)
    held = Ticks(
        "held",
        "One fighter began and ends this round in the enemy Secure Zone, not Seriously Injured",
        [(SecureZoneHeld(g), battle.name(g)) for g in in_zone if began is None or g in began],
    )
    still_carrying = [g for g in with_flag if g in carriers and battle.carries_enemy_flag(g)]
    carried = Ticks(
        "carried",
        "The same fighter still carries the enemy flag",
        [(FlagCarried(gang), battle.name(gang)) for gang in still_carrying],
    )
    if battle.has_end_phase:
        which, reminders = f"round {battle.round}", list(_end_phase(battle))
        ended = draft(RoundEnded, failed_bottle_test=Asked(among=_steady(battle)))
    else:
        which, reminders = "the extra round", []
        ended = draft(RoundEnded, failed_bottle_test=(), bottled_out=(), beaten=())
    bottle_tests = ("failed_bottle_test", "bottled_out")
    form = Ask(f"end-{battle.round}", f"End {which}", [held, carried, ended], first=bottle_tests)
    return Panel(END, f"End of {which}", [*reminders, form])


def _steady(battle: Tourney) -> list[int]:
    return [gang for gang in battle.remaining if not FAILED_BOTTLE_TEST.holds(battle, gang)]


def _end_phase(battle: Tourney) -> Iterator[str]:
    depth = Unit.INCHES.show(rules.ARRIVAL_DEPTH)
    order = f" ({priority_order(battle)})" if priority_order(battle) else ""
    yield (
        f"First, in priority order{order}, each gang may add one reserve within {depth} of its "
        "edge."
    )
    if rules.Condition.BAD_AIR in battle.conditions:
        yield (
            f"Then Bad Air: unprotected fighters with Toughness {rules.BAD_AIR_HURTS_UP_TO} or "
            "less take a Flesh Wound. Nobody scores for those it takes out."
        )
    rolls = {battle.name(gang): _BOTTLE_ROLLS[battle.bottle_dice(gang)] for gang in _steady(battle)}
    if len(rolls) > len(set(rolls.values())):
        rolls = {"each gang": rolls[battle.name(0)]}
    if rolls:
        yield f"A Bottle test is {listed(f'{roll} for {who}' for who, roll in rolls.items())}."


def final_count(battle: Tourney) -> Panel:
    how = (
        f"Count the {listed(rules.COUNTS_IN_A_ZONE)} fighters in each zone, your own zones too. "
        "Hidden fighters count, and so do those partly inside. A blank is 0."
    )
    stands = Asked(tailor=lambda owner: {"default": FLAG.of(battle, owner).stand})
    noted = tuple(flag.stand for flag in FLAG.each(battle))
    count = draft(FinalCount, flag_stands=stands).repeating(flag_stands=noted)
    form = Ask("final-count", "Finish the battle", [count])
    return Panel("count", "The final count", [how, form], question=True, reveal=True)
