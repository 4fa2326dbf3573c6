"""The tally for Four Corners."""

from collections.abc import Iterable, Iterator, Sequence

from rules_core.malifaux.four_corners import rules
from rules_core.malifaux.four_corners.battle import Crew, FourCorners, FourCornersSetup
from rules_core.malifaux.four_corners.events import SchemeAlsoMet, SchemeScored, TurnEnded
from rules_core.rulings import Rulings
from rules_core.words import counted, in_turn, listed, possessive
from rules_views.fields import Choice, Field
from rules_views.forms import Values
from rules_views.parts import facts
from rules_views.tallies.panels import Ask, Item, Panel, PerPlayer, Show, Tap
from rules_views.tallies.scores import Standing
from rules_views.tallies.tally import Tally

_QUARTER_COUNTS = tuple((count, str(count)) for count in range(rules.QUARTERS + 1))


class FourCornersTally(Tally[FourCorners]):
    setup_type = FourCornersSetup

    def player_fields(self, position: int) -> Sequence[Field]:
        options = [(scheme.number, str(scheme)) for scheme in rules.SCHEMES]
        return [Choice(f"scheme-{position}", "Scheme", options, menu=True, default=position + 1)]

    def setup(self, names: Sequence[str], values: Values, rulings: Rulings) -> FourCornersSetup:
        crews = tuple(Crew(name, values[f"scheme-{i}"]) for i, name in enumerate(names))
        return FourCornersSetup(players=crews, rulings=rulings)

    def stage(self, battle: FourCorners) -> str:
        return f"Turn {battle.round} of {rules.TURNS}"

    def standing(self, battle: FourCorners, player: int) -> Standing:
        note = "" if battle.finished else battle.scheme_of(player).name
        return Standing(str(battle.victory_points(player)), note=note)

    def panels(self, battle: FourCorners) -> Iterator[Panel]:
        if not battle.finished:
            order = Show(lambda _: facts(_order_and_pool(battle)))
            yield Panel("order", f"Turn {battle.round}", [order], reveal=battle.round > 1)
            schemes = PerPlayer(lambda player: list(_scheme(battle, player)), battle.initiative)
            yield Panel("schemes", "Score a Scheme", [schemes])
            yield Panel("end", f"End of turn {battle.round}", list(_end_of_turn(battle)))


WIDGET = FourCornersTally()


def _order_and_pool(battle: FourCorners) -> list[tuple[str, str]]:
    def in_order(players: Iterable[int]) -> str:
        return in_turn(map(battle.name, players))

    rows = [("Initiative", in_order(battle.initiative))]
    if battle.round < rules.TURNS:
        rows.append(("Next turn", in_order(battle.next_initiative)))
    needs = (f"{battle.name(player)} {battle.quarters_needed(player)}" for player in battle.players)
    return [
        *rows,
        ("Pool", ", ".join(map(str, battle.pool))),
        ("Quarters needed", ", ".join(needs)),
    ]


def _scheme(battle: FourCorners, player: int) -> Iterator[Item]:
    held = battle.scheme_of(player)
    yield f"{held}: {held.rule.text}"
    barred = battle.scheme_obstacle(player) or battle.order_obstacle(player)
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
            also = SchemeAlsoMet(player, scheme.number)
            yield Tap(f"Also met {scheme.name}", also, detail="No VP")


def _end_of_turn(battle: FourCorners) -> Iterator[Item]:
    due = [
        f"{possessive(battle.name(player))} {battle.scheme_of(player).name}"
        for player in battle.initiative
        if battle.scheme_of(player).at_end_of_turn
        and not (battle.scheme_obstacle(player) or battle.order_obstacle(player))
    ]
    if due:
        yield f"First check {listed(due, 'then')}, and score any that are met above."
    fields = [
        Choice(
            f"quarters-{player}",
            battle.name(player),
            _QUARTER_COUNTS,
            default=battle.quarters[player],
            hint=f"on {battle.strategy_points[player]} Strategy VP, "
            f"needing {counted(battle.quarters_needed(player), 'quarter')}",
        )
        for player in battle.players
    ]
    yield Ask(
        f"end-{battle.round}",
        fields,
        f"End turn {battle.round}" + (" and the game" if battle.round == rules.TURNS else ""),
        TurnEnded.type,
        lambda values: [TurnEnded(tuple(values[field.name] for field in fields))],
        text="How many quarters have one of each player's scheme markers wholly inside?",
    )
