"""What an earlier release left in a browser opens whole in this one."""

import json

from playwright.sync_api import expect

from tests.saves import BROWSER_STORAGE, DESK_STORAGE, RESULT_CODE, SLIP_CODE, WORKSHOP_STORAGE


def test_a_battle_a_set_up_a_ruling_and_a_tournament_carry_on_where_they_were(phone):
    stored = json.loads(BROWSER_STORAGE.read_bytes())
    phone.visit("").page.evaluate("stored => void Object.assign(localStorage, stored)", stored)

    tally = phone.visit("necromunda/four-corners/play/").widget("tally")
    tally.expect_scores(2, 1).expect_text("Log (3)").tap("Redo").expect_scores(2, 2)
    tally.tap("Took out a Leader").expect_text("+7 Enemy taken out")
    setup = phone.widget("setup").expect_text("Roll off for Priority").expect_text("width: 30″")
    setup.tap("Roll for me").expect_text("Sump Rats").expect_text("Log (4)")

    phone.visit("rulings/").widget("rulings").expect_text("Leader: 7")
    tally = phone.visit("necromunda/four-corners/play/").widget("tally").tap("New battle")
    tally.tap("Start the battle").tap("Took out a Leader").expect_text("+7 Enemy taken out")

    event = phone.visit("necromunda/tourney/tournament/").widget("tournament")
    event.expect_text("Winter Tourney").expect_text("Round 1: 3 games to play")
    games = event.root.locator("button.ts-game")
    pairs = [game.split("\n")[1:] for game in games.all_inner_texts()]
    assert pairs == [["F", "7", "G", "3"], ["H", "C"], ["D", "E"], ["B", "A"]]
    event.tap("Undo").expect_text("4 games to play")
    expect(event.root.locator(".ts-status")).to_be_empty()


def test_a_kept_scenario_and_its_battle_carry_on_where_they_were(phone):
    stored = json.loads(WORKSHOP_STORAGE.read_bytes())
    phone.visit("").page.evaluate("stored => void Object.assign(localStorage, stored)", stored)

    tally = phone.visit("device/play/?scenario=rivers/the-ford").widget("tally")
    tally.expect_scores(2, 0).tap("Crossed").expect_scores(4, 0)
    page = phone.visit("device/?scenario=rivers/the-ford").page
    expect(page.locator("article")).to_contain_text("Cross before the héron does.")


def test_an_event_keeps_its_clock_and_takes_the_codes_that_it_handed_out(phone):
    stored = json.loads(DESK_STORAGE.read_bytes())
    phone.visit("").page.evaluate("stored => void Object.assign(localStorage, stored)", stored)

    event = phone.visit(f"events/#result={RESULT_CODE.read_text().strip()}").widget("tournament")
    event.expect_text("Friday Night").expect_text("Iron Kin 1–0 Red Hand").tap("Record it")
    event.expect_text("Log (2)").expect_text("2:00:00 paused")
    slip = phone.visit(f"slip/#slip={SLIP_CODE.read_text().strip()}").widget("slip")
    slip.expect_text("Iron Kin v Red Hand").tap("Start the tally")
    phone.widget("tally").expect_text("Round 1, table 1").expect_scores(0, 0)
