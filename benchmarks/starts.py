"""From asking for a page to Python's first answer, beside stock Pyodide and an earlier site."""

import re
import shutil
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Playwright

from benchmarks.browsers import PLAY, RULES, browser, live
from benchmarks.figures import Samples, ratio, row, spread, table
from benchmarks.host import Host
from tableside import project
from tableside.site.build import build_site
from tableside.site.settings import KIT_FILE, Settings

SLOW_LINE = 10_000_000
READING_MS = 10_000


def prepare(folder: Path, sites: list[str]) -> None:
    for name in sites:
        shutil.unpack_archive(folder / name / KIT_FILE, folder / f"{name}-kit")
    pages = shutil.copytree(project.DOCS, folder / "pages")
    rules = pages / RULES / "index.md"
    rules.write_text(re.sub(r"\{\{ widget .*?\}\}", "", rules.read_text("utf-8")), "utf-8")
    build_site(folder / "plain", Settings(), docs=pages)
    stock = shutil.copytree(project.node_modules() / "pyodide", folder / "stock")
    shutil.copy(Path(__file__).with_name("stock.html"), stock / "index.html")


def visits(playwright: Playwright, host: Host, name: str, samples: Samples) -> None:
    path, widget = ("stock/", "stock") if name == "stock" else (f"{name}/{PLAY}", "tally")
    with TemporaryDirectory() as profile:
        with browser(playwright, Path(profile)) as page:
            host.sent.clear()
            samples["cold"].append(live(page, host.address + path, widget))
            samples["bytes"].append(sum(host.sent) / 1000)
            if name != "stock":
                page.evaluate("probe.tap('[data-start]')")
            page.wait_for_timeout(5000)
        with browser(playwright, Path(profile)) as page:
            samples["return"].append(live(page, host.address + path, widget))


def reading_first(playwright: Playwright, host: Host, name: str) -> float:
    """From the tap on Play, after reading the rules on a first visit over a slow line."""
    with browser(playwright) as page, host.limited(SLOW_LINE):
        page.goto(f"{host.address}{name}/{RULES}", wait_until="commit")
        page.wait_for_timeout(READING_MS)
        target = [f"{host.address}{name}/{PLAY}", "tally"]
        return float(page.evaluate("to => probe.follow(...to)", target))


def reading(playwright: Playwright, host: Host, name: str, samples: Samples) -> None:
    with browser(playwright) as page:
        page.goto(f"{host.address}{name}/{RULES}")
        page.wait_for_timeout(2000)
        paint = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
        samples["readable"].append(page.evaluate(paint))
        samples["shift"].append(page.evaluate("probe.shift"))


def report(playwright: Playwright, host: Host, folder: Path, sites: list[str], runs: int) -> None:
    of: defaultdict[str, Samples] = defaultdict(lambda: defaultdict(list))
    for _ in range(runs):
        visits(playwright, host, "stock", of["stock"])
        for name in sites:
            visits(playwright, host, name, of[name])
        for name in sites:
            with browser(playwright) as page:
                address = (folder / f"{name}-kit" / f"{PLAY[:-1]}.html").as_uri()
                of[name]["kit"].append(live(page, address, "tally"))
            of[name]["play"].append(reading_first(playwright, host, name))
        for name in ("plain", "site"):
            reading(playwright, host, name, of[name])
    ours, earlier, stock = of["site"], of["earlier"], of["stock"]
    stock["kit"] = stock["cold"]
    measures = {
        "cold": "First visit, ms",
        "bytes": "Its download, KB",
        "return": "Return visit, ms",
        "kit": "The kit from disk, cold, ms",
        "play": "Play, after reading at 10 Mbit/s, ms",
    }
    table("To a live tally", "Tableside", "Earlier", "Of earlier", "Stock", "Of stock")
    for key, measure in measures.items():
        beside = ((spread(each[key]), ratio(ours[key], each[key])) for each in (earlier, stock))
        row(measure, spread(ours[key]), *(cell for pair in beside for cell in pair))
    readable, plain = spread(ours["readable"]), spread(of["plain"]["readable"])
    print(f"\nA rules page is readable in {readable} ms, and in {plain} with no calculators.")
    print(f"Its layout shift is at most {max(ours['shift']):.3f}.")
