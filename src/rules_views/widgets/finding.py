"""Finds a widget and runs one request through it, at build time or in the browser."""

import json
from dataclasses import replace

import htpy as h

from rules_core import scenarios
from rules_core.errors import InputError
from rules_core.files import identity
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Unit
from rules_views.markup.boxes import html_of
from rules_views.widgets.messages import Change, Request, Save, Widget
from rules_views.widgets.site import Site

_FOR_ANY_SCENARIO = {
    "rulings": "rules_views.rulings.sheet:WIDGET",
    "slip": "rules_views.tournament.tables:WIDGET",
    "tournament": "rules_views.tournament.widget:WIDGET",
    "tally": "rules_views.tallies.tally:WIDGET",
}


def find(name: str, scenario: str, variant: str) -> Widget:
    """A name stands for one widget, several by variant, or a function of the scenario."""
    own = scenarios.find(scenario).widgets if scenario else {}
    found = scenarios.loaded({**_FOR_ANY_SCENARIO, **own}[name])
    found = found[variant] if variant else found
    widget: Widget = found(scenarios.find(scenario)) if callable(found) else found
    return widget


def prerender(name: str, scenario: str, variant: str, site: Site, rulings: Rulings) -> str:
    """The widget as a page first shows it."""
    widget = find(name, scenario, variant)
    offers = [
        {
            "id": each.id,
            "title": each.full_title,
            **({"rules": each.carried} if each.carried else {}),
        }
        for each in (scenarios.every() if widget.offers_scenarios else ())
    ]
    request = Request(
        widget=name,
        scenario=scenario,
        variant=variant,
        site=site,
        store_rulings=rulings,
        offers=offers,
    )
    shown = [scenarios.find(scenario)] if scenario else []
    shown = shown or [each for each in scenarios.every() if each.rulings and name == "rulings"]
    config = {
        "scenario": request.scenario,
        "variant": request.variant,
        "site": vars(request.site),
        "store_rulings": request.store_rulings.choices,
        "saves": widget.saves,
        "follows_battles": widget.follows_battles,
        "is_in_play": widget.is_in_play,
        "rules": [each.carried for each in shown if each.carried],
        **({"offers": offers} if offers else {}),
    }
    return str(
        h.div(".ts-widget", data_widget=name, data_state="loading", data_config=json.dumps(config))[
            h.div(".ts-status", role="status"),
            h.noscript[h.p(".ts-notice")["This calculator needs JavaScript."]],
            h.div(".ts-body", tabindex="-1")[widget.render(request)],
            h.div(".ts-shelf") if widget.saves else None,
        ]
    )


def respond(request: Request) -> tuple[Change, Request, str]:
    """What the action changes, the request as things then stand, and the widget's HTML."""
    widget = find(request.widget, request.scenario, request.variant)
    change = Change()
    if request.action == "unit":
        request = replace(request, unit=Unit(request.value))
    elif request.action:
        try:
            change = _identified(widget.act(request), request.fresh_id)
        except InputError as error:
            request = replace(request, error=error)
    request = replace(
        request,
        memory=request.memory if change.memory is None else change.memory,
        document=change.save.text if change.save else None if change.close else request.document,
        device_rulings=change.device_rulings or request.device_rulings,
        folded=request.folded if change.save and not change.save.new else (),
    )
    return change, request, html_of(widget.render(request))


def _identified(change: Change, fresh_id: str) -> Change:
    """Each new save gets an id of its own, even one that was made from another."""

    def named(save: Save | None) -> Save | None:
        if save is None or not save.new:
            return save
        return replace(save, text=identity.stamped(save.text, fresh_id))

    return replace(change, save=named(change.save), hand_over=named(change.hand_over))
