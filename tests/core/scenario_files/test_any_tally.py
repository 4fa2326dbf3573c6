"""Every file's tally, tapped and typed into at random."""

import json

import pytest

from rules_core import read_battle
from rules_core.battle.moves import Tap
from rules_core.scenario_files.events import RoundEnded
from rules_views.tallies.panels import render_tap
from tests.views.monkey import session
from tests.written import TEXTS, book_from, game, on_the_site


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


@pytest.mark.parametrize(("kills", "shown"), [(["Red"], True), (["Red", "Blue"], False)])
def test_a_button_shows_its_points_only_if_one_player_gets_them(kills, shown):
    rules = 'score.kill = {}\nscore.tally = { when = "round-end", auto = "kill", vp = 3 }'
    battle = game(rules, *(f"{each} kill" for each in kills)).state
    drawn = str(render_tap(battle, Tap("End round 1", RoundEnded())))
    assert ("+3 VP" in drawn, "+6" in drawn) == (shown, False)
