"""Mending a battle with a thumb, and what can be done with its result."""

from playwright.sync_api import expect

from rules_core import files
from tests.browser.test_reading import AXE, problems_in_both_schemes
from tests.saves import SAMPLES

LINK = files.pack((SAMPLES / "necromunda-four-corners.json").read_text(encoding="utf-8"))


def test_every_mending_screen_passes_axe_and_a_preview_outlasts_a_reload(phone):
    phone.page.add_init_script(path=AXE)
    tally = phone.visit(f"necromunda/four-corners/play/#battle={LINK}").widget("tally")
    tally.expect_scores(3, 0, 1).tap("Change names")
    assert problems_in_both_schemes(phone.page) == []
    tally.tap("Cancel").tap("Add a forgotten event").tap("1", within="In which round?")
    assert problems_in_both_schemes(phone.page) == []
    tally.tap("Ash").tap("Wounded Iron Kin's relic")
    phone.page.reload()
    tally.ready().expect_text("1 → 2 VP")
    assert problems_in_both_schemes(phone.page) == []
    tally.tap("Add it").expect_scores(3, 0, 2).tap("Undo").expect_scores(3, 0, 1)


def test_a_result_opens_into_points_saves_a_picture_and_plays_again_from_disk(
    new_phone, kit_folder
):
    phone = new_phone("file://")
    phone.site = f"{kit_folder.as_uri()}/"
    tally = phone.visit(f"necromunda/four-corners/play.html#battle={LINK}").widget("tally")
    row = tally.expect_scores(3, 0, 1).root.get_by_role("row", name="Relic wounded")
    expect(row).to_have_count(0)
    tally.unfold("VP")
    expect(row.get_by_role("cell")).to_have_text(["+2", "–", "+1"])
    with phone.page.expect_download() as download:
        tally.tap("Save picture")
    png = download.value.path().read_bytes()
    assert (png[1:4], int.from_bytes(png[16:20])) == (b"PNG", 1080)
    tally.tap("Play again").expect_text("Saved battles (1)")
    expect(tally.root.locator('[name="name-0"]')).to_have_value("Iron Kin")
