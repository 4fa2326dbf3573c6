"""Fragments for any scenario, from its value or its front matter."""

from collections.abc import Callable

from rules_core.battle.awards import VP, Rule
from rules_core.battle.scenario import Scenario
from rules_core.tabletop.geometry import Battlefield
from rules_core.words import listed
from rules_views.markup import markdown
from rules_views.markup.markdown import BLANK, inches
from tableside.pages.page import Page
from tableside.pages.players import by_players


def players(page: Page) -> str:
    return listed(_scenario(page).player_counts, "or")


def rounds(page: Page) -> str:
    most = _scenario(page).rounds.most
    if most is None:
        raise LookupError("this scenario has no set number of rounds.")
    return str(most)


def table_side(page: Page) -> str:
    """The width of each usual table, for a scenario whose tables are square."""
    return _tables(page, lambda table: inches(table.width))


def table_size(page: Page) -> str:
    return _tables(page, lambda table: f"{inches(table.width)} by {inches(table.depth)}")


def rule(page: Page, key: str) -> str:
    return _rule(page, key).text


def pays(page: Page, key: str) -> str:
    """The VP that a rule gives or costs."""
    if VP not in (amounts := _rule(page, key).pays):
        raise LookupError("that rule pays no set number of VP.")
    return f"{abs(amounts[VP])} VP"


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
    rows.append(("**Total**", BLANK))
    sides = [f"{scenario.game.side} {n + 1}" for n in range(max(scenario.player_counts))]
    grids = {n: markdown.score_grid("Award", sides[:n], rows) for n in scenario.player_counts}
    return by_players(page, grids)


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


def _rule(page: Page, key: str) -> Rule:
    known = {each.key: each for each in _scenario(page).rules}
    if key not in known:
        raise LookupError(f"expected {listed(known, 'or')}.")
    return known[key]


def _tables(page: Page, words: Callable[[Battlefield], str]) -> str:
    sizes = {count: words(table) for count, table in _scenario(page).tables.items()}
    if not sizes:
        raise LookupError("this scenario has no usual table.")
    return by_players(page, sizes) if page.is_sheet else listed(dict.fromkeys(sizes.values()), "or")


def _with_pay(rule: Rule) -> str:
    return f"{rule.name} ({rule.pays[VP]} VP)"
