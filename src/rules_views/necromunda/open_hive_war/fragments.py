"""The parts of this scenario's pages that come from the core."""

from collections.abc import Iterable
from functools import partial

from rules_core.necromunda.open_hive_war import fights, loot, markers, objectives, pairings, rules
from rules_core.necromunda.open_hive_war.battle import waits_for_alarm
from rules_core.necromunda.open_hive_war.deployments import DEPLOYMENTS, Deployment
from rules_core.necromunda.open_hive_war.loot import LOOT, Loot, Need
from rules_core.necromunda.open_hive_war.objective import Objective
from rules_core.necromunda.open_hive_war.objectives import OBJECTIVES
from rules_core.necromunda.open_hive_war.perils import PERILS, Peril
from rules_core.necromunda.open_hive_war.rules import Row
from rules_core.necromunda.open_hive_war.rulings import SNEAK_ATTACK_LOCK
from rules_core.necromunda.open_hive_war.zones import deployment_plan, zones_in_words
from rules_core.rulings import Rulings
from rules_core.words import listed
from rules_views.maps import render
from rules_views.markup.markdown import Fragments, StandIns, inches, table, with_terms

_TERMS = (
    *("Seriously Injured", "Out of Action", "End phase", "Leader", "Champion", "Flesh Wound"),
    *("Pinned", "Broken", "Reputation", "XP", "Sneak Attack", "Reinforcements", "Alarm"),
    *("Coup de Grace", "Loot casket", "Attacker"),
)


def _link(row: Row) -> str:
    return f"[{row.name}](#{row.anchor})"


def _entry(row: Row, kind: str, facts: Iterable[tuple[str, object]]) -> str:
    body = "\n\n".join(f"**{label}:** {words}" for label, words in facts if words)
    return f"### {row.name} {{#{row.anchor}}}\n\n*{kind} {row.roll}*\n\n{with_terms(body, _TERMS)}"


def _sneak_attack(entry: Objective | Loot, rulings: Rulings, what: str) -> tuple[str, str]:
    waits = waits_for_alarm(entry, rulings)
    return "In a Sneak Attack", waits * f"{what} in the round after the Alarm."


def _deployment(deployment: Deployment, rulings: Rulings) -> str:
    broken = [_link(each) for each in OBJECTIVES if pairings.clashes(deployment, each)]
    facts = (
        ("Special rules", f"{listed(deployment.special_rules) or 'None'}."),
        ("May be broken with", broken and f"{listed(broken)}."),
    )
    words = zones_in_words(deployment, rulings)
    if isinstance(rulings, StandIns):
        figure = f"{words}\n\n{{{{ widget deployment-map {deployment.anchor} }}}}"
    elif misfit := pairings.deployment_misfit(deployment, rules.USUAL_TABLE, rulings):
        figure = f"{words} {misfit}"
    else:
        plan = deployment_plan(deployment, rules.USUAL_TABLE, rulings)
        figure = render(plan, title=deployment.name, description=words, names=rules.ROLES)
    return f"{_entry(deployment, 'Deployment', facts)}\n\n{figure}"


def _objective(objective: Objective, rulings: Rulings) -> str:
    broken = listed(objective.broken_with)
    flag = " The text repeats the warning beside this Objective." * objective.flagged_as_broken
    facts = (
        ("Markers", objective.markers),
        ("After deployment", objective.after_deployment),
        ("To win", objective.ways_to_win(rulings)),
        ("Once scored", objective.once_scored),
        _sneak_attack(objective, rulings, "Nobody can win until the End phase closes"),
        ("Winner’s extra reward", f"{objective.reward_under(rulings)}."),
        ("May be broken with", broken and f"{broken}.{flag}"),
    )
    return _entry(objective, "Objective", facts)


def _loot(entry: Loot, rulings: Rulings) -> str:
    ours = (Need.ENEMY_FOLLOWER, Need.OWN_FOLLOWER)
    redraws = listed((need.value + " (our ruling)" * (need in ours) for need in entry.needs), "or")
    facts = (
        ("After deployment", entry.target or entry.marker),
        ("To score", entry.task),
        ("Draw again if", redraws and f"{redraws}."),
        _sneak_attack(entry, rulings, "It cannot be scored until the End phase"),
        ("Reward", f"{entry.reward}."),
    )
    return _entry(entry, "Loot", facts)


def _peril(peril: Peril) -> str:
    effects = "".join(f"\n- {effect}" for effect in peril.effects)
    facts = (
        ("Before deployment", peril.markers),
        ("After deployment", peril.after_deployment),
        ("All battle", f"{peril.summary}\n{effects}"),
        ("In each End phase", peril.end_phase),
    )
    return _entry(peril, "Peril", facts)


def _d12(kind: str, heading: str, rows: Iterable[tuple[Row, object]]) -> str:
    return table(("D12", kind, heading), ((row.roll, _link(row), fact) for row, fact in rows))


def _deployment_table() -> str:
    rows = ((each, ", ".join(each.special_rules) or "None") for each in DEPLOYMENTS)
    return _d12("Deployment", "Special rules", rows)


def _objective_table(rulings: Rulings) -> str:
    return _d12("Objective", "To win", ((each, each.to_win_under(rulings)) for each in OBJECTIVES))


def _broken_table() -> str:
    rows = (
        (
            _link(objective),
            ", ".join(objective.broken_with),
            ", ".join(str(each.roll) for each in DEPLOYMENTS if pairings.clashes(each, objective)),
        )
        for objective in OBJECTIVES
        if objective.broken_with
    )
    return table(("Objective", "May be broken with", "Deployment rolls"), rows)


def _crew_table() -> str:
    rows = (
        (
            crew,
            rules.fewest_reserves(crew),
            fights.casualties_for_a_lesson(crew),
            loot.casualties_to_wipe_them_out(crew),
        )
        for crew in range(5, rules.LARGE_CREW + 1)
    )
    return table(("Crew", "Reserves", "Lesson in Pain", "Wipe Them Out"), rows)


def _control_examples() -> str:
    def side(near: int, down: int) -> str:
        return f"{near}, both Seriously Injured" if down else str(near)

    def row(near: tuple[int, int], down: tuple[int, int] = (0, 0)) -> tuple[str, ...]:
        gang = rules.controller(near, down)
        return (*map(side, near, down), "Nobody" if gang is None else rules.ROLES[gang])

    rows = row((2, 1)), row((1, 1)), row((1, 2), (0, 2))
    return table(("Attackers", "Defenders", "Control"), rows)


def _tunnel_map() -> str:
    words = "The gangs’ own markers must go in the four shaded slivers."
    return render(
        markers.tunnel_plan(rules.USUAL_TABLE), title="Tunnel Clash markers", description=words
    )


def _overview_map(rulings: Rulings) -> str:
    deployment, objective = DEPLOYMENTS[2], objectives.KING_OF_THE_HIVE
    plan = objective.lay_out(deployment_plan(deployment, rules.USUAL_TABLE, rulings))
    return render(
        plan,
        title=f"One possible battle: {deployment.name} with {objective.name}",
        description=f"{zones_in_words(deployment, rulings)} {objective.markers}",
        names=rules.ROLES,
    )


def _all_tables() -> str:
    def marked(deployment: Deployment) -> str:
        letters = "".join(f" ({rule[0]})" for rule in deployment.special_rules)
        return deployment.name.partition(" (")[0] + letters

    rows = zip(DEPLOYMENTS, OBJECTIVES, PERILS, LOOT, strict=True)
    cells = ((d.roll, marked(d), *(row.name for row in rest)) for d, *rest in rows)
    return table(("D12", "Deployment", "Objective", "Peril", "Loot"), cells)


def _waiting_for_alarm(rows: Iterable[Objective | Loot]) -> str:
    return listed(_link(row) for row in rows if row.waits_for_alarm)


def _what_waits(rulings: Rulings) -> str:
    is_all = rulings.is_switched(SNEAK_ATTACK_LOCK)
    return "every Objective and all Loot" if is_all else "some Objectives and some Loot"


FRAGMENTS: Fragments = {
    # Each entry is placed by its anchor, so that the page can put a ruling right beside it.
    **{each.anchor: partial(_deployment, each) for each in DEPLOYMENTS},
    **{each.anchor: partial(_objective, each) for each in OBJECTIVES},
    **{each.anchor: partial(_loot, each) for each in LOOT},
    **{each.anchor: _peril(each) for each in PERILS},
    "all-tables": _all_tables(),
    "broken-count": sum(len(each.broken_with) for each in OBJECTIVES),
    "broken-table": _broken_table(),
    "control-examples": _control_examples(),
    "control-range": inches(rules.CONTROL_RANGE),
    "credits-per-card": rules.CREDITS_PER_EXTRA_CARD,
    "crew-table": _crew_table(),
    "deployment-table": _deployment_table(),
    "for-taking-part": str(rules.FOR_TAKING_PART),
    "for-winning": str(rules.FOR_WINNING),
    "large-crew": rules.LARGE_CREW,
    "latest-alarm": rules.LATEST_ALARM_ROUND,
    "locked-loot": _waiting_for_alarm(LOOT),
    "locked-objectives": _waiting_for_alarm(OBJECTIVES),
    "loot-table": _d12("Loot", "Reward", ((each, each.reward) for each in LOOT)),
    "marker-spacing": inches(rules.MARKER_SPACING),
    "objective-table": _objective_table,
    "overview-map": _overview_map,
    "peril-table": _d12("Peril", "In short", ((each, each.summary) for each in PERILS)),
    "reserves-round": rules.FIRST_RESERVES_ROUND,
    "small-crew": rules.SMALL_CREW,
    "tactics-cards": rules.TACTICS_CARDS,
    "tunnel-map": _tunnel_map(),
    "tunnel-side": inches(markers.SMALLEST_SQUARE_FOR_TUNNELS),
    "what-waits": _what_waits,
    "xp-for-taking-part": rules.XP_FOR_TAKING_PART,
}
