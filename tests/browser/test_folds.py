"""Folded asides, and the other ways round the rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_paper import printed

RULES = "necromunda/four-corners/"


@pytest.fixture
def reader(phone):
    phone.page.context.route("**/assets/runtime/**", lambda route: None)
    return phone


def test_an_aside_is_one_labelled_line_until_a_key_or_a_link_opens_it(reader):
    page = reader.visit(RULES).page
    assert max(page.locator(".ts-aside").evaluate_all("a => a.map((e) => e.offsetHeight)")) < 50
    aside = page.locator("#ruling-corner-numbering")
    expect(aside).to_have_text("Our ruling Corner numbers", use_inner_text=True)
    for _ in range(2):
        page.get_by_role("link", name="ruling on corner numbers").tap()
        expect(aside.get_by_text("We play")).to_be_in_viewport()
        aside.locator("summary").press("Enter")
        expect(aside.get_by_text("We play")).to_be_hidden()
    page.reload()
    expect(aside.get_by_text("We play")).to_be_visible()


def test_a_search_hit_on_another_page_opens_its_fold(reader):
    page = reader.visit("").page
    page.locator('.md-header [for="__search"]').first.tap()
    page.locator(".md-search__input").fill("no points for defending")
    page.locator(".md-search-result__link", has_text="No points for defending").first.tap()
    expect(page.get_by_text("no such award is listed").last).to_be_in_viewport()
    expect(page.locator(".ts-aside[open]")).to_have_id("ruling-no-points-for-defending")


def test_printing_shows_the_asides_and_folds_them_again(reader):
    page = reader.visit(RULES).page
    assert "no such award is listed" in " ".join(printed(page, "A4"))
    expect(page.locator(".ts-aside[open]")).to_have_count(0)


def test_a_sheet_follows_the_number_of_players(reader):
    page = reader.visit(f"{RULES}sheet/").page
    page.get_by_label("Players").select_option("2")
    page.reload()
    expect(page.locator(".ts-sheet tbody tr:visible")).to_have_count(2)
    (paper,) = printed(page, "Letter")
    assert "24″ and 6″ square for 2 gangs" in paper
    assert not any(words in paper for words in ("48″", "The third"))


def test_home_has_maps_and_leaves_the_manual_to_the_footer(reader):
    page = reader.visit("").page
    expect(page.locator('.ts-scenario[data-game="necromunda"] svg')).to_have_count(3)
    expect(page.get_by_role("link", name="Run an event")).to_be_in_viewport()
    architecture = page.locator(".ts-menu a", has_text="Architecture")
    expect(architecture).to_have_count(0)
    page.locator("footer").get_by_role("link", name="manual").tap()
    expect(architecture).to_have_count(1)


def test_the_desktop_contents_mark_the_section_in_view(new_phone):
    page = new_phone(viewport={"width": 1400, "height": 600}).visit(RULES).page
    page.evaluate("location.hash = 'truce'")
    active = page.locator(".md-sidebar--secondary .md-nav__link--active")
    expect(active).to_have_text("Truce")
    expect(active).to_be_in_viewport()
    expect(active).not_to_have_css("box-shadow", "none")
