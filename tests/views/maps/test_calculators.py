import re
from dataclasses import replace

import pytest

from rules_core import scenarios
from rules_core.tabletop import zone_layouts
from rules_core.tabletop.geometry import Battlefield
from rules_views.maps.calculators import Ground, calculators
from tests.views.screen import Screen

MALIFAUX = "malifaux/four-corners"


def sized(scenario=MALIFAUX, **typed):
    return Screen("zone-size", scenario).send("changed", form="inputs", **typed)


@pytest.mark.parametrize(("players", "soulstones"), [(3, 20), (4, 15)])
def test_malifauxs_zones_follow_the_number_of_players(players, soulstones):
    screen = sized(players=players, width=48)
    assert f"48″ × 48″ Each zone 4″ radius Each crew {soulstones} Soulstones" in screen.text
    assert screen.text.count(" has the ") == players


@pytest.mark.parametrize(
    ("typed", "message"),
    [({"players": 2}, "from 3 to 4, not 2"), ({"players": 3, "width": 14}, "at least 16″")],
)
def test_a_game_that_cannot_be_played_is_refused(typed, message):
    assert message in sized(**typed).error


@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_necromundas_map_has_a_relic_for_each_gang(gangs):
    drawing = sized("necromunda/four-corners", gangs=gangs).html.partition("</svg>")[0]
    assert drawing.count("ts-map-relic") == gangs


def test_each_player_drawn_picks_a_free_quarter_and_the_last_takes_what_is_left():
    screen = Screen("corner-draw", MALIFAUX).submit("first", names="Ann, Bo, Cy, Di")
    screen.submit("pick-0", choice=2)
    assert "not one of the choices" in screen.submit("pick-1", choice=2).error
    assert "already been drawn" in screen.submit("pick-0", choice=1).error
    screen.submit("pick-1", choice=0).submit("pick-2", choice=3)
    names, places = zip(*re.findall(r"(\w+) took the ([a-z ]+)\.", screen.text), strict=True)
    assert sorted(names) == ["Ann", "Bo", "Cy", "Di"]
    assert places == ("bottom right", "top left", "bottom left", "top right")
    assert "The quarters are drawn" in screen.text


def test_a_table_and_a_plan_are_enough_for_both_calculators(monkeypatch):
    ground = Ground({2: Battlefield(48, 36)}, lambda table, _: zone_layouts.edges(table, 6))
    scenario = replace(scenarios.find(MALIFAUX), widgets=calculators(ground))
    monkeypatch.setattr(scenarios, "find", lambda _: scenario)
    assert "Each zone 48″ × 6″" in sized().text
    draw = Screen("corner-draw", MALIFAUX)
    assert "for 2 players, not 3" in draw.submit("first", names="A, B, C").error
    told = {
        draw.send("submit", form="first", seed=n, names="A, B").change.announce for n in range(9)
    }
    assert told == {"A drew the top. B drew the bottom.", "A drew the bottom. B drew the top."}
