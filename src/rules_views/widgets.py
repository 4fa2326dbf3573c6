"""Calculators as they first appear on a page."""

import htpy as h

from rules_core.rulings import Rulings
from rules_views.site import Site


def prerender(
    name: str, scenario_id: str, variant: str, site: Site, rulings: Rulings, store_name: str
) -> str:
    return str(h.div(data_widget=name, data_state="loading"))
