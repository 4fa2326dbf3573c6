from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from rules_core import scenarios
from rules_core.files.schema import LONGEST_TEXT
from rules_core.rulings import Note, Rulings
from tableside.site.build import build_site
from tableside.site.settings import Settings
from tests.browser.server import serving

ADDRESS = "https://the-dice-den.example/games/tableside/"


def printed(page, paper):
    pages = PdfReader(BytesIO(page.pdf(format=paper))).pages
    return [" ".join(sheet.extract_text().split()) for sheet in pages]


@pytest.fixture(scope="module")
def stores_site(tmp_path_factory):
    """A store that writes as much as it can, served away from its configured address."""
    notes = (r for scenario in scenarios.every() for r in scenario.rulings if isinstance(r, Note))
    words = ("Draw two cards as each round starts. " * 20)[:LONGEST_TEXT]
    rulings = Rulings({note.key: words for note in notes})
    folder = tmp_path_factory.mktemp("store")
    build_site(folder, Settings(rulings, "The Dice Den", ADDRESS))
    with serving(folder) as address:
        yield address


def test_each_sheet_is_one_page_on_a4_and_on_letter(new_phone, stores_site):
    page = new_phone(stores_site, color_scheme="dark").visit("").page
    page.evaluate("window.loadedOnce = true")
    for scenario, title in ((each.id, each.full_title) for each in scenarios.every()):
        page.get_by_role("link", name=f"Sheet: {title}").tap()
        expect(page.locator(".ts-sheet-qr a")).to_have_text(f"{ADDRESS}{scenario}/")
        expect(page.locator(".ts-sheet-qr svg")).to_be_visible()
        for paper in ("A4", "Letter"):
            sheets = printed(page, paper)
            assert len(sheets) == 1, (scenario, paper)
            assert title in sheets[0]
            assert "Rulings at The Dice Den" in sheets[0]
        page.go_back()
    assert page.evaluate("window.loadedOnce")


def test_a_rules_page_prints_its_rules_without_the_sites_controls(phone):
    text = " ".join(printed(phone.visit("necromunda/tourney/").page, "A4"))
    assert "Victory Points" in text
    assert "Killer Shrike" in text
    assert not any(control in text for control in ("On this page", "Set up and score", "Search"))
