from playwright.sync_api import expect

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
}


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


def test_search_and_terms_work_from_a_folder_on_disk(new_phone, tmp_path):
    folder = tmp_path / "Zoë's shop #2"
    build_site(folder, Settings(from_disk=True))
    phone = new_phone(f"{folder.as_uri()}/".replace("%27", "'"), offline=True)
    page = phone.visit("index.html").page
    open_search(page)
    search(page, "rush em").first.tap()
    expect(page.locator("#rush-em")).to_be_in_viewport()
    page.locator("#rush-em ~ p a.ts-term").first.tap()
    expect(page.get_by_role("dialog")).to_be_visible()

    phone.visit("necromunda/tourney/sheet.html")
    expect(page.locator(".ts-sheet-qr")).to_contain_text("under Necromunda: Tourney")
    expect(page.locator(".ts-sheet-qr svg")).to_have_count(0)
