"""The printed sheet: its two columns, `{{ boxes N }}` and `{{ qr }}`."""

import re

import htpy as h
import segno
from markdown import Markdown
from markdown.postprocessors import Postprocessor
from markupsafe import Markup

from rules_core.scenarios import TITLES
from rules_core.words import counted
from tableside.pages.page import Page

MOST_BOXES = 60

_LETTERS_A_LINE, _LINES_A_MAP = 58, 16
_TITLE = re.compile(r"<h1.*?</h1>", re.DOTALL)
_FOOT = re.compile(r'(?=<div class="ts-(?:store-rulings|sheet-qr)")')


class Columns(Postprocessor):
    """Deals whole sections into two columns, since Safari does not print CSS columns."""

    def __init__(self, md: Markdown, page: Page) -> None:
        super().__init__(md)
        self.page = page

    def run(self, text: str) -> str:
        # The table of contents also passes each heading through here.
        title = _TITLE.search(text)
        if title is None:
            return text
        body, *foot = _FOOT.split(text[title.end() :], maxsplit=1)
        sections = re.split(r"(?=<h2)", body)
        lines = [_lines(section) for section in sections]
        cut = min(range(len(lines) + 1), key=lambda at: max(sum(lines[:at]), sum(lines[at:])))
        left, right = "".join(sections[:cut]), "".join(sections[cut:])
        # A sheet is read away from the site, so its title has to name the game.
        heading = re.sub(r">[^<]*", f">{TITLES[self.page.scenario]}", title[0], count=1)
        return (
            f'{heading}<div class="ts-sheet__columns"><div>{left}</div><div>{right}</div></div>'
            f'<div class="ts-sheet__foot">{"".join(foot)}</div>'
        )


def _lines(html: str) -> float:
    """About how much of a column this takes."""
    words = Markup(re.sub(r"<svg.*?</svg>", "", html, flags=re.DOTALL)).striptags()
    blocks = len(re.findall(r"<(?:p|li|tr|h2|h3)\b", html))
    return len(words) / _LETTERS_A_LINE + blocks + html.count("<figure") * _LINES_A_MAP


def boxes(page: Page, count: str) -> Markup:
    if not count.isdecimal() or not 1 <= int(count) <= MOST_BOXES:
        raise ValueError(f"expected a number from 1 to {MOST_BOXES}.")
    label = counted(int(count), "tick box", "tick boxes")
    return Markup(h.span(".ts-boxes", role="img", aria_label=label)[[h.span] * int(count)])


def qr(page: Page) -> Markup:
    """With no address to encode, the browser draws the code if the page came from a server."""
    rules = f"{page.scenario}/index"
    where = f"Tableside, under {TITLES[page.scenario]}"
    address = page.site.public_link(rules)
    code = None
    if address:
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
