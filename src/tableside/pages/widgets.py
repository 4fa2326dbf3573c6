"""`{{ widget NAME VARIANT }}`: a calculator, drawn as the site's own rulings have it."""

from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from rules_core.rulings import Rulings
from rules_views.widgets.finding import find, prerender
from rules_views.widgets.messages import Request
from tableside.pages.page import Page
from tableside.pages.versions import Traced, if_changed


@dataclass(frozen=True, kw_only=True)
class _TracedRequest(Request):
    @property
    def rulings(self) -> Rulings:
        return self.store_rulings


def slot(page: Page, name: str, variant: str = "") -> Markup:
    """If a device has changed a ruling that the drawing shows, it is withheld for Python's."""
    html = prerender(name, page.scenario, variant, page.site, page.settings.rulings)
    read = _rulings_shown(page, name, variant)
    wait = "Catching up with this device’s rulings…"
    return Markup(
        h.div(".ts-widget-slot", data_search_exclude=True)[
            h.p(".ts-catching-up", if_changed(read))[wait] if read else None, Markup(html)
        ]
    )


def _rulings_shown(page: Page, name: str, variant: str) -> set[str]:
    # Whatever keeps saves opens on a blank form, or on its own last drawing.
    if name == "tally" or (widget := find(name, page.scenario, variant)).saves:
        return set()
    traced = Traced(page.settings.rulings.choices)
    request = _TracedRequest(
        widget=name, scenario=page.scenario, variant=variant, store_rulings=traced
    )
    str(h.fragment[widget.render(request)])
    return set(traced.read)
