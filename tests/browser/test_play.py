"""The Play page on one phone: a stage at a time, in reach, with the rules over the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HELD_ANSWERS
from tests.browser.test_reading import AXE, VIOLATIONS

PLAY = "necromunda/four-corners/play/"


def expect_stage(phone, name):
    expect(phone.page.locator("[data-widget]:visible")).to_have_attribute("data-widget", name)


def expect_in_reach(tally, control):
    """Wholly on the screen, and under neither pinned bar."""
    expect(control).to_be_in_viewport(ratio=1)
    box, dock = control.bounding_box(), tally.root.locator(".ts-dock").bounding_box()
    assert box["y"] + box["height"] <= dock["y"]


def test_set_up_leads_to_a_battle_that_fits_the_screen(phone):
    page, setup = phone.page, phone.visit(PLAY).widget("setup")
    setup.choose("players", 4).tap("Next").expect_text("Step 2 of 15")
    expect_stage(phone, "setup")
    setup.fill("name-0", "Iron Kin").tap("Next").tap("Undo")
    expect(setup.field("name-0")).to_have_value("Iron Kin")
    setup.tap("Next")
    expect(setup.root.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)
    setup.tap("Next")
    for gang, roll in enumerate((2, 6, 4, 1)):
        setup.choose(f"roll-{gang}", roll)
    setup.tap("Use these dice").tap("Skip to step 8").tap("Roll for me")
    setup.field("choice").check()
    setup.tap("Roll for me")
    setup.tap("Skip to step 13").tap("Next").tap("Skip to the end").tap("Start the battle")

    tally = phone.widget("tally").expect_text("Priority: Blue")
    expect_stage(phone, "tally")
    page.reload()
    tally = phone.widget("tally")
    expect_stage(phone, "tally")
    for label in ("Wounded Amber's relic", "Took out a Leader", "Nobody"):
        expect_in_reach(tally, tally.root.get_by_role("button", name=label))
    pinned = page.locator(".ts-scoreboard, .ts-dock").all()
    assert sum(bar.bounding_box()["height"] for bar in pinned) <= 740 / 4

    for number in range(1, 7):
        tally.tap(f"End round {number}")
    expect_in_reach(tally, tally.root.locator("summary", has_text="Agree a Truce"))

    page.get_by_role("link", name="Store rulings").last.click()
    expect_stage(phone, "rulings")
    page.go_back()
    expect_stage(phone, "tally")
    phone.visit(f"{PLAY}#set-up")
    expect_stage(phone, "setup")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_rules_open_over_the_tally(new_phone, scheme):
    phone = new_phone(color_scheme=scheme)
    page, excerpt = phone.page, phone.page.locator(".ts-excerpt")
    page.add_init_script(path=AXE)
    tally = phone.visit(PLAY).widget("tally").tap("Start the battle").tap("Wounded Blue's relic")
    assert page.evaluate(VIOLATIONS) == []
    tally.root.get_by_role("link", name="How to win").click()
    expect(excerpt).to_contain_text("How it ends")
    excerpt.locator("a.ts-term").first.click()
    expect(page.locator(".ts-definition")).to_be_in_viewport(ratio=1)
    assert page.evaluate(VIOLATIONS) == []
    excerpt.get_by_role("button", name="Close").click()

    tally.unfold("Points so far")
    tally.root.locator(".ts-award summary").first.click()
    tally.settled().root.get_by_role("link", name="Full rule").first.click()
    expect(excerpt).to_contain_text("Wound")
    page.keyboard.press("Escape")
    expect(excerpt).to_be_hidden()
    tally.unfold("reinforcements").choose("roll-0", 3)
    assert page.evaluate(VIOLATIONS) == []
    assert page.url.endswith(PLAY)
    tally.expect_scores(1, 0)


def test_a_closed_fold_catches_up_with_a_tap_when_it_is_opened_or_by_itself(phone):
    phone.page.add_init_script(HELD_ANSWERS)
    tally = phone.visit("necromunda/four-corners/play/").widget("tally").tap("Start the battle")
    log = tally.root.locator(".ts-log > li")
    tally.tap("Wounded Blue's relic").expect_scores(1, 0).expect_text("Log (1)")
    expect(log).to_have_count(1)

    # Opened while the tap's answer is on its way.
    phone.page.evaluate("hold()")
    tally.root.get_by_role("button", name="Wounded Red's relic").click()
    tally.root.get_by_text("Log (1)").press("Enter")
    phone.page.evaluate("release()")
    assert tally.expect_scores(1, 1).ready().root.locator(".ts-log > li:visible").count() == 2
