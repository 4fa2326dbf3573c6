"""A charge against a marker: its result, and its exact odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from rules_core.errors import require, within
from rules_core.rulings import Rulings
from rules_core.saga.desacralization.rulings import MELEE_DICE
from rules_core.tabletop.dice import D6, successes

MARKER_ARMOUR = 5
ARMOURS = (MARKER_ARMOUR, MARKER_ARMOUR + 1)
"""Its own, and the most that spending the attacker's fatigue can make it."""
DEFENCE_DICE_PER_HIT = 2
CANCELS_ON = 5
MOST_ATTACK_DICE = 32
MOST_FIGURES = 99


def is_destroyed(hits: int, defence: Sequence[int]) -> bool:
    """One hit that the defence dice leave uncancelled is enough."""
    dice = hits * DEFENCE_DICE_PER_HIT
    require(len(defence) == dice, f"The marker rolls {dice} defence dice.", "defence")
    return sum(D6.checked(roll, "defence") >= CANCELS_ON for roll in defence) < hits


@cache
def chance_after_hits(hits: int) -> Fraction:
    """That the marker is destroyed, once the attack dice have scored this many hits."""
    dice, cancels = hits * DEFENCE_DICE_PER_HIT, D6.at_least(CANCELS_ON)
    cancelled = successes(dice, cancels)
    return sum((cancelled[number] for number in range(hits)), Fraction(0))


@cache
def chance_to_destroy(attack_dice: int, armour: int) -> Fraction:
    within(attack_dice, 1, MOST_ATTACK_DICE, "Attack dice", "dice")
    within(armour, MARKER_ARMOUR, ARMOURS[-1], "Armour", "armour")
    hits = successes(attack_dice, D6.at_least(armour))
    return sum((chance * chance_after_hits(number) for number, chance in hits.items()), Fraction(0))


@dataclass(frozen=True)
class Troops:
    """`cell` is their line in the store's table, which gives dice a figure or figures a die."""

    name: str
    cell: str
    share_dice: bool = False

    def attack_dice(self, figures: int, rulings: Rulings) -> int:
        """Before any bonus dice."""
        within(figures, 1, MOST_FIGURES, "Figures", "figures")
        rate = rulings.number(MELEE_DICE, self.cell)
        dice = -(-figures // rate) if self.share_dice else figures * rate
        return min(dice, rulings.number(MELEE_DICE, "most-dice"))


WARLORD = Troops("Warlord", "warlord")
HEARTHGUARDS = Troops("Hearthguards", "hearthguard")
WARRIORS = Troops("Warriors", "warrior")
LEVIES = Troops("Levies", "levies-per-die", share_dice=True)
RANGED_LEVIES = Troops("Levies with ranged weapons", "ranged-levies-per-die", share_dice=True)
