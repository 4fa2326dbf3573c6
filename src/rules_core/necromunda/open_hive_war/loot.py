"""The Loot table: each gang's secret side mission."""

import math
from dataclasses import dataclass
from enum import Enum

from rules_core.battle.awards import Rule
from rules_core.necromunda.open_hive_war.rules import Reward, Row

COUPS_NEEDED = 3
FIRST_SWEEP_ROUND = 3
"""When Search the Area and Got It Covered can first be scored."""


class Need(Enum):
    """What the crews must include. Without it, the Loot is drawn again."""

    ENEMY_LEADER = "the enemy crew has no Leader"
    ENEMY_CHAMPION = "the enemy crew has no Champion"
    ENEMY_FOLLOWER = "the enemy crew has nobody but its Leader"
    OWN_FOLLOWER = "your crew has nobody but its Leader"


@dataclass(frozen=True)
class Loot(Row):
    """`waits_for_alarm` is whether its own entry prints the Sneak Attack rule."""

    task: str
    reward: Reward = Reward(credit_dice=1)  # noqa: RUF009 (a Reward is frozen)
    needs: tuple[Need, ...] = ()
    target: str = ""
    """How to pick the fighter that it is about, after deployment."""
    marker: str = ""
    coups: int = 0
    in_end_phase: bool = False
    first_round: int = 1
    waits_for_alarm: bool = False

    @property
    def details(self) -> list[str]:
        first = self.target or self.marker
        return [*[f"After deployment: {first}"] * bool(first), self.task, f"It pays {self.reward}."]

    @property
    def rule(self) -> Rule:
        return Rule(f"Loot: {self.name}", f"{self.task} It pays {self.reward}.", self.anchor)


def casualties_to_wipe_them_out(enemy_crew: int) -> int:
    return math.ceil(enemy_crew / 3)


WIPE_THEM_OUT = Loot(
    3, "Wipe Them Out", "Have a third or more of the enemy crew Seriously Injured or Out of Action."
)
SETTLE_A_SCORE = Loot(
    6,
    "Settle a Score",
    "In any End phase, your target is Seriously Injured or Out of Action.",
    Reward(reputation=1),
    (Need.ENEMY_FOLLOWER,),
    target="Secretly pick a random enemy fighter, not their Leader, as your target.",
    in_end_phase=True,
)
BLAZE_OF_GLORY = Loot(
    8,
    "Blaze of Glory",
    "In any End phase, your chosen fighter is Seriously Injured or Out of Action at the hands of "
    "the enemy Leader.",
    needs=(Need.ENEMY_LEADER, Need.OWN_FOLLOWER),
    target="Secretly pick one of your own fighters at random, not your Leader.",
    in_end_phase=True,
)
THE_PACKAGE = Loot(
    11,
    "The Package",
    "In an End phase, your courier is in the enemy deployment zone and in base contact with a "
    "table edge. If that zone touches no edge, the courier must reach the table’s centre.",
    target="Choose one of your own fighters as the courier.",
    in_end_phase=True,
    waits_for_alarm=True,
)

LOOT = (
    Loot(
        1,
        "The Hit",
        "Get the enemy Leader Seriously Injured or Out of Action.",
        Reward(credit_dice=1, reputation=1),
        (Need.ENEMY_LEADER,),
    ),
    Loot(
        2,
        "The Challenge",
        "Get any enemy Champion Seriously Injured or Out of Action.",
        needs=(Need.ENEMY_CHAMPION,),
    ),
    WIPE_THEM_OUT,
    Loot(
        4,
        "Loot Their Corpses",
        f"Make {COUPS_NEEDED} or more Coup de Grace (Simple) actions. One does not count if that "
        "activation also had a Charge (Double) or Fight (Basic) action.",
        coups=COUPS_NEEDED,
    ),
    Loot(
        5,
        "Sabotage",
        "In any End phase, have 2 or more fighters in the enemy deployment zone who neither moved "
        "nor attacked when they activated.",
        in_end_phase=True,
        waits_for_alarm=True,
    ),
    SETTLE_A_SCORE,
    Loot(
        7,
        "Finish Them Off",
        f"Use Coup de Grace (Simple) actions to put {COUPS_NEEDED} or more enemies Out of Action.",
        coups=COUPS_NEEDED,
    ),
    BLAZE_OF_GLORY,
    Loot(
        9,
        "Search the Area",
        f"In any End phase from round {FIRST_SWEEP_ROUND}, have your fighters in base contact with "
        "all four table edges.",
        Reward(credit_dice=2),
        in_end_phase=True,
        first_round=FIRST_SWEEP_ROUND,
    ),
    Loot(
        10,
        "Kidnap Job",
        "Guide the Hive Dweller with one of your fighters until that fighter is in base contact "
        "with a table edge.",
        Reward(credit_dice=2),
        marker="Put a Hive Dweller at the table’s centre. Attacks cannot hurt it, as it keeps its "
        "head down. Fighters move it as they would a Loot casket.",
    ),
    THE_PACKAGE,
    Loot(
        12,
        "Got It Covered",
        f"Split the table into four equal quarters. In any End phase from round {FIRST_SWEEP_ROUND}"
        ", have a fighter within 2″ of the middle of every quarter.",
        Reward(credit_dice=1, reputation=1),
        in_end_phase=True,
        first_round=FIRST_SWEEP_ROUND,
    ),
)
