"""Tableside beside stock Pyodide of the same version, in Chromium. Prints the manual's table."""

import argparse
import re
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from subprocess import run
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks import workshop
from benchmarks.browsers import browser, live
from benchmarks.host import Host, hosting
from rules_core import scenarios
from rules_core.battle.house_events import Adjusted, TableSupplied
from rules_core.files.battles import read_battle
from rules_core.scenario_files import examples
from rules_core.scenario_files.check import read_file
from rules_views.markup.boxes import html_of
from rules_views.widgets.finding import find
from rules_views.widgets.messages import Request
from tableside import project
from tableside.project import DOCS
from tableside.site import scenario_files
from tableside.site.build import build_site
from tableside.site.settings import Settings
from tests.saves import SAMPLES

HERE = Path(__file__).parent

RULES, PLAY = "necromunda/four-corners/", "necromunda/four-corners/play/"
TALLY = '[data-widget="tally"]'
SLOWDOWN = 4
TAPS = 100
FROM_A_FILE = "any-game/brawl"

Samples = defaultdict[str, list[float]]


def prepare_starts(folder: Path) -> None:
    build_site(folder / "kit", Settings(from_disk=True))
    pages = shutil.copytree(project.ROOT / "docs", folder / "pages")
    rules = pages / RULES / "index.md"
    rules.write_text(re.sub(r"\{\{ widget .*?\}\}", "", rules.read_text("utf-8")), "utf-8")
    build_site(folder / "plain", Settings(), docs=pages)
    stock = shutil.copytree(project.node_modules() / "pyodide", folder / "stock")
    shutil.copy(HERE / "stock.html", stock / "index.html")


def visits(playwright: Playwright, host: Host, name: str, samples: Samples) -> None:
    path, widget = ("stock/", "stock") if name == "stock" else (f"site/{PLAY}", "tally")
    with TemporaryDirectory() as profile:
        with browser(playwright, Path(profile)) as page:
            host.sent.clear()
            samples[f"{name} cold"].append(live(page, host.address + path, widget))
            samples[f"{name} bytes"].append(sum(host.sent))
            if name == "site":
                page.evaluate("probe.tap('[data-start]')")
            page.wait_for_timeout(5000)
        with browser(playwright, Path(profile)) as page:
            samples[f"{name} return"].append(live(page, host.address + path, widget))
            if name == "site":
                page.wait_for_timeout(3000)
                for to, widget in ((RULES, "zone-size"), (PLAY, "tally")):
                    target = [f"{host.address}site/{to}", widget]
                    samples[to].append(page.evaluate("to => probe.follow(...to)", target))
                    page.wait_for_timeout(1000)
                samples["workers"].append(page.evaluate("probe.workers"))


def reading(playwright: Playwright, host: Host, name: str, samples: Samples) -> None:
    with browser(playwright) as page:
        page.goto(f"{host.address}{name}/{RULES}")
        page.wait_for_timeout(2000)
        paint = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
        samples[f"{name} readable"].append(page.evaluate(paint))
        samples[f"{name} shift"].append(page.evaluate("probe.shift"))


def long_battle(scenario: str, events: int) -> str:
    """The sample battle up to its first score, padded with the events that cost most to show."""
    if scenario == FROM_A_FILE:
        report = read_file((DOCS / "examples" / "brawl.md").read_bytes())
        sample = examples.played(report.book, report.rules.example[0])
    else:
        sample = read_battle((SAMPLES / f"{scenario.replace('/', '-')}.json").read_bytes())
    tally = find("tally", "", "")

    def scores(length: int) -> list[str]:
        request = Request(widget="tally", document=sample.rewound(length).dumps())
        return re.findall("data-vp>(.*?)<", html_of(tally.preview(request)))

    changes = (n for n in range(len(sample.entries)) if scores(n + 1) != scores(n))
    first = next(n for n in changes if not isinstance(sample.events[n], TableSupplied))
    currency = sample.state.currencies[-1]
    padding = (Adjusted(n % 2, 1, f"Reason {n % 8}", currency) for n in range(events - first - 1))
    return sample.rewound(first).extended([*padding, sample.events[first]]).dumps()


def open_battle(page: Page, host: Host, scenario: str, events: int) -> None:
    text = long_battle(scenario, events)
    live(page, f"{host.address}site/{scenario}/play/", "tally")
    page.locator("header [data-open]").click()
    page.locator("dialog [type=file]").set_input_files(
        {"name": "battle.json", "mimeType": "application/json", "buffer": text.encode()}
    )
    page.get_by_text(f"Log ({events})").wait_for(state="attached")
    page.locator(f"{TALLY} .ts-scoreboard").evaluate("board => board.scrollIntoView()")
    page.wait_for_timeout(4000)


def taps(playwright: Playwright, host: Host, scenario: str, events: int) -> list[dict[str, float]]:
    script = """async ([tally, count, slowdown]) => {
        probe.slowdown = slowdown;
        const taps = [];
        for (let tap = 0; tap < count; tap++) {
            taps.push(await probe.tap(`${tally} [data-action=${tap % 2 ? "redo" : "undo"}]`));
            await new Promise((resolve) => setTimeout(resolve, 100));
        }
        return taps;
    }"""
    with browser(playwright) as page:
        open_battle(page, host, scenario, events)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        return list(page.evaluate(script, [TALLY, TAPS, SLOWDOWN]))


def memory(playwright: Playwright, host: Host) -> list[int]:
    """The page and its worker, after 200 taps and after 2,000, each of which adds an event."""
    host.isolated = True
    with browser(playwright) as page:
        live(page, f"{host.address}site/{PLAY}", "tally")
        page.evaluate("probe.tap('[data-start]')")
        measure = """async (taps) => {
            while (taps--) await probe.tap('[data-event="enemy-taken-out"]');
            return (await performance.measureUserAgentSpecificMemory()).bytes + probe.pythonBytes;
        }"""
        sizes = [page.evaluate(measure, taps) for taps in (200, 1800)]
    host.isolated = False
    return sizes


def pairing_time(playwright: Playwright, host: Host) -> float:
    with browser(playwright) as page:
        live(page, f"{host.address}site/necromunda/tourney/tournament/", "tournament")
        widget = '[data-widget="tournament"]'
        page.locator(f"{widget} textarea").first.fill("\n".join(f"Gang {n}" for n in range(64)))
        page.get_by_text("Read 64 gangs").wait_for()
        tap = page.evaluate("s => probe.tap(s)", f'{widget} [data-action="draw"]')
        page.get_by_text("Saved tournaments (1)").wait_for()
        return float(tap["whole"])


def row(measure: str, ours: float, other: float, target: str, unit: str = "ms") -> None:
    digits = 1 if unit == "MB" else 0
    cells = f"{ours:,.{digits}f} {unit} | {other:,.{digits}f} {unit} | {ours / other:.2f}"
    print(f"| {measure} | {cells} | {target} |", flush=True)


def report_starts(playwright: Playwright, host: Host, kit: Path, runs: int) -> None:
    samples: Samples = defaultdict(list)
    for _ in range(runs):
        for name in ("stock", "site"):
            visits(playwright, host, name, samples)
        for name in ("plain", "site") * 2:
            reading(playwright, host, name, samples)
        with browser(playwright) as page:
            samples["kit"].append(live(page, (kit / f"{PLAY[:-1]}.html").as_uri(), "tally"))
    at = {name: median(values) for name, values in samples.items()}
    row("Cold profile, to a live tally", at["site cold"], at["stock cold"], "0.40")
    row("Return visit, to a live tally", at["site return"], at["stock return"], "0.30")
    row("Bytes to a live tally", at["site bytes"] / 1e6, at["stock bytes"] / 1e6, "0.90", "MB")
    row("Moving to the rules, to a live calculator", at[RULES], at["stock cold"], "0.05")
    row("Moving back, to a live tally", at[PLAY], at["stock cold"], "0.05")
    row("A rules page, to readable", at["site readable"], at["plain readable"], "1.20")
    row("The kit from disk, cold, to a live tally", at["kit"], at["stock cold"], "none")
    print(f"\nLayout shift: at most {max(samples['site shift']):.3f} (target 0.02).")
    print(f"Python starts across three pages: {max(samples['workers'])}.\n")


def report_taps(playwright: Playwright, host: Host) -> None:
    print("| Tap to paint | Score, 200 events | All | Score, 2,000 events | All |")
    print("| --- " * 5 + "|")
    for scenario in (*scenarios.ids(), FROM_A_FILE):
        runs = (taps(playwright, host, scenario, events) for events in (200, 2000))
        times = ([tap[part] for tap in taken] for taken in runs for part in ("score", "whole"))
        cells = (f"{quantiles(each, n=20)[-1]:.0f} ms ({median(each):.0f})" for each in times)
        print(f"| {scenario} | {' | '.join(cells)} |", flush=True)


def report_against(playwright: Playwright, host: Host, runs: int) -> None:
    """The two sites take turns, so that the machine's drift falls on both."""
    samples: Samples = defaultdict(list)
    for name in ("site", "earlier") * runs:
        with browser(playwright) as page:
            samples[name].append(live(page, f"{host.address}{name}/{PLAY}", "tally"))
    at = {name: median(values) for name, values in samples.items()}
    row("Cold profile, beside the earlier site", at["site"], at["earlier"], "1.15")
    for name in ("site", "earlier"):
        print(f"Cold, {name}: {min(samples[name]):.0f} to {max(samples[name]):.0f} ms.")


def report_files(folder: Path) -> None:
    paths = [*(DOCS / "examples").glob("*.md"), *project.ROOT.glob("tests/scenario_files/*.md")]
    checks = []
    for path in paths:
        started = perf_counter()
        run([sys.executable, "-m", "tableside", "check", path], check=True, capture_output=True)
        checks.append(perf_counter() - started)
    print(f"`tableside check`: {median(checks):.2f} s a file, and at most {max(checks):.2f} s.")
    (folder / "more").mkdir()
    for number in range(40):
        text = (DOCS / "examples" / "raid.md").read_text("utf-8")
        text = text.replace('id = "raid"', f'game = "Game {number % 8}"\nid = "{number}"')
        (folder / "more" / f"{number}.md").write_text(text, "utf-8")
    build_site(folder / "large", Settings(scenarios=scenario_files.every(DOCS, [folder / "more"])))
    for name in ("site", "large"):
        assets = (folder / name / "assets" / "runtime").iterdir()
        loaded = [folder / name / PLAY / "index.html", *(folder / name).glob("assets/tableside.*")]
        print(f"A Play page's files, {name}: {sum(p.stat().st_size for p in (*loaded, *assets)):,}")


def main() -> None:
    parts = ("starts", "taps", "memory", "pairings", "files", "workshop")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    parser.add_argument("--against", type=Path, metavar="DIR", help="an earlier release's site")
    options = parser.parse_args()
    if options.against and not (options.against / PLAY / "index.html").is_file():
        parser.error(f"{options.against} is not a built site. Use `tableside build --out DIR`.")
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        build_site(folder / "site", Settings())
        if "starts" in options.only:
            prepare_starts(folder)
        if options.against:
            shutil.copytree(options.against, folder / "earlier")
        with hosting(folder) as host:
            if "starts" in options.only:
                print("| Measure | Tableside | Beside | Ratio | Target |\n" + "| --- " * 5 + "|")
                report_starts(playwright, host, folder / "kit", options.runs)
            if options.against:
                report_against(playwright, host, options.runs)
            if "workshop" in options.only:
                workshop.report_typing(playwright, host, options.runs)
                workshop.report_sizes(playwright, host, has_earlier=bool(options.against))
            if "files" in options.only:
                report_files(folder)
            if "taps" in options.only:
                report_taps(playwright, host)
            if "memory" in options.only:
                early, late = (size / 1e6 for size in memory(playwright, host))
                print(f"\nMemory: {early:.1f} MB after 200 taps, {late:.1f} MB after 2,000.")
            if "pairings" in options.only:
                slowest = max(pairing_time(playwright, host) for _ in range(options.runs))
                print(f"Pairings for 64 gangs: at most {slowest:.0f} ms.")


if __name__ == "__main__":
    main()
