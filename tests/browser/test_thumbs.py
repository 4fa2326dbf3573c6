"""One tap is one event, however the page moves under a thumb."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from rules_core import scenarios
from tests.browser.phone import HELD_ANSWERS
from tests.browser.thumb import Thumb
from tests.views.monkey import Controls
from tests.views.screen import Screen

MOVES = 12
FOUR_CORNERS = "necromunda/four-corners/play/"
SAVED = """() => Object.keys(localStorage)
    .filter((key) => key.startsWith("tableside:save:"))
    .map((key) => JSON.parse(localStorage[key]).text)"""
MEANT = """(button) => {
    const sent = button.form ? new FormData(button.form) : new FormData();
    const typed = Object.fromEntries([...sent.keys()].map((name) => [name, sent.getAll(name)]));
    const { action } = button.dataset;
    return { action, value: button.value, form: button.form?.dataset.form ?? "", ...typed };
}"""
UNDER = """([x, y]) => {
    const found = document.elementFromPoint(x, y);
    return {
      value: found.closest("button")?.value,
      isPrompt: Boolean(found.closest(".ts-dock")),
      questions: [...document.querySelectorAll("[data-focus]")].map((q) => q.id + q.dataset.focus),
    };
}"""


def events(text):
    return json.loads(text)["events"]


def saved_events(page):
    [text] = page.evaluate(SAVED)
    return events(text)


def button(widget, label):
    return widget.uncovered(widget.root.get_by_role("button", name=label, include_hidden=True))


def choose_move(tally, chance):
    """One time in three it opens the end of the round, if that has questions."""
    for opener in tally.root.locator(".ts-dock > .ts-overlay > summary").all():
        if opener.evaluate("summary => summary.parentElement.open") or chance.random() < 0.3:
            return tally.uncovered(tally.root.locator(".ts-dock .ts-items > form [data-event]"))
    offered = tally.root.locator("[data-event]:enabled:visible").all()
    if not offered or chance.random() < 0.1:
        undo = tally.root.locator('[data-action="undo"]:enabled').all()
        return (undo or offered or [tally.uncovered(tally.root.locator(".ts-dock [data-event]"))])[
            0
        ]
    ending = tally.root.locator("[data-event].ts-primary:enabled:visible").all()
    return chance.choice(ending if ending and chance.random() < 0.4 else offered)


@pytest.mark.parametrize("scenario", scenarios.ids())
def test_the_log_holds_what_a_clumsy_player_with_two_tabs_meant(phone, scenario):
    """The same moves are made with no browser, where a tap cannot miss."""
    chance, play = Random(scenario), f"{scenario}/play/"
    tally = phone.visit(play).widget("tally")
    for count in tally.root.locator('[name="players"]').all()[-1:]:
        count.check()
    start = tally.ready().root.locator("[data-start]")
    meant = Screen("tally", scenario).send(**start.evaluate(MEANT))
    Thumb(tally).double_tap(start)
    thumbs = [Thumb(tally), Thumb(phone.new_tab().visit(play).widget("tally"))]

    for move in range(MOVES):
        thumb = chance.choice(thumbs)
        if move == MOVES // 2:
            thumb.page.reload()
        logged = len(events(meant.request.document))
        tally = thumb.widget.expect_text(f"Log ({logged})").ready()
        control = choose_move(tally, chance)
        action, repeats = control.evaluate(MEANT), control.get_attribute("data-repeats") is not None
        gaps = [chance.randint(120, 260)] if chance.random() < 0.7 else []
        place = thumb.aim(control, chance.uniform(0.35, 0.75))
        before = thumb.page.evaluate(UNDER, place)
        thumb.tap(place, *gaps)
        tally.ready()

        saved = saved_events(thumb.page)
        meant.send(**action)
        if repeats and (action["action"], action["value"], "") in Controls(meant.html).buttons:
            after = thumb.page.evaluate(UNDER, place)
            is_asked = after["isPrompt"] or not {*after["questions"]} <= {*before["questions"]}
            is_moved = after["value"] != before["value"]
            assert is_asked or not is_moved, action
            # A question that comes between the two taps takes the second.
            if gaps and not (is_moved and saved == events(meant.request.document)):
                meant.send(**action)
        assert saved == events(meant.request.document), (move, action, gaps)


def test_two_quick_wounds_are_two_but_a_round_ends_and_an_entry_goes_once(phone):
    tally = phone.visit(FOUR_CORNERS).widget("tally").choose("players", 4).tap("Start the battle")
    thumb = Thumb(tally)
    thumb.double_tap(button(tally, "End round 1"), 260).expect_text("Log (1)")
    # The first event of a round takes away the offer of a Truce, above the button.
    thumb.double_tap(button(tally, "Wounded Blue's relic")).expect_scores(2, 0, 0, 0)
    tally.unfold("Log (3)")
    thumb.double_tap(button(tally, "Remove entry 2")).tap("Remove it").expect_scores(1, 0, 0, 0)
    thumb.double_tap(tally.uncovered(tally.root.locator('label:has([name="wiped_out"])')))
    expect(tally.root.locator('[name="wiped_out"]').first).to_be_checked()


def test_taps_made_before_a_slow_answer_count_only_while_their_button_lasts(phone):
    phone.page.add_init_script(HELD_ANSWERS)
    tally = phone.visit("saga/desacralization/play/").widget("tally").tap("Start the battle")
    thumb = Thumb(tally)
    for label, gap in (
        ("End Red's turn", 200),
        ("End Blue's turn", 600),
        ("Destroyed marker", 200),
    ):
        phone.page.evaluate("hold()")
        thumb.tap(thumb.aim(button(tally, label)), gap)
        phone.page.evaluate("release()")
        tally.ready()
    kinds = [event["type"] for event in saved_events(phone.page)]
    assert kinds == ["turn-ended", "turn-ended", "marker-destroyed"]
    expect(tally.root.locator(".ts-status")).to_be_empty()


def test_a_tap_on_what_a_late_answer_has_just_put_there_does_nothing(phone):
    tally = phone.visit("saga/desacralization/play/").widget("tally").tap("Start the battle")
    thumb = Thumb(tally)
    place = thumb.aim(button(tally, "End Red's turn"))
    made_at = phone.page.evaluate("Date.now() / 1000")
    button(tally, "End Red's turn").evaluate("button => button.click()")
    tally.expect_text("End Blue's turn")
    thumb.tap(place, at=made_at)
    tally.ready().expect_text("Log (1)")
    thumb.tap(thumb.aim(button(tally, "End Blue's turn")))
    tally.ready().expect_text("Log (2)")


def test_a_double_tap_removes_one_save_from_the_list(phone):
    tally = phone.visit(FOUR_CORNERS).widget("tally")
    for _ in range(3):
        tally.tap("Start the battle").tap("New battle")
    Thumb(tally).double_tap(button(tally, "Remove")).expect_text("Removed (1)")
