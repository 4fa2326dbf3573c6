"""The shop floor: slips, result codes, the camera, the TV and the round clock."""

import io
from contextlib import suppress

import segno
from playwright.sync_api import Error, expect
from pypdf import PdfReader

from tests.browser.desk import Desk
from tests.browser.phone import Phone
from tools.browsers import chromium_for_tests

GANGS = ["Iron Kin", "Sump Rats", "O’Neill’s Lot", "Red Hand"]
FOUR_CORNERS = "necromunda/four-corners"


def finished_from_a_slip(desk, player):
    """The first table's first gang wins 1 to 0."""
    slip = desk.event.tap("Slips").code()
    desk.event.tap("By table")
    winner, loser = desk.tables()[0]
    player.visit("").open(slip).widget("slip").expect_text(winner).tap("Start the tally")
    tally = player.widget("tally").expect_text("Round 1").expect_text(loser)
    tally.tap(f"Wounded {loser}").expect_scores(1, 0)
    return tally.unfold("Score it now").tap("Score it now")


def test_a_slip_opens_its_tally_and_the_result_comes_back_once(phone, new_phone):
    desk, player = Desk(phone).begin(GANGS, FOUR_CORNERS, seed=1), new_phone()
    tally = finished_from_a_slip(desk, player)
    event, (winner, loser), code = desk.event, desk.tables()[0], tally.code()

    phone.visit("").open(code).widget("tournament").expect_text("Round 1, table 1")
    event.expect_text(f"{winner}: 1 VP").expect_text("2 games to play")
    event.root.get_by_role("button", name="Record it").dblclick()
    event.ready().expect_text("1 game to play").expect_text("Log (1)")
    phone.open(code).widget("tournament").expect_text("That is recorded already")

    tally.unfold("Log (").tap("Correct entry 1").tap(f"Wounded {winner}").tap("Correct it")
    phone.open(tally.expect_scores(0, 1).code())
    phone.widget("tournament").expect_text("A tally has changed").tap("Record it")
    assert +desk.column("Pts") == {loser: 3}


def test_the_desks_camera_reads_a_result_code(playwright, site, new_phone, tmp_path):
    video = tmp_path / "camera.y4m"
    camera = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    camera.append(f"--use-file-for-fake-video-capture={video}")
    video.write_bytes(filmed("nothing yet"))
    with playwright.chromium.launch(executable_path=chromium_for_tests(), args=camera) as browser:
        desk = Desk(Phone.switched_on(browser, site)).begin(GANGS, FOUR_CORNERS, seed=1)
        video.write_bytes(filmed(finished_from_a_slip(desk, new_phone()).code()))
        desk.event.unfold("Take a result from a tally").tap("Scan a result code")
        desk.event.expect_text("A result has come in").tap("Record it")
        desk.event.expect_text("1 game to play")
        assert desk.phone.problems == []


def filmed(text, width=640, height=480):
    """One grey frame of a YUV4MPEG2 video, with a QR code off its centre."""
    modules = [list(row) for row in segno.make(text).matrix_iter(scale=5, border=4)]
    light = bytearray([120] * width * height)
    for y, row in enumerate(modules, 20):
        light[y * width + 90 : y * width + 90 + len(row)] = [40 if dark else 210 for dark in row]
    header = f"YUV4MPEG2 W{width} H{height} F10:1 Ip A1:1 C420jpeg\nFRAME\n"
    return header.encode() + light + bytes([128] * (width * height // 2))


def test_the_tv_follows_the_desk_turns_its_pages_and_shows_no_form(new_phone):
    laptop = new_phone(viewport={"width": 1280, "height": 720}, has_touch=False)
    desk = Desk(laptop).begin([f"Warband {n}" for n in range(1, 61)], "saga/desacralization")
    event = desk.event.unfold("Big screen and round clock")
    event.root.locator("[data-minutes]").fill("90")
    event.tap("Start the clock")
    with laptop.page.expect_popup() as popup:
        event.tap("Open a TV window")
    window = popup.value
    tv = Phone(window, laptop.site, laptop.problems).widget("tournament").root
    expect(tv.locator("[data-page-number]")).to_contain_text("Page 1 of")
    expect(tv.locator("[data-page-number]")).to_contain_text("Page 2 of")

    desk.record(desk.tables()[0], (17, 3))
    desk.choose_game(desk.tables()[1][0])
    expect(tv).to_contain_text("29 games to play")
    window.reload()
    expect(tv.get_by_role("timer")).to_contain_text("1:2")
    expect(window.locator("input, select, textarea").filter(visible=True)).to_have_count(0)
    # The window may be gone before the browser confirms the key.
    with window.expect_event("close"), suppress(Error):
        window.keyboard.down("Escape")

    laptop.page.reload()
    laptop.widget("tournament").unfold("Big screen and round clock").tap("Pause")
    expect(event.root.locator("[data-clock]")).to_contain_text(" paused")
    event.tap("Big screen here")
    laptop.page.keyboard.press("Escape")
    event.expect_text("Take a result from a tally")
    event.unfold("Big screen and round clock").tap("Big screen here")
    event.expect_text("Leave big screen")
    laptop.page.go_back()
    event.expect_text("Take a result from a tally")
    laptop.page.go_forward()
    event.expect_text("Leave big screen").tap("Leave big screen")
    laptop.page.go_back()
    assert not laptop.page.url.endswith("#tv")
    event.expect_text("Take a result from a tally")


def test_pairings_by_name_and_slips_print_without_the_desks_controls(phone):
    event = Desk(phone).begin(GANGS, FOUR_CORNERS, name="Friday Night").event
    phone.page.evaluate("window.print = () => {}")
    for layout, wanted in (("By name", "Against"), ("Slips", "Scan to keep score")):
        event.tap(layout).tap("Print")
        [sheet] = PdfReader(io.BytesIO(phone.page.pdf())).pages
        phone.page.evaluate("dispatchEvent(new Event('afterprint'))")
        text = sheet.extract_text()
        assert all(each in text for each in (*GANGS, "Friday Night", wanted))
        assert "Draw round" not in text
