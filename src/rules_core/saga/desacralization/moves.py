"""What the players can do now."""

from collections.abc import Iterator
from functools import partial

from rules_core.battle.moves import (
    END,
    Ask,
    Asked,
    Grid,
    Item,
    More,
    Panel,
    PerPlayer,
    Tap,
    draft,
    for_each,
    last_roll,
)
from rules_core.battle.state import Stage
from rules_core.parts.kills import KILLS
from rules_core.parts.rounds import TurnEnded
from rules_core.saga.desacralization import rules
from rules_core.saga.desacralization.battle import TYPED_TOTAL, Desacralization
from rules_core.saga.desacralization.events import (
    AttackFailed,
    CasualtiesInflicted,
    MarkerDestroyed,
    MassacreTotalled,
)
from rules_core.saga.desacralization.massacre import Casualty
from rules_core.words import counted

_COMMON = {
    Casualty.WARRIOR: "Killed a Warrior",
    Casualty.HEARTHGUARD: "Killed a Hearthguard",
    Casualty.LEVY: "Killed a Levy",
    Casualty.HERO: "Killed a Hero or Warlord",
    Casualty.UNIT: "Wiped out a unit",
}
_RARE = {
    Casualty.MERCENARY_HALVED: "Halved Mercenaries",
    Casualty.MERCENARY: "Wiped out Mercenaries",
    Casualty.LEGENDARY: "Wiped out a Legendary unit",
}


def moves(battle: Desacralization) -> Iterator[Panel]:
    # Until markers can be charged, their buttons wait below those that are in use.
    turn = Panel("turn", "", list(_turn(battle, battle.active)))
    is_playing = battle.stage is Stage.PLAYING
    may_charge = battle.round >= rules.FIRST_TURN_TO_CHARGE_MARKERS
    if battle.stage is Stage.ROLLING:
        yield last_roll(battle)
    elif is_playing:
        if may_charge:
            yield turn
        elif battle.round == 1 and battle.active == battle.setup.first_player:
            name = battle.name(battle.active)
            yield Panel(
                "first", "", [f"{name} cannot trigger advanced Saga abilities in this turn."]
            )
        end = Tap(f"End {battle.whose(battle.active)} turn", TurnEnded(), primary=True)
        yield Panel(END, "", [end])
    is_due = battle.finished and bool(battle.uncounted)
    columns = PerPlayer(partial(_casualties, battle), battle.players)
    totals = Ask(
        "totals",
        "Use these totals",
        for_each(battle, battle.players, MassacreTotalled, optional=True),
        title="" if is_due else "Type totals instead",
        text="The massacre points that each player has scored in the whole game, before the cap. "
        "A total replaces any casualties counted here.",
    )
    items: list[Item] = [totals, columns] if is_due else [columns, totals]
    yield Panel("massacre", "Massacre points" * is_due, items, question=is_due)
    if is_playing and not may_charge:
        yield turn


def _turn(battle: Desacralization, player: int) -> Iterator[Item]:
    yield f"Charges against {battle.whose(rules.opponent(player))} markers:"
    won = [Tap(f"Destroyed marker {n}", MarkerDestroyed(player, n)) for n in rules.MARKERS]
    failed = [
        Tap(f"Failed on marker {n}", AttackFailed(player, n), detail="Cap +1")
        for n in rules.MARKERS
    ]
    yield Grid([*won, *failed], across=len(won))


def _casualties(battle: Desacralization, player: int) -> Iterator[Item]:
    def tap(kind: Casualty, label: str) -> Tap:
        so_far = KILLS.of(battle, player, kind)
        detail = f"{so_far} so far: {counted(kind.points(so_far, battle.rulings), 'point')}"
        return Tap(label, CasualtiesInflicted(player, kind), detail=detail if so_far else "")

    cap = f"{battle.cap_reason(player)}."
    if (total := TYPED_TOTAL.of(battle, player)) is not None:
        yield f"{counted(total, 'point')}, typed as a total. {cap}"
        return
    yield from (tap(kind, label) for kind, label in _COMMON.items())
    several = [
        draft(
            CasualtiesInflicted,
            by=player,
            kind=kind,
            count=Asked(label=kind.plural, least=0, optional=True),
        ).beside_others(kind, unless=(None, 0))
        for kind in _COMMON
    ]
    yield Ask(f"several-{player}", "Add them", several, title="Add several")
    rare: list[Item] = ["Use these in place of “Wiped out a unit”. Count the figures as usual."]
    rare += [tap(kind, label) for kind, label in _RARE.items()]
    if KILLS.of(battle, player, Casualty.MERCENARY_HALVED):
        finished = CasualtiesInflicted(player, Casualty.MERCENARY, was_halved=True)
        rare.insert(2, Tap("Finished off those Mercenaries", finished))
    yield More(f"rare-{player}", "Special units", rare)
    yield cap
