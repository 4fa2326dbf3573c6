"""Tabs share a save. What a tab is showing, correcting or typing is its own."""

from playwright.sync_api import expect

from tests.browser.phone import START_TIMEOUT
from tests.browser.thumb import Thumb

PLAY = "necromunda/four-corners/play/"
TOURNAMENT = "necromunda/tourney/tournament/"


def test_a_correction_belongs_to_the_tab_that_began_it(phone):
    first = phone.visit(PLAY).widget("tally").tap("Start the battle")
    first.tap("Wounded Blue's relic").tap("Wounded Blue's relic")
    first.unfold("Log (2)").tap("Correct entry 1")
    second = phone.new_tab().visit(PLAY).widget("tally")
    second.tap("Wounded Red's relic").expect_scores(2, 1)
    phone.page.reload()
    first.ready().expect_text("Correcting entry 1").tap("Wounded Red's relic")
    first.tap("Correct it").expect_scores(1, 2)
    second.expect_scores(1, 2).ready().tap("Undo").expect_scores(2, 1)


def test_fifteen_quick_taps_in_each_of_two_tabs_are_thirty_events(phone):
    first = phone.visit(PLAY).widget("tally").tap("Start the battle")
    second = phone.new_tab().visit(PLAY).widget("tally")
    drum = """(root, [at, label]) => {
        const buttons = () => [...root.querySelectorAll("button")];
        const tap = () => buttons().find((button) => button.innerText.match(label)).click();
        for (let count = 0; count < 15; count++) setTimeout(tap, at + count * 20 - Date.now());
    }"""
    moment = phone.page.evaluate("Date.now() + 500")
    first.root.evaluate(drum, [moment, "Took out a fighter"])
    second.root.evaluate(drum, [moment, "Took out a Leader"])
    for tab in (first, second, first):
        tab.expect_text("Log (30)").ready().expect_text("Log (30)")


def test_two_windows_on_a_tournament_keep_their_views_and_half_typed_scores(phone):
    desk = phone.visit(TOURNAMENT).widget("tournament")
    desk.fill("roster", "A\nB\nC\nD\nE\nF\nG\nH").tap("Draw the qualifiers")
    other = phone.new_tab().visit(TOURNAMENT).widget("tournament")
    desk.root.locator("button.ts-game").first.click()
    desk.ready().fill("vp-0", 7)
    other.root.locator("button.ts-game").last.click()
    other.ready().fill("vp-0", 1).fill("vp-1", 2).tap("Record the result").tap("Gangs")
    desk.expect_text("3 games to play")
    phone.page.reload()
    expect(desk.ready().root.locator('[name="vp-0"]')).to_have_value("7")
    desk.fill("vp-1", 3).tap("Record the result")
    other.expect_text("2 games to play").ready()
    expect(other.root.locator("[data-view]")).to_have_attribute("data-view", "gangs")
    Thumb(other).double_tap(other.root.get_by_role("button", name="Drop").first)
    other.expect_text("Log (3)")


def test_a_half_filled_form_outlasts_a_look_at_the_rules_in_this_tab_only(phone):
    play, chosen = "malifaux/four-corners/play/", '[name="quarters-0"]:checked'
    tally = phone.visit(play).widget("tally").tap("Start the battle").choose("quarters-0", 2)
    phone.page.keyboard.press("Escape")
    phone.page.get_by_role("link", name="Rules", exact=True).filter(visible=True).first.click()
    expect(tally.root).to_have_count(0)
    phone.page.go_back()
    expect(tally.ready().root.locator(chosen)).to_have_value("2")
    expect(phone.new_tab().visit(play).widget("tally").root.locator(chosen)).to_have_value("0")
    tally.tap("End turn 1").expect_scores(1, 0, 0).tap("Undo")
    expect(tally.root.locator(chosen)).to_have_value("0")


def test_an_action_that_takes_away_typed_dice_says_so_and_undo_brings_them_back(phone):
    tally = phone.visit(PLAY).widget("tally").tap("Start the battle")
    tally.unfold("First, reinforcements").choose("roll-0", 3).tap("End round 1")
    warning = tally.root.locator(".ts-status")
    expect(warning).to_contain_text("“Record rolls” was not recorded")
    expect(warning).to_be_in_viewport()
    tally.tap("Undo").tap("Record rolls").expect_text("Red rolled 3")
    expect(warning).to_be_empty()


def test_a_live_set_up_step_outlasts_a_reload_the_rules_and_a_change_of_unit(phone):
    setup = phone.visit(PLAY).widget("setup").tap("Next").tap("Next")
    width = setup.fill("width", 30).root.locator('[name="width"]')
    phone.page.reload()
    setup.ready().expect_text("7.5″ square")
    expect(width).to_have_value("30")
    setup.fill("width", 40).root.get_by_role("link", name="Read the full rule").click()
    phone.page.get_by_role("link", name="Open the rules page").click()
    expect(setup.root).to_have_count(0)
    phone.page.go_back()
    expect(setup.ready().root.locator('[name="width"]')).to_have_value("40")
    setup.tap("Centimetres")
    expect(width).to_have_value("101.6")
    setup.tap("Next").expect_text("width: 101.6 cm")
    phone.page.evaluate("localStorage.setItem('tableside:unit', 'in')")
    phone.page.reload()
    setup.ready().expect_text("width: 40″")


def test_the_undo_that_a_page_rehearses_changes_nothing(phone):
    tally = phone.visit(PLAY).widget("tally").tap("Start the battle").tap("Wounded Blue's relic")
    saved = "Object.entries(localStorage).filter(([key]) => /save:|edits:/.test(key)).sort()"
    before = phone.page.evaluate(saved)
    phone.page.add_init_script("""
        const post = Worker.prototype.postMessage;
        window.undos = 0;
        Worker.prototype.postMessage = function (message) {
            undos += String(message).includes('"action":"undo"');
            post.call(this, message);
        }""")
    phone.page.reload()
    phone.page.wait_for_function("undos > 0", timeout=START_TIMEOUT)
    tally.ready().unfold("Log (1)").expect_scores(1, 0)
    assert phone.page.evaluate(saved) == before
    tally.tap("Undo").expect_scores(0, 0)


def test_an_undo_in_one_tab_can_be_redone_in_another(phone):
    first = phone.visit(PLAY).widget("tally").tap("Start the battle").tap("Wounded Blue's relic")
    second = phone.new_tab().visit(PLAY).widget("tally").expect_scores(1, 0)
    # The other tab may well have drawn the save before it hears what Redo would do.
    second.root.evaluate("""() => {
        const write = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, value) {
            if (key.includes("edits:")) window.writeEdits = () => write.call(this, key, value);
            else write.call(this, key, value);
        };
    }""")
    second.tap("Undo").expect_scores(0, 0)
    first.expect_scores(0, 0).ready()
    second.root.evaluate("() => writeEdits()")
    first.tap("Redo").expect_scores(1, 0)
    second.expect_scores(1, 0)
