"""A scenario's pages for a device whose site lacks them, made as the build makes them."""

import posixpath
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import htpy as h
from markdown import Markdown
from markdown.extensions import admonition, attr_list, def_list, md_in_html, sane_lists, tables, toc
from markdown.treeprocessors import Treeprocessor

from rules_core.battle.scenario import Scenario
from rules_views.widgets.site import Site
from tableside.pages import frame, home, search, versions
from tableside.pages.catalogue import Catalogue
from tableside.pages.extension import TablesideExtension
from tableside.pages.page import Page
from tableside.site.settings import Settings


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
    plain = (admonition, attr_list, def_list, md_in_html, sane_lists, tables)
    contents = toc.TocExtension(permalink="#", permalink_title="Link to this section", toc_depth=3)
    md = Markdown(extensions=[contents, *(each.makeExtension() for each in plain), ours])
    md.treeprocessors.register(_Links(md, page), "tableside-links", 0)
    return md.convert(page.body), vars(md)["toc_tokens"]


class _Links(Treeprocessor):
    """Turns links to Markdown files into addresses, as MkDocs does in a build."""

    def __init__(self, md: Markdown, page: Page) -> None:
        super().__init__(md)
        self.page = page

    def run(self, root: Element) -> None:
        for link in root.iter("a"):
            file, _, anchor = link.get("href", "").partition("#")
            if file.endswith(".md") and ":" not in file:
                path = posixpath.normpath(f"{self.page.folder}/{file.removesuffix('.md')}")
                if path == f"{self.page.game}/glossary":
                    path, anchor = f"{self.page.folder}/index", f"terms-{anchor}"
                link.set("href", self.page.site.link(path, anchor))
