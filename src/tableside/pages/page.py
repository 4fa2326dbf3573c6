"""A page, from docs/ or from a scenario's value, and its place in the site."""

import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from rules_core import scenarios
from rules_core.rulings import Ruling
from rules_views.markup.markdown import Fragments
from rules_views.widgets.site import Site
from tableside.pages import standard
from tableside.pages.catalogue import Catalogue
from tableside.site.settings import Settings

SCENARIO_PAGES = {"index": "Rules", "play": "Play", "sheet": "Sheet"}

_TITLE = re.compile(r"^# +(.+?)(?: *\{.*\})?$", re.MULTILINE)


@dataclass(frozen=True)
class Page:
    docs: Path
    path: str
    """Under docs/ and without `.md`, such as `necromunda/tourney/index`."""
    settings: Settings
    catalogue: Catalogue = field(default_factory=Catalogue, compare=False)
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
        return top if top in self.catalogue.games else ""

    @property
    def game_title(self) -> str:
        return self.catalogue.games[self.game].title if self.game else ""

    @property
    def scenario(self) -> str:
        return self.folder if self.folder in self.catalogue.scenarios else ""

    @property
    def is_from_a_file(self) -> bool:
        """Whether it belongs to a scenario that is written as one Markdown file."""
        return bool(self.scenario) and self.catalogue.scenarios[self.scenario].carried is not None

    @property
    def file(self) -> Path:
        return self.docs / f"{self.path}.md"

    @property
    def has_file(self) -> bool:
        return self.file.is_file() and self.file not in self.catalogue.sources

    @cached_property
    def generated(self) -> str | None:
        """Its Markdown, if it has no file. The scenario's own outranks a standard page."""
        if self.has_file:
            return None
        if scenario := self.catalogue.scenarios.get(self.folder):
            if self.name in scenario.pages:
                return scenario.pages[self.name]
            if self.name == "play" and self.sibling("index").exists:
                return standard.play(scenario)
        elif self.path == f"{self.game}/glossary" and (own := self.scenarios(self.game)):
            game = self.catalogue.games[self.game]
            if not all(each.is_from_a_file for each in own) or any(
                each.terms for each in self.catalogue.by_game[self.game]
            ):
                return standard.glossary(game, compares=len(own) > 1)
        return None

    @property
    def exists(self) -> bool:
        return self.generated is not None or self.has_file

    @cached_property
    def _parts(self) -> tuple[str, dict[str, Any]]:
        text = self.generated
        if isinstance(text, standard.Written):
            return str(text), text.meta
        from mkdocs.utils.meta import get_data  # The Workshop has neither MkDocs nor YAML.

        return get_data(self.file.read_text(encoding="utf-8-sig") if text is None else text)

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
        root, settings = "../" * from_root.count("/"), self.settings
        return Site(root, settings.from_disk, settings.address, settings.store_name)

    @property
    def fragments(self) -> Fragments:
        """What its scenario gives its pages."""
        own = scenarios.find(self.scenario).fragments if self.scenario else None
        return scenarios.loaded(own) or {}

    @property
    def rulings(self) -> list[Ruling]:
        """Those that its text may follow: its scenario's, or else its game's, or else any."""
        known = self.catalogue
        if self.scenario:
            return list(known.scenarios[self.scenario].rulings)
        near = known.by_game.get(self.game) or known.scenarios.values()
        return [ruling for scenario in near for ruling in scenario.rulings]

    def other(self, path: str) -> "Page":
        return replace(self, path=path, problems=[])

    def sibling(self, name: str) -> "Page":
        return self.other(posixpath.join(self.folder, name))

    def in_folder(self, folder: str, first: Iterable[str], given: Iterable[str]) -> list["Page"]:
        others = sorted({*given, *(file.stem for file in (self.docs / folder).glob("*.md"))})
        pages = (self.other(f"{folder}/{name}") for name in dict.fromkeys([*first, *others]))
        return [page for page in pages if page.exists]

    @property
    def tabs(self) -> list["Page"]:
        """The pages of its scenario: rules, play and sheet first."""
        own = self.catalogue.scenarios.get(self.scenario)
        return self.in_folder(self.folder, SCENARIO_PAGES, own.pages) if own else []

    def link(self, path: str, anchor: str = "") -> str:
        """The target of a Markdown link from this page to another."""
        target = posixpath.relpath(f"/{path}.md", f"/{self.folder}")
        return f"{target}#{anchor}" if anchor else target

    def scenarios(self, game: str) -> list["Page"]:
        """The rules pages that a game has, in the registry's order."""
        pages = (self.other(f"{each.id}/index") for each in self.catalogue.by_game.get(game, ()))
        return [page for page in pages if page.exists]
