"""What stands around a page's text: a scenario's tabs, the contents, and a sheet's controls."""

from typing import Any

import htpy as h
from markupsafe import Markup

from tableside.pages.page import Page

_MOST_SECTIONS_UNLISTED = 4


def framed(page: Page, html: str, headings: list[dict[str, Any]], release: str) -> str:
    """`headings` are Python-Markdown's `toc_tokens`."""
    if page.is_sheet:
        body: h.Node = [
            _sheet_controls(page, html),
            h.div(".ts-sheet")[Markup(html), _credit(page, release)],
        ]
    else:
        eyebrow = h.p(".ts-eyebrow")[page.game_title] if page.scenario else None
        body = [_contents(page, headings), eyebrow, Markup(html)]
    return str(h.fragment[_tabs(page), body])


def _tabs(page: Page) -> h.Node:
    links = [
        h.a(href=page.site.link(tab.path), aria_current=tab.path == page.path and "page")[tab.label]
        for tab in page.tabs
    ]
    return len(links) > 1 and h.nav(".ts-page-tabs", aria_label="This scenario")[links]


def _contents(page: Page, headings: list[dict[str, Any]]) -> h.Node:
    """For a long page on a screen with no room for the table of contents beside it."""
    sections = headings[0]["children"] if headings else []
    if len(sections) <= _MOST_SECTIONS_UNLISTED or page.name == "glossary":
        return None
    items = (
        h.li[
            h.a(href=f"#{section['id']}")[h.b[Markup(section["name"])]],
            ([" ", h.a(href=f"#{n['id']}")[Markup(n["name"])]] for n in section["children"]),
        ]
        for section in sections
    )
    return h.details(".ts-contents")[h.summary["On this page"], h.ul[items]]


def _sheet_controls(page: Page, html: str) -> h.Element:
    counts = sorted(page.catalogue.scenarios[page.scenario].player_counts)
    options = (h.option(selected=count == counts[-1])[count] for count in counts)
    return h.p(".ts-sheet-action")[
        "data-players" in html
        and h.label["Players ", h.select(name="players", autocomplete="off")[options]],
        h.button(".ts-link-button.ts-link-button--play", type="button")["Print this sheet"],
        h.span["One page, A4 or Letter."],
    ]


def _credit(page: Page, release: str) -> h.Element:
    author = page.sibling("index").meta.get("author")
    parts = (
        page.game_title,
        author and f"Author: {author}",
        not page.is_from_a_file and "Unofficial summary, with our rulings",
        f"Tableside {release}",
    )
    return h.p(".ts-sheet__credit")[" · ".join(map(str, filter(None, parts)))]
