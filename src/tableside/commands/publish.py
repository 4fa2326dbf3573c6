"""The `build`, `kit` and `serve` commands."""

import argparse
import logging
import signal
import socket
import sys
import time
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from rules_core import scenarios
from rules_core.battle.scenario import Scenario
from rules_core.files.rulings import read_sheet
from rules_core.rulings import DEFAULT_RULINGS
from rules_core.words import tidy
from tableside.commands import serve
from tableside.commands.reading import read_with
from tableside.commands.watching import Watcher
from tableside.errors import BuildError
from tableside.project import DOCS, progress
from tableside.site import output, scenario_files
from tableside.site.kit import build_kit, build_site_with_kit
from tableside.site.settings import Settings

LONGEST_NAME, LONGEST_ADDRESS = 60, 200


def build(options: argparse.Namespace) -> None:
    settings = _settings(options)
    with output.replacing_folder(options.out) as folder:
        build_site_with_kit(folder, settings)
    print(f"Built the site in {options.out}")


def kit(options: argparse.Namespace) -> None:
    settings = _settings(options)
    if options.out.is_dir() or options.out.suffix.lower() != ".zip":
        raise BuildError(f"{options.out} is not a zip file. Give --out a name such as kit.zip.")
    with output.replacing_file(options.out) as file:
        size = file.write_bytes(build_kit(settings))
    print(f"Built {options.out} ({size / 1e6:.1f} MB). Unzip it, then open index.html.")


def run_server(options: argparse.Namespace) -> None:
    if options.site and (
        options.rulings or options.store_name or options.site_url or options.scenarios
    ):
        raise BuildError("--site serves a site as it is. Give a store's settings to `build`.")
    # A queue while many phones load at once is nothing to warn about.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # Leaving by an exception lets the temporary folders be removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with (
        serve.listen(lan=options.lan, port=options.port) as listener,
        TemporaryDirectory(ignore_cleanup_errors=True) as work,
    ):
        watcher = None if options.site else _watcher(options, Path(work, "built"))
        site = serve.Copy(Path(work, "served").resolve(), watcher.kit if watcher else None)
        site.update(watcher.changes() if watcher else _built_site(options.site))
        serve.start(site, listener)
        with suppress(KeyboardInterrupt):
            serve.announce(listener.getsockname()[1], lan=options.lan)
            if watcher:
                watcher.follow(site.update)
            while True:
                time.sleep(1)


def _watcher(options: argparse.Namespace, out: Path) -> Watcher:
    paths = scenario_files.found(DOCS, options.scenarios)
    settings = _settings(options, tuple(scenario_files.collected(paths).scenarios.values()))
    progress("Building the site")
    return Watcher(options.scenarios, replace(settings, is_live=bool(options.scenarios)), out)


def _built_site(folder: Path) -> dict[str, bytes]:
    files = output.read_folder(folder)
    if "index.html" not in files:
        raise BuildError(f"{folder} is not a built site: it has no index.html.")
    return files


def _settings(options: argparse.Namespace, added: tuple[Scenario, ...] | None = None) -> Settings:
    added = scenario_files.every(DOCS, options.scenarios) if added is None else added
    with scenarios.including(added):
        rulings = read_with(read_sheet, options.rulings) if options.rulings else DEFAULT_RULINGS
    name = tidy(options.store_name)
    if len(name) > LONGEST_NAME:
        raise BuildError(f"--store-name is over the limit of {LONGEST_NAME} characters.")
    return Settings(rulings, name, _address(options.site_url.strip()), scenarios=added)


def _address(text: str) -> str:
    if not text:
        return ""
    try:
        url = urlsplit(text)
        is_web = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_web = False
    if not is_web or len(text) > LONGEST_ADDRESS or any(c.isspace() or c in '?#@"<>' for c in text):
        raise BuildError(
            f"--site-url needs the web address of the site's home page, such as "
            f"https://example.org/tableside/, not {text[:LONGEST_ADDRESS]!r}."
        )
    if _is_this_device(url.hostname or ""):
        raise BuildError(
            f"--site-url is printed for other devices to open, and {url.hostname} leads each one "
            "back to itself. Give the site's public or network address, or leave --site-url out."
        )
    return text.removesuffix("/index.html").rstrip("/") + "/"


def _is_this_device(host: str) -> bool:
    host = host.removesuffix(".")
    # A browser also reads 127.1 and 2130706433 as 127.0.0.1.
    with suppress(OSError, ValueError):
        host = socket.inet_ntoa(socket.inet_aton(host))
    try:
        ip = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    ip = getattr(ip, "ipv4_mapped", None) or ip
    return ip.is_loopback or ip.is_unspecified
