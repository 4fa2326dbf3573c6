"""The tally for Desacralization."""

from collections.abc import Iterator, Sequence

from rules_core.battle import Events, Player
from rules_core.rulings import UNLIMITED, Rulings
from rules_core.saga.desacralization import rules
from rules_core.saga.desacralization.battle import Desacralization, DesacralizationSetup
from rules_core.saga.desacralization.events import (
    MOST_CASUALTIES,
    MOST_MASSACRE_POINTS,
    AttackFailed,
    CasualtiesInflicted,
    LastTurnRolled,
    MarkerDestroyed,
    MassacreTotalled,
    TurnEnded,
)
from rules_core.saga.desacralization.massacre import Casualty
from rules_core.tabletop.dice import D6
from rules_core.words import counted, possessive
from rules_views.fields import Choice, Field, Number, Roll
from rules_views.forms import Values
from rules_views.tallies.panels import Ask, Grid, Item, More, Panel, PerPlayer, Tap
from rules_views.tallies.scores import Standing
from rules_views.tallies.tally import Tally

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


class DesacralizationTally(Tally[Desacralization]):
    setup_type = DesacralizationSetup
    player_noun = "Warband"

    def battle_fields(self, rulings: Rulings) -> Sequence[Field]:
        warbands = [(position, f"Warband {position + 1}") for position in range(rules.PLAYERS)]
        return [Choice("first_player", "Player 1", warbands, default=0, hint="goes first")]

    def setup(self, names: Sequence[str], values: Values, rulings: Rulings) -> DesacralizationSetup:
        players, first = tuple(map(Player, names)), values["first_player"]
        return DesacralizationSetup(players=players, rulings=rulings, first_player=first)

    def stage(self, battle: Desacralization) -> str:
        if battle.awaiting_roll:
            return "Roll for a last turn"
        return f"Turn {battle.round}: {battle.name(battle.active)}"

    def standing(self, battle: Desacralization, player: int) -> Standing:
        points, cap = battle.victory_points(player), battle.cap(player)
        limit = "cap not set" if cap is None else "no cap" if cap == UNLIMITED else f"cap {cap}"
        note = f"Massacre {battle.massacre_points(player)} · {limit}"
        return Standing("–" if points is None else str(points), note=note)

    def panels(self, battle: Desacralization) -> Iterator[Panel]:
        if battle.awaiting_roll:
            yield Panel("roll", "One more turn?", [_last_turn_roll()], question=True)
        elif not battle.finished:
            title = f"{possessive(battle.name(battle.active))} turn {battle.round}"
            yield Panel("turn", title, list(_turn(battle)))
        uncounted = battle.finished and not all(deeds.is_counted for deeds in battle.deeds)
        columns = PerPlayer(lambda player: list(_casualties(battle, player)))
        totals = _totals(battle, folded=not uncounted)
        items: list[Item] = [totals, columns] if uncounted else [columns, totals]
        yield Panel("massacre", "Massacre points", items, question=uncounted)


WIDGET = DesacralizationTally()


def _turn(battle: Desacralization) -> Iterator[Item]:
    player = battle.active
    if battle.round == 1 and player == battle.setup.first_player:
        yield f"{battle.name(player)} cannot trigger advanced Saga abilities in this turn."
    yield f"Charges against {possessive(battle.name(rules.opponent(player)))} markers:"
    charges = []
    for marker in rules.MARKERS:
        charges.append(Tap(f"Destroyed marker {marker}", MarkerDestroyed(player, marker)))
        charges.append(
            Tap(f"Failed on marker {marker}", AttackFailed(player, marker), detail="Cap +1")
        )
    yield Grid(charges)
    yield Tap(f"End {possessive(battle.name(player))} turn", TurnEnded(), primary=True)


def _last_turn_roll() -> Ask:
    return Ask(
        "last-turn",
        [Roll("roll", "Roll", D6)],
        "Record the roll",
        LastTurnRolled.type,
        lambda values: [LastTurnRolled(values["roll"])],
        text=f"On a {rules.LAST_TURN_ON}+ each player has one last turn. Otherwise the game ends.",
    )


def _casualties(battle: Desacralization, player: int) -> Iterator[Item]:
    deeds = battle.deeds[player]
    yield f"{battle.cap_reason(player)}."
    if deeds.typed_total is not None:
        yield f"{counted(deeds.typed_total, 'point')}, typed as a total."
        return

    def tap(kind: Casualty, label: str) -> Tap:
        so_far = deeds.casualties.get(kind, 0)
        detail = f"{so_far} so far: {counted(kind.points(so_far, battle.rulings), 'point')}"
        return Tap(label, CasualtiesInflicted(player, kind), detail=detail if so_far else "")

    yield from (tap(kind, label) for kind, label in _COMMON.items())
    yield _several(player)
    rare: list[Item] = ["Use these in place of “Wiped out a unit”. Count the figures as usual."]
    rare += [tap(kind, label) for kind, label in _RARE.items()]
    if deeds.casualties.get(Casualty.MERCENARY_HALVED):
        finished = CasualtiesInflicted(player, Casualty.MERCENARY, was_halved=True)
        rare.insert(2, Tap("Finished off those Mercenaries", finished))
    yield More(f"rare-{player}", "Special units", rare)


def _several(player: int) -> Ask:
    fields = [
        Number(kind.value, kind.plural, 0, MOST_CASUALTIES, optional=True) for kind in _COMMON
    ]
    return Ask(
        f"several-{player}",
        fields,
        "Add them",
        CasualtiesInflicted.type,
        lambda values: [CasualtiesInflicted(player, k, values[k]) for k in _COMMON if values[k]],
        title="Add several",
    )


def _totals(battle: Desacralization, *, folded: bool) -> Ask:
    fields = [
        Number(f"points-{player}", battle.name(player), 0, MOST_MASSACRE_POINTS, optional=True)
        for player in battle.players
    ]

    def totalled(values: Values) -> Events:
        typed = enumerate(values[field.name] for field in fields)
        return [MassacreTotalled(player, points) for player, points in typed if points is not None]

    return Ask(
        "totals",
        fields,
        "Use these totals",
        MassacreTotalled.type,
        totalled,
        title="Type totals instead" if folded else "",
        text="The massacre points that each player has scored in the whole game, before the cap. "
        "A total replaces any casualties counted here.",
    )
