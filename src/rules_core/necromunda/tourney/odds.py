"""Exact odds for the Tourney's own rolls."""

from fractions import Fraction

from rules_core.errors import within
from rules_core.necromunda.core_rules import check_passes
from rules_core.necromunda.gangs import MOST_FIGHTERS
from rules_core.tabletop.dice import D3, D6, Odds, combined


def bottle_die(*, relic_stands: bool) -> Odds:
    """The roll that counts in a Bottle test: with the relic, the lower of two."""
    return combined(D6.odds, D6.odds, min) if relic_stands else D6.odds


def terminal_works(intelligence: int, attempts: int = 1) -> Fraction:
    """At least one success. The D3−1 penalty is rolled afresh for every attempt."""
    within(intelligence, 2, 12, "Intelligence", "intelligence")
    within(attempts, 1, 10, "Attempts", "attempts")
    once = sum(
        (odds * check_passes(intelligence + roll - 1) for roll, odds in D3.odds.items()),
        Fraction(0),
    )
    return 1 - (1 - once) ** attempts


def reserves_on_table(reserves: int, rounds: int) -> int:
    """After that many End phases, if every card drawn is set up. No dice are involved."""
    return min(within(reserves, 1, MOST_FIGHTERS, "Reserves", "reserves"), rounds)


def fighter_has_arrived(reserves: int, rounds: int) -> Fraction:
    """The chance that one particular reserve is among them."""
    return Fraction(reserves_on_table(reserves, rounds), reserves)
