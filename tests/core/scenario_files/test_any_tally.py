"""Every file's tally, tapped and typed into at random."""

import json

import pytest

from rules_core import read_battle
from tests.views.monkey import session
from tests.written import TEXTS, book_from, on_the_site


@pytest.mark.parametrize("name", TEXTS)
def test_text_stays_text_and_saves_reopen(name):
    scenario = book_from(TEXTS[name]).scenario
    saved = None
    with on_the_site(scenario):
        for _, text, controls in session("tally", scenario.id, "", seed=name, taps=40):
            reply = json.loads(text)
            assert "i" not in controls.tags
            assert len(set(controls.ids)) == len(controls.ids)
            assert not (reply["error"] and "save" in reply)
            saved = reply.get("save", {}).get("text", saved)
    assert read_battle(saved).dumps() == saved
