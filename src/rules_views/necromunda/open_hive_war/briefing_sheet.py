"""A briefing, drawn so that it also prints on its own."""

from collections.abc import Callable

import htpy as h

from rules_core.necromunda.open_hive_war import objectives, rules
from rules_core.necromunda.open_hive_war.battle import waits_for_alarm
from rules_core.necromunda.open_hive_war.briefing import Briefing
from rules_core.necromunda.open_hive_war.rules import Row
from rules_core.words import listed
from rules_views.markup.parts import button, facts, heading
from rules_views.necromunda.open_hive_war import cards, steps
from rules_views.widgets.messages import Request


def briefing_sheet(
    request: Request, briefing: Briefing, controls: Callable[[str], h.Node], loot: h.Node
) -> h.Node:
    """`controls` gives the buttons for a part: "deployment", "objective" or "peril"."""

    def part(key: str, row: Row, *lines: str) -> h.Node:
        return h.section(".ts-part", id=request.id("part", key))[
            h.div(".ts-part-head")[
                h.h4[h.small[f"{key.capitalize()} {row.roll}"], " ", cards.rule_link(request, row)],
                controls(key),
            ],
            [h.p[line] for line in lines if line],
        ]

    deployment, peril, table = briefing.deployment, briefing.peril, briefing.table
    special = listed(deployment.special_rules)
    numbers = (
        ("Table", table.size(request.unit)),
        ("Crew limit", f"{rules.crew_limit(table)} fighters"),
        ("Reserves", "Half or more of each crew" if deployment.reinforcements else "None"),
        ("Tactics cards", f"{rules.TACTICS_CARDS} each, and more for the Underdog"),
        ("Each gang gets", f"{rules.FOR_TAKING_PART}, and {rules.XP_FOR_TAKING_PART} XP a fighter"),
        ("The winner adds", str(briefing.objective.reward_under(briefing.rulings))),
    )
    return h.div(".ts-briefing", id=request.id("briefing"))[
        heading("Open Hive War briefing", focus_id=request.id("title")),
        steps.warnings(briefing, request.unit),
        h.div(".ts-row")[
            button("Set it up", "set-up", style="primary", id=request.id("set-up")),
            button("Re-roll unlocked", "re-roll", id=request.id("re-roll")),
        ],
        h.div(".ts-briefing-columns")[
            h.div[
                part("deployment", deployment, special and f"Special rules: {special}."),
                part("objective", briefing.objective, *_winning(briefing)),
                part("peril", peril, peril.summary, *cards.peril_details(peril)),
                loot,
            ],
            h.div[steps.battle_map(briefing, request.unit), facts(numbers)],
        ],
        h.h4["The eleven steps"],
        h.ol(".ts-steps")[
            [h.li[h.b[f"{title}."], " ", text] for title, text in steps.eleven_steps(briefing)]
        ],
    ]


def _winning(briefing: Briefing) -> list[str]:
    objective, rulings = briefing.objective, briefing.rulings
    sneak = briefing.deployment.sneak_attack
    lines = [objective.ways_to_win(rulings), objective.once_scored]
    if objective.markers:
        first = "the round after the Alarm" if sneak else f"round {rules.FIRST_MARKER_ROUND}"
        lines.append(f"{objectives.MARKER_CONTROL} Markers score from {first}.")
    elif sneak and waits_for_alarm(objective, rulings):
        lines.append("The Objective cannot be won until the round after the Alarm ends.")
    return lines
