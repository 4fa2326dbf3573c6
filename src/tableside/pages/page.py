"""A page under docs/, and its place in the site."""

import posixpath
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from mkdocs.utils.meta import get_data

from rules_core import scenarios
from rules_core.game import Game
from rules_views.markup.markdown import Fragments
from rules_views.widgets.site import Site
from tableside.site.settings import Settings

SCENARIO_PAGES = {"index": "Rules", "play": "Play", "sheet": "Sheet"}

_TITLE = re.compile(r"^# +(.+?)(?: *\{.*\})?$", re.MULTILINE)


def games() -> dict[str, Game]:
    return {scenario.game.id: scenario.game for scenario in scenarios.every()}


@dataclass(frozen=True)
class Page:
    docs: Path
    path: str
    """Under docs/ and without `.md`, such as `necromunda/tourney/index`."""
    settings: Settings
    problems: list[str] = field(default_factory=list, compare=False)
    """What is wrong with the page. A preview carries on; a strict build fails."""

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.path)

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)

    @property
    def game(self) -> str:
        top = self.folder.partition("/")[0]
        return top if top in games() else ""

    @property
    def game_title(self) -> str:
        return games()[self.game].title if self.game else ""

    @property
    def scenario(self) -> str:
        return self.folder if self.folder in scenarios.ids() else ""

    @property
    def file(self) -> Path:
        return self.docs / f"{self.path}.md"

    @property
    def exists(self) -> bool:
        return self.file.is_file()

    @cached_property
    def _parts(self) -> tuple[str, dict[str, Any]]:
        return get_data(self.file.read_text(encoding="utf-8-sig"))

    @property
    def body(self) -> str:
        return self._parts[0]

    @property
    def meta(self) -> dict[str, Any]:
        return self._parts[1]

    @property
    def is_sheet(self) -> bool:
        return bool(self.scenario and self.meta.get("sheet"))

    @property
    def label(self) -> str:
        """The page's name among its neighbours."""
        if self.scenario and self.name in SCENARIO_PAGES:
            return SCENARIO_PAGES[self.name]
        heading = _TITLE.search(self.body)
        return str(self.meta.get("title") or (heading[1] if heading else self.name))

    @property
    def title(self) -> str:
        """The page's name across the site, where two games have a Four Corners."""
        if not self.scenario:
            return f"{self.game_title}: {self.label}" if self.game else self.label
        scenario = scenarios.find(self.scenario).full_title
        return scenario if self.name == "index" else f"{scenario} · {self.label}"

    @property
    def site(self) -> Site:
        from_root = Site(from_disk=self.settings.from_disk).link(self.path)
        return Site("../" * from_root.count("/"), self.settings.from_disk, self.settings.address)

    @property
    def fragments(self) -> Fragments:
        """What its scenario gives its pages."""
        own = scenarios.find(self.scenario).fragments if self.scenario else None
        return scenarios.loaded(own) or {}

    def other(self, path: str) -> "Page":
        return Page(self.docs, path, self.settings)

    def sibling(self, name: str) -> "Page":
        return self.other(posixpath.join(self.folder, name))

    def link(self, path: str, anchor: str = "") -> str:
        """The target of a Markdown link from this page to another."""
        target = posixpath.relpath(f"/{path}.md", f"/{self.folder}")
        return f"{target}#{anchor}" if anchor else target

    def scenarios(self, game: str) -> list["Page"]:
        """The rules pages that a game has, in the registry's order."""
        pages = (self.other(f"{scenario}/index") for scenario in scenarios.ids())
        return [page for page in pages if page.game == game and page.exists]
