"""The odds beside this scenario's rules."""

from fractions import Fraction

from rules_core.necromunda.open_hive_war.rules import FIRST_RESERVES_ROUND
from rules_core.tabletop.dice import D3
from rules_views.necromunda.odds import reserves_odds

WIDGETS = {
    "reserves": reserves_odds(
        lambda number: D3.odds if number >= FIRST_RESERVES_ROUND else {0: Fraction(1)}
    ),
}
