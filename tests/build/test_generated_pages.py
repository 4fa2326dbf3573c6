"""A scenario that is registered at run time, and has no file, gets its whole place in the site."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import ClassVar

import pytest

from rules_core import scenarios
from rules_core.battle import Setup
from rules_core.battle.awards import VP, Rule
from rules_core.battle.scenario import Scenario
from rules_core.game import Colours, Game, Term
from rules_core.parts.limits import ONCE_A_GAME
from rules_core.parts.rounds import Rounds, TurnEnded
from rules_core.tabletop.geometry import Battlefield
from tableside import plugin
from tableside.errors import BuildError
from tableside.pages import games
from tableside.site.build import build_site
from tableside.site.output import read_folder
from tableside.site.settings import Settings

RULES = """---
description: Fight over three gates.
---
# Toll Bridge

## Gates {#gates}

A [[Model]] holds a [[Gate]].

For {{ players }}, over {{ rounds }} rounds, on {{ table-size }}. {{ rule toll-taken }}

{{ rules gates }}

{{ score-grid }}
"""
SKIRMISH = Game(
    "skirmish",
    "Small Wars",
    "Dice Den",
    colours=Colours("#123456", "#abcdef", "#012"),
    terms=(Term("Model", "One figure."),),
)


@dataclass(frozen=True, kw_only=True)
class TollBridgeSetup(Setup):
    scenario: ClassVar[str] = "skirmish/toll-bridge"


TOLL_BRIDGE = Scenario(
    id=TollBridgeSetup.scenario,
    game=SKIRMISH,
    title="Toll Bridge",
    player_counts=(2, 3),
    tables={2: Battlefield(36, 36), 3: Battlefield(48, 36)},
    rules=(
        Rule("Gate held", "$vp a gate.", "gates", pays={VP: 1}),
        Rule("Toll taken", "$vp, once.", "gates", pays={VP: 2}, limit=ONCE_A_GAME),
    ),
    rounds=Rounds(most=5),
    setup=TollBridgeSetup,
    events=(TurnEnded,),
    moves=lambda battle: (),
    pages={"index": RULES, "history": "# How it began"},
    terms=(Term("Gate", "A marker on the bridge.", "gates", ("tollgate",)),),
)


@contextmanager
def registered(*values):
    for scenario in values:
        scenarios.register(scenario)
    try:
        yield
    finally:
        for scenario in values:
            scenarios.unregister(scenario.id)


def built(folder, *values, **settings):
    """The site's files, without the wait for the Python runtime."""

    def assets(settings, colours, supplies):
        empty = dict.fromkeys(("assets/tableside.js", "assets/logo.svg"), b"")
        return {**empty, "assets/tableside.css": colours.encode()}, "assets/tableside.js"

    (folder / "docs").mkdir(parents=True)
    (folder / "docs" / "index.md").write_text("# Home\n\n{{ scenarios }}")
    with registered(*values), pytest.MonkeyPatch.context() as patch:
        patch.setattr(plugin, "build_assets", assets)
        build_site(folder / "out", Settings(**settings), docs=folder / "docs")
    return {
        path: data.decode(errors="replace") for path, data in read_folder(folder / "out").items()
    }


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("site"), TOLL_BRIDGE)


def test_it_has_a_menu_entry_and_a_home_card(site):
    home = site["index.html"]
    assert 'href="skirmish/toll-bridge/"' in home.partition('class="ts-menu"')[2]
    card = home.partition('<li class="ts-scenario"')[2]
    assert "Fight over three gates." in card
    assert 'href="skirmish/toll-bridge/play/"' in card


def test_its_pages_are_tabs_and_it_can_be_played(site):
    rules = site["skirmish/toll-bridge/index.html"]
    assert all(f'href="{tab}/"' in rules for tab in ("play", "history"))
    play = site["skirmish/toll-bridge/play/index.html"]
    assert 'data-widget="tally"' in play
    assert 'id="set-up"' not in play


def test_its_terms_are_linked_searched_and_in_a_glossary(site):
    assert 'data-term="gate"' in site["skirmish/toll-bridge/index.html"]
    assert "Gate;tollgate" in site["assets/search-index.js"]
    glossary = site["skirmish/glossary/index.html"]
    assert all(words in glossary for words in ("One figure.", "A marker on the bridge."))


def test_its_numbers_come_from_the_value(site):
    rules = site["skirmish/toll-bridge/index.html"]
    assert "For 2 or 3, over 5 rounds, on 36″ by 36″ or 48″ by 36″. 2 VP, once." in rules
    assert "<strong>Gate held.</strong> 1 VP a gate." in rules


def test_its_score_grid_has_a_box_for_each_player_where_a_rule_pays_once(site):
    grid = site["skirmish/toll-bridge/index.html"].partition("Gate held (1 VP)")[2]
    open_ended, _, once = grid.partition("Toll taken (2 VP)")
    assert (open_ended.count("ts-blank"), once.count('"1 tick box"')) == (3, 3)


def test_it_is_cached_for_offline_use(site):
    for address in ("toll-bridge/", "toll-bridge/play/", "glossary/"):
        assert f'"./skirmish/{address}"' in site["service-worker.js"]


def test_it_is_in_the_kit(tmp_path):
    kit = built(tmp_path, TOLL_BRIDGE, from_disk=True)
    assert 'href="skirmish/toll-bridge/play.html"' in kit["index.html"]
    assert "skirmish/toll-bridge/play.html" in kit


def test_the_footer_names_its_games_owner(site):
    footer = site["index.html"].partition("<footer")[2]
    assert "Necromunda belongs to Games Workshop, Malifaux to Wyrd" in footer
    assert "and Small Wars to Dice Den." in footer


def test_its_game_has_its_colours(site):
    assert 'class="ts-menu__group" data-game="skirmish"' in site["index.html"]
    assert '[data-game="skirmish"]{--ts-game-light:#123456' in site["assets/tableside.css"]
    assert games.stylesheet([Game("plain", "Plain")]) == ""
    with pytest.raises(BuildError, match="not a colour"):
        games.stylesheet([replace(SKIRMISH, colours=Colours("red}", "#fff", "#000"))])


def test_more_pages_do_not_mean_more_passes_through_the_registry(tmp_path, monkeypatch):
    every, passes = scenarios.ids, []
    monkeypatch.setattr(scenarios, "ids", lambda: passes.append(1) or every())
    built(tmp_path / "one", TOLL_BRIDGE)
    for_one = len(passes)
    copies = [replace(TOLL_BRIDGE, id=f"skirmish/bridge-{n}") for n in range(4)]
    built(tmp_path / "many", TOLL_BRIDGE, *copies)
    assert len(passes) == 2 * for_one
