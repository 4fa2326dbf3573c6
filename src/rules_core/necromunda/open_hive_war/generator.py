"""Drawing a battle whose Deployment and Objective go together.

Whatever is to be avoided is struck out first, and one pick is made from the rest. That gives the
same odds as rolling everything again until it suits. Re-rolling only the Objective would not: it
would favour the Objectives that survive beside an Ambush.
"""

from collections.abc import Collection

from rules_core.errors import require
from rules_core.necromunda.open_hive_war import pairings
from rules_core.necromunda.open_hive_war.briefing import PARTS, Briefing, Rolls
from rules_core.necromunda.open_hive_war.deployments import DEPLOYMENTS, Deployment
from rules_core.necromunda.open_hive_war.objective import Objective
from rules_core.necromunda.open_hive_war.objectives import OBJECTIVES
from rules_core.necromunda.open_hive_war.rules import GANGS, row
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D12, Chance, pick
from rules_core.tabletop.geometry import Battlefield

_MOST_TRIES = 30


def draw_pairing(
    chance: Chance,
    table: Battlefield,
    rulings: Rulings,
    *,
    avoid_trouble: bool = True,
    deployment: Deployment | None = None,
    objective: Objective | None = None,
) -> tuple[Deployment, Objective]:
    """A part that is given is locked. It is kept even if the table cannot hold it."""
    deployments = [deployment] if deployment else list(DEPLOYMENTS)
    objectives = [objective] if objective else list(OBJECTIVES)
    if avoid_trouble and not deployment:
        deployments = [d for d in deployments if not pairings.deployment_misfit(d, table, rulings)]
    if avoid_trouble and not objective:
        objectives = [o for o in objectives if not o.misfit(table)]
    pairs = [(d, o) for d in deployments for o in objectives]
    if avoid_trouble and not (deployment and objective):
        pairs = [pair for pair in pairs if not pairings.clashes(*pair)]
    require(pairs, "Nothing on this table goes with the locked part. Unlock it, or allow warnings.")
    return pick(pairs, chance)


def draw_battle(
    chance: Chance,
    table: Battlefield,
    rulings: Rulings,
    *,
    avoid_trouble: bool = True,
    deployment: int | None = None,
    objective: int | None = None,
    peril: int | None = None,
) -> Rolls:
    """Parts that are given, as D12 results, are kept. The rest are rolled."""
    zones, goal = draw_pairing(
        chance,
        table,
        rulings,
        avoid_trouble=avoid_trouble,
        deployment=None if deployment is None else row(DEPLOYMENTS, deployment, "deployment"),
        objective=None if objective is None else row(OBJECTIVES, objective, "objective"),
    )
    peril = D12.roll(chance) if peril is None else peril
    return Rolls(zones.roll, goal.roll, peril, table.width, table.depth)


def redraw(
    chance: Chance, briefing: Briefing, parts: Collection[str], avoid_trouble: bool
) -> Rolls:
    """Roll `parts` again until something changes, since nobody re-rolls to get the same."""
    kept = {part: getattr(briefing.rolls, part) for part in PARTS if part not in parts}
    table, rulings = briefing.table, briefing.rulings
    for _ in range(_MOST_TRIES):
        rolls = draw_battle(chance, table, rulings, avoid_trouble=avoid_trouble, **kept)
        if rolls != briefing.rolls:
            break
    return rolls


def draw_loot(chance: Chance) -> tuple[int, ...]:
    """A D12 for each gang. Both may get the same."""
    return tuple(D12.roll(chance) for _ in GANGS)
