"""The one-minute teach, and sheets that follow the number of players."""

import re

import pytest
from markdown import Markdown

from rules_core.rulings import Rulings
from tableside import project
from tableside.pages.extension import TablesideExtension
from tableside.pages.page import Page
from tableside.site.settings import Settings
from tests.build.test_pages import NEEDED, shown


def rendered(path, text="", choices=None, docs=project.ROOT / "docs"):
    extension = TablesideExtension()
    extension.page = page = Page(docs, path, Settings(Rulings(choices or {})))
    html = Markdown(extensions=[*NEEDED, extension]).convert(text or page.body)
    assert not page.problems
    return html


@pytest.mark.parametrize(
    ("scenario", "choices", "words"),
    [
        (
            "necromunda/four-corners",
            {},
            "1 VP for each Wound you deal an enemy relic. A relic has 3",
        ),
        ("necromunda/four-corners", {"corner-award": "once-per-enemy"}, "once for each enemy, by"),
        ("necromunda/four-corners", {"round-limit": {"last-round": 8}}, "by house rule: 8."),
        ("necromunda/tourney", {"extra-round": "does-not-score"}, "through it scores nothing"),
        ("necromunda/open-hive-war", {"sneak-attack-lock": "universal"}, "and all Loot wait"),
        ("malifaux/four-corners", {}, "or 2 VP for a kill with Assassinate"),
        ("saga/desacralization", {}, "gives no caps"),
        ("saga/desacralization", {"massacre-caps": {"3-left": 10}}, "10 with 3 left, not set with"),
    ],
)
def test_the_teach_follows_the_core_and_the_rulings(scenario, choices, words):
    html = rendered(f"{scenario}/index", "{{ glance }}", choices)
    teach = shown(html.partition('<div class="ts-glance"')[0])
    assert words in teach
    assert len(teach.split()) < 160


def test_a_page_with_no_teach_gets_one_from_its_scenario(tmp_path):
    file = tmp_path / "saga" / "desacralization" / "index.md"
    file.parent.mkdir(parents=True)
    file.write_text("---\nauthor: A\nglance: {To win: Most VP, Length: 5 turns}\n---\n{{ glance }}")
    teach = shown(rendered("saga/desacralization/index", docs=tmp_path))
    assert re.search("The goal Most VP How to score Massacre points.* How it ends 5 turns", teach)


def test_a_sheet_shows_the_version_for_the_most_players_and_holds_the_others():
    html = rendered("malifaux/four-corners/sheet")
    assert "15 Soulstones each for 4 players." in shown(html)
    assert "20 Soulstones" not in shown(html)
    assert "20 Soulstones each for 3 players" in html
