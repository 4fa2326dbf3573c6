"""A scenario from a file, played in the built site."""

import re
from pathlib import Path

from playwright.sync_api import expect

from rules_core import files
from rules_core.scenario_files import examples
from rules_core.scenario_files.check import read_file
from tableside.project import DOCS
from tableside.site import scenario_files
from tableside.site.build import build_site
from tableside.site.settings import Settings
from tests.browser.server import serving

ELSEWHERE = Path(__file__).parents[1] / "scenario_files" / "stand-off.md"


def battle_from_elsewhere():
    """Red has taken out a Leader."""
    report = read_file(ELSEWHERE.read_bytes())
    log = examples.played(report.book, report.rules.example[0])
    return log.spliced(1, len(log.entries) - 1, ()).dumps()


def test_a_raid_is_set_up_played_and_resumed(phone):
    setup = phone.visit("any-game/raid/play/").widget("setup")
    setup.fill("name-0", "Ann").fill("name-1", "Bo").tap("Next")
    setup.fill("roll-0", 2).fill("roll-1", 5).tap("Use these dice")
    setup.choose("player", 1).tap("Next").fill("die-0", 6).tap("Next").expect_text("Forewarned")
    setup.tap("Next").tap("Start the battle")
    phone.widget("tally").tap("Crate stolen: Crate 2").expect_scores(3, 0)
    phone.visit("").page.get_by_role("button", name="Resume").click()
    phone.widget("tally").expect_scores(3, 0)
    assert "any-game/raid/play/" in phone.page.url


def test_a_battle_is_played_on_where_its_file_never_was(phone):
    phone.visit(f"saga/desacralization/play/#battle={files.pack(battle_from_elsewhere())}")
    expect(phone.page).to_have_url(re.compile(r"/device/play/\?scenario=necromunda/stand-off"))
    phone.widget("tally").expect_scores(3, 0).tap("Takedown: Champion").expect_scores(5, 0)
    phone.page.get_by_role("link", name="How to win").click()
    expect(phone.page.locator(".ts-excerpt")).to_contain_text("The most VP wins")
    phone.page.reload()
    phone.widget("tally").expect_scores(5, 0)


def test_the_kit_plays_it_too(new_phone, kit_folder):
    phone = new_phone(f"{kit_folder.as_uri()}/").visit("index.html")
    phone.open(battle_from_elsewhere().encode())
    phone.widget("tally").expect_scores(3, 0).tap("Takedown: Other").expect_scores(4, 0)


def test_only_a_files_page_downloads_the_extras(phone):
    asked = []
    phone.page.context.on("request", lambda request: asked.append(request.url))
    phone.visit("necromunda/tourney/play/").widget("tally")
    assert any("library.bin" in url for url in asked)
    assert not any("extras.bin" in url for url in asked)
    phone.visit("any-game/brawl/play/").widget("tally")
    assert any("extras.bin" in url for url in asked)


def test_a_long_list_of_scenarios_is_narrowed_by_name(new_phone, tmp_path):
    for number in range(30):
        text = f"# Héron {number}\n\n```toml\nrounds = 1\n[score.gate]\nvp = 1\n```\n"
        (tmp_path / f"{number}.md").write_text(text, encoding="utf-8")
    build_site(tmp_path / "site", Settings(scenarios=scenario_files.every(DOCS, [tmp_path])))
    with serving(tmp_path / "site") as address:
        page = new_phone(address).visit("").page
        page.get_by_label("Name", exact=True).fill("heron 27")
        page.keyboard.press("Enter")
        expect(page.locator(".ts-scenario:visible h2")).to_have_text(["Héron 27"])
        page.get_by_label("Rules: Any game: Héron 27").click()
        expect(page.locator("h1")).to_contain_text("Héron 27")
        page.go_back()
        expect(page.locator(".ts-scenario:visible")).to_have_count(1)
