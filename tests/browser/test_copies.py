"""One Open, honest copies, and a backup, between two phones."""

import json

from playwright.sync_api import expect

from tests.browser.phone import Widget
from tests.browser.test_reading import AXE
from tests.saves import BACKUP, SAMPLES

PLAY = "necromunda/four-corners/play/"
WOUND = {"type": "relic-wounded", "by": 0, "target": 1}
REPLY = {"type": "relic-wounded", "by": 1, "target": 0}


def copy(*events):
    players = [{"name": "Red"}, {"name": "Blue"}]
    battle = {"id": "0123456789abcdef", "scenario": "necromunda/four-corners", "players": players}
    return json.dumps({"format": 1, **battle, "events": events}).encode()


def stored(phone):
    items = phone.page.evaluate("Object.entries(localStorage)")
    return [json.loads(value) for key, value in items if key.startswith("tableside:save:")]


def test_every_kind_of_file_opens_from_any_page(phone):
    phone.visit("")
    for sample, page, widget, shown in (
        ("saga-desacralization", "saga/desacralization/play/", "tally", "Log ("),
        ("tournament", "necromunda/tourney/tournament/", "tournament", "Standings"),
        ("malifaux-four-corners-setup", "malifaux/four-corners/play/", "setup", "Log ("),
        ("rulings", "rulings/", "rulings", "Sheet opened"),
        ("necromunda-open-hive-war-briefing", "open-hive-war/play/", "generator", "Dome Rush"),
    ):
        phone.open(SAMPLES / f"{sample}.json").page.wait_for_url(f"**/{page}**")
        expect(phone.widget(widget).expect_text(shown).root).to_be_visible()


def test_a_later_copy_updates_and_any_other_asks(phone):
    phone.page.add_init_script(path=AXE)
    tally = phone.visit("").open(copy(WOUND)).widget("tally").expect_scores(1, 0)
    phone.open(copy(WOUND, WOUND))
    tally.expect_scores(2, 0).expect_text("Brought up to date")

    expect(phone.open(copy(WOUND)).dialog).to_contain_text("This device has a later copy")
    phone.answer("Keep this device’s").open(copy(WOUND, REPLY))
    versions = phone.dialog.locator(".ts-version")
    expect(versions).to_contain_text(["Red 2 VP, Blue 0 VP", "Red 1 VP, Blue 1 VP"])
    for scheme, palette in (("dark", "slate"), ("light", "default")):
        phone.page.emulate_media(color_scheme=scheme)
        phone.page.locator(f'body[data-md-color-scheme="{palette}"]').wait_for()
        assert phone.dialog.evaluate("async (dialog) => (await axe.run(dialog)).violations") == []
    phone.page.keyboard.press("Escape")
    tally.expect_scores(2, 0)
    assert len(stored(phone)) == 1

    phone.open(copy(WOUND, REPLY)).answer("Use the opened one")
    tally.expect_scores(1, 1)
    phone.open(copy(REPLY)).answer("Keep both")
    tally.expect_scores(0, 1)
    assert sorted((save["status"], "removed" in save) for save in stored(phone)) == [
        ("Round 1: Red 0 VP, Blue 1 VP", False),
        ("Round 1: Red 1 VP, Blue 1 VP", False),
        ("Round 1: Red 2 VP, Blue 0 VP", True),
    ]

    resume = phone.visit("").page.locator("[data-resume]")
    expect(resume).to_be_in_viewport(ratio=1)
    Widget(resume).settled().root.get_by_role("button", name="Resume").click()
    phone.widget("tally").expect_scores(0, 1)


def test_an_old_copy_does_not_bring_back_an_undone_entry_unasked(phone):
    tally = phone.visit(PLAY).open(copy(WOUND)).widget("tally").tap("Undo").expect_scores(0, 0)
    expect(phone.open(copy(WOUND)).dialog).to_contain_text("These copies differ")
    phone.answer("Keep this device’s")
    tally.expect_scores(0, 0)


def test_a_backup_merges_and_carries_what_cannot_be_read(phone, new_phone):
    expect(phone.visit("games/").open(BACKUP).dialog).to_contain_text("Added: 2")
    expect(phone.dialog).to_contain_text("Unreadable here, so set aside: 2")
    expect(phone.answer("Close").open(BACKUP).dialog).to_contain_text("Already here: 5")
    phone.answer("Close").page.wait_for_timeout(500)
    names = set()
    for _ in range(2):
        with phone.page.expect_download() as download:
            phone.page.get_by_role("button", name="Back up everything").press("Enter")
        names.add(download.value.suggested_filename)
    assert len(names) == 2

    other = new_phone().visit("")
    other.open(copy(WOUND)).widget("tally")
    expect(other.open(download.value.path()).dialog).to_contain_text("Brought up to date: 1")
    other.answer("Close").widget("tally").expect_scores(2, 0)
    texts = sorted(save["text"] for save in json.loads(BACKUP.read_bytes())["saves"])
    assert sorted(save["text"] for save in stored(other)) == texts
    other.visit("rulings/").widget("rulings").expect_text("Leader: 7")


def backup_of(*copies):
    label = {"widget": "tally", "scenario": "necromunda/four-corners", "title": "Red v Blue"}
    saves = [{**label, "updated": 1, "text": each.decode()} for each in copies]
    return json.dumps({"format": 1, "kind": "backup", "rulings": "", "saves": saves}).encode()


def test_two_copies_that_a_backup_kept_both_arrive(phone):
    phone.visit("").open(copy(WOUND)).widget("tally")
    phone.open(backup_of(copy(WOUND, WOUND), copy(WOUND, REPLY)))
    expect(phone.dialog).to_contain_text("Brought up to date: 1")
    expect(phone.dialog).to_contain_text("Added: 1")
    statuses = sorted(save["status"].partition(": ")[2] for save in stored(phone))
    assert statuses == ["Red 1 VP, Blue 1 VP", "Red 2 VP, Blue 0 VP"]


def test_a_restore_that_is_closed_part_way_says_what_is_left(phone):
    phone.visit("").open(copy(WOUND)).widget("tally")
    backup = backup_of(copy(REPLY), copy(WOUND).replace(b"0123", b"4567"))
    expect(phone.open(backup).dialog).to_contain_text("These copies differ")
    expect(phone.answer("Close").dialog).to_contain_text("Not restored yet: 2 of its saves.")
    phone.answer("Close").open(backup).answer("Keep both")
    expect(phone.dialog).to_contain_text("Added: 1")
