"""What the players can do now."""

from collections.abc import Iterator
from functools import partial

from rules_core.battle.moves import (
    END,
    Ask,
    Asked,
    Draft,
    Item,
    More,
    Panel,
    PerPlayer,
    Reminder,
    Tap,
    Ticks,
    draft,
    for_each,
)
from rules_core.necromunda.four_corners import rules
from rules_core.necromunda.four_corners.battle import (
    ARRIVALS,
    BEGAN_IN,
    HELD,
    LEADER,
    THERE_THROUGHOUT,
    FourCorners,
)
from rules_core.necromunda.four_corners.events import (
    CornerHeld,
    Enemy,
    EnemyTakenOut,
    FighterTookPart,
    ReinforcementsRolled,
    RelicWounded,
    RoundEnded,
    RoundStarted,
    Truce,
)
from rules_core.necromunda.relic_battle import FIGHTERS
from rules_core.parts.priority import in_priority_order, priority_order, priority_panel

_COMMON_ENEMIES = (Enemy.OTHER, Enemy.CHAMPION, Enemy.LEADER)
_PRIORITY = Reminder("Priority", "Roll off each round. Reserves arrive in this order.", "priority")


def moves(battle: FourCorners) -> Iterator[Panel]:
    if battle.finished:
        yield Panel("experience", "Fighters' XP", list(_experience(battle)))
        return
    if not Truce.obstacle(battle):
        title = f"Agree a Truce after round {battle.rounds_completed}"
        text = f"Every gang still on the table must agree. {rules.TRUCE_PENALTY.text}"
        truce = Ask(
            f"truce-{battle.round}", "End in a Truce", [draft(Truce)], title=title, text=text
        )
        yield Panel("truce", "", [truce], question=True)
    yield priority_panel(battle, _PRIORITY)
    unanswered = BEGAN_IN.of(battle) is None and bool(battle.corners_in_play)
    yield Panel("start", "", _start_of_round(battle), question=unanswered)
    yield Panel("deeds", "", [PerPlayer(partial(_deeds, battle), battle.remaining)])
    yield Panel(END, f"End of round {battle.round}", list(_end_of_round(battle)))


def _start_of_round(battle: FourCorners) -> list[Item]:
    held, began = tuple(sorted(set(HELD.of(battle)))), BEGAN_IN.of(battle)
    if began is not None:
        return [f"{battle.how_it_began()}."]
    if not battle.corners_in_play:
        return ["Every corner has been scored."]
    options = [(corner, battle.where(corner)) for corner in (*held, *battle.corners_in_play)]
    started = draft(RoundStarted, in_corner=Asked(options=options, default=held))
    return [
        f"As round {battle.round} starts, is anyone in an enemy corner?",
        Tap("Nobody else" if held else "Nobody", RoundStarted(held)),
        Ask(f"began-{battle.round}", "Note it", [started], title="Yes: say who"),
    ]


def _deeds(battle: FourCorners, gang: int) -> Iterator[Item]:
    for enemy in battle.enemies_of(gang):
        yield Tap(f"Wounded {battle.whose(enemy)} relic", RelicWounded(gang, enemy))
    takedowns = {kind: Tap(f"Took out {kind.label}", EnemyTakenOut(gang, kind)) for kind in Enemy}
    yield from (takedowns.pop(kind) for kind in _COMMON_ENEMIES)
    yield More(f"more-{gang}", "Other enemies", list(takedowns.values()))
    for enemy in battle.enemies_of(gang):
        held = CornerHeld(gang, enemy)
        spent = "" if held.would_score(battle) else "Already scored."
        yield Tap(f"Held {battle.whose(enemy)} corner", held, spent=spent)


def _end_of_round(battle: FourCorners) -> Iterator[Item]:
    yield from (f"{line}." for line in ARRIVALS.of(battle))
    gangs, order = in_priority_order(battle), priority_order(battle)
    if to_roll := [g for g in gangs if not ReinforcementsRolled.is_spent(battle, g)]:
        yield Ask(
            f"reinforce-{battle.round}",
            "Record rolls",
            for_each(battle, to_roll, ReinforcementsRolled, optional=True),
            title="First, reinforcements",
            text=f"Each gang with reserves may roll, in priority order{order and ': '}{order}.",
        )
    waiting = [each for each in battle.corners_in_play if each in (BEGAN_IN.of(battle) or ())]
    still_there = Ticks(
        "corners",
        "Same fighter still there, and not Seriously Injured",
        [(CornerHeld(each.by, each.target), battle.where(each)) for each in waiting],
    )
    parts: list[Draft | Ticks] = [still_there, draft(RoundEnded)]
    yield Ask(f"end-{battle.round}", f"End round {battle.round}", parts, first=("bottled_out",))
    if obstacle := Truce.obstacle(battle):
        yield Tap("Agree a Truce", Truce(()), spent=obstacle)


def _experience(battle: FourCorners) -> Iterator[Item]:
    def took_part(form_id: str, title: str, **fields: object) -> Ask:
        return Ask(form_id, "Award XP", [draft(FighterTookPart, **fields)], title=title)

    yield f"{rules.TOOK_PART.text} Fighters named above already have it."
    for gang in filter(battle.earns_winners_xp, battle.players):
        stayed = gang in battle.remaining
        yield f"{battle.name(gang)} won a long enough battle for its fighters to earn more."
        for number, fighter in enumerate(FIGHTERS.of(battle, gang)):
            yield took_part(
                f"known-{number}",
                f"{fighter}: Leader? There throughout?",
                by=gang,
                fighter=fighter,
                leader=Asked(default=LEADER.of(battle, gang) == fighter),
                throughout=stayed and Asked(default=THERE_THROUGHOUT.of(battle, gang, fighter)),
            )
        title = f"Add a fighter from {battle.name(gang)}"
        yield took_part("winner", title, by=gang, throughout=stayed and Asked())
    others = [gang for gang in battle.players if not battle.earns_winners_xp(gang)]
    gangs = Asked(label="Gang", among=others, default=others[0])
    title = "Add a fighter who only took part"
    yield took_part("took-part", title, by=gangs, leader=False, throughout=False)
