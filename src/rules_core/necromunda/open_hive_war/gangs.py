"""A gang and the crew that it brings."""

from dataclasses import dataclass
from typing import Annotated

from rules_core.battle import Player
from rules_core.battle.questions import Count
from rules_core.errors import require, within
from rules_core.necromunda.open_hive_war import rules
from rules_core.necromunda.open_hive_war.deployments import Deployment
from rules_core.necromunda.open_hive_war.loot import LOOT, Loot, Need
from rules_core.necromunda.open_hive_war.objective import Objective
from rules_core.tabletop.geometry import Battlefield


@dataclass(frozen=True)
class CrewWithLoot(Player):
    """`crew` counts reserves. `loot` (a D12 result) and `target` are secret until scored."""

    crew: Annotated[int, Count("Crew size", 1, rules.LARGE_CREW, default=rules.LARGE_CREW)]
    reserves: Annotated[
        int | None, Count("Reserves", 0, rules.LARGE_CREW, optional=True, hint="blank for fewest")
    ] = None
    """None for as few as the Deployment allows."""
    leader: bool = True
    champion: bool = True
    loot: int | None = None
    target: str = ""

    @property
    def followers(self) -> int:
        """Everyone but the Leader."""
        return self.crew - self.leader

    def held_back(self, deployment: Deployment) -> int:
        if self.reserves is not None:
            return self.reserves
        return rules.fewest_reserves(self.crew) if deployment.reinforcements else 0

    def check_crew(self, position: int, deployment: Deployment, battlefield: Battlefield) -> None:
        limit = rules.crew_limit(battlefield)
        within(self.crew, 1, limit, "On this table, a crew", f"crew-{position}")
        held, field = self.held_back(deployment), f"reserves-{position}"
        if deployment.reinforcements:
            fewest = rules.fewest_reserves(self.crew)
            within(held, fewest, self.crew, f"Reserves for a crew of {self.crew}", field)
        else:
            require(not held, f"{deployment.name} has no Reinforcements.", field)

    def check_attacker(self, position: int, objective: Objective) -> None:
        needed = objective.fewest_attackers
        require(
            self.crew >= needed,
            f"With fewer than {needed} fighters, the Attacker would lose before moving.",
            f"crew-{position}",
        )

    def redraw_reason(self, loot: Loot, enemy: "CrewWithLoot") -> str:
        """Why these crews make `loot` impossible, if they do."""
        met = {
            Need.ENEMY_LEADER: enemy.leader,
            Need.ENEMY_CHAMPION: enemy.champion,
            Need.ENEMY_FOLLOWER: enemy.followers,
            Need.OWN_FOLLOWER: self.followers,
        }
        return next((need.value for need in loot.needs if not met[need]), "")

    def possible_loot(self, enemy: "CrewWithLoot") -> tuple[Loot, ...]:
        return tuple(loot for loot in LOOT if not self.redraw_reason(loot, enemy))

    def checked_loot(self, roll: int, enemy: "CrewWithLoot", field: str = "loot") -> Loot:
        loot = rules.row(LOOT, roll, field)
        reason = self.redraw_reason(loot, enemy)
        require(not reason, f"Draw that Loot again: {reason}.", field)
        return loot


Gang = CrewWithLoot
"""Its public name."""
