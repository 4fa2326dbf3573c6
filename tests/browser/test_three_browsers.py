"""The main paths in Chromium, Firefox and WebKitGTK, served and from disk."""

import pytest

from tests.browser.laptop import ChromiumLaptop, firefox, webkit
from tests.saves import SAMPLES

PLAY = "necromunda/four-corners/play.html"
TALLY, DESK = '[data-widget="tally"]', '[data-widget="tournament"]'


@pytest.fixture(params=["served", "from disk"])
def place(request):
    return request.getfixturevalue("site" if request.param == "served" else "kit_folder")


@pytest.fixture(params=["chromium", "firefox", pytest.param("webkit", marks=pytest.mark.webkit)])
def laptop(request, place, tmp_path):
    if request.param == "chromium":
        own = place if isinstance(place, str) else "file://"
        phone = request.getfixturevalue("new_phone")(own, viewport={"width": 1280, "height": 800})
        yield ChromiumLaptop(phone.page, place, None)
    else:
        with {"firefox": firefox, "webkit": webkit}[request.param](place, tmp_path) as laptop:
            yield laptop


def test_a_rule_is_found_a_battle_is_played_out_and_a_link_opens(laptop):
    laptop.visit("index.html").search("desecration")
    laptop.expect(".md-search-result__list", "Desacralization").click(".md-search-result__link")
    laptop.expect("h1", "Desacralization")

    laptop.visit("malifaux/four-corners/play.html#score").ready("tally").tap("Start the battle")
    # It takes more quarters than the VP that they have scored so far, so turn 3 pays nothing.
    for turn, quarters in enumerate((1, 2, 2, 0), 1):
        laptop.expect(".ts-scoreboard", f"Turn {turn} of 4").ready("tally").tap(f"End turn {turn}")
        laptop.click(f'.ts-overlay[open] [name="quarters-0"][value="{quarters}"]')
        laptop.click(".ts-overlay[open] form .ts-primary")
    laptop.expect_scores(2, 0, 0).expect(TALLY, "wins with 2 VP")
    code = laptop.tap("Share").code()

    laptop.visit(f"{PLAY}#{(SAMPLES / 'share-link.txt').read_text().strip().partition('#')[2]}")
    laptop.ready("tally").expect(TALLY, "Log (")
    laptop.click("header [data-open]").type(".ts-dialog textarea", code)
    laptop.click(".ts-dialog .ts-primary").expect(TALLY, "wins with 2 VP")


def test_a_scenario_is_written_and_tried_in_the_workshop(laptop):
    laptop.visit("workshop.html").ready("workshop").type('[name="title"]', "Toll Bridge")
    laptop.tap("Write the first draft").expect(".ts-preview__page", "Toll Bridge")
    laptop.expect('[data-widget="workshop"]', "No problems")
    laptop.tap("Play").ready("tally").tap("Start the battle").tap("Leader down")
    laptop.expect_scores(2, 0)


def test_the_desk_draws_a_round_and_keeps_its_result(laptop):
    laptop.visit("events.html").ready("tournament").type('[name="roster"]', "Ash\nBirch\nCedar")
    laptop.expect(DESK, "Read 3 players").tap("Draw round 1").click("button.ts-game")
    laptop.type('[name="vp-0"]', "5").type('[name="vp-1"]', "3").tap("Record the result")
    laptop.expect(DESK, "Log (1)").tap("Draw round 2").expect(DESK, "Round 2: 1 game to play")
    laptop.visit("games.html").expect("[data-all-saves]", "Round 2: 1 game to play")
