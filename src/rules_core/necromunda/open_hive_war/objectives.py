"""The Objective table."""

import math
from dataclasses import dataclass, replace

from rules_core.battle.awards import Rule
from rules_core.necromunda.open_hive_war.rules import (
    CONTROL_RANGE,
    FOR_WINNING,
    MARKER_SPACING,
    Reward,
    Row,
)
from rules_core.necromunda.open_hive_war.rulings import LAST_GANG_CREDITS, RUSH_EM_MARKERS
from rules_core.rulings import Rulings

SCORES_TO_WIN = 3
MARKERS_TO_BURN = 3
FIGHTERS_TO_ESCAPE = 3
SURVIVAL_ROUND = 9
LAST_LESSON_ROUND = 6
FIRST_GROUND_ROUND = 3
"""When Turf War and Killbox can first be won."""
TURF_RANGE = 8
KILLBOX_MARGIN = 6
TUNNEL_FROM_CENTRE, TUNNEL_FROM_EDGE = 6, 12
MARKER_CONTROL = (
    f"The gang with more fighters within {CONTROL_RANGE}″ controls a marker. The Seriously Injured "
    "do not count."
)


@dataclass(frozen=True)
class Objective(Row):
    """`waits_for_alarm` is whether its own entry prints the Sneak Attack rule."""

    to_win: str
    markers: str = ""
    after_deployment: str = ""
    once_scored: str = ""
    reward: Reward = FOR_WINNING
    waits_for_alarm: bool = False
    flagged_as_broken: bool = False

    def to_win_under(self, rulings: Rulings) -> str:
        if self is RUSH_EM and rulings.is_switched(RUSH_EM_MARKERS):
            return f"Be first to control each marker {SCORES_TO_WIN} times, together or apart."
        return self.to_win

    def ways_to_win(self, rulings: Rulings) -> str:
        also = "" if self is LAST_GANG_STANDING else " The last gang left also wins."
        return self.to_win_under(rulings) + also

    def reward_under(self, rulings: Rulings) -> Reward:
        if self is LAST_GANG_STANDING and rulings.is_switched(LAST_GANG_CREDITS):
            return replace(self.reward, credit_dice=0)
        return self.reward

    def rule(self, rulings: Rulings) -> Rule:
        text = f"{self.to_win_under(rulings)} The winner gets {self.reward_under(rulings)}."
        return Rule(f"Won {self.name}", text, self.anchor)


def casualties_for_a_lesson(defending_crew: int) -> int:
    return math.ceil(defending_crew / 2)


_ONE_IN_THE_MIDDLE = "One marker goes at the centre of the table."
_HOLD_IT = f"Be first to control the marker in {SCORES_TO_WIN} End phases."

BURN_THEM_OUT = Objective(
    1,
    "Burn Them Out",
    f"Score all {MARKERS_TO_BURN} markers in the enemy zone, before your opponent has scored all "
    "of those in yours.",
    markers=f"Each gang puts {MARKERS_TO_BURN} markers in the enemy deployment zone. Alternate, "
    "Attacker first.",
    once_scored="Take each scored marker off the table.",
)
CRITTER_HUNT = Objective(
    2,
    "Critter Hunt",
    _HOLD_IT,
    markers=_ONE_IN_THE_MIDDLE,
    once_scored="Whenever the marker is scored, move it 3D6″ in a random direction straight away. "
    "If it would land in impassable terrain or leave the table, the other gang puts it wherever "
    "they like on the table.",
    reward=Reward(credit_dice=2, reputation=1),
)
LAST_GANG_STANDING = Objective(
    3,
    "Last Gang Standing",
    "Be the only gang left as a round starts. There is no other way.",
    reward=Reward(credit_dice=1, reputation=1, survivor_xp=1),
    waits_for_alarm=True,
)
ESCAPE_THE_DOME = Objective(
    4,
    "Escape the Dome",
    f"The Attacker wins with {FIGHTERS_TO_ESCAPE} or more fighters in base contact with the escape "
    f"edge. The Defender wins if a round starts with fewer than {FIGHTERS_TO_ESCAPE} attackers "
    "left.",
    after_deployment="The Defender picks one table edge as the escape edge.",
    flagged_as_broken=True,
)
SURVIVAL_OF_THE_MEANEST = Objective(
    5,
    "Survival of the Meanest",
    f"The Defender wins if any of their fighters is on the table when round {SURVIVAL_ROUND} ends.",
    waits_for_alarm=True,
)
A_LESSON_IN_PAIN = Objective(
    6,
    "A Lesson in Pain",
    f"The Attacker wins if, no later than round {LAST_LESSON_ROUND}’s End phase, half or more of "
    "the defending crew are Seriously Injured or Out of Action.",
    waits_for_alarm=True,
)
TURF_WAR = Objective(
    7,
    "Turf War",
    f"In any End phase from round {FIRST_GROUND_ROUND}, have a fighter within {TURF_RANGE}″ of the "
    "table’s centre while the enemy has none there.",
    waits_for_alarm=True,
)
KILLBOX = Objective(
    8,
    "Killbox",
    f"The Attacker wins in any End phase from round {FIRST_GROUND_ROUND} in which no defender is "
    f"within {KILLBOX_MARGIN}″ of a table edge.",
    waits_for_alarm=True,
)
KING_OF_THE_HIVE = Objective(9, "King of the Hive", _HOLD_IT, markers=_ONE_IN_THE_MIDDLE)
_HOLD_BOTH = f"Be first to control both markers together in {SCORES_TO_WIN} End phases."
RUSH_EM = Objective(
    10,
    "Rush ’Em",
    _HOLD_BOTH,
    markers="Each gang puts one marker in the enemy deployment zone, Attacker first.",
)
FLANK_EM = Objective(
    11,
    "Flank ’Em",
    _HOLD_BOTH,
    markers="The Attacker picks two opposite table edges and puts a marker midway along each.",
    flagged_as_broken=True,
)
TUNNEL_CLASH = Objective(
    12,
    "Tunnel Clash",
    f"Be first to control two of the three markers together in {SCORES_TO_WIN} End phases.",
    markers=f"{_ONE_IN_THE_MIDDLE} Then each gang adds one, Attacker first. Those two must be "
    f"{TUNNEL_FROM_CENTRE}″ or more from the centre, {TUNNEL_FROM_EDGE}″ or more from every edge "
    f"and {MARKER_SPACING}″ or more from other markers.",
    flagged_as_broken=True,
)

MET_BY_ATTACKER_ONLY = (ESCAPE_THE_DOME, KILLBOX)
OBJECTIVES = (
    BURN_THEM_OUT,
    CRITTER_HUNT,
    LAST_GANG_STANDING,
    ESCAPE_THE_DOME,
    SURVIVAL_OF_THE_MEANEST,
    A_LESSON_IN_PAIN,
    TURF_WAR,
    KILLBOX,
    KING_OF_THE_HIVE,
    RUSH_EM,
    FLANK_EM,
    TUNNEL_CLASH,
)
