"""Typing in the Workshop."""

from statistics import median

from playwright.sync_api import Page, Playwright

from benchmarks.browsers import browser
from benchmarks.figures import percentile_95, row, table
from benchmarks.host import Host
from rules_core.files.handouts import Handout
from tableside.project import DOCS

FILE_BYTES = 10_000
KEY_GAP_MS, WORDS_A_RUN = 120, 4
# The second is long enough for the random games to start in their own worker.
RESTS_MS = (400, 1500)
PREVIEW = ".ts-preview__page"

SECTION = """
## Special rule {n}

A unit that ends its move **wholly within** the hill may dig in. It then has *cover* from any attack
made from below, until it moves or is pushed. See [Scoring](#scoring) for what the hill is worth.

- A unit that has dug in cannot charge in the same round, nor can one that is next to it.
- If two players could act at once, the one with fewer VP chooses who goes first.

| Distance | Modifier |
| --- | --- |
| Up to {n} inches | +1 |
| Further | -1 |
"""
# Each has a word to type over, which the preview shows.
LAST_RULE = '\n```toml\n[score.banner]\nname = "Banner word00"\nvp = 1\n```\n'
LAST_PROSE = "\nThe password is pass00.\n"
CASES = (("pass", "Rules"), ("word", "Rules"), ("word", "Play"), ("word", "Sheet"))


def scenario_file() -> str:
    """An example with a map, a set-up and a worked game, padded with marked-up prose."""
    text, number = (DOCS / "examples" / "brawl.md").read_text("utf-8"), 1
    while len((text + LAST_RULE + LAST_PROSE).encode()) < FILE_BYTES:
        text, number = text + SECTION.format(n=number), number + 1
    return text + LAST_RULE + LAST_PROSE


def press(page: Page, name: str) -> None:
    button = page.locator("article").get_by_role("button", name=name, exact=True)
    button.wait_for()
    page.wait_for_timeout(1000)  # A tap on a control that has just moved is ignored.
    button.click()


def retype(page: Page, stem: str, number: int) -> float:
    """Types over the word with that stem. From the last key to the painted preview."""
    word, ending = f"{stem}{number:02}", LAST_RULE + LAST_PROSE
    page.locator(".cm-content").focus()
    page.keyboard.press("ControlOrMeta+End")
    for _ in ending.partition(f"{stem}00")[2]:
        page.keyboard.press("ArrowLeft")
    for _ in word:
        page.keyboard.press("Shift+ArrowLeft")
    page.wait_for_timeout(RESTS_MS[number % 2])
    page.evaluate("given => probe.expect(...given)", [PREVIEW, word])
    page.keyboard.type(word, delay=KEY_GAP_MS)
    # The text is waited for first, since that can time out.
    page.locator(PREVIEW, has_text=word).wait_for()
    return float(page.evaluate("probe.shown"))


def report(playwright: Playwright, host: Host, runs: int) -> None:
    text, words = scenario_file(), runs * WORDS_A_RUN
    table("95th percentile, ms (median)", "Preview", "Last key to preview", "Key to paint")
    for stem, tab in CASES:
        with browser(playwright) as page:
            # A phone shows the text or the preview, never both.
            page.set_viewport_size({"width": 1280, "height": 800})
            page.goto(f"{host.address}site/device/#scenario={Handout(text).code}")
            press(page, "Keep it and edit")
            page.locator(PREVIEW, has_text="pass00").wait_for()
            press(page, tab)
            if tab == "Play":
                page.locator(f'{PREVIEW} [data-widget="tally"][data-state="ready"]').wait_for()
                press(page, "Start the battle")
            page.wait_for_timeout(5000)  # The offline copy is downloading.
            previews = [retype(page, stem, 1 + n % 99) for n in range(words)]
            times = (previews, page.evaluate("probe.keys"))
        cells = (f"{percentile_95(each):.0f} ({median(each):.0f})" for each in times)
        row("Prose" if stem == "pass" else "A rule", tab, *cells)
