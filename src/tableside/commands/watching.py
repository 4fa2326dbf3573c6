"""Keeps a served site up to date with its scenario files."""

import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import NoReturn

from rules_core.battle.scenario import Scenario
from tableside.errors import BuildError
from tableside.project import DOCS
from tableside.site import scenario_files
from tableside.site.build import build_site
from tableside.site.kit import build_kit
from tableside.site.rebuilding import LastBuild
from tableside.site.settings import Settings

_LOOK_EVERY_S = 0.2

Stamps = dict[Path, tuple[int, int]]


class Watcher:
    """A file with a problem is reported, and its last good version stays in the site."""

    def __init__(self, folders: Iterable[Path], settings: Settings, out: Path) -> None:
        self.folders, self.settings, self.out = tuple(folders), settings, out
        self.good: dict[Path, Scenario] = {}
        self.seen = self._sources()
        self.last = LastBuild()
        self.built: Stamps = {}
        self.zipped = b""
        # Builds share the registry of scenarios, and the kit's comes from a server's thread.
        self.building = Lock()

    def _sources(self) -> Stamps:
        return _stamps(scenario_files.found(DOCS, self.folders))

    def changes(self) -> dict[str, bytes | None]:
        """Builds the site. By path, the files that it wrote, and None for those that are gone."""
        with self.building:
            collection = scenario_files.collected(self.seen)
            for complaint in collection.complaints:
                print(complaint, file=sys.stderr, flush=True)
            known = self.good | collection.scenarios
            self.good = {path: known[path] for path in self.seen if path in known}
            self.settings = replace(self.settings, scenarios=tuple(self.good.values()))
            self.zipped = b""
            build_site(self.out, replace(self.settings, offers_kit=True), last=self.last)
        before, self.built = self.built, _stamps(self.out.rglob("[!.]*"))
        return {
            path.relative_to(self.out).as_posix(): path.read_bytes() if path.exists() else None
            for path, _ in before.items() ^ self.built.items()
        }

    def kit(self) -> bytes:
        """Built when it is asked for, so that no edit waits for it."""
        with self.building:
            self.zipped = self.zipped or build_kit(self.settings)
            return self.zipped

    def follow(self, show: Callable[[dict[str, bytes | None]], None]) -> NoReturn:
        trouble = ""
        while True:
            time.sleep(_LOOK_EVERY_S)
            try:
                if (stamps := self._sources()) != self.seen:
                    self.seen, trouble = stamps, ""
                    show(self.changes())
                    print("Rebuilt. Reload the page to see it.", flush=True)
            except (BuildError, OSError) as error:
                if str(error) != trouble:
                    print(trouble := str(error), file=sys.stderr, flush=True)


def _stamps(paths: Iterable[Path]) -> Stamps:
    stats = {path: path.stat() for path in paths if path.is_file()}
    return {path: (stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()}
