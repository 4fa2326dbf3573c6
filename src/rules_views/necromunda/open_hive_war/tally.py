"""The tally for Open Hive War."""

from collections.abc import Iterator, Sequence

import htpy as h

from rules_core.battle import Events
from rules_core.necromunda.open_hive_war import objectives, rules
from rules_core.necromunda.open_hive_war.battle import HiveWar, HiveWarSetup
from rules_core.necromunda.open_hive_war.deployments import DEPLOYMENTS
from rules_core.necromunda.open_hive_war.events import AlarmRaised, Escaped
from rules_core.necromunda.open_hive_war.gangs import Gang
from rules_core.necromunda.open_hive_war.perils import PERILS
from rules_core.necromunda.open_hive_war.rewards import EARNED_FOR, FightersCounted, RewardRolled
from rules_core.necromunda.open_hive_war.rules import GANGS, Row
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D3, D6
from rules_core.words import possessive
from rules_views.fields import Choice, Field, Number, Roll
from rules_views.forms import Values
from rules_views.necromunda.open_hive_war import cards
from rules_views.necromunda.open_hive_war.end_phase import end_phase
from rules_views.necromunda.open_hive_war.loot_panel import loot_panel
from rules_views.tallies.panels import Ask, Item, More, Panel, Show, Tap
from rules_views.tallies.scores import Standing
from rules_views.tallies.tally import Tally


class HiveWarTally(Tally[HiveWar]):
    setup_type = HiveWarSetup
    player_noun = "Gang"
    awards_title = "Rewards so far"

    def player_fields(self, position: int) -> Sequence[Field]:
        return [
            Number(f"crew-{position}", "Crew size", 1, rules.LARGE_CREW, default=rules.LARGE_CREW)
        ]

    def battle_fields(self, rulings: Rulings) -> Sequence[Field]:
        return [
            Choice(
                "attacker", "Attacker", [(gang, f"Gang {gang + 1}") for gang in GANGS], default=0
            ),
            Choice("deployment", "Deployment", cards.options(DEPLOYMENTS), default=1),
            Choice("objective", "Objective", cards.options(objectives.OBJECTIVES), default=1),
            Choice("peril", "Peril", cards.options(PERILS), default=1),
            *(
                Number(
                    f"reserves-{gang}",
                    f"Gang {gang + 1}’s reserves",
                    most=rules.LARGE_CREW,
                    optional=True,
                    placeholder="fewest",
                )
                for gang in GANGS
            ),
        ]

    def setup(self, names: Sequence[str], values: Values, rulings: Rulings) -> HiveWarSetup:
        gangs = (Gang(n, values[f"crew-{i}"], values[f"reserves-{i}"]) for i, n in enumerate(names))
        parts = {key: values[key] for key in ("attacker", "deployment", "objective", "peril")}
        return HiveWarSetup(players=tuple(gangs), rulings=rulings, **parts)

    def stage(self, battle: HiveWar) -> str:
        return f"Round {battle.round} · {battle.objective.name}"

    def standing(self, battle: HiveWar, player: int) -> Standing:
        notes = [battle.role(player)]
        if battle.waiting[player] and not battle.finished:
            notes.append(f"{battle.waiting[player]} in reserve")
        if battle.scored_loot(player):
            notes.append("Loot scored")
        return Standing(*_progress(battle, player), " · ".join(notes))

    def panels(self, battle: HiveWar) -> Iterator[Panel]:
        if rewards := list(_rewards(battle)):
            yield Panel("rewards", "Rewards", rewards, question=True)
        if not battle.finished:
            yield Panel("objective", "", list(_objective(battle)))
            if battle.deployment.sneak_attack:
                yield from _alarm(battle)
            yield Panel("peril", "", list(_peril(battle)))
        yield from loot_panel(battle)
        if not battle.finished:
            yield Panel("end", f"End phase of round {battle.round}", list(end_phase(battle)))


WIDGET = HiveWarTally()


def _progress(battle: HiveWar, gang: int) -> tuple[str, str]:
    """The scoreboard's figure and what it counts."""
    objective, attacks = battle.objective, gang == battle.attacker
    if objective.markers:
        scored, needed = battle.progress(gang)
        return str(scored), f"of {needed} scored"
    if objective is objectives.A_LESSON_IN_PAIN and attacks:
        needed = objectives.casualties_for_a_lesson(battle.crew(battle.defender))
        return str(battle.casualties), f"of {needed} downed"
    if objective is objectives.ESCAPE_THE_DOME and attacks:
        return str(battle.crew(gang) - battle.casualties), "left"
    if objective is objectives.SURVIVAL_OF_THE_MEANEST and not attacks:
        return str(battle.rounds_completed), f"of {objectives.SURVIVAL_ROUND} rounds"
    return "–", ""


def _reminder(row: Row, text: str) -> Show:
    return Show(lambda request: h.p[h.b[cards.rule_link(request, row), "."], " ", text])


def _objective(battle: HiveWar) -> Iterator[Item]:
    objective = battle.objective
    if battle.only_last_gang_wins:
        yield _reminder(objective, "It can no longer be met, so the last gang left wins.")
        return
    yield _reminder(objective, f"{objective.ways_to_win(battle.rulings)} {objective.once_scored}")
    if battle.counts_each_marker:
        for zone in GANGS:
            counts = (f"{battle.name(gang)} {battle.marker_scores[gang][zone]}" for gang in GANGS)
            yield f"The marker in {possessive(battle.name(zone), '’')} zone: {', '.join(counts)}."
    if objective is objectives.ESCAPE_THE_DOME:
        locked = battle.is_locked(objective, in_end_phase=False)
        yield Tap(
            f"{objectives.FIGHTERS_TO_ESCAPE} attackers reached the escape edge",
            Escaped(),
            detail="No win yet: it waits for the Alarm" if locked else "The Attacker wins",
        )


def _alarm(battle: HiveWar) -> Iterator[Panel]:
    if battle.alarm_round is None:
        overdue = battle.round >= rules.LATEST_ALARM_ROUND
        items: list[Item] = [Tap("The Alarm goes up", AlarmRaised(), detail="Sneak Attack")]
        if overdue:
            latest = rules.LATEST_ALARM_ROUND
            items.append(f"By the 2023 rulebook it goes up as round {latest}’s End phase starts.")
        yield Panel("alarm", "", items, question=overdue)
    elif battle.round <= battle.alarm_round + 1:
        raised = battle.alarm_round
        news = (
            f"The Alarm went up in round {raised}. The wait ends in round {raised + 1}’s End phase."
        )
        yield Panel("alarm", "", [news])


def _peril(battle: HiveWar) -> Iterator[Item]:
    yield _reminder(battle.peril, battle.peril.summary)
    if battle.peril.effects:
        yield More("peril-rules", "More on this Peril", battle.peril.effects)


def _rewards(battle: HiveWar) -> Iterator[Item]:
    for gang in GANGS:
        if battle.rolls_due(gang):
            yield _reward_dice(battle, gang)
        if battle.needs_headcount(gang):
            yield _headcount(battle, gang)


def _reward_dice(battle: HiveWar, gang: int) -> Ask:
    due = battle.rolls_due(gang)
    fields: list[Field] = []
    for earning, reward in due.items():
        why = EARNED_FOR[earning].removeprefix("for ").removeprefix("their ").capitalize()
        dice = range(reward.credit_dice)
        fields += [Roll(f"{earning}-{die}", why, D6, hint="credits, D6") for die in dice]
        if reward.reputation_die:
            fields.append(Roll(f"{earning}-reputation", "Reputation", D3))

    def rolled(values: Values) -> Events:
        return [
            RewardRolled(
                gang,
                earning,
                tuple(values[f"{earning}-{die}"] for die in range(reward.credit_dice)),
                values.get(f"{earning}-reputation"),
            )
            for earning, reward in due.items()
        ]

    text = f"{battle.name(gang)} must now roll for rewards."
    return Ask(f"rewards-{gang}", fields, "Use these dice", RewardRolled.type, rolled, text=text)


def _headcount(battle: HiveWar, gang: int) -> Ask:
    crew = battle.crew(gang)
    fields = [
        Number("took_part", "Reached the table", 0, crew, default=crew - battle.waiting[gang])
    ]
    if battle.pays_survivors(gang):
        fields.append(Number("on_table", "Still on it", 0, crew))
    return Ask(
        f"fighters-{gang}",
        fields,
        "Award XP",
        FightersCounted.type,
        lambda values: [FightersCounted(gang, **values)],
        text=f"Count {possessive(battle.name(gang), '’')} fighters.",
    )
