import json

import pytest

from rules_core import files
from rules_views.widgets import find
from tests.views.monkey import WIDGETS, session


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
