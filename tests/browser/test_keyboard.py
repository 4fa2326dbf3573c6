"""Each scenario can be played to its result by keyboard, and each score is announced."""

from playwright.sync_api import expect

from tests.browser.keyboard import Keyboard


def tally_of(phone, scenario):
    return Keyboard(phone.visit(f"{scenario}/play/").widget("tally").root)


def focus(phone):
    return expect(phone.page.locator(":focus"))


def test_the_four_corners(phone):
    tally = tally_of(phone, "necromunda/four-corners").fill("name-0", "Kin\n")
    tally.expect_scores(0, 0).tap("Nobody")
    for _ in range(2):
        tally.tap("Wounded Blue's relic")
        focus(phone).to_contain_text("Wounded Blue's relic")
    tally.expect_announced("Kin 2 VP, Blue 0 VP").tap("Wounded Blue's relic")
    tally.unfold("Adjust by hand").fill("amount", 1).fill("note", "Agreed").tap("Adjust")
    focus(phone).to_have_text("Adjust by hand")
    tally.choose("bottled_out", 1).tap("End round 1")
    focus(phone).to_have_text("Kin wins with 5 VP.")


def test_the_tourney(phone):
    tally = tally_of(phone, "necromunda/tourney").tap("Start the battle").tap("Play without it")
    tally.tap("Downloaded data", within="Red").expect_announced("Red 1 VP, Blue 0 VP")
    tally.fill("fighter", "Ash").tap("Save").choose("bottled_out", 1).tap("End round 1")
    tally.tap("End the extra round").fill("control_zone-0", 2).tap("Finish the battle")
    # The data, the Control Zone and a flag at home, against a flag at home.
    focus(phone).to_have_text("Red wins 3–1, on objectives only.")


def test_open_hive_war(phone):
    tally = tally_of(phone, "necromunda/open-hive-war").tap("Start the battle").tap("End round 1")
    tally.choose("burned-1", 2).tap("End round 2").expect_announced("Blue 2 of 3 scored")
    tally.choose("burned-1", 1).tap("End round 3")
    focus(phone).to_contain_text("Blue wins Burn Them Out in round 3")


def test_malifaux_four_corners(phone):
    tally = tally_of(phone, "malifaux/four-corners").tap("Start the battle")
    tally.tap("Blue", within="Who did it?").tap("Scored. Next: Claim Jump")
    tally.expect_announced("Red 0 VP, Blue 1 VP, Green 0 VP").choose("quarters-1", 1)
    for turn in range(1, 5):
        tally.tap(f"End turn {turn}")
    focus(phone).to_have_text("Blue wins with 2 VP.")


def test_desacralization(phone):
    tally = tally_of(phone, "saga/desacralization").tap("Start the battle")
    # Made up for this test. The scenario's real caps are unknown.
    tally.unfold("Fill it in").fill("3-left", 7).tap("Use these numbers")
    tally.tap("Killed a Hero", within="Blue").expect_announced("Red 0 VP, Blue 4 VP")
    for name in ("Red", "Blue") * 5:
        tally.tap(f"End {name}'s turn")
    tally.fill("roll", 1).tap("Record the roll")
    focus(phone).to_have_text("Blue wins by 4 VP to 0.")
