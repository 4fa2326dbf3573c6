"""What search looks through: each page's text, cut at its headings and asides."""

import json
from dataclasses import dataclass, replace
from html.parser import HTMLParser

from tableside.pages.page import Page
from tableside.pages.terms import in_scope

INDEX = "assets/search-index.js"
HEADINGS_FILE = "headings.yml"
TOP = "top"
"""Stands in that file for the part of a page above its first section."""

_HEADINGS = {"h1", "h2", "h3", "h4"}
_VOID = {"br", "col", "hr", "img", "input", "source", "wbr"}
_INLINE = {"a", "abbr", "b", "code", "em", "i", "mark", "span", "strong"}


@dataclass
class Section:
    url: str
    page: str
    kind: str
    """`scenario` for the top of a rules page, or `rule`, `aside`, `glossary`, `manual`, `other`."""
    title: str = ""
    text: str = ""
    terms: str = ""
    """Its other names, between semicolons: the terms that it defines, and the author's headings."""


def sections(page: Page, html: str) -> list[Section]:
    """A sheet only repeats its rules page, so it is found by its title and description."""
    if page.folder == "device":
        return []
    reader = _Reader(page)
    if not page.is_sheet:
        reader.feed(html)
    for anchor in reader.unplaced_headings:
        page.problems.append(f"{HEADINGS_FILE} names #{anchor}, which is not a heading here.")
    top = reader.sections[0]
    top.title, description = page.title, page.meta.get("description", "")
    if description not in " ".join(top.text.split()):
        top.text = f"{description} {top.text}"
    for section in reader.sections:
        section.title, section.text = (" ".join(s.split()) for s in (section.title, section.text))
    return reader.sections


def script(found: list[Section]) -> str:
    """A classic script, because a page opened from disk may not fetch JSON."""
    data = json.dumps([*map(vars, found)], separators=(",", ":"))
    return f"window.tablesideSections={data}"


def _kind(page: Page) -> str:
    if page.scenario and page.name == "index":
        return "rule"
    if page.name == "glossary":
        return "glossary"
    return "manual" if page.folder == "about" else "other"


def _authors_headings(page: Page) -> dict[str, list[str]]:
    """By anchor, what the scenario's own text calls each section of a rules page."""
    file = page.file.with_name(HEADINGS_FILE)
    if _kind(page) != "rule" or not file.is_file():
        return {}
    import yaml  # Not in the Workshop, which has no such files.

    try:
        found = yaml.safe_load(file.read_text(encoding="utf-8-sig")) or {}
    except yaml.YAMLError:
        found = None
    if isinstance(found, dict) and all(isinstance(names, list) for names in found.values()):
        return {str(anchor): [str(name) for name in names] for anchor, names in found.items()}
    page.problems.append(f"{HEADINGS_FILE} needs lines such as `anchor: [A heading, Another]`.")
    return {}


class _Reader(HTMLParser):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self.page = page
        self.kind = _kind(page)
        self.unplaced_headings = _authors_headings(page)
        self.terms = list(dict.fromkeys(in_scope(page).values()))
        self.sections: list[Section] = []
        top = self._section("", "scenario" if self.kind == "rule" else self.kind)
        # For each open element, the section and field that its text goes to, if any.
        self.targets: list[tuple[Section, str] | None] = [(top, "text")]

    def _section(self, anchor: str, kind: str) -> Section:
        url = replace(self.page.site, root="").link(self.page.path, anchor)
        defined = (term for term in self.terms if term.place == (self.page.path, anchor))
        names = [str(name) for term in defined for name in (term.name, *term.aliases)]
        names += self.unplaced_headings.pop(anchor or TOP, [])
        self.sections.append(Section(url, self.page.title, kind, terms=";".join(names)))
        return self.sections[-1]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in _INLINE:
            self.handle_data(" ")
        if tag not in _VOID:
            self.targets.append(self._target(tag, {name: value or "" for name, value in attrs}))

    def _target(self, tag: str, attributes: dict[str, str]) -> tuple[Section, str] | None:
        target = self.targets[-1]
        classes = attributes.get("class", "").split()
        is_excluded = "data-search-exclude" in attributes or "headerlink" in classes
        if target is None or is_excluded or tag in ("svg", "h1"):
            return None
        if tag in _HEADINGS and "id" in attributes:
            section = self._section(attributes["id"], self.kind)
            self.targets[:] = [outer and (section, "text") for outer in self.targets]
            return section, "title"
        if "ts-aside" in classes:
            kind = "manual" if self.kind == "manual" else "aside"
            return self._section(attributes["id"], kind), "text"
        return (target[0], "title") if "ts-aside__title" in classes else target

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID and len(self.targets) > 1:
            self.targets.pop()

    def handle_data(self, data: str) -> None:
        if target := self.targets[-1]:
            section, name = target
            setattr(section, name, getattr(section, name) + data)
