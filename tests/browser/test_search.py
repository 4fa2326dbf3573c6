import pytest
import yaml
from playwright.sync_api import expect

from rules_core import scenarios
from tableside import project
from tableside.pages.search import HEADINGS_FILE, TOP
from tableside.site.build import build_site
from tableside.site.settings import Settings

HIVE_WAR = "necromunda/open-hive-war/"
FIRST_RESULTS = {
    "VP": "#victory-points",
    "victory points": "#victory-points",
    **dict.fromkeys(
        ["Rush 'Em", "Rush ’Em", "rush ‘em", "rush `em", "Rush Em", "Rush'Em", "rushem"],
        f"{HIVE_WAR}#rush-em",
    ),
    **dict.fromkeys(["stand off", "Stand-off", "standoff"], f"{HIVE_WAR}#stand-off"),
    **dict.fromkeys(
        ["desecration", "desecrate", "Desacralization", "desacralisation"], "saga/desacralization/"
    ),
    "bottle": ("#bottle-tests", "#bottle-out"),
    "tourney relic": "necromunda/tourney/#gang-relic",
    "malifaux four corners": "malifaux/four-corners/",
    "reinforcments": "#reinforcements",
    "pinned": "necromunda/glossary/#pinned",
    "kill box": "#killbox",
    "back stab": "#backstab",
    "beat down": "#beatdown",
    "under dog": "#underdog",
    "gangrelic": "#gang-relic",
    "kingofthehive": "#king-of-the-hive",
    "tacticscards": "#tactics-cards",
    **dict.fromkeys(["centerpoint", "center point", "centrepoint"], "#claim-jump"),
    **dict.fromkeys(
        ["can't be reloaded", "can’t be reloaded", "cant be reloaded", "can not be reloaded"],
        "#ammo-shortage",
    ),
    "defense dice": ("#desecrating", "#odds"),
    "marker armor": "#desecrating",
    "Starting the battle": ("four-corners/#round", "tourney/#rounds"),
    "Gaining Victory Points": "necromunda/four-corners/#victory-points",
    "Beginning the game": "#first-turn",
    "python api": "about/python-api/",
}
# Needs the index to have loaded.
HITS = """async (query) => {
  const box = document.querySelector(".md-search__input");
  box.value = query;
  box.dispatchEvent(new Event("input"));
  await new Promise((shown) => setTimeout(shown));
  return [...document.querySelectorAll(".md-search-result__link")].map(({ href }) => href);
}"""
IS_NEAR_THE_TOP = """(id) => {
  const { top } = document.getElementById(id).getBoundingClientRect();
  return top >= document.querySelector(".md-header").offsetHeight && top < innerHeight / 3;
}"""
SETTLE_MS = 500
"""Longer than any of Material's timers, each of which may scroll the page."""


def open_search(page):
    page.locator('.md-header__button[for="__search"]').tap()
    expect(page.locator(".md-search__input")).to_be_focused()


def search(page, query):
    box, results = page.locator(".md-search__input"), page.locator(".md-search-result__link")
    box.fill("")
    expect(results).to_have_count(0)
    box.fill(query)
    expect(results.first).to_be_visible()
    return results


def test_search_puts_the_right_section_first(phone):
    page = phone.visit("").page
    open_search(page)
    firsts = {query: search(page, query).first.get_attribute("href") for query in FIRST_RESULTS}
    assert {q: href for q, href in firsts.items() if not href.endswith(FIRST_RESULTS[q])} == {}

    titles = search(page, "four corners").locator("h2").all_inner_texts()
    assert set(titles[:2]) == {"Necromunda: The Four Corners", "Malifaux: Four Corners"}

    page.locator(".md-search__input").fill("zzzqqq")
    expect(page.locator(".md-search-result__meta")).to_contain_text("Nothing matches")


def test_search_is_got_ready_on_the_home_page_but_not_while_python_starts(new_phone):
    index = 'script[src*="search-index"]'
    expect(new_phone().visit("").page.locator(index)).to_be_attached()
    playing = new_phone().visit(f"{HIVE_WAR}play/")
    playing.widget("tally").ready()
    expect(playing.page.locator(index)).to_have_count(0)


def test_rules_rank_above_the_manual(phone):
    page = phone.visit("about/architecture/").page
    open_search(page)
    search(page, "relic")
    for query in ("battle", "score", "rulings", "dice", "round ends", "scenario", "roster"):
        in_manual = ["/about/" in hit for hit in page.evaluate(HITS, query)]
        assert in_manual == sorted(in_manual), query
        assert not in_manual[0], query


@pytest.mark.parametrize("scenario", scenarios.ids())
def test_each_of_an_authors_headings_finds_its_section(phone, scenario):
    headings = yaml.safe_load((project.ROOT / "docs" / scenario / HEADINGS_FILE).read_bytes())
    page = phone.visit(f"{scenario}/").page
    open_search(page)
    search(page, "relic")
    wanted = {
        name: page.url if anchor == TOP else f"{page.url}#{anchor}"
        for anchor, names in headings.items()
        for name in names
    }
    assert {name: page.evaluate(HITS, name)[0] for name in wanted} == wanted


@pytest.fixture(scope="module")
def on_disk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("disk") / "Zoë's shop #2"
    build_site(folder, Settings(from_disk=True))
    return f"{folder.as_uri()}/".replace("%27", "'")


def tap_first_hit(page, query):
    """At a person's pace, by which time Material has pinned the page behind the search."""
    open_search(page)
    hit = search(page, query).first
    page.locator("body[data-md-scrolllock]").wait_for(state="attached")
    href = hit.get_attribute("href")
    hit.tap()
    page.wait_for_url(href)
    settle(page)


def settle(page):
    page.locator("body:not([data-md-scrolllock]) .md-content").wait_for()
    page.wait_for_timeout(SETTLE_MS)


@pytest.mark.parametrize("width", [360, 820])
@pytest.mark.parametrize("copy", ["served", "kit"])
def test_a_hit_lands_on_screen_and_back_returns_to_the_place(new_phone, site, request, copy, width):
    address = site if copy == "served" else request.getfixturevalue("on_disk")
    phone = new_phone(address, viewport={"width": width, "height": 740})
    page = phone.visit(HIVE_WAR + ("index.html" if copy == "kit" else "?from=poster")).page
    page.locator("#winning").evaluate("heading => scrollTo(0, heading.offsetTop - 100)")
    stops = ["winning"]
    for query, anchor in [
        ("kill box", "killbox"),
        ("ammo shortage", "ammo-shortage"),
        ("control terminal", "control-terminal"),
    ]:
        tap_first_hit(page, query)
        page.wait_for_function(IS_NEAR_THE_TOP, arg=anchor, timeout=5000)
        stops.append(anchor)

    page.evaluate("scrollBy(0, -2000)")
    tap_first_hit(page, "control terminal")
    assert page.evaluate(IS_NEAR_THE_TOP, stops.pop())

    for anchor in reversed(stops):
        page.go_back()
        page.locator(f"#{anchor}").wait_for()
        settle(page)
        assert page.evaluate(IS_NEAR_THE_TOP, anchor), anchor

    tap_first_hit(page, "open hive war")
    expect(page.locator("h1")).to_be_in_viewport()


def test_back_closes_an_open_search_and_returns_to_the_place(phone):
    page = phone.visit(HIVE_WAR).page
    tap_first_hit(page, "kill box")
    tap_first_hit(page, "ammo shortage")
    open_search(page)
    page.locator("body[data-md-scrolllock]").wait_for(state="attached")
    page.go_back()
    settle(page)
    assert page.evaluate(IS_NEAR_THE_TOP, "killbox")


def test_a_keyboard_finds_the_rule_of_the_scenario_being_read(new_phone):
    page = new_phone(viewport={"width": 1280, "height": 800}).visit("malifaux/four-corners/").page
    page.locator(".md-search__input").focus()
    results = search(page, "vp")
    page.keyboard.press("ArrowDown")
    expect(results.first).to_be_focused()
    expect(results.first).to_contain_text("Malifaux: Four Corners")
    page.keyboard.press("Escape")
    expect(results.first).to_be_hidden()

    page.locator(".md-search__input").fill("truce")
    page.keyboard.press("Enter")
    expect(page.locator("#truce")).to_be_in_viewport()
    expect(results.first).to_be_hidden()


def test_search_and_terms_work_from_a_folder_on_disk(new_phone, on_disk):
    phone = new_phone(on_disk, offline=True)
    page = phone.visit("index.html").page
    open_search(page)
    search(page, "rush em").first.tap()
    expect(page.locator("#rush-em")).to_be_in_viewport()
    page.locator("#rush-em ~ p a.ts-term").first.tap()
    expect(page.get_by_role("dialog")).to_be_visible()

    phone.visit("necromunda/tourney/sheet.html")
    expect(page.locator(".ts-sheet-qr")).to_contain_text("under Necromunda: Tourney")
    expect(page.locator(".ts-sheet-qr svg")).to_have_count(0)
