"""A name is a user's text: it may be plural, or written from right to left."""

import json
import re

import pytest

from rules_core import read_battle
from rules_core.battle import report
from rules_core.words import possessive, wins
from rules_views.tallies.tally import WIDGET
from tests.saves import SAVED_FILES
from tests.views.screen import Screen
from tests.written import on_the_site

NAMES = ("שודדים", "ذئاب", "נחשים", "صقور")
ISOLATED = "\u2068[^\u2068\u2069]*\u2069"
BATTLES = [
    path for path in SAVED_FILES if json.loads(path.read_bytes()).get("kind", "battle") == "battle"
]


def test_a_name_may_be_plural():
    assert [possessive(name) for name in ("Red", "Goliaths")] == ["Red's", "Goliaths'"]
    names = ("Red", "Saxons", "Marcus", "Norsemen")
    assert [wins(name) for name in names] == [
        "Red wins",
        "Saxons won",
        "Marcus won",
        "Norsemen won",
    ]


def renamed(path, names):
    saved = json.loads(path.read_bytes())
    saved["players"] = [p | {"name": n} for p, n in zip(saved["players"], names, strict=False)]
    return read_battle(json.dumps(saved))


def screens(log):
    scenario = log.state.setup.scenario
    with on_the_site(log.state.scenario):
        for length in range(len(log.entries) + 1):
            yield Screen("tally", scenario, document=log.rewound(length).dumps())


@pytest.mark.parametrize("path", BATTLES, ids=lambda path: path.stem)
def test_no_sentence_takes_a_plural_name_for_one_person(path):
    for screen in screens(renamed(path, ("Amazons", "Saxons", "Danes", "Rats"))):
        slip = r"(Amazons|Saxons|Danes|Rats)(['’]s| (wins|has|is|was|holds|needs)\b)|\ba Amazons"
        assert not re.search(slip, re.sub("<[^>]*>", "|", screen.html).replace("&#39;", "'"))


@pytest.mark.parametrize("path", BATTLES, ids=lambda path: path.stem)
def test_a_right_to_left_name_is_isolated_in_every_sentence_and_clean_in_data(path):
    log = renamed(path, NAMES)
    lines = report.as_text(log).splitlines()
    for screen in screens(log):
        lines += [
            WIDGET.summary(read_battle(screen.request.document)).status,
            *re.split("<[^>]*>", screen.html),
        ]
    for line in lines:
        outside = re.sub(ISOLATED, "", line)
        assert line in NAMES or not any(name in outside for name in NAMES)
    players = json.loads(json.dumps(report.as_json(log.state)))["players"]
    assert [player["name"] for player in players] == list(NAMES[: len(players)])
    assert "\u2068" not in log.dumps()
