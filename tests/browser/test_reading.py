"""Every page can be read on the narrowest phone, light or dark, with or without a game on."""

import json

import pytest

from rules_core import scenarios
from tableside import project
from tests.browser.phone import Phone
from tests.saves import SAMPLES

AXE = project.node_modules() / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_page_breaks_wcag_or_scrolls_sideways(new_phone, site_folder, scheme):
    phone = new_phone(color_scheme=scheme, viewport={"width": 320, "height": 640})
    phone.page.add_init_script(path=AXE)
    # Calculators arrive already drawn, so reading is checked without the wait for Python.
    phone.page.context.route("**/assets/runtime/**", lambda route: None)
    problems = {}
    for file in sorted(site_folder.rglob("index.html")):
        path = file.relative_to(site_folder).as_posix().removesuffix("index.html")
        page = phone.visit(path).page
        # Every other aside, so that both states are checked.
        page.locator(".ts-aside").evaluate_all("all => all.forEach((d, n) => d.open = n % 2)")
        problems[path] = page.evaluate(VIOLATIONS)
        if phone.page.evaluate("document.body.scrollWidth > innerWidth"):
            problems[path].append("scrolls sideways")

    page = phone.visit("necromunda/tourney/").page
    for opener in ("a.ts-term", '.md-header [for="__drawer"]', '.md-header [for="__search"]'):
        page.locator(opener).first.tap()
        if "search" in opener:
            page.locator(".md-search__input").fill("victory")
            page.locator(".md-search-result__link").first.wait_for()
        page.wait_for_function("document.getAnimations().every((a) => a.playState !== 'running')")
        problems[opener] = page.evaluate(VIOLATIONS)
        page.keyboard.press("Escape")
    assert {path: found for path, found in problems.items() if found} == {}


def problems_in_both_schemes(page):
    """With every fold open. Overlays would cover one another, and test_play.py checks those."""
    folds = page.locator(".ts-widget details:not(.ts-overlay)")
    folds.evaluate_all("all => all.forEach((fold) => fold.open = true)")
    problems = ["scrolls sideways"] * page.evaluate("document.body.scrollWidth > innerWidth")
    for scheme, palette in (("dark", "slate"), ("light", "default")):
        page.emulate_media(color_scheme=scheme)
        page.locator(f'body[data-md-color-scheme="{palette}"]').wait_for()
        page.wait_for_function("document.getAnimations().every((a) => a.playState !== 'running')")
        page.evaluate("scrollTo(0, 0)")
        problems += page.evaluate(VIOLATIONS)
    return problems


def opened(widget, sample, share_of_events=1.0):
    saved = json.loads((SAMPLES / f"{sample}.json").read_bytes())
    saved["events"] = saved["events"][: round(len(saved["events"]) * share_of_events)]
    if "players" in saved:
        saved["players"][0]["name"] = "Theunbrokenlongestnamethatagangmayhave" + "w" * 22
    Phone(widget.root.page, "", []).open(json.dumps(saved).encode())
    return widget.expect_text(f"Log ({len(saved['events'])})").ready()


@pytest.mark.parametrize("scenario", scenarios.ids())
def test_no_game_in_progress_breaks_wcag_or_scrolls_sideways(new_phone, scenario):
    phone = new_phone(viewport={"width": 320, "height": 640})
    phone.page.add_init_script(path=AXE)
    sample = scenario.replace("/", "-")
    phone.visit(f"{scenario}/play/")
    opened(phone.widget("setup"), f"{sample}-setup", 0.6)
    opened(phone.widget("tally"), sample, 0.5).tap("Share")
    assert problems_in_both_schemes(phone.page) == []
    opened(phone.widget("tally"), sample)
    assert problems_in_both_schemes(phone.page) == []


def test_no_view_of_a_tournament_breaks_wcag_or_scrolls_sideways(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 640})
    phone.page.add_init_script(path=AXE)
    event = opened(phone.visit("necromunda/tourney/tournament/").widget("tournament"), "tournament")
    for view in ("Pairings", "Standings", "Knockout"):
        event.tap(view)
        assert problems_in_both_schemes(phone.page) == []
