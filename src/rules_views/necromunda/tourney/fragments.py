"""The parts of the Tourney's pages that come from the core. Used at build time only."""

from rules_core.necromunda.tourney import crews, layout, rules
from rules_core.necromunda.tourney.ranking import Decider
from rules_core.necromunda.tourney.rules import USUAL_TABLE
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import MarkerKind, Unit
from rules_core.words import counted, listed
from rules_views.maps import render
from rules_views.markup.markdown import BLANK, Fragments, numbered, rule_list, table, tick_boxes
from rules_views.necromunda.tourney import table_maps
from rules_views.necromunda.tourney.tournament.fragments import FRAGMENTS as TOURNAMENT_FRAGMENTS

_SOURCE = "https://www.killershrike.com/Necromunda/Scenarios/Tourney.aspx"
_inches = Unit.INCHES.show

# Each step in full, and as the printed sheet has it.
_ROUND = (
    (
        "**Start of the round.** Note who is in the enemy [[Secure Zone]] and who carries the "
        "enemy [[Gang Flag]]. A gang that has failed a [[Bottle test]] takes its Nerve tests.",
        "Note who is in the enemy Secure Zone or has the enemy flag. Play the round.",
    ),
    (
        "**[[End phase]].** First come [[Reinforcements]], then [[Bad Air]] if it is on, then "
        "Bottle tests and the rest of the phase.",
        f"End phase: up to one reserve each, within {_inches(rules.ARRIVAL_DEPTH)} of your edge; "
        f"Bad Air if on (a Flesh Wound at Toughness {rules.BAD_AIR_HURTS_UP_TO} or less); Bottle "
        "tests (lower of 2D6 with your relic).",
    ),
    (
        "**End of the round.** Score the fighters noted at the start, if they are still there or "
        "still carrying. Then see whether [the battle is ending](#ending-the-battle).",
        "Score those noted, if they still qualify. If a gang has nobody on the table but its "
        "Seriously Injured, play one more round with no End phase, then count.",
    ),
)


def _up_to(detail: crews.Detail) -> str:
    commanders = counted(detail.commanders, "Commander")
    return f"up to {commanders} and up to {counted(detail.warriors, 'Warrior')}"


def _quadrants(_: Rulings) -> str:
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


def _boards(_: Rulings) -> str:
    square, tiles = f"{_inches(USUAL_TABLE.width)} square", layout.TILES_A_SIDE
    return table(
        ("Stage", "Board"),
        (
            ("Three of the qualifiers", f"Standard [[Sector Mechanicus]], {square}"),
            ("Another three", f"Standard [[Zone Mortalis]], {tiles} tiles by {tiles}"),
            (
                "Quarter-finals, semi-finals, finals and championship",
                f"One complex hybrid of the two, {square}",
            ),
        ),
    )


def _tactics_table(_: Rulings) -> str:
    step = crews.REPUTATION_PER_CARD
    bands = range(0, 4 * step, step)
    rows = ((f"{low}–{low + step - 1}", crews.tactics_cards(low)) for low in bands)
    return table(("Reputation", "Cards"), rows)


def _bad_air(_: Rulings) -> str:
    def fate(toughness: int) -> str:
        phases = 0
        while (weaker := rules.after_bad_air(toughness)) < toughness:
            toughness, phases = weaker, phases + 1
        return f"Out Cold after {counted(phases, 'End phase')}" if phases else "Unharmed"

    safe = rules.BAD_AIR_HURTS_UP_TO + 1
    rows = [(f"{t} or more" if t == safe else t, fate(t)) for t in range(safe, 0, -1)]
    return table(("Current Toughness", "With no protection"), rows)


def _score_grid(_: Rulings) -> str:
    tick, two = tick_boxes(1), tick_boxes(2)
    at_end = {rules.SECURE_ZONE_MAJORITY: two, rules.FLAG_ZONE_MAJORITY: two}
    at_end[rules.CAPTIVES_KEPT] = BLANK
    whole_round = dict.fromkeys(rules.WHOLE_ROUND, " for a round")
    rows = [
        ("**Once each: 1 VP, 1 XP**", ""),
        *((rule.name + whole_round.get(rule, ""), tick) for rule in rules.ONCE_ONLY),
        ("**At the end: 1 VP each**", ""),
        *((rule.name, at_end.get(rule, tick)) for rule in rules.FINAL_COUNT),
        ("Kills, by the store's table", BLANK),
        ("**Total**", BLANK),
    ]
    return table(("Award", "A/B", "C/D"), ((name, marks, marks) for name, marks in rows))


def _sheet_map(_: Rulings) -> str:
    description = "Dashed lines divide the quadrants."
    return render(layout.zones_plan(), title="The five zones", description=description)


FRAGMENTS: Fragments = {
    **TOURNAMENT_FRAGMENTS,
    "source": lambda _: _SOURCE,
    "map": lambda _: table_maps.zones_map(),
    "sheet-map": _sheet_map,
    "arrivals-map": lambda _: table_maps.arrivals_map(),
    "table-side": lambda _: _inches(USUAL_TABLE.width),
    "zone-side": lambda _: _inches(layout.ZONE_SIDE),
    "control-radius": lambda _: _inches(layout.CONTROL_RADIUS),
    "arrival-depth": lambda _: _inches(rules.ARRIVAL_DEPTH),
    "detect-range": lambda _: _inches(rules.DETECT_RANGE),
    "relic-toughness": lambda _: str(rules.RELIC_TOUGHNESS),
    "relic-wounds": lambda _: str(rules.RELIC_WOUNDS),
    "bad-air-toughness": lambda _: str(rules.BAD_AIR_HURTS_UP_TO),
    "tactics-cards": lambda _: str(crews.TACTICS_CARDS),
    "reputation-per-card": lambda _: str(crews.REPUTATION_PER_CARD),
    "security-detail": lambda _: _up_to(crews.LARGEST_SECURITY_DETAIL),
    "flag-detail": lambda _: _up_to(crews.LARGEST_FLAG_DETAIL),
    "statuses-counted": lambda _: listed(rules.COUNTS_IN_A_ZONE),
    "quadrants": _quadrants,
    "boards": _boards,
    "tie-breaks": lambda _: numbered([f"The gang with {decider}." for decider in Decider]),
    "tactics-table": _tactics_table,
    "round-order": lambda _: numbered([full for full, _ in _ROUND]),
    "round-order-in-brief": lambda _: numbered([brief for _, brief in _ROUND]),
    "bad-air": _bad_air,
    "once-only": lambda _: numbered(
        [f"**[{rule.name}](#{rule.anchor}).** {rule.text}" for rule in rules.ONCE_ONLY]
    ),
    "final-count": lambda _: rule_list(rules.FINAL_COUNT),
    "score-grid": _score_grid,
}
