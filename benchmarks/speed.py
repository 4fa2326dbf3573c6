"""Tableside in Chromium, beside stock Pyodide and an earlier commit. Prints the manual's tables."""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks import earlier, events, library, starts, taps, workshop
from benchmarks.host import hosting
from tableside.site.kit import build_site_with_kit
from tableside.site.settings import Settings

PARTS = ("starts", "taps", "memory", "pairings", "saves", "files", "workshop")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--against", metavar="COMMIT", help="an earlier commit, or its built site")
    options = parser.parse_args()
    sites, runs = ["site"], options.runs
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        if options.against:
            shutil.copytree(earlier.site_of(options.against), folder / "earlier")
            sites.append("earlier")
        build_site_with_kit(folder / "site", Settings())
        if "starts" in options.only:
            starts.prepare(folder, sites)
        with hosting(folder) as host:
            reports = {
                "starts": lambda: starts.report(playwright, host, folder, sites, runs),
                "taps": lambda: taps.report(playwright, host, sites, runs),
                "memory": lambda: taps.report_memory(playwright, host),
                "pairings": lambda: events.report_pairings(playwright, host, runs),
                "saves": lambda: events.report_saves(playwright, host, runs),
                "files": lambda: library.report(playwright, runs),
                "workshop": lambda: workshop.report(playwright, host, runs),
            }
            for part in options.only:
                reports[part]()


if __name__ == "__main__":
    main()
