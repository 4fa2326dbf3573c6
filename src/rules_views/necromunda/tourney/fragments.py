"""The parts of the Tourney's pages that come from the core. Used at build time only."""

from rules_core.necromunda.tourney import crews, layout, rules
from rules_core.necromunda.tourney.ranking import Decider
from rules_core.tabletop.geometry import MarkerKind
from rules_core.words import counted, listed
from rules_views.maps import render
from rules_views.markup.markdown import (
    BLANK,
    Fragments,
    inches,
    numbered,
    score_grid,
    score_marks,
    table,
    tick_boxes,
)
from rules_views.necromunda.tourney import table_maps
from rules_views.tournament.fragments import FRAGMENTS as TOURNAMENT_FRAGMENTS


def _up_to(detail: crews.Detail) -> str:
    commanders = counted(detail.commanders, "Commander")
    return f"up to {commanders} and up to {counted(detail.warriors, 'Warrior')}"


def _quadrants() -> str:
    holds = {
        MarkerKind.RELIC: "[[Gang Relic]] and enemy captives",
        MarkerKind.FLAG: "[[Gang Flag]] on its stand",
    }
    rows = [
        (q.letter, table_maps.PLAYERS[q.owner(first=0)], f"[[{q.zone} Zone]]", holds[q.holds])
        for q in layout.QUADRANTS
    ]
    centre = ("E", "Neither", "Control Zone", "[[Control Terminal]]")
    return table(("Area", "Side", "Zone", "Holds"), [*rows, centre])


def _tactics_table() -> str:
    step = crews.REPUTATION_PER_CARD
    bands = range(0, 4 * step, step)
    rows = ((f"{low}–{low + step - 1}", crews.tactics_cards(low)) for low in bands)
    return table(("Reputation", "Cards"), rows)


def _bad_air() -> str:
    def fate(toughness: int) -> str:
        phases = 0
        while (weaker := rules.after_bad_air(toughness)) < toughness:
            toughness, phases = weaker, phases + 1
        return f"Out Cold after {counted(phases, 'End phase')}" if phases else "Unharmed"

    safe = rules.BAD_AIR_HURTS_UP_TO + 1
    rows = [(f"{t} or more" if t == safe else t, fate(t)) for t in range(safe, 0, -1)]
    return table(("Current Toughness", "With no protection"), rows)


def _score_grid() -> str:
    tick, two = tick_boxes(1), tick_boxes(2)
    at_end = {rules.SECURE_ZONE_MAJORITY: two, rules.FLAG_ZONE_MAJORITY: two}
    at_end[rules.CAPTIVES_KEPT] = BLANK
    whole_round = dict.fromkeys(rules.WHOLE_ROUND, " for a round")
    rows = [
        ("**Once each: 1 VP, 1 XP**", ""),
        *((rule.name + whole_round.get(rule, ""), score_marks(rule)) for rule in rules.ONCE_ONLY),
        ("**At the end: 1 VP each**", ""),
        *((rule.name, at_end.get(rule, tick)) for rule in rules.FINAL_COUNT),
        ("Kills, by the store's table", BLANK),
        ("**Total**", BLANK),
    ]
    return score_grid("Award", ("A/B", "C/D"), rows)


def _sheet_map() -> str:
    description = "Dashed lines divide the quadrants."
    return render(layout.zones_plan(), title="The five zones", description=description)


FRAGMENTS: Fragments = {
    **TOURNAMENT_FRAGMENTS,
    "map": table_maps.zones_map(),
    "sheet-map": _sheet_map(),
    "arrivals-map": table_maps.arrivals_map(),
    "tiles-a-side": layout.TILES_A_SIDE,
    "zone-side": inches(layout.ZONE_SIDE),
    "control-radius": inches(layout.CONTROL_RADIUS),
    "arrival-depth": inches(rules.ARRIVAL_DEPTH),
    "detect-range": inches(rules.DETECT_RANGE),
    "relic-toughness": rules.RELIC_TOUGHNESS,
    "relic-wounds": rules.RELIC_WOUNDS,
    "bad-air-toughness": rules.BAD_AIR_HURTS_UP_TO,
    "tactics-cards": crews.TACTICS_CARDS,
    "reputation-per-card": crews.REPUTATION_PER_CARD,
    "security-detail": _up_to(crews.LARGEST_SECURITY_DETAIL),
    "flag-detail": _up_to(crews.LARGEST_FLAG_DETAIL),
    "statuses-counted": listed(rules.COUNTS_IN_A_ZONE),
    "quadrants": _quadrants(),
    "tie-breaks": numbered([f"The gang with {decider}." for decider in Decider]),
    "tactics-table": _tactics_table(),
    "bad-air": _bad_air(),
    "once-only": numbered(
        [f"**[{rule.name}](#{rule.anchor}).** {rule.text}" for rule in rules.ONCE_ONLY]
    ),
    "score-grid": _score_grid(),
}
