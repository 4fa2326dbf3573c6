"""The odds of destroying a marker."""

import htpy as h

from rules_core.saga.desacralization import melee
from rules_core.words import counted
from rules_views.fields import Choice, Number
from rules_views.forms.form import Values
from rules_views.markup.chart import bar_chart, headline
from rules_views.widgets.calculator import Calculator
from rules_views.widgets.messages import Request

_USUAL_UNITS = (
    (melee.WARLORD, 1),
    (melee.HEARTHGUARDS, 4),
    (melee.HEARTHGUARDS, 8),
    (melee.WARRIORS, 4),
    (melee.WARRIORS, 12),
    (melee.LEVIES, 12),
    (melee.RANGED_LEVIES, 12),
)


def _result(values: Values, request: Request) -> h.Node:
    rulings = request.rulings
    dice, armour = values["dice"], values["armour"]
    chance = melee.chance_to_destroy(dice, armour)
    units = []
    for troops, figures in _USUAL_UNITS:
        if pool := troops.attack_dice(figures, rulings):
            who = troops.name if figures == 1 else f"{figures} {troops.name}"
            label = f"{who} ({counted(pool, 'die', 'dice')})"
            units.append((label, melee.chance_to_destroy(pool, armour)))
    by_armour = [(f"Armour {each}", melee.chance_to_destroy(dice, each)) for each in melee.ARMOURS]
    return [
        headline(chance, "to destroy the marker in one melee"),
        bar_chart(f"With {counted(dice, 'attack die', 'attack dice')}", by_armour),
        bar_chart(f"Other units against armour {armour}", units),
    ]


WIDGET = Calculator(
    "Will the marker fall?",
    [
        Number("dice", "Attack dice", 1, melee.MOST_ATTACK_DICE, default=8),
        Choice(
            "armour",
            "Armour",
            [(each, str(each)) for each in melee.ARMOURS],
            default=melee.MARKER_ARMOUR,
            hint="higher if the owner spends your fatigue",
        ),
    ],
    _result,
)
