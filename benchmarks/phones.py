"""Thirty phones open a play page from `tableside serve` at the same moment, over loopback.

Chromium loads the page once, up to a live tally, to find what a phone asks for. Each phone then
repeats those requests on six connections. That times the server: real Wi-Fi and a real phone's
start-up come on top.

    python -m benchmarks.phones [--site DIR] [--phones N] [--rounds N]
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from threading import Barrier

from playwright.sync_api import sync_playwright

from tests.servers import served
from tools.browsers import chromium_on_path

PAGE = "/necromunda/four-corners/play/"
CONNECTIONS, MOST_PHONES, TIMEOUT = 6, 60, 60

Cache = dict[str, str]
"""The validator that a phone holds for each address; blank before its first visit."""


@dataclass(frozen=True)
class Visit:
    seconds: float
    size: int
    cache: Cache


def requests_of_a_visit(port: int) -> Cache:
    origin, urls = f"http://127.0.0.1:{port}", []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_on_path())
        # Plain HTTP on a shop's network has no service worker.
        page = browser.new_page(service_workers="block")
        page.context.on("request", lambda request: urls.append(request.url))
        page.goto(origin + PAGE)
        page.wait_for_selector('[data-widget="tally"][data-state="ready"]', timeout=TIMEOUT * 1000)
        browser.close()
    return {url.removeprefix(origin): "" for url in urls if url.startswith(origin)}


def fetch(port: int, path: str, validator: str) -> tuple[int, str]:
    headers = {"Accept-Encoding": "gzip"} | ({"If-None-Match": validator} if validator else {})
    with closing(HTTPConnection("127.0.0.1", port, timeout=TIMEOUT)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        if response.status != (HTTPStatus.NOT_MODIFIED if validator else HTTPStatus.OK):
            raise SystemExit(f"{path} was answered with status {response.status}.")
        return len(response.read()), response.headers["ETag"]


def visit(port: int, together: Barrier, cache: Cache) -> Visit:
    together.wait()
    began = time.perf_counter()
    with ThreadPoolExecutor(CONNECTIONS) as connections:
        sizes, validators = zip(
            *connections.map(partial(fetch, port), cache, cache.values()), strict=True
        )
    return Visit(time.perf_counter() - began, sum(sizes), dict(zip(cache, validators, strict=True)))


def crowd(port: int, phones: int, cache: Cache) -> list[Visit]:
    with ThreadPoolExecutor(phones) as pool:
        return list(pool.map(partial(visit, port, Barrier(phones)), [cache] * phones))


def row(name: str, rounds: list[list[Visit]]) -> str:
    usual = median(visit.seconds for visits in rounds for visit in visits)
    slowest = median(max(visit.seconds for visit in visits) for visits in rounds)
    return f"| {name} | {usual:.2f} s | {slowest:.2f} s | {rounds[0][0].size / 1e6:.2f} MB |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Time many phones loading the site at once.")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site that is already built")
    parser.add_argument(
        "--phones", type=int, default=30, choices=range(1, MOST_PHONES + 1), metavar="N"
    )
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 21), metavar="N")
    options = parser.parse_args()
    with served(*(["--site", options.site] if options.site else [])) as port:
        cache = requests_of_a_visit(port)
        first = [crowd(port, options.phones, cache) for _ in range(options.rounds)]
        again = [crowd(port, options.phones, first[0][0].cache) for _ in range(options.rounds)]
    print(f"{options.phones} phones at once, {len(cache)} requests each, all answered.")
    print(f"Medians of {options.rounds} rounds.\n")
    print("| Visit | Usual phone | Slowest phone | Download a phone |\n| --- | --- | --- | --- |")
    print(row("First", first), row("Return", again), sep="\n")


if __name__ == "__main__":
    main()
