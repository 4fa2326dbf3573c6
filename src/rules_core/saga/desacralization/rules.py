"""The scenario's numbers, and the rules that pay."""

from rules_core.battle.awards import VP, Rule
from rules_core.rulings import Rulings
from rules_core.saga.desacralization.rulings import MASSACRE_CAPS
from rules_core.tabletop.geometry import Battlefield

PLAYERS = 2
USUAL_TABLE = Battlefield(48, 36)
MARKERS = (1, 2, 3)
"""Each player's markers, numbered in the order they are placed."""
FIRST_TURN_TO_CHARGE_MARKERS = 2
TURNS = 5
LAST_TURN_ON = 4
WINNING_LEAD = 3

MASSACRE = Rule(
    "Massacre points",
    "Points for the enemy figures and units that you destroy. Markers are worth none.",
    "massacre-points",
    pays={VP: 1},
)
CAP = Rule(
    "Over the cap",
    "Massacre points above your cap do not count. The cap depends on how many enemy markers "
    "are left, and each of your failed attacks raises it by 1.",
    "cap",
)


def opponent(player: int) -> int:
    return 1 - player


def base_cap(enemy_markers_left: int, rulings: Rulings) -> int | None:
    """A number, UNLIMITED, or None where the store has not said."""
    return rulings.cell(MASSACRE_CAPS, f"{enemy_markers_left}-left")
