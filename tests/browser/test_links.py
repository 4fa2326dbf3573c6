"""A share link opens, or the page says why not."""

from playwright.sync_api import expect

from rules_core import files
from tests.saves import SAMPLES

PLAY = "necromunda/four-corners/play/"
CODE = files.pack((SAMPLES / "necromunda-four-corners.json").read_text())


def test_a_link_opens_with_its_equals_sign_escaped(phone):
    phone.visit(f"{PLAY}#battle%3D{CODE}").widget("tally").expect_text("Saved battles (1)")
    assert "#" not in phone.page.url


def test_a_link_on_the_wrong_page_goes_to_the_right_one(phone):
    phone.visit(f"rulings/#battle={CODE}").widget("tally").expect_text("Saved battles (1)")
    assert PLAY in phone.page.url


def test_a_link_that_cannot_be_opened_says_why(phone):
    alert = phone.visit(f"#battle={CODE[:-20]}").opened().dialog.get_by_role("alert")
    expect(alert).to_contain_text("The link is cut off")


def test_a_site_on_loopback_shares_a_code_and_no_address(phone):
    tally = phone.visit(PLAY).widget("tally").tap("Start the battle").tap("Share")
    shared = tally.root.locator("[data-share]").input_value()
    assert "/" not in shared
    assert tally.root.locator("[data-qr]").get_attribute("data-qr") == shared
