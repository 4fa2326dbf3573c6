import pytest
from playwright.sync_api import expect

from rules_core import scenarios

ACCENT = "getComputedStyle(document.body).getPropertyValue('--ts-accent')"


def test_the_home_page_narrows_scenarios_by_players_table_and_game(phone):
    page = phone.visit("").page
    cards = page.locator(".ts-scenario:visible h2")
    expect(cards).to_contain_text([each.title for each in scenarios.every()])
    page.get_by_label("Players").select_option("4")
    expect(cards).to_have_text(["The Four Corners", "Four Corners", "Any game", "King of the Hill"])
    # Four gangs need a 48″ square; four Malifaux crews need only 36″.
    page.get_by_label("Your table").select_option("[48, 36]")
    expect(cards).to_have_text(["Four Corners", "Any game"])
    page.get_by_role("combobox", name="Game").select_option("saga")
    expect(page.locator(".ts-chooser__count")).to_contain_text("No scenario fits")
    page.get_by_label("Players").select_option("2")
    expect(cards).to_have_text(["Desacralization"])


def test_the_home_pages_filters_survive_back_and_a_reload(phone):
    page = phone.visit("").page
    page.get_by_label("Players").select_option("4")
    page.get_by_role("link", name="Rules: Malifaux: Four Corners").tap()
    expect(page.locator(".ts-glance")).to_be_visible()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.get_by_role("combobox", name="Players")).to_have_value("4")
        expect(page.locator(".ts-scenario:visible")).to_have_count(4)


def test_back_from_the_glossary_finds_the_place_though_the_contents_have_closed(phone):
    page = phone.visit("necromunda/tourney/").page
    page.get_by_text("On this page").tap()
    page.locator(".ts-contents").get_by_role("link", name="Gang Flag").tap()
    page.locator("#gang-flag ~ p a.ts-term").first.tap()
    link, heading = page.get_by_role("dialog").get_by_text("Glossary"), page.locator("#gang-flag")
    link.scroll_into_view_if_needed()
    top = heading.bounding_box()["y"]
    link.tap()
    expect(page.locator("h1")).to_contain_text("glossary")

    # A slow page gives Material time to note the old page's position as the new one's.
    held = []
    page.route("**/tourney/", lambda route: held.append(route))
    page.go_back()
    page.evaluate("scrollBy(0, -50)")
    page.wait_for_timeout(500)
    held[0].continue_()
    expect(page.locator(".ts-glance")).to_be_attached()
    page.wait_for_timeout(500)
    assert heading.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_one_python_worker_serves_every_page_and_the_colours_follow_the_game(phone):
    page, workers = phone.page, []
    page.on("worker", lambda worker: workers.append(worker))
    phone.visit("necromunda/tourney/play/").widget("rulings")
    necromunda = page.evaluate(ACCENT)

    page.locator('.md-header__button[for="__drawer"]').tap()
    page.locator(".ts-menu").get_by_role("link", name="Desacralization").tap()
    expect(page).to_have_title("Saga: Desacralization · Tableside")
    expect(page.locator(".ts-menu")).to_be_hidden()
    assert page.evaluate(ACCENT) != necromunda
    phone.widget("odds")

    page.locator(".ts-page-tabs").get_by_role("link", name="Sheet").tap()
    expect(page.locator(".ts-sheet-qr a")).to_contain_text("under Saga: Desacralization")

    page.go_back()
    expect(page.locator(".ts-glance")).to_be_visible()
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Tourney")
    phone.widget("rulings")
    assert page.evaluate(ACCENT) == necromunda
    assert len(workers) == 1


def test_a_play_page_has_its_header_and_links_while_python_is_still_loading(phone):
    page = phone.page
    page.context.route("**/pyodide.asm.wasm*", lambda route: None)
    phone.visit("necromunda/tourney/play/")
    page.get_by_title("Switch to light colours").wait_for()
    page.reload()
    page.evaluate("window.tally = document.querySelector('[data-widget=tally]')")
    page.locator(".ts-page-tabs").get_by_role("link", name="Rules").dispatch_event("click")
    expect(page.locator(".ts-glance")).to_be_visible()
    assert page.evaluate("window.tally.isConnected") is False


def test_going_back_from_a_reloaded_play_page_keeps_its_worker(phone):
    page = phone.visit("necromunda/tourney/").page
    page.locator(".ts-page-tabs").get_by_role("link", name="Play").tap()
    phone.widget("tally")
    page.reload()
    phone.widget("tally")
    (worker,) = page.workers
    page.go_back()
    expect(page.locator(".ts-glance")).to_be_visible()
    phone.widget("odds")
    assert page.workers == [worker]


def test_jumps_within_a_page_keep_it_and_a_later_link_keeps_its_fragment(phone):
    page = phone.visit("necromunda/tourney/").page
    page.evaluate("window.heading = document.querySelector('h1')")
    page.get_by_text("On this page").tap()
    page.locator(".ts-contents").get_by_role("link", name="Gang Relic").tap()
    expect(page.locator("#gang-relic")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#gang-relic")).not_to_be_in_viewport()
    assert page.evaluate("window.heading.isConnected")

    link = '<a id="late" href="../glossary/#note=a-b_c">A link drawn later</a>'
    page.locator("h1").evaluate("(h1, link) => h1.insertAdjacentHTML('afterend', link)", link)
    page.locator("#late").tap()
    expect(page.locator("h1")).to_contain_text("glossary")
    assert page.url == f"{phone.site}necromunda/glossary/#note=a-b_c"
    assert page.evaluate("window.heading.isConnected") is False

    page.locator("#gang-relic ~ .ts-version").get_by_role("link", name="Full rule").first.tap()
    expect(page.locator(".ts-glance")).to_be_attached()
    expect(page.locator("#gang-relic")).to_be_in_viewport()


def test_colours_follow_the_device_until_a_reader_chooses(new_phone):
    page = new_phone(color_scheme="dark").visit("").page
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Switch to light colours").tap()
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def test_pages_work_where_storage_is_blocked(phone):
    phone.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked') }})"
    )
    page = phone.visit("").page
    page.get_by_role("link", name="Sheet: Necromunda: Tourney").tap()
    expect(page.locator(".ts-sheet")).to_be_visible()


def test_a_sheet_owns_up_to_our_rulings_and_offers_no_loopback_address(phone):
    for scenario in scenarios.ids():
        page = phone.visit(f"{scenario}/sheet/").page
        expect(page.locator(".ts-sheet__credit")).to_contain_text("with our rulings")
        expect(page.locator(".ts-sheet-qr")).to_contain_text("Tableside, under")
        expect(page.locator(".ts-sheet-qr svg")).to_have_count(0)
    assert phone.page.url.startswith("http://127.0.0.1")
