"""What the players can do now. The End phase asks only what this battle and round need."""

from collections.abc import Iterator
from functools import partial

from rules_core.battle.events import Events
from rules_core.battle.moves import (
    END,
    Ask,
    Asked,
    Item,
    More,
    Panel,
    Reminder,
    Tap,
    draft,
    for_each,
)
from rules_core.errors import require
from rules_core.necromunda.open_hive_war import objectives, rules
from rules_core.necromunda.open_hive_war.battle import WAITING, HiveWar
from rules_core.necromunda.open_hive_war.events import AlarmRaised, ReinforcementsRolled, RoundEnded
from rules_core.necromunda.open_hive_war.fights import CASUALTIES
from rules_core.necromunda.open_hive_war.loot_moves import loot_panel
from rules_core.necromunda.open_hive_war.rewards import EARNED_FOR, FightersCounted, RewardRolled
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.words import listed


def moves(battle: HiveWar) -> Iterator[Panel]:
    if rewards := [each for gang in GANGS for each in _rewards(battle, gang)]:
        yield Panel("rewards", "Rewards", rewards, question=True)
    if not battle.finished:
        yield Panel("objective", "", list(_objective(battle)))
        if battle.deployment.sneak_attack:
            yield from _alarm(battle)
        yield Panel("peril", "", list(_peril(battle)))
    yield from loot_panel(battle)
    if not battle.finished:
        yield Panel(END, f"End phase of round {battle.round}", list(_end_phase(battle)))


def _objective(battle: HiveWar) -> Iterator[Item]:
    objective = battle.objective
    if objective.is_out_of_reach(battle):
        text = "It can no longer be met, so the last gang left wins."
        yield Reminder(objective.name, text, objective.anchor)
    else:
        text = f"{objective.ways_to_win(battle.rulings)} {objective.once_scored}"
        yield Reminder(objective.name, text, objective.anchor)
        yield from objective.moves(battle)


def _alarm(battle: HiveWar) -> Iterator[Panel]:
    raised, latest = battle.alarm_round, rules.LATEST_ALARM_ROUND
    if raised is None:
        items: list[Item] = [Tap("The Alarm goes up", AlarmRaised(), detail="Sneak Attack")]
        if battle.round >= latest:
            items.append(f"By the 2023 rulebook it goes up as round {latest}’s End phase starts.")
        yield Panel("alarm", "", items, question=battle.round >= latest)
    elif battle.round <= raised + 1:
        wait = f"The wait ends in round {raised + 1}’s End phase."
        yield Panel("alarm", "", [f"The Alarm went up in round {raised}. {wait}"])


def _peril(battle: HiveWar) -> Iterator[Item]:
    yield Reminder(battle.peril.name, battle.peril.summary, battle.peril.anchor)
    if battle.peril.effects:
        yield More("peril-rules", "More on this Peril", battle.peril.effects)


def _end_phase(battle: HiveWar) -> Iterator[Item]:
    objective, number = battle.objective, battle.round
    if battle.peril.end_phase:
        yield f"{battle.peril.name}: {battle.peril.end_phase}"
    is_open = not objective.is_out_of_reach(battle)
    asked = objective.questions(battle) if is_open else {}
    if objective.markers and is_open:
        yield objectives.MARKER_CONTROL if asked else "Markers cannot be scored this round."
    rolls = for_each(
        battle, filter(battle.reserves_are_due, GANGS), ReinforcementsRolled, optional=True
    )
    if rolls:
        yield "Check markers and wins first. If nobody has won, roll for how many reserves arrive."
    at_risk = list(filter(battle.can_be_wiped_out, GANGS))
    if safe := [battle.name(gang) for gang in GANGS if gang not in at_risk]:
        yield f"{listed(safe)} cannot be wiped out yet: reserves are still to fight."
    fields = {
        name: asked.get(name, getattr(RoundEnded, name)) for name in RoundEnded.about_objectives
    }
    ended = draft(RoundEnded, wiped_out=Asked(among=at_risk), **fields)
    ended = ended.repeating(casualties=CASUALTIES.of(battle))
    in_order = partial(_reserves_unless_won, battle)
    yield Ask(f"end-{number}", f"End round {number}", [ended, *rolls], arranged=in_order)
    if rolls:
        title = "Record reserves without ending the round"
        yield Ask(f"reinforce-{number}", "Bring them on", rolls, title=title)


def _reserves_unless_won(battle: HiveWar, events: Events) -> Events:
    """Markers and wins are checked first, so nobody arrives in a battle that they end."""
    ended, *rolls = events
    after = battle.play(ended)
    if after.won_in_end_phase:
        return [ended]
    for roll in rolls:
        assert isinstance(roll, ReinforcementsRolled)
        arriving = f"Reserves are arriving for {battle.name(roll.by)}: that is no wipe-out."
        require(roll.by in after.remaining, arriving, "wiped_out")
    return [*rolls, ended]


def _rewards(battle: HiveWar, gang: int) -> Iterator[Ask]:
    dice = [
        draft(
            RewardRolled,
            by=gang,
            reward=earning,
            credits=Asked(label=f"Credits {EARNED_FOR[earning]}", count=reward.credit_dice),
            reputation=Asked() if reward.reputation_die else None,
        ).beside_others(earning)
        for earning, reward in battle.rolls_due(gang).items()
    ]
    if dice:
        yield Ask(f"rewards-{gang}", "Use these dice", dice, text=f"Roll for {battle.name(gang)}.")
    if battle.needs_headcount(gang):
        crew = battle.crew(gang)
        count = draft(
            FightersCounted,
            by=gang,
            took_part=Asked(most=crew, default=crew - WAITING.of(battle, gang)),
            on_table=Asked(most=crew) if battle.pays_survivors(gang) else None,
        )
        text = f"Count {battle.whose(gang)} fighters."
        yield Ask(f"fighters-{gang}", "Award XP", [count], text=text)
