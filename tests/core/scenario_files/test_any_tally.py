"""Every file's tally, tapped and typed into at random."""

import json

import pytest

from rules_core import read_battle, scenarios
from tests.views.monkey import session
from tests.written import TEXTS, book_from


@pytest.mark.parametrize("name", TEXTS)
def test_text_stays_text_and_saves_reopen(name):
    scenario = book_from(TEXTS[name]).scenario
    was_known = scenario.id in scenarios.ids()
    scenarios.register(scenario)
    saved = None
    try:
        for _, text, controls in session("tally", scenario.id, "", seed=name, taps=40):
            reply = json.loads(text)
            assert "i" not in controls.tags
            assert len(set(controls.ids)) == len(controls.ids)
            assert not (reply["error"] and "save" in reply)
            saved = reply.get("save", {}).get("text", saved)
    finally:
        if not was_known:
            scenarios.unregister(scenario.id)
    assert read_battle(saved).dumps() == saved
