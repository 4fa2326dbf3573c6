"""The guided set-up, from an empty table to the first activation."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import htpy as h

from rules_core.errors import InputError
from rules_core.necromunda.four_corners import crews, rules
from rules_core.necromunda.four_corners.battle import FourCornersSetup, Gang
from rules_core.necromunda.four_corners.corner_draw import CornerDraw
from rules_core.necromunda.four_corners.layout import Layout
from rules_core.necromunda.four_corners.rulings import TACTICS_DRAWS
from rules_core.necromunda.four_corners.scenario import SCENARIO
from rules_core.necromunda.four_corners.terrain import TERRAIN_PASSES
from rules_core.necromunda.gangs import HIGHEST_RATING, MOST_FIGHTERS
from rules_core.parts.priority import PrioritySettled
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D3
from rules_core.tabletop.geometry import Unit
from rules_core.words import counted, listed, with_verb
from rules_views.fields import Checks, Number, Roll, Toggle
from rules_views.forms.form import Values
from rules_views.markup.parts import notice
from rules_views.necromunda.four_corners import corner_draw, zone_size
from rules_views.necromunda.four_corners.table_maps import drawn_map
from rules_views.setups.guide import Guide, Ready, Script, Step, Steps
from rules_views.setups.roll_off import roll_off
from rules_views.setups.steps import ask_players, or_refusal, turn_to


def script(rulings: Rulings, _: Mapping[str, Any]) -> Script:
    need = "You need Sector Mechanicus terrain, and a Gang Relic for each gang."
    names = yield from ask_players(SCENARIO, "gangs", need)
    layout = yield from _table(len(names), rulings)
    text = "Each player rolls a D6. The highest has Priority, and the rest follow in order."
    order = yield from roll_off(names, "Roll off for Priority", text, "priority")
    in_order = [names[gang] for gang in order]
    turns = ", then ".join(in_order)
    yield from _terrain(in_order, turns)

    def seating(draw: CornerDraw, unit: Unit) -> h.Node:
        corners = dict(zip(order, draw.corners, strict=False))
        return drawn_map(layout, rulings, names, [corners.get(g) for g in sorted(order)], unit)

    draw = yield from _corners(in_order, rulings, seating)
    yield _tactics(rulings)
    yield _CREWS
    setup = yield from _ratings(names, rulings)
    yield Step(
        "infiltrators",
        "Deploy Infiltrators",
        [
            _underdog_news(setup),
            f"{turns}: you may reveal your Infiltrator and place it by the usual rules. "
            "If there is no legal spot, it starts in base contact with your own relic.",
        ],
        anchor="infiltrators",
    )
    yield Step(
        "trench-details",
        "Deploy the Trench Details",
        [
            f"{turns}: place one fighter, with some of its base in your own zone. "
            "Keep going round until every Trench Detail is down."
        ],
        figure=lambda _, unit: seating(draw, unit),
        anchor="trench-detail",
    )
    last_word = (
        f"{in_order[0]} won Priority, and will make the first activation.",
        "The ground is Difficult Terrain: moving across it on foot costs double.",
    )
    return Ready(
        setup, [PrioritySettled(order)], text=last_word, figure=lambda unit: seating(draw, unit)
    )


WIDGET = Guide(FourCornersSetup.scenario, script)


def _table(gangs: int, rulings: Rulings) -> Steps[Layout]:
    def figure(values: Values, unit: Unit) -> h.Node:
        try:
            return zone_size.sizes(zone_size.layout_from(values, gangs), gangs, rulings, unit)
        except InputError:
            return notice("The map will appear for a table that works.")

    values = yield Step(
        "table",
        "Mark out the battlefield",
        [
            "Mark the square and its four corner zones. A die in each can show its number.",
            "Leave the fields blank to use the author's size.",
        ],
        zone_size.TABLE_FIELDS,
        figure=figure,
        live=True,
        anchor="table-size",
    )
    return zone_size.layout_from(values, gangs)


def _terrain(in_order: Sequence[str], turns: str) -> Steps[None]:
    rolling: Sequence[int] = ()
    for number, each in enumerate(TERRAIN_PASSES, 1):
        choice = listed([*each.options, *(["pass"] if each.may_pass else [])], "or")
        text = [f"{turns}: {choice}.", "Put nothing in a corner zone, and leave each a way out."]
        if each.may_repeat:
            text.append(
                "Go round again as often as everyone wants to. Nobody knows their corner yet, so "
                "build evenly. Build upwards too, because the ground is slow."
            )
        who = Checks("rolling", "Who needs a D3?", list(enumerate(in_order)))
        title = f"Terrain {number} of {len(TERRAIN_PASSES)}: {each.name.lower()}"
        fields = [who] if each.rolls else []
        values = yield Step(
            f"terrain-{number}", title, text, fields, anchor="terrain", optional=True
        )
        rolling = sorted(values.get("rolling", ()))
    if rolling:
        dice = [Roll(f"roll-{place}", in_order[place], D3) for place in rolling]
        title = "Roll for railings and scatter"
        values = yield Step("scatter-roll", title, (), dice, submit="Use these dice")
        pieces = [f"{die.label} must place {counted(values[die.name], 'piece')}." for die in dice]
        yield Step("scatter", "Place railings and scatter", pieces)


def _corners(
    in_order: Sequence[str], rulings: Rulings, seating: Callable[[CornerDraw, Unit], h.Node]
) -> Steps[CornerDraw]:
    values = yield Step(
        "first-corner",
        "Draw the corners",
        [f"{in_order[0]} must roll two D6, one after the other."],
        corner_draw.FIRST_DICE,
        submit="Use these dice",
        anchor="corner-draw",
    )
    draw = CornerDraw(len(in_order), rulings)
    draw = draw.after_first_gang_rolls(values["first"], values["second"])
    if not draw.is_complete:
        values = yield Step(
            "third-corner",
            turn_to(in_order[2], "choose"),
            [*corner_draw.story(draw, in_order), corner_draw.third_question(in_order[2])],
            corner_draw.third_fields(draw),
            submit="Use this die",
            figure=lambda _, unit: seating(draw, unit),
            anchor="corner-draw",
        )
        draw = draw.after_third_gang_rolls(values["choice"], values["roll"])
    yield Step(
        "relics",
        "Place the Gang Relics",
        [
            *corner_draw.story(draw, in_order),
            "Each gang stands its relic in the middle of its zone, or as near as it will go.",
        ],
        figure=lambda _, unit: seating(draw, unit),
        anchor="gang-relic",
    )
    return draw


def _tactics(rulings: Rulings) -> Step:
    def figure(values: Values, _: Unit) -> h.Node:
        deck = values["deck"]
        if deck is None:
            return None
        return notice(f"Put aside up to {crews.most_tactics_set_aside(deck)} of the {deck}.")

    draws = rulings.note(TACTICS_DRAWS)
    most = crews.LARGEST_TACTICS_DECK
    return Step(
        "tactics",
        "Prepare Tactics cards",
        [
            "Each player may put aside up to half of their cards, rounding down. Shuffle the rest.",
            f"The store's ruling on when to draw: {draws}"
            if draws
            else "The text does not say when cards are drawn, so agree on that now.",
        ],
        [Number("deck", "Cards in a deck", 0, most, optional=True, placeholder="optional")],
        figure=figure,
        measures=False,
        live=True,
        anchor="tactics-cards",
        optional=True,
    )


def _crew_check(values: Values, _: Unit) -> h.Node:
    counts = [values[name] or 0 for name in ("commanders", "rank-and-file", "others")]
    if not any(counts) and not values["infiltrator"]:
        return None
    crew = crews.Crew(counts[0], counts[1], counts[2], bool(values["infiltrator"]))
    return notice(
        f"Of {counted(crew.size, 'fighter')}, at most {crew.most_starting} can start. "
        f"That leaves {crew.fewest_reserves} in the Reinforcements deck."
    )


_CREWS = Step(
    "crews",
    "Sort the crews",
    [
        "Each player makes three face-down piles. First, you may pick one Infiltrator.",
        "Next, pick your Trench Detail in secret: one Leader or Champion if you have one, and up "
        "to two Juves, Gangers or Specialists.",
        "Shuffle everyone else into your Reinforcements deck.",
        "To check how many can start, you may count a crew here. Count each fighter once.",
    ],
    [
        Toggle("infiltrator", "One fighter infiltrates"),
        Number("commanders", "Leader and Champions", 0, MOST_FIGHTERS, optional=True),
        Number("rank-and-file", "Juves, Gangers, Specialists", 0, MOST_FIGHTERS, optional=True),
        Number("others", "Prospects and others", 0, MOST_FIGHTERS, optional=True),
    ],
    figure=or_refusal(_crew_check),
    measures=False,
    live=True,
    secret=True,
    anchor="crews",
    optional=True,
)


def _ratings(names: Sequence[str], rulings: Rulings) -> Steps[FourCornersSetup]:
    fields = [
        Number(f"rating-{gang}", name, 0, HIGHEST_RATING, of="rating", optional=True)
        for gang, name in enumerate(names)
    ]
    text = (
        "Type each Crew Rating: the value of the fighters in all three piles. "
        "Leave them all blank to play with no Underdog."
    )
    values = yield Step("ratings", "Find the Underdog", [text], fields, anchor="underdog")
    gangs = tuple(Gang(field.label, values[field.name]) for field in fields)
    return FourCornersSetup(players=gangs, rulings=rulings)


def _underdog_news(setup: FourCornersSetup) -> str:
    underdogs = [setup.players[gang].name for gang in setup.underdogs]
    if not underdogs:
        return "There is no Underdog."
    who = (
        f"{with_verb(underdogs[0], 'is', 'will be')} the Underdog: their relic has"
        if len(underdogs) == 1
        else f"{listed(underdogs)} are Underdogs: their relics have"
    )
    return f"{who} a {rules.UNDERDOG_SAVE}+ save that nothing modifies."
