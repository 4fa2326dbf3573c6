"""Chromium, with probe.js in every page."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright

from tools.browsers import chromium_on_path

RULES, PLAY = "necromunda/four-corners/", "necromunda/four-corners/play/"


@contextmanager
def browser(playwright: Playwright, profile: Path | None = None) -> Iterator[Page]:
    """A newly started browser, with an empty profile unless one is given."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as empty:
        context = playwright.chromium.launch_persistent_context(
            profile or empty,
            executable_path=chromium_on_path(),
            viewport={"width": 360, "height": 740},
            args=["--enable-blink-features=ForceEagerMeasureMemory"],
        )
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        context.set_default_timeout(120_000)  # A busy machine gives slow figures, not a failure.
        page = context.pages[0]
        page.wait_for_timeout(1500)  # The browser's own start-up is not the site's.
        yield page
        context.close()


def live(page: Page, address: str, widget: str) -> float:
    page.goto(address, wait_until="commit")
    return float(page.evaluate("widget => probe.whenReady(widget)", widget))


def store(page: Page, site: str, widget: str, scenario: str, *texts: str) -> None:
    """Saves, as every release reads them. The last is the open one."""
    label = {"widget": widget, "scenario": scenario, "status": "", "revisions": ["first"]}
    stored = {
        f"tableside:save:{at}": json.dumps(
            {**label, "title": f"Save {at}", "text": text, "updated": at}
        )
        for at, text in enumerate(texts, 1)
    }
    stored[f"tableside:open:{widget}:{scenario}"] = str(len(texts))
    page.goto(f"{site}licences.txt")
    page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
