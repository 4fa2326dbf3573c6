import json

import pytest

from rules_core import files, scenarios
from rules_core.rulings import Rulings
from rules_views.widgets.finding import find, prerender
from rules_views.widgets.protocol import answer
from rules_views.widgets.site import Site
from tests.views.monkey import WIDGETS, session

# A widget reads only its own scenario's rulings, so the sheet has some for each.
EVERY_RULING = {
    "format": 1,
    "kind": "rulings",
    "rulings": {
        key: choice
        for scenario in scenarios.every()
        for key, choice in Rulings().spelled_out(scenario.rulings).choices.items()
    },
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("widget", "scenario", "variant"), WIDGETS)
def test_whatever_is_tapped_or_typed_text_stays_text_and_saves_reopen(
    widget, scenario, variant, seed
):
    last_saves = {}
    for _, text, controls in session(widget, scenario, variant, seed, taps=120):
        reply = json.loads(text)
        assert "i" not in controls.tags
        assert len(set(controls.ids)) == len(controls.ids)
        saves = [reply[key] for key in ("save", "hand_over") if key in reply]
        assert not (reply["error"] and saves)
        last_saves |= {save["widget"]: save["text"] for save in saves}
    for name, saved in last_saves.items():
        assert find(name, scenario, "").read(files.unpack(files.pack(saved))).dumps() == saved


@pytest.mark.parametrize(("widget", "scenario", "variant"), WIDGETS)
def test_a_widget_is_drawn_again_only_if_the_page_may_show_something_else(
    widget, scenario, variant
):
    request, text, _ = next(session(widget, scenario, variant, seed=0, taps=1))
    fields = {**json.loads(request), "shows_prerendered": True}

    def is_drawn(**changes):
        return "html" in json.loads(answer(json.dumps(fields | changes)))

    built = prerender(widget, scenario, variant, Site(root="../"), Rulings())
    assert json.loads(text)["html"] in built
    assert not is_drawn()
    assert is_drawn(unit="cm")
    assert is_drawn(device_rulings=json.dumps(EVERY_RULING))
    assert is_drawn(memory={"player": 1})
    assert is_drawn(shows_prerendered=False)
