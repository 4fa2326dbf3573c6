"""An organiser runs the author's event, eight gangs and four players, on one device."""

import io
import unicodedata
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

# Strongest first: unless the test says otherwise, the gang higher in this list wins.
GANGS = [
    *("=Iron Kin", "Sump Rats", "Les Écorchés", "Red <b>Hand</b>"),
    *("Ash Wolves", "Cinder Court", "Pale Saints", "Dust Devils"),
]
ROSTER = "Winter Tourney\r\nPlayer;Gang\r\n" + "".join(
    f"Player {position % 4 + 1};{gang}\r\n" for position, gang in enumerate(GANGS)
)


def unplayed(event):
    return event.root.locator("button.ts-game:has(.ts-game__vp:empty)")


def play_next(event, loser_vp=2):
    card = unplayed(event).first
    text = card.inner_text()
    first, second = sorted((gang for gang in GANGS if gang in text), key=text.index)
    card.click()
    scores = (6, loser_vp) if GANGS.index(first) < GANGS.index(second) else (loser_vp, 6)
    event.ready().fill("vp-0", scores[0]).fill("vp-1", scores[1]).tap("Record the result")


def printed(page, event):
    page.evaluate("window.print = () => {}")
    event.tap("Print")
    [sheet] = PdfReader(io.BytesIO(page.pdf())).pages
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    # This undoes the "fi" ligature.
    return unicodedata.normalize("NFKC", sheet.extract_text())


def test_eight_gangs_go_from_a_roster_to_a_champion(phone):
    page = phone.page
    event = phone.visit("necromunda/tourney/tournament/").widget("tournament")
    roster = {"name": "roster.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("utf-16")}
    event.root.get_by_label("Open a CSV file").set_input_files(roster)
    event.expect_text("Read 8 gangs and 4 players.")
    event.fill("name", "Winter Tourney").fill("tables-0", 1).fill("tables-1", 1).fill("seed", 1)
    event.tap("Draw the qualifiers").expect_text("Round 1 of 6")
    pairings = printed(page, event)
    assert "Sitting 2" in pairings
    assert "house rule" not in pairings.lower()

    # One game is scored in the tally. Time is called at once, so each gang has only its flag.
    unplayed(event).first.click()
    event.ready().unfold("Keep score here").tap("Start the tally")
    tally = phone.widget("tally").expect_scores(0, 0)
    tally.unfold("Score it now").tap("Score it now").tap("Finish the battle")
    event.expect_text("A result has come in").tap("Record it").expect_text("3 games to play")
    event.tap("Undo").expect_text("4 games to play")

    for game in range(24):
        play_next(event)
        if game == 9:
            page.reload()
            phone.widget("tournament").expect_text("Round 3: 2 games to play")

    event.tap("Standings")
    assert "Standings after the qualifiers" in printed(page, event)
    leader = event.root.locator("tbody tr:first-child > *")
    expect(leader).to_have_text(["1", "=Iron Kin Player 1", "6–0–0", "12", "+24", "36"])
    with page.expect_download() as download:
        event.unfold("Spreadsheets").tap("Save the standings")
    saved = Path(download.value.path()).read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    assert b'\r\n1,"\'=Iron Kin","Player 1",6,6,0,0,12,36,12,24' in saved

    event.tap("On to the knockout").tap("Draw the knockout")
    play_next(event, loser_vp=6)
    event.tap("=Iron Kin wins")
    for _ in range(5):
        play_next(event)
    event.expect_text("Champion: =Iron Kin")
    assert "Beta final" in printed(page, event)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
