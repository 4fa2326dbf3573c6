"""Guided set-up for Four Corners."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import htpy as h

from rules_core.malifaux.four_corners import layout, rules
from rules_core.malifaux.four_corners.battle import Crew, FourCorners, FourCornersSetup
from rules_core.malifaux.four_corners.rules import USUAL_TABLE
from rules_core.malifaux.four_corners.scenario import SCENARIO
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import CORNERS, Battlefield, Unit
from rules_core.words import in_turn, listed, possessive
from rules_views.fields import Choice
from rules_views.malifaux.four_corners.table_maps import deployment_map
from rules_views.setups.guide import Guide, Ready, Script, Step, Steps
from rules_views.setups.steps import ask_players, ask_table, turn_to


@dataclass
class _Draft:
    """The draw so far: who is in each quarter, and each player's Scheme."""

    table: Battlefield
    names: Sequence[str]
    owners: dict[int, int] = field(default_factory=dict)
    schemes: dict[int, int] = field(default_factory=dict)

    def map(self, unit: Unit, chosen: Mapping[int, int] | None = None) -> h.Node:
        return deployment_map(self.table, {**self.owners, **(chosen or {})}, self.names, unit)

    def deployment(self, unit: Unit) -> h.Node:
        how = (
            f"Set up the whole crew wholly within {unit.show(layout.DEPLOYMENT_RANGE)} of your "
            "marker. Then take the marker off the table."
        )
        return [h.p[how], self.map(unit)]


def script(rulings: Rulings, given: Mapping[str, Any]) -> Script:
    draft = yield from _players_and_table()
    count = len(draft.names)
    yield Step(
        "crews",
        f"Hire crews of {rules.SOULSTONES[count]} Soulstones",
        [
            "Do not generate a Strategy or Schemes: this scenario has its own.",
            "Each player chooses a faction and a Leader, and hires a crew. Then reveal your crews.",
            "Bear in mind that summoning works only if it attaches an Upgrade, which loses "
            "Plentiful, or uses The Guilty's Upgrade.",
        ],
        anchor="set-up",
    )
    for _ in range(count):
        yield from _draw(draft)
    crews = tuple(Crew(name, draft.schemes[player]) for player, name in enumerate(draft.names))
    setup = FourCornersSetup(players=crews, rulings=rulings)
    battle = FourCorners(setup=setup).begun()
    for player in battle.initiative:
        yield Step(
            "deploy",
            turn_to(battle.name(player), "deploy"),
            [
                f"{battle.whose(player)} Scheme, {battle.scheme_of(player)}, "
                "is the lowest still to deploy.",
            ],
            figure=lambda _, unit: draft.deployment(unit),
            anchor="deployment",
        )
    order = in_turn(map(battle.name, battle.initiative))
    return Ready(
        setup, text=[f"Initiative for turn 1: {order}.", f"In the pool: {listed(battle.pool)}."]
    )


def _players_and_table() -> Steps[_Draft]:
    sizes = (f"{each} Soulstones each for {count}" for count, each in rules.SOULSTONES.items())
    size = f"The encounter size is {listed(sizes, 'or')}."
    names = yield from ask_players(SCENARIO, "players", size)
    text = [
        "Place terrain, and agree what each piece counts as.",
        "Split the table into quarters, and collect one scheme marker from every player.",
    ]
    table = yield from ask_table("table", "Lay out the table", text, USUAL_TABLE)
    return _Draft(layout.checked_table(table), names)


def _draw(draft: _Draft) -> Steps[None]:
    waiting = [(p, name) for p, name in enumerate(draft.names) if p not in draft.schemes]
    player = waiting[0][0]
    if len(waiting) > 1:
        values = yield Step(
            "draw",
            "Draw a marker",
            ["Draw one of the collected scheme markers at random, or have it drawn for you."],
            [Choice("player", "Owner", waiting, random=True)],
            anchor="draw",
        )
        player = values["player"]
    name = draft.names[player]
    quarters = [
        (quarter, CORNERS[quarter].capitalize()) for quarter in layout.free_quarters(draft.owners)
    ]
    values = yield Step(
        "quarter",
        turn_to(name, "choose", "a quarter"),
        [
            f"{possessive(name)} marker is {'drawn' if len(waiting) > 1 else 'the last'}. "
            "Put it at the centre of an empty quarter."
        ],
        [Choice("quarter", "Quarter", quarters, default=quarters[0][0])],
        figure=lambda values, unit: draft.map(unit, {values["quarter"]: player}),
        live=True,
        anchor="draw",
    )
    draft.owners[values["quarter"]] = player
    pool = rules.pool(draft.schemes.values())
    options = [(scheme.number, str(scheme)) for scheme in pool]
    values = yield Step(
        "scheme",
        turn_to(name, "choose", "a Scheme"),
        ["Tell everyone your choice. Lower numbers deploy and act first."],
        [Choice("scheme", "Scheme", options, notes=tuple(each.rule.text for each in pool))],
        live=True,
        anchor="schemes",
    )
    draft.schemes[player] = values["scheme"]


WIDGET = Guide(FourCornersSetup.scenario, script)
