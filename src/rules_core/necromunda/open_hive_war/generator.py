"""Drawing a battle from the four tables.

Whatever is to be avoided is struck out first, and one pick is made from the rest. That gives the
same odds as rolling everything again until it suits. Re-rolling only the Objective would not: it
would favour the Objectives that survive beside an Ambush.
"""

from collections.abc import Sequence
from typing import TypeVar

from rules_core.dice import Chance
from rules_core.errors import require
from rules_core.geometry import Battlefield
from rules_core.necromunda.open_hive_war import pairings
from rules_core.necromunda.open_hive_war.deployments import DEPLOYMENTS, Deployment
from rules_core.necromunda.open_hive_war.gangs import Gang
from rules_core.necromunda.open_hive_war.loot import Loot
from rules_core.necromunda.open_hive_war.objectives import OBJECTIVES, Objective
from rules_core.rulings import Rulings

T = TypeVar("T")


def pick(options: Sequence[T], chance: Chance) -> T:
    return options[chance.randint(1, len(options)) - 1]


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
        objectives = [o for o in objectives if not pairings.objective_misfit(o, table)]
    pairs = [(d, o) for d in deployments for o in objectives]
    if avoid_trouble and not (deployment and objective):
        pairs = [pair for pair in pairs if not pairings.clashes(*pair)]
    require(pairs, "Nothing on this table goes with the locked part. Unlock it, or allow warnings.")
    return pick(pairs, chance)


def draw_loot(chance: Chance, gang: Gang, enemy: Gang, held: Loot | None = None) -> Loot:
    """`held` is kept if these crews allow it. Either way, all possible Loot is equally likely."""
    possible = gang.possible_loot(enemy)
    return held if held in possible else pick(possible, chance)
