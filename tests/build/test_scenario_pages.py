"""Every scenario's pages keep in step with its core."""

import pkgutil
from importlib import import_module

import pytest

from rules_core.battle.awards import Rule
from rules_core.scenarios import find, ids
from tableside import project
from tableside.pages.fragments import Fragments
from tableside.pages.page import SCENARIO_PAGES, Page
from tableside.site.settings import Settings


@pytest.fixture(params=ids())
def rules(request):
    return Page(project.ROOT / "docs", f"{request.param}/index", Settings())


def expanded(page):
    return Fragments(page, protect=lambda html: "").expand(page.body)


def rules_in(scenario_id):
    package = import_module(find(scenario_id).setup.__module__.rpartition(".")[0])
    yield from find(scenario_id).rules
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        values = vars(import_module(module.name)).values()
        yield from (value for value in values if isinstance(value, Rule))


def test_a_scenario_has_its_three_pages_and_what_the_home_page_needs(rules):
    assert all(rules.sibling(name).exists for name in SCENARIO_PAGES)
    assert rules.sibling("sheet").is_sheet
    assert rules.meta["description"]
    assert find(rules.scenario).tables


def test_every_ruling_appears_once_among_the_rules(rules):
    text = expanded(rules)
    counts = {r.key: text.count(f" anchor-ruling-{r.key} ") for r in rules.rulings}
    assert counts == dict.fromkeys(counts, 1)


def test_every_rule_that_pays_has_its_place_on_the_page(rules):
    anchors = {rule.anchor for rule in rules_in(rules.scenario)} - {""}
    text = expanded(rules).replace("{: #", "{#")
    assert {a for a in anchors if f"{{#{a}}}" not in text and f"anchor-{a} " not in text} == set()
