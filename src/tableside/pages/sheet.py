"""`{{ boxes N }}` and `{{ qr }}`: parts of the printed sheet."""

import htpy as h
import segno
from markupsafe import Markup

from rules_core.scenarios import TITLES
from rules_core.words import counted
from tableside.pages.page import Page

MOST_BOXES = 60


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
