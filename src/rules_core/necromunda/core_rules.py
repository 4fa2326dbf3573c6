"""Rules from the core rulebook (by way of NecroVox) that the scenarios lean on."""

from collections.abc import Sequence
from fractions import Fraction

from rules_core.errors import within
from rules_core.necromunda.gangs import MOST_FIGHTERS
from rules_core.tabletop.dice import D6, Odds, combined, successes

MOST_HITS = 20
HIGHEST_STRENGTH = 14
HIGHEST_DAMAGE = 6


def roll_to_wound(strength: int, toughness: int) -> int:
    if strength >= 2 * toughness:
        return 2
    if strength > toughness:
        return 3
    if strength == toughness:
        return 4
    return 6 if 2 * strength <= toughness else 5


def wounds_dealt(
    *, hits: int, strength: int, damage: int, toughness: int, wounds: int, save: int | None = None
) -> Odds:
    """How many of its `wounds` an objective loses. `save` is one that nothing modifies."""
    within(hits, 1, MOST_HITS, "Hits", "hits")
    within(strength, 1, HIGHEST_STRENGTH, "Strength", "strength")
    within(damage, 1, HIGHEST_DAMAGE, "Damage", "damage")
    unsaved = 1 - D6.at_least(save) if save else Fraction(1)
    telling = successes(hits, D6.at_least(roll_to_wound(strength, toughness)) * unsaved)
    return combined(telling, {damage: Fraction(1)}, lambda count, each: min(wounds, count * each))


def bottle_test_passes(*, crew: int, casualties: int, die: Odds = D6.odds) -> Fraction:
    """Casualties are the Seriously Injured and Out of Action. `die` is the roll that counts."""
    within(crew, 1, MOST_FIGHTERS, "The crew size", "crew")
    within(casualties, 0, crew, "Casualties", "casualties")
    return sum((odds for roll, odds in die.items() if roll + casualties <= crew), Fraction(0))


def check_passes(characteristic: int) -> Fraction:
    """A Leadership, Cool, Willpower or Intelligence check: 2D6 at or above the characteristic."""
    totals = combined(D6.odds, D6.odds, int.__add__)
    return sum((odds for total, odds in totals.items() if total >= characteristic), Fraction(0))


def reserves_arrived(reserves: int, each_round: Sequence[Odds]) -> tuple[Odds, ...]:
    """How many of `reserves` are on the table after each round, given each round's arrivals."""
    within(reserves, 1, MOST_FIGHTERS, "Reserves", "reserves")
    so_far: list[Odds] = [{0: Fraction(1)}]
    for arrivals in each_round:
        so_far.append(combined(so_far[-1], arrivals, lambda a, b: min(reserves, a + b)))
    return tuple(so_far[1:])
