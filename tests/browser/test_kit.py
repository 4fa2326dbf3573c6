"""The store kit, opened from disk: in Chromium, and in browsers that only Selenium can drive."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from rules_core.files.battles import read_battle
from tableside import project
from tableside.site.build import build_site
from tableside.site.settings import Settings
from tests import store
from tests.browser.laptop import firefox, webkit
from tests.browser.phone import Widget
from tests.saves import BACKUP, SAMPLES

PLAY = "necromunda/four-corners/play.html"
TALLY = '[data-widget="tally"]'


@pytest.fixture
def from_disk(new_phone):
    def from_disk(folder):
        # Chromium spells a folder's address in its own way, so any file may be asked for.
        phone = new_phone("file://")
        phone.site = f"{folder.as_uri()}/"
        return phone

    return from_disk


@pytest.fixture(params=[firefox, pytest.param(webkit, marks=pytest.mark.webkit)])
def laptop(request, kit_folder, tmp_path):
    with request.param(kit_folder, tmp_path) as laptop:
        yield laptop


def test_a_battle_in_the_kit_is_saved_exported_and_passed_to_a_phone(from_disk, kit_folder, phone):
    kit = from_disk(kit_folder).visit("index.html")
    expect(kit.page.get_by_text("Unzip the kit first")).to_be_hidden()
    expect(kit.page.locator("footer")).to_contain_text(f"{store.NAME} · Tableside 1.")
    kit.page.get_by_label("Play: Necromunda: The Four Corners").click()
    kit.widget("tally").tap("Start the battle").tap("Wounded Blue's relic")
    kit.page.reload()
    tally = kit.widget("tally").expect_scores(1, 0)

    with kit.page.expect_download() as download:
        tally.root.locator("[data-export]").click()
    saved = download.value.path().read_bytes()
    assert read_battle(saved).entries
    assert json.loads(saved)["rulings"]["corner-award"] == "once-per-enemy"

    code = tally.tap("Share").root.locator('[data-share="code"]').input_value()
    assert tally.root.locator("[data-qr]").get_attribute("data-qr") == code
    assert "file:" not in code
    phone.visit("").open(code).widget("tally").expect_scores(1, 0)


def test_the_kit_opens_a_file_on_its_own_page_and_restores_a_backup(from_disk, kit_folder):
    kit = from_disk(kit_folder).visit("index.html")
    kit.open(SAMPLES / "tournament.json").page.wait_for_url("**/tournament.html")
    kit.widget("tournament").expect_text("Champion: Ash Wolves")
    expect(kit.open(BACKUP).dialog).to_contain_text("Already here: 1")
    kit.visit("index.html").open(SAMPLES / "rulings.json").page.wait_for_url("**/rulings.html*")
    kit.widget("rulings").expect_text("Sheet opened")


def test_every_calculator_in_the_kit_starts(from_disk, kit_folder):
    kit = from_disk(kit_folder)
    pages = [page for page in kit_folder.rglob("*.html") if b"data-widget=" in page.read_bytes()]
    assert len(pages) > 10
    for page in sorted(pages):
        kit.visit(page.relative_to(kit_folder).as_posix())
        for root in kit.page.locator("[data-widget]").all():
            Widget(root).ready()
        assert kit.page.locator('[data-qr^="file:"], .ts-sheet-qr svg').count() == 0


def test_the_kits_search_and_terms_need_no_server(from_disk, kit_folder):
    page = from_disk(kit_folder).visit("index.html").page
    page.locator('.md-header__button[for="__search"]').click()
    page.get_by_role("textbox", name="Search").fill("gang relic tourney")
    page.locator(".md-search-result__link").first.click()
    expect(page.locator("h1")).to_contain_text("Tourney")
    page.locator(".ts-term", has_text="Gang Relic").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text("Gang Relic")


def test_a_kit_made_with_an_address_shares_links_to_that_site(from_disk, tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "index.md").write_text("# Home\n\n{{ widget rulings }}")
    shutil.copytree(project.ROOT / "docs" / "assets", tmp_path / "docs" / "assets")
    settings = Settings(address="https://example.org/games/", from_disk=True)
    build_site(tmp_path / "kit", settings, docs=tmp_path / "docs")
    sheet = from_disk(tmp_path / "kit").visit("index.html").widget("rulings").tap("Share")
    link = sheet.root.locator('[data-share="link"]').input_value()
    assert link.startswith("https://example.org/games/rulings/#rulings=")


def test_a_page_opened_from_inside_the_zip_says_to_unzip_first(browser, kit_folder, tmp_path):
    shutil.copy(kit_folder / "index.html", tmp_path)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "index.html").as_uri())
        expect(page.get_by_text("Unzip the kit first")).to_be_in_viewport()


def test_what_is_entered_on_one_page_of_the_kit_is_there_on_the_others(laptop):
    laptop.visit("rulings.html").ready("rulings")
    laptop.tap("A tie for Underdog").tap("Nobody is the Underdog").ready("rulings")
    laptop.click('label[for="__palette_1"]').click('label[for="__palette_2"]')

    laptop.visit(PLAY).ready("tally").expect("body[data-md-color-scheme=slate]", "")
    laptop.tap("Start the battle").tap("Wounded Blue's relic").expect_scores(1, 0)
    rulings = json.loads(laptop.download(f"{TALLY} [data-export]"))["rulings"]
    assert (rulings["underdog-tie"], rulings["corner-award"]) == ("nobody", "once-per-enemy")
    laptop.tap("New battle").tap("Start the battle").expect_scores(0, 0)

    laptop.visit("necromunda/four-corners/sheet.html")
    laptop.expect(".ts-store-rulings", "Nobody is the Underdog")

    laptop.visit("games.html").expect("[data-all-saves]", "(2)")
    laptop.click(".ts-saves li:last-child button").ready("tally").expect_scores(1, 0)

    # A second tab, on another page, follows the game and can remove a save from it.
    playing = laptop.new_tab()
    laptop.visit("games.html").expect("[data-all-saves]", "(2)")
    laptop.click(".ts-saves li:first-child button:last-child")
    home = laptop.switch_to(playing)
    laptop.expect(TALLY, "Saved battles (1)").tap("Wounded Red's relic").expect_scores(1, 1)
    laptop.switch_to(home)
    laptop.expect(".ts-saves", "Red 1 VP, Blue 1 VP")

    laptop.search("desecration").expect(".md-search-result__list", "Desacralization")


def test_a_save_changed_on_two_pages_out_of_touch_is_kept_twice(kit_folder, tmp_path):
    folder = shutil.copytree(kit_folder, tmp_path / "kit")
    hub = folder / "assets" / "hub.html"
    with firefox(folder, tmp_path) as laptop:
        laptop.visit(PLAY).ready("tally").tap("Start the battle").expect_scores(0, 0)
        laptop.visit("games.html").expect("[data-all-saves]", "(1)")
        hub.rename(folder / "unreadable")
        laptop.visit(PLAY).ready("tally").tap("Wounded Blue's relic").expect_scores(1, 0)
        (folder / "unreadable").rename(hub)
        laptop.visit("games.html").tap("Remove")
        laptop.visit(PLAY).ready("tally").expect(TALLY, "Removed (1)")
        laptop.tap("Resume").expect_scores(1, 0)
