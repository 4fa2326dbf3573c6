"""A share link opens, or the page says why not."""

import pytest
from playwright.sync_api import expect

from rules_core import files
from tests.saves import SAMPLES

PLAY = "necromunda/four-corners/play/"
CODE = files.pack((SAMPLES / "necromunda-four-corners.json").read_text())


def test_a_link_opens_with_its_equals_sign_escaped(phone):
    phone.visit(f"{PLAY}#battle%3D{CODE}").widget("tally").expect_text("Saved battles (1)")
    assert "#" not in phone.page.url


@pytest.mark.parametrize(
    ("link", "said"),
    [
        (f"#battle={CODE}", "Paste it on its scenario's Play page"),
        (f"{PLAY}#batle={CODE}", "That link cannot be opened"),
    ],
    ids=["wrong page", "unknown kind"],
)
def test_a_link_that_the_page_cannot_open_says_so(phone, link, said):
    expect(phone.visit(link).page.get_by_role("alert").filter(has_text=said)).to_be_in_viewport()


def test_a_site_on_loopback_shares_a_code_and_no_address(phone):
    tally = phone.visit(PLAY).widget("tally").tap("Start the battle").tap("Share")
    shared = tally.root.locator("[data-share]").input_value()
    assert "/" not in shared
    assert tally.root.locator("[data-qr]").get_attribute("data-qr") == shared
