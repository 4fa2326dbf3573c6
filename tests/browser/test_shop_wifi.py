"""Plain http:// under a name that is not localhost, as on a shop's network."""

from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.servers import served
from tools.browsers import chromium_on_path

PLAY = "necromunda/four-corners/play/"


def test_scoring_saving_copying_and_sharing_need_no_secure_context(playwright, site_folder):
    mapped = ["--host-resolver-rules=MAP shop.test 127.0.0.1", "--no-proxy-server"]
    browser = playwright.chromium.launch(executable_path=chromium_on_path(), args=mapped)
    with browser, served("--site", site_folder) as port:
        first, second = (Phone.switched_on(browser, f"http://shop.test:{port}/") for _ in range(2))
        first.visit(PLAY).widget("tally").tap("Start the battle").tap("Wounded Blue's relic")
        assert not first.page.evaluate("isSecureContext")
        expect(first.page.locator("[data-offline]")).to_contain_text("Not available offline")

        first.page.reload()
        tally = first.widget("tally").expect_scores(1, 0).tap("Share")
        expect(tally.root.locator("[data-qr] svg")).to_be_visible()
        tally.tap("Copy the link")
        first.page.locator("header [data-open]").click()
        pasted = first.dialog.get_by_role("textbox")
        pasted.press("ControlOrMeta+v")
        link = pasted.input_value()
        assert link.startswith(f"{first.site}{PLAY}#battle=")

        second.page.goto(link)
        second.widget("tally").expect_scores(1, 0)

        code = second.visit("necromunda/tourney/sheet/").page.locator(".ts-sheet-qr")
        expect(code.locator("a")).to_have_text(f"{second.site}necromunda/tourney/")
        expect(code.locator("svg")).to_be_visible()
        assert first.problems + second.problems == []
