"""The printed sheet: its two columns, `{{ boxes N }}` and `{{ qr }}`."""

from xml.etree.ElementTree import Element, SubElement

import htpy as h
from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER
from markupsafe import Markup

from rules_core.scenarios import find
from rules_core.words import counted
from tableside.pages.asides import words_in
from tableside.pages.page import Page

MOST_BOXES = 60

_LETTERS_A_LINE, _LINES_A_MAP = 58, 20
_BLOCKS = {"p", "li", "tr", "h2", "h3"}
_FOOT = ('<div class="ts-store-rulings"', '<div class="ts-sheet-qr"')


class Columns(Treeprocessor):
    """Deals whole sections into two columns, since Safari does not print CSS columns."""

    def __init__(self, md: Markdown, page: Page) -> None:
        super().__init__(md)
        self.page = page

    def run(self, root: Element) -> None:
        title = root.find("h1")
        if title is None:
            return
        # A sheet is read away from the site, so its title has to name the game.
        title.text = find(self.page.scenario).full_title
        sections: list[list[Element]] = [[]]
        foot: list[Element] = []
        for element in root[list(root).index(title) + 1 :]:
            root.remove(element)
            if foot or self._finished(element).startswith(_FOOT):
                foot.append(element)
            elif element.tag == "h2":
                sections.append([element])
            else:
                sections[-1].append(element)
        lines = [sum(map(self._lines, section)) for section in sections]
        cut = min(range(len(lines) + 1), key=lambda at: max(sum(lines[:at]), sum(lines[at:])))
        columns = SubElement(root, "div", {"class": "ts-sheet__columns"})
        for half in (sections[:cut], sections[cut:]):
            SubElement(columns, "div").extend([each for section in half for each in section])
        SubElement(root, "div", {"class": "ts-sheet__foot"}).extend(foot)

    def _finished(self, element: Element) -> str:
        """The HTML that this element holds a place for, if it does."""
        stash = enumerate(self.md.htmlStash.rawHtmlBlocks)
        text = (element.text or "").strip()
        return next((str(html) for at, html in stash if text == HTML_PLACEHOLDER % at), "")

    def _lines(self, element: Element) -> float:
        """About how much of a column this takes."""
        if element.attrib.keys() & {"data-when", "data-players"}:
            return 0 if "hidden" in element.attrib else sum(map(self._lines, element))
        if self._finished(element).startswith("<figure"):
            return _LINES_A_MAP
        blocks = sum(each.tag in _BLOCKS for each in element.iter())
        return len(words_in(element, self.md)) / _LETTERS_A_LINE + blocks


def boxes(page: Page, count: str) -> Markup:
    if not count.isdecimal() or not 1 <= int(count) <= MOST_BOXES:
        raise ValueError(f"expected a number from 1 to {MOST_BOXES}.")
    label = counted(int(count), "tick box", "tick boxes")
    return Markup(h.span(".ts-boxes", role="img", aria_label=label)[[h.span] * int(count)])


def qr(page: Page) -> Markup:
    """With no address to encode, the browser draws the code if the page came from a server."""
    rules = f"{page.scenario}/index"
    where = f"Tableside, under {find(page.scenario).full_title}"
    address = page.site.public_link(rules)
    code = None
    if address:
        import segno  # The Workshop leaves its codes to the browser.

        svg = segno.make(address, error="m", micro=False).svg_inline(
            omitsize=True, light="#fff", border=2, title="QR code for the full rules"
        )
        code = Markup(svg)
    return Markup(
        h.div(".ts-sheet-qr", data_undrawn=not address)[
            h.div(".ts-sheet-qr__code")[code],
            h.p[h.b["Full rules"], " ", h.a(href=page.site.link(rules))[address or where]],
        ]
    )
