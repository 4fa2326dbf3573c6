"""Keeps a served site up to date with its scenario files."""

import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from rules_core.battle.scenario import Scenario
from tableside.errors import BuildError
from tableside.project import DOCS
from tableside.site import scenario_files
from tableside.site.build import build_site
from tableside.site.kit import build_kit
from tableside.site.output import read_folder
from tableside.site.settings import KIT_FILE, Settings

_LOOK_EVERY_S = 0.3


class Watcher:
    """A file with a problem is reported, and its last good version stays in the site."""

    def __init__(self, folders: Iterable[Path], settings: Settings) -> None:
        self.folders, self.settings = tuple(folders), settings
        self.good: dict[Path, Scenario] = {}
        self.seen = self._stamps()

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stats = {path: path.stat() for path in scenario_files.found(DOCS, self.folders)}
        return {path: (stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()}

    def site(self) -> dict[str, bytes]:
        """Its files, by path, without the kit."""
        collection = scenario_files.collected(self.seen)
        for complaint in collection.complaints:
            print(complaint, file=sys.stderr, flush=True)
        kept = {path: self.good[path] for path in collection.problems if path in self.good}
        self.good = kept | collection.scenarios
        self.settings = replace(self.settings, scenarios=tuple(self.good.values()))
        with TemporaryDirectory() as folder:
            build_site(Path(folder), replace(self.settings, offers_kit=True))
            return read_folder(Path(folder))

    def kit(self) -> dict[str, bytes]:
        return {KIT_FILE: build_kit(self.settings)}

    def follow(self, show: Callable[[dict[str, bytes]], None], kit: dict[str, bytes]) -> NoReturn:
        """The kit is rebuilt second, since an author is waiting for the page."""
        trouble = ""
        while True:
            time.sleep(_LOOK_EVERY_S)
            try:
                if (stamps := self._stamps()) != self.seen:
                    self.seen, trouble = stamps, ""
                    site = self.site()
                    show(site | kit)
                    print("Rebuilt. Reload the page to see it.", flush=True)
                    if self._stamps() == self.seen:
                        show(site | (kit := self.kit()))
            except (BuildError, OSError) as error:
                if str(error) != trouble:
                    print(trouble := str(error), file=sys.stderr, flush=True)
