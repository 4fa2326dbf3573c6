"""Rules pages, pop-ups and sheets follow the device's rulings, with no help from Python."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from rules_core import scenarios
from tests.browser.server import serving
from tests.browser.test_paper import printed

CHOICES = {
    "corner-numbering": "reading-order",
    "corner-award": "once-per-enemy",
    "underdog-tie": "from-a-newer-release",
    "round-limit": {"last-round": 7},
    "takedown-xp": {"leader": 9},
    "tactics-draws": "<b>Each</b> round.",
    "extra-round": "does-not-score",
    "kill-table": {"leader-vp": 2, "juve-vp": 0},
    "sneak-attack-lock": "universal",
    "last-gang-credits": "no-extra-credits",
    "rush-em-markers": "each-three-times",
    "centre-line": "within",
    "deployment-distances": {"backstab": 8, "ambush-attacker": 20},
    "end-of-turn-schemes": "each-once",
    "initiative-order": "whole-game",
    "massacre-caps": {"3-left": 6, "0-left": "no limit"},
}
# For each page, what it must say under those choices and what it must no longer say.
PAGES = {
    "necromunda/four-corners/": (
        [
            "the numbers run in reading order",
            "3 at the bottom left",
            "Seriously Injured. Each gang scores each enemy's corner once.",
            "We play: All the lowest gangs",
            "Last round, by house rule: 7.",
            "This device plays: <b>Each</b> round.",
        ],
        ["run clockwise", "3 at the bottom right", "A gang scores this once", "Not set"],
    ),
    "necromunda/four-corners/sheet/": (
        ["3 at the bottom left", "Leader 9", "Champion 2", "Last round 7 (this device)"],
        ["clockwise", "3 at the bottom right", "A gang scores this once"],
    ),
    "necromunda/tourney/": (["This device plays: Holding the enemy zone"], ["Not set."]),
    "necromunda/tourney/sheet/": (["Leader VP 2", "Juve VP 0", "scores nothing. (this"], []),
    "necromunda/open-hive-war/": (
        [
            "within 12″ of the centre line",
            "more than 20″ from it",
            "every Objective and all Loot wait",
        ],
        ["at least 12″ from the centre line", "more than 9″ from it", "We play:"],
    ),
    "necromunda/open-hive-war/sheet/": (["every Objective and all Loot"], ["some Objectives"]),
    "necromunda/glossary/": (["(once for each enemy)"], ["(once only)", "some Objectives"]),
    "malifaux/four-corners/": (["in turn 1, for the whole game"], ["It is set each turn"]),
    "malifaux/four-corners/sheet/": (["each end-of-turn Scheme once"], ["at most one end-of"]),
    "saga/desacralization/": (["3 enemy markers left 6", "left no limit"], ["Not set."]),
    "saga/desacralization/sheet/": (["3 enemy markers left 6"], []),
}


def unfolded(page):
    page.eval_on_selector_all("details.ts-aside", "all => all.forEach(each => each.open = true)")
    return page


def words(page):
    return " ".join(unfolded(page).locator("article").inner_text().split())


def with_rulings(phone):
    """As the first release stored them."""
    sheet = json.dumps({"format": 1, "kind": "rulings", "rulings": CHOICES})
    phone.page.add_init_script(f"localStorage['tableside:rulings'] = {json.dumps(sheet)}")
    return phone


def without_python(phone):
    phone.page.add_init_script("window.Worker = class extends EventTarget { postMessage() {} }")
    return phone


@pytest.mark.parametrize("path", PAGES)
def test_a_page_follows_the_device_without_python(phone, path):
    page = without_python(with_rulings(phone)).visit(path).page
    text, (said, unsaid) = words(page), PAGES[path]
    assert [each for each in said if each not in text] == []
    assert [each for each in unsaid if each in text] == []
    ids = page.eval_on_selector_all("[id]", "all => all.map(({id}) => id)")
    assert len(ids) == len(set(ids))


def test_the_sites_version_is_not_shown_while_the_script_is_on_its_way(phone):
    held = []
    phone.page.route("**/tableside.js*", lambda route: held.append(route))
    with_rulings(phone).page.goto(f"{phone.site}malifaux/four-corners/", wait_until="commit")
    aside = phone.page.locator("#ruling-initiative-order")
    aside.evaluate("aside => aside.open = true")
    expect(aside).to_be_visible()
    assert "We play" not in aside.inner_text()
    held[0].continue_()
    expect(aside.get_by_text("This device plays")).to_be_visible()


def test_a_change_reaches_other_tabs_pop_ups_and_the_next_page_and_can_be_dropped(phone):
    tab = phone.new_tab().visit("necromunda/four-corners/#ruling-corner-award")
    reader = tab.page
    sheet = phone.visit("necromunda/four-corners/play/").widget("rulings")
    sheet.unfold("How often a corner").choose("choice", "once-per-enemy")
    aside = reader.locator("#ruling-corner-award")
    expect(aside.get_by_text("This device plays")).to_be_visible()
    expect(aside.locator("summary")).to_have_accessible_name(re.compile(r"\(changed\)"))
    sheet.unfold("Corner numbers").choose("choice", "reading-order")
    tab.widget("zone-size").expect_text("3 at the bottom left")
    reader.locator('[data-term="victory-points"]').first.tap()
    expect(reader.get_by_role("dialog")).to_contain_text(
        "(once for each enemy)", use_inner_text=True
    )

    phone.page.locator(".ts-page-tabs").get_by_role("link", name="Sheet").tap()
    expect(phone.page.get_by_text("corner once. (this device)")).to_be_visible()
    phone.page.go_back()
    phone.widget("rulings").unfold("How often a corner").tap("Follow the store")
    expect(aside.get_by_text("We play")).to_be_visible()


def test_a_map_is_drawn_for_the_devices_distances(phone):
    page = unfolded(with_rulings(phone).visit("necromunda/open-hive-war/").page)
    maps = page.locator('[data-widget="deployment-map"]:visible')
    expect(maps.first.locator(".ts-map-length", has_text="8″")).to_have_count(1)
    expect(maps.last).to_contain_text("Ambush needs a table 40″ or more each way.")


def test_a_printed_sheet_follows_the_device_and_is_still_one_page(phone):
    without_python(with_rulings(phone))
    for scenario in scenarios.ids():
        for paper in ("A4", "Letter"):
            (text,) = printed(phone.visit(f"{scenario}/sheet/").page, paper)
            assert "(this device)" in text
            assert not any(each in text for each in PAGES[f"{scenario}/sheet/"][1])


def test_two_sites_under_one_origin_keep_their_own_rulings(new_phone, site_folder, tmp_path):
    for name in ("den", "keep"):
        shutil.copytree(site_folder, tmp_path / name)
    with serving(tmp_path) as address:
        phone = new_phone(address)
        sheet = phone.visit("den/saga/desacralization/play/").widget("rulings")
        sheet.unfold("Caps on").fill("3-left", 6).expect_text("Changed on this device")
        assert "3 enemy markers left 6" in words(phone.visit("den/saga/desacralization/").page)
        assert "Not set." in words(phone.visit("keep/saga/desacralization/").page)


def test_the_kits_rules_pages_follow_its_rulings_page(new_phone, kit_folder):
    phone = new_phone(f"{kit_folder.as_uri()}/")
    phone.visit("rulings.html").widget("rulings").unfold("Caps on").fill("3-left", 6)
    page = phone.visit("saga/desacralization/index.html").page
    assert "3 enemy markers left 6" in words(page)
