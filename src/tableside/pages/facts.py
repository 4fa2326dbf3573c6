"""Fragments for any scenario, from its value or its front matter."""

from collections.abc import Iterable

from rules_core.battle.awards import VP, Rule
from rules_core.battle.scenario import Scenario
from rules_core.words import listed
from rules_views.markup import markdown
from rules_views.markup.markdown import BLANK, inches
from tableside.pages.page import Page


def players(page: Page) -> str:
    return listed(_scenario(page).player_counts, "or")


def rounds(page: Page) -> str:
    most = _scenario(page).rounds.most
    if most is None:
        raise LookupError("this scenario has no set number of rounds.")
    return str(most)


def table_side(page: Page) -> str:
    """The width of each usual table, for a scenario whose tables are square."""
    return _any_of(inches(table.width) for table in _scenario(page).tables.values())


def table_size(page: Page) -> str:
    tables = _scenario(page).tables.values()
    return _any_of(f"{inches(table.width)} by {inches(table.depth)}" for table in tables)


def rule(page: Page, key: str) -> str:
    known = {each.key: each for each in _scenario(page).rules}
    if key not in known:
        raise LookupError(f"expected {listed(known, 'or')}.")
    return known[key].text


def rules(page: Page, anchor: str) -> str:
    """A list of the rules that have this anchor."""
    known = _scenario(page).rules
    if found := [each for each in known if each.anchor == anchor]:
        return markdown.rule_list(found)
    anchors = dict.fromkeys(each.anchor for each in known if each.anchor)
    raise LookupError(f"expected {listed(anchors, 'or')}.")


def score_grid(page: Page) -> str:
    """A row for each rule that pays VP, and a column for each player."""
    scenario = _scenario(page)
    rows = [
        (_with_pay(each), markdown.score_marks(each, scenario.rounds.most))
        for each in scenario.rules
        if VP in each.pays
    ]
    sides = [f"{scenario.game.side} {n + 1}" for n in range(max(scenario.player_counts))]
    return markdown.score_grid("Award", sides, [*rows, ("**Total**", BLANK)])


def meta(page: Page, name: str) -> str:
    """From the rules page's front matter, which can hold a passage that the sheet repeats."""
    front = page.other(f"{_scenario(page).id}/index").meta
    if name not in front:
        raise LookupError(f"the front matter has no {name}.")
    return str(front[name])


def _scenario(page: Page) -> Scenario:
    if not page.scenario:
        raise LookupError("this page belongs to no scenario.")
    return page.catalogue.scenarios[page.scenario]


def _any_of(sizes: Iterable[str]) -> str:
    if text := listed(dict.fromkeys(sizes), "or"):
        return text
    raise LookupError("this scenario has no usual table.")


def _with_pay(rule: Rule) -> str:
    return f"{rule.name} ({rule.pays[VP]} VP)"
