"""The odds calculators that Necromunda's scenarios share. Each scenario gives its own numbers."""

from collections.abc import Callable, Sequence
from fractions import Fraction

import htpy as h

from rules_core.necromunda import core_rules
from rules_core.necromunda.gangs import MOST_FIGHTERS
from rules_core.tabletop.dice import D6, Odds
from rules_core.words import counted
from rules_views.fields import Choice, Field, Number, Toggle
from rules_views.forms.form import Values
from rules_views.markup.chart import bar_chart, headline
from rules_views.widgets.calculator import Calculator
from rules_views.widgets.messages import Request

LAST_ROUND = 12
RESERVES_FIELDS = (
    Number("reserves", "Reserves", 1, MOST_FIGHTERS, default=4),
    Number("round", "By round", 1, LAST_ROUND, default=3),
)
_ROUNDS_CHARTED = 6


def relic_odds(*, toughness: int, wounds: int, underdog_save: int | None = None) -> Calculator:
    fields: list[Field] = [
        Number("hits", "Hits", 1, core_rules.MOST_HITS, default=3),
        Number("strength", "Strength", 1, core_rules.HIGHEST_STRENGTH, default=4),
        Number("damage", "Damage", 1, core_rules.HIGHEST_DAMAGE, default=1),
        Choice(
            "wounds", "Wounds left", [(n, str(n)) for n in range(1, wounds + 1)], default=wounds
        ),
    ]
    if underdog_save:
        fields.append(Toggle("underdog", f"The Underdog's relic ({underdog_save}+ save)"))

    def result(values: Values, _: Request) -> h.Node:
        left = values["wounds"]
        odds = core_rules.wounds_dealt(
            hits=values["hits"],
            strength=values["strength"],
            damage=values["damage"],
            toughness=toughness,
            wounds=left,
            save=underdog_save if values.get("underdog") else None,
        )
        rows = [
            (f"{lost} (destroyed)" if lost == left else str(lost), chance)
            for lost, chance in odds.items()
        ]
        needed = core_rules.roll_to_wound(values["strength"], toughness)
        return [
            headline(odds.get(left, Fraction(0)), "to destroy the relic"),
            h.p[f"Each hit wounds on {needed}+."],
            bar_chart("Wounds it loses", rows),
        ]

    return Calculator("Odds of destroying a relic", fields, result)


def bottle_odds(*, relic: str = "", die_with_relic: Odds = D6.odds) -> Calculator:
    """`relic` labels a tick box that swaps the usual D6 for `die_with_relic`."""
    most = MOST_FIGHTERS
    fields: list[Field] = [
        Number("crew", "Crew size", 1, most, default=8),
        Number("casualties", "Casualties", 0, most, default=4),
    ]
    if relic:
        fields.append(Toggle("relic", relic))

    def result(values: Values, _: Request) -> h.Node:
        crew, casualties = values["crew"], values["casualties"]
        die = die_with_relic if values.get("relic") else D6.odds

        def passes(lost: int) -> Fraction:
            return core_rules.bottle_test_passes(crew=crew, casualties=lost, die=die)

        uncertain = range(max(0, crew - D6.sides), crew + 1)
        return [
            headline(passes(casualties), "to pass"),
            h.p["Casualties are fighters who are Seriously Injured or Out of Action."],
            bar_chart(
                f"Chance to pass with a crew of {crew}",
                [(counted(lost, "casualty", "casualties"), passes(lost)) for lost in uncertain],
            ),
        ]

    return Calculator("Odds of passing a Bottle test", fields, result)


def reserves_odds(arrivals: Callable[[int], Odds], *, assuming: str = "") -> Calculator:
    """`arrivals` gives the odds of each number arriving in a round, counting rounds from 1."""

    def result(values: Values, _: Request) -> h.Node:
        reserves, last = values["reserves"], values["round"]
        rounds = range(1, max(last, _ROUNDS_CHARTED) + 1)
        arrived = core_rules.reserves_arrived(reserves, [arrivals(each) for each in rounds])
        by_then = arrived[last - 1]
        return [
            headline(
                by_then.get(reserves, Fraction(0)), f"that all are in by the end of round {last}"
            ),
            assuming and h.p[assuming],
            bar_chart(
                f"How many have arrived by the end of round {last}",
                [(counted(count, "fighter"), chance) for count, chance in by_then.items()],
            ),
            _round_by_round(reserves, arrived),
        ]

    return Calculator("Odds of reserves arriving", RESERVES_FIELDS, result)


def _round_by_round(reserves: int, arrived: Sequence[Odds]) -> h.Node:
    rows = []
    for number, odds in enumerate(arrived, 1):
        average = sum((count * chance for count, chance in odds.items()), Fraction(0))
        label = f"Round {number}: {round(float(average), 1):g} of {reserves}"
        rows.append((label, average / reserves))
    return bar_chart("How many have arrived, on average", rows)
