"""`{{ widget NAME VARIANT }}`: a calculator, drawn as the site's own rulings have it."""

import htpy as h
from markupsafe import Markup

from rules_views.widgets.finding import find, prerender
from tableside.pages.page import Page
from tableside.pages.versions import Traced, if_changed


def slot(page: Page, name: str, variant: str = "") -> Markup:
    """If a device has changed a ruling that the drawing shows, it is withheld for Python's."""
    traced = Traced(page.settings.rulings.choices)
    html = prerender(name, page.scenario, variant, page.site, traced)
    # Whatever keeps saves opens on a blank form, or on its own last drawing.
    read = set() if find(name, page.scenario, variant).saves else set(traced.read)
    wait = "Catching up with this device’s rulings…"
    return Markup(
        h.div(".ts-widget-slot", data_search_exclude=True)[
            h.p(".ts-catching-up", if_changed(read))[wait] if read else None, Markup(html)
        ]
    )
