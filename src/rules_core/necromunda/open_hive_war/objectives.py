"""The Objective table."""

from functools import partial

from rules_core.necromunda.open_hive_war import fights, markers, races
from rules_core.necromunda.open_hive_war.fights import (
    FIGHTERS_TO_ESCAPE,
    FIRST_GROUND_ROUND,
    LAST_LESSON_ROUND,
    SURVIVAL_ROUND,
)
from rules_core.necromunda.open_hive_war.markers import KILLBOX_MARGIN, TURF_RANGE
from rules_core.necromunda.open_hive_war.objective import Objective
from rules_core.necromunda.open_hive_war.races import MARKERS_TO_BURN, SCORES_TO_WIN
from rules_core.necromunda.open_hive_war.rules import CONTROL_RANGE, MARKER_SPACING, Reward

MARKER_CONTROL = (
    f"The gang with more fighters within {CONTROL_RANGE}″ controls a marker. The Seriously Injured "
    "do not count."
)
_ONE_IN_THE_MIDDLE = "One marker goes at the centre of the table."
_HOLD_IT = f"Be first to control the marker in {SCORES_TO_WIN} End phases."
_HOLD_BOTH = f"Be first to control both markers together in {SCORES_TO_WIN} End phases."
_SURROUNDED = ("Ambush", "Home Turf")

BURN_THEM_OUT = races.BurnThemOut(
    1,
    "Burn Them Out",
    f"Score all {MARKERS_TO_BURN} markers in the enemy zone, before your opponent has scored all "
    "of those in yours.",
    markers=f"Each gang puts {MARKERS_TO_BURN} markers in the enemy deployment zone. Alternate, "
    "Attacker first.",
    once_scored="Take each scored marker off the table.",
    broken_with=("Ambush",),
    lay_out=partial(markers.in_enemy_zones, MARKERS_TO_BURN),
)
CRITTER_HUNT = races.Race(
    2,
    "Critter Hunt",
    _HOLD_IT,
    markers=_ONE_IN_THE_MIDDLE,
    once_scored="Whenever the marker is scored, move it 3D6″ in a random direction straight away. "
    "If it would land in impassable terrain or leave the table, the other gang puts it wherever "
    "they like on the table.",
    reward=Reward(credit_dice=2, reputation=1),
    broken_with=_SURROUNDED,
    lay_out=markers.at_the_centre,
)
LAST_GANG_STANDING = fights.LastGangStanding(
    3,
    "Last Gang Standing",
    "Be the only gang left as a round starts. There is no other way.",
    reward=Reward(credit_dice=1, reputation=1, survivor_xp=1),
    waits_for_alarm=True,
)
ESCAPE_THE_DOME = fights.EscapeTheDome(
    4,
    "Escape the Dome",
    f"The Attacker wins with {FIGHTERS_TO_ESCAPE} or more fighters in base contact with the escape "
    f"edge. The Defender wins if a round starts with fewer than {FIGHTERS_TO_ESCAPE} attackers "
    "left.",
    after_deployment="The Defender picks one table edge as the escape edge.",
    broken_with=(
        *("Sneak Attack", "Reinforcements", "Backstab", "Backstab (Reinforcements)"),
        *("Free For All", *_SURROUNDED),
    ),
    flagged_as_broken=True,
    question=f"Are {FIGHTERS_TO_ESCAPE} attackers at the edge?",
    deed=f"had {FIGHTERS_TO_ESCAPE} fighters at the escape edge",
    attacker_only=True,
)
SURVIVAL_OF_THE_MEANEST = fights.SurvivalOfTheMeanest(
    5,
    "Survival of the Meanest",
    f"The Defender wins if any of their fighters is on the table when round {SURVIVAL_ROUND} ends.",
    waits_for_alarm=True,
)
A_LESSON_IN_PAIN = fights.ALessonInPain(
    6,
    "A Lesson in Pain",
    f"The Attacker wins if, no later than round {LAST_LESSON_ROUND}’s End phase, half or more of "
    "the defending crew are Seriously Injured or Out of Action.",
    waits_for_alarm=True,
)
TURF_WAR = fights.Ground(
    7,
    "Turf War",
    f"In any End phase from round {FIRST_GROUND_ROUND}, have a fighter within {TURF_RANGE}″ of the "
    "table’s centre while the enemy has none there.",
    waits_for_alarm=True,
    lay_out=markers.turf,
    question=f"Who alone has a fighter within {TURF_RANGE}″ of the centre?",
    deed="stood alone at the centre",
)
KILLBOX = fights.Ground(
    8,
    "Killbox",
    f"The Attacker wins in any End phase from round {FIRST_GROUND_ROUND} in which no defender is "
    f"within {KILLBOX_MARGIN}″ of a table edge.",
    waits_for_alarm=True,
    lay_out=markers.killbox,
    question=f"Is every defender over {KILLBOX_MARGIN}″ from the edges?",
    deed="kept every defender from the edges",
    attacker_only=True,
    needs_fighters=False,
)
KING_OF_THE_HIVE = races.Race(
    9,
    "King of the Hive",
    _HOLD_IT,
    markers=_ONE_IN_THE_MIDDLE,
    broken_with=_SURROUNDED,
    lay_out=markers.at_the_centre,
)
RUSH_EM = races.RushEm(
    10,
    "Rush ’Em",
    _HOLD_BOTH,
    markers="Each gang puts one marker in the enemy deployment zone, Attacker first.",
    broken_with=_SURROUNDED,
    lay_out=partial(markers.in_enemy_zones, 1),
)
FLANK_EM = races.Race(
    11,
    "Flank ’Em",
    _HOLD_BOTH,
    markers="The Attacker picks two opposite table edges and puts a marker midway along each.",
    broken_with=_SURROUNDED,
    flagged_as_broken=True,
    lay_out=markers.on_the_flanks,
    holding="both markers",
)
TUNNEL_CLASH = races.TunnelClash(
    12,
    "Tunnel Clash",
    f"Be first to control two of the three markers together in {SCORES_TO_WIN} End phases.",
    markers=f"{_ONE_IN_THE_MIDDLE} Then each gang adds one, Attacker first. Those two must be "
    f"{markers.TUNNEL_FROM_CENTRE}″ or more from the centre, {markers.TUNNEL_FROM_EDGE}″ or more "
    f"from every edge and {MARKER_SPACING}″ or more from other markers.",
    broken_with=_SURROUNDED,
    flagged_as_broken=True,
    lay_out=markers.in_the_tunnels,
    holding="two or more markers",
)

OBJECTIVES: tuple[Objective, ...] = (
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
