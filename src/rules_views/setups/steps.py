"""Steps that many guided set-ups share. Use those that return a value with `yield from`."""

from collections.abc import Callable, Sequence

import htpy as h

from rules_core.battle.scenario import Scenario
from rules_core.errors import InputError
from rules_core.tabletop.geometry import Battlefield, Unit
from rules_core.words import with_verb
from rules_views.forms.form import Values
from rules_views.forms.players import count_field, name_fields, names_from
from rules_views.forms.table_size import size_fields, table_from
from rules_views.markup.parts import notice
from rules_views.setups.guide import Figure, Step, Steps


def ask_players(scenario: Scenario, key: str, text: str) -> Steps[tuple[str, ...]]:
    """How many there are, in the step called `key`, and then their names."""
    side = scenario.game.side
    many = f"{side.lower()}s"
    fields = [count_field(scenario.player_counts, many.capitalize())]
    count = (yield Step(key, f"How many {many}?", [text], fields))["players"]
    names = name_fields(count, side)
    values = yield Step("names", f"Name the {many}", ["Any order will do."], names)
    return names_from(values, count)


def ask_table(
    key: str,
    title: str,
    text: Sequence[str],
    usual: Battlefield,
    draw: Callable[[Battlefield, Unit], h.Node] | None = None,
) -> Steps[Battlefield]:
    """`key` is the full rule's anchor too. `draw` makes a map as the size is typed."""
    figure = or_refusal(lambda values, unit: draw(table_from(values), unit)) if draw else None
    fields = size_fields(usual)
    values = yield Step(key, title, text, fields, figure=figure, live=bool(draw), anchor=key)
    return table_from(values)


def or_refusal(figure: Figure) -> Figure:
    """While what is typed breaks a rule, the reason stands in for the figure."""

    def drawn(values: Values, unit: Unit) -> h.Node:
        try:
            return figure(values, unit)
        except InputError as error:
            return notice(str(error), warning=True)

    return drawn


def turn_to(name: str, verb: str, what: str = "") -> str:
    """A step's title, such as "Red places terrain" or "Saxons to place terrain"."""
    return f"{with_verb(name, f'{verb}s', f'to {verb}')} {what}".strip()
