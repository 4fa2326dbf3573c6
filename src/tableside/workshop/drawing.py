"""A scenario's pages for a device whose site lacks them, made as the build makes them."""

import posixpath
import re
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import htpy as h
from markdown import Markdown
from markdown.extensions import admonition, attr_list, def_list, md_in_html, sane_lists, tables, toc
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import STX

from rules_core.battle.scenario import Scenario
from rules_views.widgets.site import Site
from tableside.pages import frame, home, search, versions
from tableside.pages.catalogue import Catalogue
from tableside.pages.extension import TablesideExtension
from tableside.pages.page import Page
from tableside.pages.tables import Tables
from tableside.site.settings import Settings

_PLAIN = (admonition, attr_list, def_list, md_in_html, sane_lists, tables)
_HEADING = re.compile(r"(?<=\n\n)(#{2,4} .*\n\n)")
_NEEDS_ITS_PAGE = re.compile(rf"</?div|!!!|{STX}")
_LONGEST_KEPT = 20_000


@dataclass(frozen=True)
class DevicePage(Page):
    place: Site = field(default_factory=Site)

    @property
    def site(self) -> Site:
        return self.place


def rules_page(scenario: Scenario, site: Site, settings: Settings) -> DevicePage:
    """The scenario must be registered while its pages are in use."""
    nowhere, catalogue = Path("/no-docs"), Catalogue(only=scenario)
    return DevicePage(nowhere, f"{scenario.id}/index", settings, catalogue, place=site)


def drawn(page: Page, release: str) -> str:
    html, headings = _converted(page)
    return frame.framed(page, versions.with_site_values(html, page), headings, release)


def listing(page: Page) -> dict[str, Any]:
    """What the home page and search show of a rules page."""
    sections = search.sections(page, _converted(page)[0])
    card = h.fragment[home.card(page, page)]
    return {"card": str(card), "sections": [asdict(section) for section in sections]}


def _converted(page: Page) -> tuple[str, list[dict[str, Any]]]:
    """With the extensions of mkdocs.yml."""
    ours = TablesideExtension()
    ours.page = page
    contents = toc.TocExtension(permalink="#", permalink_title="Link to this section", toc_depth=3)
    md = Markdown(extensions=[contents, *(each.makeExtension() for each in _PLAIN), ours])
    md.treeprocessors.register(_Links(page.folder, page.site), "tableside-links", 0)
    if page.name == "index":
        md.preprocessors.register(_Passages(md, page), "tableside-passages", 22)
    return md.convert(page.body), vars(md)["toc_tokens"]


class _Passages(Preprocessor):
    """An edit leaves most of what stands between headings as it was. This halves a preview."""

    def __init__(self, md: Markdown, page: Page) -> None:
        super().__init__(md)
        self.page = page

    def run(self, lines: list[str]) -> list[str]:
        pieces = _HEADING.split("\n".join(lines))
        for at in range(2, len(pieces), 2):
            text = pieces[at].strip("\n")
            if 0 < len(text) < _LONGEST_KEPT and not _NEEDS_ITS_PAGE.search(text):
                html = _passage(text, self.page.folder, self.page.site)
                pieces[at] = f"{self.md.htmlStash.store(html)}\n\n"
        return "".join(pieces).split("\n")


@lru_cache(maxsize=256)
def _passage(text: str, folder: str, site: Site) -> str:
    return _converter(folder, site).reset().convert(text)


@lru_cache(maxsize=1)
def _converter(folder: str, site: Site) -> Markdown:
    md = Markdown(extensions=[each.makeExtension() for each in _PLAIN])
    md.treeprocessors.register(Tables(md), "tableside-tables", 7)
    md.treeprocessors.register(_Links(folder, site), "tableside-links", 0)
    return md


@dataclass
class _Links(Treeprocessor):
    """Turns links to Markdown files into addresses, as MkDocs does in a build."""

    folder: str
    site: Site

    def run(self, root: Element) -> None:
        for link in root.iter("a"):
            file, _, anchor = link.get("href", "").partition("#")
            if file.endswith(".md") and ":" not in file:
                path = posixpath.normpath(f"{self.folder}/{file.removesuffix('.md')}")
                if path == f"{posixpath.dirname(self.folder)}/glossary":
                    path, anchor = f"{self.folder}/index", f"terms-{anchor}"
                link.set("href", self.site.link(path, anchor))
