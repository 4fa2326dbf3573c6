"""The parts of this scenario's pages that come from the core."""

from rules_core.rulings import Rulings
from rules_core.saga.desacralization import layout, melee, rules, terrain
from rules_core.saga.desacralization.layout import METRIC_TABLE, RANGE_NAMES, measured
from rules_core.saga.desacralization.rules import USUAL_TABLE
from rules_core.saga.desacralization.rulings import MASSACRE_CAPS
from rules_core.saga.desacralization.terrain import Size, Terrain
from rules_core.tabletop.geometry import Unit
from rules_core.words import listed
from rules_views.markup.chart import percentage
from rules_views.markup.markdown import BLANK, Fragments, inches, score_grid, table, tick_boxes
from rules_views.saga.desacralization.table_maps import SEATS, deployment_map


def _metric(distance: int) -> str:
    return Unit.CENTIMETRES.show(layout.reach(distance, Unit.CENTIMETRES))


def _overview_map() -> str:
    about = "The markers show one legal layout; players choose their own."
    return deployment_map(USUAL_TABLE, [layout.EXAMPLE] * rules.PLAYERS, about)


def _range_table() -> str:
    lengths = sorted(RANGE_NAMES)
    rows = ((RANGE_NAMES[each], inches(each), _metric(each)) for each in lengths)
    return table(("Range", "Inch sticks", "Metric sticks"), rows)


def _terrain_sizes() -> str:
    large = listed(f"a {kind.label}" for kind in Terrain if kind.sizes == (Size.LARGE,))
    either = listed(f"one {kind.label}" for kind in Terrain if len(kind.sizes) > 1)
    return f"{large.capitalize()} are always large, and {either} may be. Other pieces are small."


def _marker_table() -> str:
    depths = layout.FROM_OWN_EDGE.values()
    rows = zip(("First", "Second", "Third"), (f"Over {measured(d)}" for d in depths), strict=True)
    return table(("Marker", "From your own edge"), rows)


def _marker_depths() -> str:
    return listed((f"over {RANGE_NAMES[each]}" for each in layout.FROM_OWN_EDGE.values()), "then")


def _melee_example() -> str:
    def told(hits: int, defence: tuple[int, ...]) -> str:
        fate = "is destroyed" if melee.is_destroyed(hits, defence) else "survives"
        return f"takes {hits} hits and rolls {listed(defence)} {fate}"

    return (
        f"For example, a marker that {told(3, (1, 2, 3, 4, 5, 6))}. "
        f"One that {told(2, (1, 5, 5, 6))}."
    )


def _most_failures() -> str:
    turns = rules.TURNS - rules.FIRST_TURN_TO_CHARGE_MARKERS + 1
    usual, longer = (len(rules.MARKERS) * each for each in (turns, turns + 1))
    return f"{usual} in a game of {rules.TURNS} turns, or {longer} with the extra turn"


def _hits_table() -> str:
    rows = ((hits, percentage(melee.chance_after_hits(hits))) for hits in (1, 2, 3, 4, 6, 8))
    return table(("Hits scored", "Chance that it falls"), rows)


def _caps(rulings: Rulings) -> str:
    known = rulings.cells(MASSACRE_CAPS)
    if not known:
        return "Our copy of the text gives no caps, so agree on them first."
    caps = (
        f"{known.get(cell.key, 'not set')} with {cell.key.replace('-', ' ')}"
        for cell in MASSACRE_CAPS.cells
    )
    return f"The agreed cap is {listed(caps)}."


def _score_grid() -> str:
    lines = {
        "Turns played": tick_boxes(rules.TURNS + 1),
        "Markers destroyed": tick_boxes(len(rules.MARKERS)),
        **dict.fromkeys(("Failures", "Cap", "Massacre points", "VP"), BLANK),
    }
    return score_grid("Tally", SEATS, lines.items())


FRAGMENTS: Fragments = {
    "L": inches(layout.L),
    "M": inches(layout.M),
    "S": inches(layout.S),
    "armour": melee.MARKER_ARMOUR,
    "cancel-roll": f"{melee.CANCELS_ON}+",
    "caps": _caps,
    "defence-dice": melee.DEFENCE_DICE_PER_HIT,
    "first-charge": rules.FIRST_TURN_TO_CHARGE_MARKERS,
    "highest-armour": melee.ARMOURS[-1],
    "hits-table": _hits_table(),
    "last-turn-roll": f"{rules.LAST_TURN_ON}+",
    "lead": rules.WINNING_LEAD,
    "marker-depths": _marker_depths(),
    "marker-gap": inches(layout.FROM_OWN_MARKERS),
    "marker-table": _marker_table(),
    "markers": len(rules.MARKERS),
    "melee-example": _melee_example(),
    "metric-L": _metric(layout.L),
    "metric-M": _metric(layout.M),
    "metric-S": _metric(layout.S),
    "metric-table-size": METRIC_TABLE.size(Unit.CENTIMETRES),
    "most-failures": _most_failures(),
    "overview-map": _overview_map(),
    "pieces": terrain.PIECES_EACH,
    "range-table": _range_table(),
    "score-grid": _score_grid(),
    "terrain-sizes": _terrain_sizes(),
}
