"""From a slip to a tally, and from the tally back to the desk."""

import html
import re
from dataclasses import replace

from rules_core import files
from rules_core.battle.house_events import Adjusted, TimeCalled
from rules_core.files import identity
from rules_core.files.battles import new_battle, read_battle
from rules_core.files.results import Report
from rules_core.necromunda.tourney.battle import GangWithCaptives, TourneySetup
from rules_core.necromunda.tourney.rounds import FinalCount
from rules_core.tournament.bracket import Cut
from rules_core.tournament.file import read_tournament
from tests.tournaments import A, B, cut_to, qualified, round_robin
from tests.views.screen import Screen

CAPTIVE = {"captured-0": 0, "captured-1": 1}


def desk(log, **request):
    return Screen("tournament", document=log.dumps(), **request)


def state(shown):
    return read_tournament(shown.request.document).state


def vp(shown, key="round-1-0-1"):
    return {score.entrant: score.vp for score in state(shown).results[key].scores}


def from_the_first_slip():
    code = re.search(r'data-qr="([^"]*)"', desk(round_robin()).tap("Slips").html)[1]
    slip = Screen("slip")
    slip.request = replace(slip.request, memory={"slip": html.unescape(code).split("slip=")[-1]})
    form = re.search(r'data-form="([^"]*)"', slip.send("").html)[1]
    text = slip.send("tally", form=form, **CAPTIVE).change.hand_over.text
    return read_battle(identity.stamped(text, "00000000000000aa"))


def finished(battle):
    return battle.play(TimeCalled()).play(FinalCount())


def shown_to(shown, battle):
    return shown.send("report", form="report", code=Report.of(battle.state, battle.dumps()).code)


def test_a_slip_starts_a_battle_with_its_names_and_place():
    battle = from_the_first_slip().state
    assert battle.names == ("A", "B")
    assert battle.setup.place.endswith("Round 1, Sump, table 1")


def test_a_result_code_is_recorded_after_one_confirmation_and_only_once():
    # Each gang has its own flag at home, and A also holds a captive.
    battle = finished(from_the_first_slip())
    shown = shown_to(desk(round_robin()), battle)
    assert "Round 1, Sump, table 1 A : 2 VP B : 1 VP" in shown.text
    assert not state(shown).results
    assert vp(shown.tap("Record it")) == {A: 2, B: 1}
    assert "recorded already" in shown_to(shown, battle).error


def test_a_qualifier_pasted_after_the_cut_crowns_nobody():
    link = f"https://example.org/#battle={files.pack(finished(from_the_first_slip()).dumps())}"
    shown = desk(cut_to(qualified(round_robin()), Cut.TOP_2))
    shown.send("report", form="report", code=link).tap("Record it")
    assert (vp(shown), state(shown).champion) == ({A: 2, B: 1}, None)


def test_red_v_blue_can_be_given_a_game_and_swapped_round():
    setup = TourneySetup(players=(GangWithCaptives("Red"), GangWithCaptives("Blue")))
    shown = shown_to(desk(round_robin()), finished(new_battle(setup).play(Adjusted(0, 2, "x"))))
    assert "match no game here" in shown.text
    shown.send("changed", form="placing", game="round-1-0-1").tap("Swap sides")
    assert vp(shown.tap("Record it")) == {A: 1, B: 3}


def test_a_tally_on_this_device_is_offered_when_it_ends_and_again_when_it_is_corrected():
    battle = from_the_first_slip()
    assert "has come in" not in desk(round_robin(), battles=[battle.dumps()]).text
    shown = desk(round_robin(), battles=[finished(battle).dumps()]).tap("Record it")
    assert "Record it" not in shown.text
    corrected = finished(battle.play(Adjusted(B, 4, "forgotten"))).dumps()
    shown = desk(read_tournament(shown.request.document), battles=[corrected])
    assert "A tally has changed" in shown.text
    assert vp(shown.tap("Record it")) == {A: 2, B: 5}


def test_damaged_battles_and_other_events_battles_are_passed_over():
    text, mark = finished(from_the_first_slip()).dumps(), round_robin().state.plan.fingerprint
    others = [text[:-9], text.replace("final-count", "unknown"), text.replace(mark, "0" * 8)]
    assert "has come in" not in desk(round_robin(), battles=others).text
    assert "has come in" in desk(round_robin(), battles=[*others, text]).text


def test_a_file_that_is_no_battle_changes_nothing():
    shown = desk(round_robin()).send("report", file=round_robin().dumps().encode())
    assert shown.error == "This is a tournament, not a battle or its result."
