"""A store with 20 scenario files, and one with 200."""

import os
import re
import sys
from collections import defaultdict
from pathlib import Path
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Playwright

from benchmarks.browsers import PLAY, browser
from benchmarks.figures import Samples, ratio, row, spread, table
from benchmarks.host import hosting
from tableside.project import DOCS
from tableside.site.settings import KIT_FILE
from tests.servers import TABLESIDE, served

SIZES, GAMES = (20, 200), 8
QUERIES = ("r", "round", "supply raid 7", "victory points", "bottle test", "deplyment zone")
PLACE = "Bridge number 0."


def write_files(folder: Path, count: int) -> None:
    """The site's own examples, each under many titles."""
    folder.mkdir()
    examples = [path.read_text("utf-8") for path in sorted((DOCS / "examples").glob("*.md"))]
    for number in range(count):
        heading, rest = examples[number % len(examples)].split("\n\n", 1)
        rest = re.sub(r"(?m)^id = .*", f'game = "Game {number % GAMES}"\nid = "s{number}"', rest)
        (folder / f"{number}.md").write_text(f"{heading} {number}\n\n{PLACE} {rest}", "utf-8")


def timed(*arguments: object) -> tuple[float, float]:
    """A command's seconds, and its peak memory in MB."""
    began = perf_counter()
    command = Popen([*TABLESIDE, *map(str, arguments)], stdout=DEVNULL, stderr=DEVNULL)
    _, status, used = os.wait4(command.pid, 0)
    command.returncode = status
    if status:
        sys.exit(f"tableside {arguments[0]} failed.")
    return perf_counter() - began, used.ru_maxrss / 1000


def rebuilds(files: Path, runs: int) -> list[float]:
    """From saving a file to the server's having its new page."""
    file, times, fetch = files / "1.md", [], build_opener(ProxyHandler({})).open
    text = file.read_text("utf-8")
    with served("--scenarios", files) as port:
        for number in range(1, runs + 1):
            said, began = PLACE.replace("0", str(number)), perf_counter()
            file.write_text(text.replace(PLACE, said), "utf-8")
            while said.encode() not in fetch(f"http://127.0.0.1:{port}/game-1/s1/").read():
                sleep(0.05)
            times.append(perf_counter() - began)
            sleep(1)
    return times


def searches(playwright: Playwright, site: Path, runs: int, samples: Samples) -> None:
    with hosting(site) as host:
        for name, path in [("the home page", ""), ("a Play page", PLAY)] * runs:
            with browser(playwright) as page:
                page.add_init_script("delete Navigator.prototype.serviceWorker")
                page.goto(host.address + path)
                page.wait_for_timeout(2000)
                page.locator('.md-header__button[for="__search"]').click()
                first, *later = (
                    page.evaluate("q => probe.search(q)", q) for q in ("hill", *QUERIES)
                )
                samples[f"The first search, two seconds into {name}, ms"].append(first)
                samples["The slowest of six more, ms"].append(max(later))


def report(playwright: Playwright, runs: int) -> None:
    sizes: list[Samples] = []
    for count in SIZES:
        sizes.append(samples := defaultdict(list))
        with TemporaryDirectory() as folder:
            files, site = Path(folder, "files"), Path(folder, "site")
            write_files(files, count)
            seconds, memory = timed("build", "--scenarios", files, "--out", site)
            samples["`tableside build`, s"], samples["Its memory, MB"] = [seconds], [memory]
            samples["The kit, MB"] = [(site / KIT_FILE).stat().st_size / 1e6]
            loaded = (site / PLAY / "index.html", *site.glob("assets/tableside.*"))
            samples["A Play page, with its script and styles, KB"] = [
                sum(each.stat().st_size for each in loaded) / 1000
            ]
            samples["`tableside check` on one, s"] = [timed("check", files / "1.md")[0]]
            samples["A served rebuild after one edit, s"] = rebuilds(files, runs)
            searches(playwright, site, runs, samples)
    table("Scenario files", *map(str, SIZES), "Ratio")
    small, large = sizes
    for name, values in small.items():
        digits = int(not name.endswith("ms"))
        row(name, spread(values, digits), spread(large[name], digits), ratio(large[name], values))
