"""What the players can do now."""

from collections.abc import Iterator
from functools import partial

from rules_core.battle.moves import (
    END,
    Ask,
    Asked,
    Facts,
    Item,
    Panel,
    PerPlayer,
    Reminder,
    Tap,
    draft,
)
from rules_core.malifaux.four_corners import events, rules
from rules_core.malifaux.four_corners.battle import FourCorners
from rules_core.malifaux.four_corners.events import SchemeAlsoMet, SchemeScored, TurnEnded
from rules_core.words import counted, in_turn, listed


def moves(battle: FourCorners) -> Iterator[Panel]:
    if not battle.finished:
        turn = battle.round
        schemes = PerPlayer(partial(_scheme, battle), battle.initiative)
        yield Panel("schemes", "Score a Scheme", [schemes])
        yield Panel("order", "", [_order_and_pool(battle)])
        pool = [Reminder(str(each), each.rule.text, each.rule.anchor) for each in battle.pool]
        yield Panel("pool", "Schemes in the pool", pool, aside="Read the pool")
        yield Panel(END, f"End of turn {turn}", list(_end_of_turn(battle)))


def obstacle(battle: FourCorners, player: int) -> str:
    """End-of-turn swaps go in initiative order. A saved game may hold one that did not."""
    later = battle.initiative[battle.initiative.index(player) + 1 :]
    swapped = [battle.name(each) for each in later if events.met_this_turn(battle, each)]
    too_late = (
        f"End-of-turn swaps go in initiative order: {battle.name(player)} before "
        f"{listed(swapped)}. Undo back to there to score this first."
    )
    is_too_late = bool(swapped) and battle.scheme_of(player).at_end_of_turn
    return events.obstacle(battle, player) or too_late * is_too_late


def _order_and_pool(battle: FourCorners) -> Facts:
    rows = [("Initiative", in_turn(map(battle.name, battle.initiative)))]
    if battle.round < rules.TURNS:
        rows.append(("Next turn", in_turn(map(battle.name, battle.next_initiative))))
    needs = (f"{battle.name(player)} {battle.quarters_needed(player)}" for player in battle.players)
    return Facts([*rows, ("Pool", in_turn(battle.pool)), ("Quarters needed", in_turn(needs))])


def _scheme(battle: FourCorners, player: int) -> Iterator[Item]:
    held, barred = battle.scheme_of(player), obstacle(battle, player)
    yield Reminder(str(held), held.rule.text, held.rule.anchor)
    for scheme in battle.pool:
        yield Tap(f"Scored. Next: {scheme}", SchemeScored(player, scheme.number), spent=barred)
    if held is rules.ASSASSINATE:
        for scheme in battle.pool:
            killed = SchemeScored(player, scheme.number, killed=True)
            yield Tap(f"Leader killed. Next: {scheme}", killed)
    if further := SchemeAlsoMet.choices(battle, player):
        yield (
            "Met another end-of-turn Scheme too? It scores nothing here, but note it and the "
            "result will say whether the other reading would have changed the winner."
        )
        for scheme in further:
            yield Tap(
                f"Also met {scheme.name}", SchemeAlsoMet(player, scheme.number), detail="No VP"
            )


def _end_of_turn(battle: FourCorners) -> Iterator[Item]:
    def ladder(player: int) -> dict[str, object]:
        points, needed = battle.scored(player, rules.STRATEGY), battle.quarters_needed(player)
        hint = f"on {points} Strategy VP, needing {counted(needed, 'quarter')}"
        return {"default": battle.quarters[player], "hint": hint}

    due = [
        f"{battle.whose(player)} {battle.scheme_of(player).name}"
        for player in battle.initiative
        if battle.scheme_of(player).at_end_of_turn and not obstacle(battle, player)
    ]
    if due:
        yield f"First check {listed(due, 'then')}, and score any that are met."
    yield Ask(
        f"end-{battle.round}",
        f"End turn {battle.round}" + " and the game" * (battle.round == rules.TURNS),
        [draft(TurnEnded, quarters=Asked(tailor=ladder))],
        text="How many quarters have one of each player's scheme markers wholly inside?",
    )
