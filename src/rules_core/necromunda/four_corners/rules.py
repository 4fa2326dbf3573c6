"""The scenario's numbers, and the rules that pay."""

from collections.abc import Sequence

from rules_core.battle.awards import Rule
from rules_core.necromunda.four_corners.rulings import UNDERDOG_TIE
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D3

GANG_COUNTS = (2, 3, 4)
RELIC_WOUNDS = 3
RELIC_TOUGHNESS = 5
UNDERDOG_SAVE = 6
FIRST_TRUCE_ROUND = 6
TRUCE_COSTS_A_POINT_ON = (1, 2)
WINNERS_XP_FROM_ROUND = 4
VP_PER_REPUTATION = 2

RELIC_WOUNDED = Rule(
    "Relic wounded",
    "1 VP for every Wound that an enemy Gang Relic loses to your fighters. "
    "Damage beyond its last Wound scores nothing.",
    "victory-points",
)
CORNER_HELD = Rule(
    "Enemy corner held",
    "1 VP, and 1 XP for the fighter, when one fighter is in the same enemy corner as a round "
    "starts and as it ends, without being Seriously Injured. A gang scores this once.",
    "victory-points",
)
LAST_GANG = Rule(
    "Last gang on the table",
    "1 VP if a round ends with every other gang Wiped Out or Bottled Out.",
    "victory-points",
)
TRUCE_PENALTY = Rule(
    "Truce roll",
    "Every gang in a Truce rolls a D6. A 1 or 2 costs it 1 VP, if it has any.",
    "truce",
)

RELIC_DESTROYED = Rule(
    "Relic destroyed", "1 XP for the fighter who takes a Gang Relic's last Wound.", "experience"
)
TOOK_PART = Rule(
    "Took part",
    "1 XP for every fighter who reached the table. Reserves who never arrived get none.",
    "experience",
)
TAKEDOWN = Rule(
    "Enemy taken out",
    "Standard XP for taking an enemy Out of Action, by the store's table.",
    "experience",
)
FIRST_BLOOD = Rule(
    "First Blood",
    "1 more XP for whoever is first in the battle to put an enemy Out of Action.",
    "experience",
)
SURVIVOR = Rule(
    "Winner, there from start to finish",
    f"If the battle reached the end of round {WINNERS_XP_FROM_ROUND}: 1 XP for each of the "
    "winner's fighters who began round 1 on the table and is still on it at the finish.",
    "experience",
)
WINNING_LEADER = Rule(
    "Winner's Leader",
    f"If the battle reached the end of round {WINNERS_XP_FROM_ROUND}: 1 XP for the winner's "
    "Leader for having taken part, whether or not still on the table.",
    "experience",
)

OPPONENTS_FACED = Rule("Opponents faced", "+1 Reputation for each enemy gang.", "reputation")
VICTORY_POINTS = Rule(
    "Victory Points",
    f"+1 Reputation for every full {VP_PER_REPUTATION} VP, counted after any Truce roll.",
    "reputation",
)
UNDERDOG = Rule("Underdog", "+1 Reputation for having the lowest Crew Rating.", "reputation")
RELIC_LOST = Rule("Relic lost", "−1 Reputation if your own Gang Relic fell.", "reputation")

VP_RULES = (RELIC_WOUNDED, CORNER_HELD, LAST_GANG, TRUCE_PENALTY)
XP_RULES = (TOOK_PART, RELIC_DESTROYED, TAKEDOWN, FIRST_BLOOD, SURVIVOR, WINNING_LEADER)
REPUTATION_RULES = (OPPONENTS_FACED, VICTORY_POINTS, UNDERDOG, RELIC_LOST)


def underdogs(ratings: Sequence[int | None], rulings: Rulings) -> tuple[int, ...]:
    """The gangs with the lowest Crew Rating. Without every rating there is no telling."""
    known = [rating for rating in ratings if rating is not None]
    if len(known) < len(ratings):
        return ()
    lowest = tuple(gang for gang, rating in enumerate(known) if rating == min(known))
    if len(lowest) == len(known) or (len(lowest) > 1 and rulings.is_switched(UNDERDOG_TIE)):
        return ()
    return lowest


def reinforcements_allowed(roll: int) -> int:
    """How many reserves a D3 lets a gang call up."""
    return D3.checked(roll) - 1
