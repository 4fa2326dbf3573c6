"""The parts of this scenario's pages that come from the core."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from rules_core.necromunda.core_rules import roll_to_wound
from rules_core.necromunda.four_corners import corner_draw, crews, rules
from rules_core.necromunda.four_corners.layout import Layout, place_of
from rules_core.necromunda.four_corners.rulings import (
    CORNER_AWARD,
    CORNER_NUMBERING,
    ROUND_LIMIT,
    TAKEDOWN_XP,
)
from rules_core.necromunda.four_corners.terrain import TERRAIN_PASSES, TerrainPass
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D3
from rules_core.words import counted, listed
from rules_views.markup.markdown import (
    BLANK,
    LONG_BLANK,
    Fragments,
    inches,
    numbered,
    rule_list,
    table,
    tick_boxes,
)
from rules_views.necromunda.four_corners.table_maps import zone_map

_LAYOUTS = {gangs: Layout(battlefield) for gangs, battlefield in rules.USUAL_TABLES.items()}


def _span(numbers: Iterable[int]) -> str:
    first, *rest = numbers
    return f"{first}–{rest[-1]}" if rest else str(first)


def _size_table() -> str:
    rows = (
        (gangs, layout.table.size(), f"{inches(layout.zone_side)} square")
        for gangs, layout in _LAYOUTS.items()
    )
    return table(("Gangs", "Battlefield", "Each zone"), rows)


def _sizes_in_brief(gangs: int) -> str:
    layout = _LAYOUTS[gangs]
    return f"{inches(layout.table.width)} and {inches(layout.zone_side)} square for {gangs} gangs"


def _third_gang(gangs: int) -> str:
    third = f"The third names a free corner and gets it on a {corner_draw.GETS_CHOICE_ON}+."
    return third if gangs > 2 else ""


def _zone_sides() -> str:
    sides = (f"{inches(each.zone_side)} square with {n} gangs" for n, each in _LAYOUTS.items())
    return listed(sides)


def _terrain_pass(each: TerrainPass) -> str:
    options = "".join(f"\n    - {option}" for option in each.options)
    lead = "Do one of these, or nothing:" if each.may_pass else "Do one of these:"
    again = "If every player agrees, make this pass more than once. " if each.may_repeat else ""
    return f"**{each.name}.** {again}{lead}{options}"


def _corner_table(rulings: Rulings) -> str:
    rows = (
        (_span(first), _span(second), f"{corner} ({place_of(corner, rulings)})")
        for (first, second), corner in corner_draw.FIRST_CORNER.items()
    )
    return table(("First D6", "Second D6", "Corner"), rows)


def _corners_in_brief() -> str:
    word = {corner_draw.LOW: "low", corner_draw.HIGH: "high"}
    results = (f"{word[a]}-{word[b]} {n}" for (a, b), n in corner_draw.FIRST_CORNER.items())
    return f"{', '.join(results)} (low is {_span(corner_draw.LOW)})"


def _relic_profile() -> str:
    save = f"None, or an unmodifiable {rules.UNDERDOG_SAVE}+ for the [[Underdog]]"
    row = (rules.RELIC_TOUGHNESS, rules.RELIC_WOUNDS, save)
    return table(("Toughness", "Wounds", "Save"), [row])


def _to_wound() -> str:
    strengths = range(1, 2 * rules.RELIC_TOUGHNESS + 1)
    bands = groupby(strengths, lambda strength: roll_to_wound(strength, rules.RELIC_TOUGHNESS))
    *lower, (best, strongest) = ((roll, _span(band)) for roll, band in bands)
    rolls = [f"Strength {band} wounds on {roll}+" for roll, band in lower[:1]]
    rolls += [f"{band} on {roll}+" for roll, band in lower[1:]]
    return listed([*rolls, f"{strongest} or more on {best}+"])


def _reinforcement_table() -> str:
    allowed = ((roll, rules.reinforcements_allowed(roll)) for roll in D3.faces)
    rows = ((roll, f"Up to {counted(n, 'fighter')}" if n else "Nobody") for roll, n in allowed)
    return table(("D3", "Who may arrive"), rows)


def _victory_points(rulings: Rulings) -> str:
    corner = rules.corner_rule(rulings)
    return rule_list(corner if rule.key == corner.key else rule for rule in rules.VP_RULES)


def _corner_limit(rulings: Rulings) -> str:
    return "once for each enemy" if rulings.is_switched(CORNER_AWARD) else "once only"


def _corner_order(rulings: Rulings) -> str:
    if rulings.is_switched(CORNER_NUMBERING):
        return "in reading order, along the top and then along the bottom"
    return "clockwise from it"


def _round_limit(rulings: Rulings) -> str:
    last = rulings.cell(ROUND_LIMIT, "last-round")
    return f"Last round, by house rule: {last}." if last else ""


def _takedown_presets() -> str:
    presets = TAKEDOWN_XP.presets
    rows = (
        (cell.label, *(preset.values[row] for preset in presets))
        for row, cell in enumerate(TAKEDOWN_XP.cells)
    )
    return table(("Enemy", *(preset.name for preset in presets)), rows)


def _score_grid(gangs: int) -> str:
    row = (LONG_BLANK, tick_boxes(rules.RELIC_WOUNDS), tick_boxes(1), BLANK)
    return table(("Gang and corner", "Relic", "Held corner", "VP"), [row] * gangs)


FRAGMENTS: Fragments = {
    "choice-roll": f"{corner_draw.GETS_CHOICE_ON}+",
    "corner-limit": _corner_limit,
    "corner-order": _corner_order,
    "corner-table": _corner_table,
    "corners-in-brief": _corners_in_brief(),
    "most-starting": crews.MOST_STARTING,
    "overview-map": {n: partial(zone_map, layout, n) for n, layout in _LAYOUTS.items()},
    "reinforcement-table": _reinforcement_table(),
    "relic-profile": _relic_profile(),
    "relic-toughness": rules.RELIC_TOUGHNESS,
    "relic-wounds": rules.RELIC_WOUNDS,
    "round-limit": _round_limit,
    "score-grid": {gangs: _score_grid(gangs) for gangs in _LAYOUTS},
    "size-table": _size_table(),
    "sizes-in-brief": {gangs: _sizes_in_brief(gangs) for gangs in _LAYOUTS},
    "takedown-presets": _takedown_presets(),
    "terrain-passes": numbered(map(_terrain_pass, TERRAIN_PASSES)),
    "third-gang": {gangs: _third_gang(gangs) for gangs in _LAYOUTS},
    "to-wound": _to_wound(),
    "truce-penalty": listed(rules.TRUCE_COSTS_A_POINT_ON, "or"),
    "truce-round": rules.FIRST_TRUCE_ROUND,
    "underdog-save": f"{rules.UNDERDOG_SAVE}+",
    "victory-points": _victory_points,
    "winners-round": rules.WINNERS_XP_FROM_ROUND,
    "zone-sides": _zone_sides(),
}
