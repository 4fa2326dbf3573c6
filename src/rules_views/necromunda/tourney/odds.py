"""The odds beside this scenario's rules."""

import htpy as h

from rules_core.necromunda.tourney import odds, rules
from rules_core.words import counted
from rules_views.fields import Number
from rules_views.forms.form import Values
from rules_views.markup.chart import bar_chart, headline
from rules_views.necromunda.odds import LAST_ROUND, RESERVES_FIELDS, bottle_odds, relic_odds
from rules_views.widgets.calculator import Calculator
from rules_views.widgets.messages import Request

_ATTEMPTS_CHARTED = 4


def _terminal(values: Values, _: Request) -> h.Node:
    intelligence = values["intelligence"]
    rows = [
        (counted(attempts, "attempt"), odds.terminal_works(intelligence, attempts))
        for attempts in range(1, _ATTEMPTS_CHARTED + 1)
    ]
    return [
        headline(odds.terminal_works(intelligence), "to work the terminal in one attempt"),
        bar_chart("Chance of at least one success", rows),
    ]


def _reserves(values: Values, _: Request) -> h.Node:
    """The number who arrive is certain here, so the odds are of who they are."""
    reserves, last = values["reserves"], values["round"]
    rows = [
        (
            f"Round {number}: {odds.reserves_on_table(reserves, number)} of {reserves}",
            odds.fighter_has_arrived(reserves, number),
        )
        for number in range(1, min(max(reserves, last), LAST_ROUND) + 1)
    ]
    return [
        headline(
            odds.fighter_has_arrived(reserves, last),
            f"that the fighter you want is in by the end of round {last}",
        ),
        h.p[
            f"{odds.reserves_on_table(reserves, last)} of {reserves} will have arrived by then, "
            "if you set up every card that you draw."
        ],
        bar_chart("How many have arrived, and the chance that yours is among them", rows),
    ]


WIDGETS = {
    "relic": relic_odds(toughness=rules.RELIC_TOUGHNESS, wounds=rules.RELIC_WOUNDS),
    "bottle": bottle_odds(
        relic="Your relic stands (lower of 2D6)", die_with_relic=odds.bottle_die(relic_stands=True)
    ),
    "terminal": Calculator(
        "Odds of working the Control Terminal",
        [Number("intelligence", "Intelligence", 2, 12, default=7, hint="7 for 7+")],
        _terminal,
    ),
    "reserves": Calculator("Odds of reserves arriving", RESERVES_FIELDS, _reserves),
}
