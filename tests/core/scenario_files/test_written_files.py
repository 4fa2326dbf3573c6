"""Every shipped file, test file and example in the manual is sound, and plays."""

import re
from random import Random

import pytest

from rules_core import files, read_battle, without_secrets
from rules_core.battle.random_play import random_battle, random_setup
from rules_core.scenario_files import examples, keys, names, vocabulary
from rules_core.scenario_files.check import check_file
from rules_core.scenario_files.formula import FUNCTIONS, Formula
from tableside.pages.file_keys import reference
from tests.written import RECIPES, ROOT, TEXTS, book_from, game, points

ABOUT = ROOT / "docs" / "about"


def page(name):
    return (ABOUT / f"{name}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", TEXTS)
def test_it_checks_clean_and_has_a_worked_game(name):
    report = check_file(TEXTS[name])
    assert (report.problems, report.warnings) == ([], [])
    assert report.rules.example or name in ("recipe-zones", "recipe-set-up")


def test_no_recipe_is_missed():
    assert len(dict(RECIPES)) == page("scenario-recipes").count("```toml")


@pytest.mark.parametrize("name", TEXTS)
def test_random_games_add_up_and_reopen_the_same_from_a_file_or_a_link(name):
    scenario, chance = book_from(TEXTS[name]).scenario, Random(name)
    for _ in range(4):
        log = random_battle(random_setup(scenario, chance), chance, 40, house=True)
        again = read_battle(log.dumps())
        assert again.dumps() == log.dumps()
        assert (again.state.awards, again.state.verdict) == (log.state.awards, log.state.verdict)
        linked = read_battle(files.unpack(files.pack(without_secrets(log).dumps())))
        assert points(linked.state) == points(log.state)


def test_the_first_scenario_in_the_manual_plays_as_it_says():
    parts = re.findall(r"^````markdown\n(.*?)^````", page("write-a-scenario"), re.S | re.M)
    report = check_file("\n".join(parts))
    assert (report.id, report.problems, report.warnings) == ("necromunda/toll-bridge", [], [])
    battle = examples.played(report.book, report.rules.example[0]).state
    assert battle.verdict.reason == "Blue wins on the tie-break “takedown”."


def test_the_references_formulas_give_what_it_says():
    rows = re.findall(r"\| `([^`]+)` \| (\d+) \|$", page("scenario-reference"), re.MULTILINE)
    assert len(rows) == 7
    for text, value in rows:
        assert Formula.parsed(text).value(names.Dice()) == int(value)


EVERYTHING = """
rounds = { most = 4, one-more-on = "4+", take-turns = true, initiative = true }
sides = ["Attacker", "Defender"]
map.markers = [{ name = "Gate", number = 2 }]
ask = { rating = { default = 7 }, board = { shared = true, options = ["Ruins", "Plain"] } }
choice.scheme = { secret = true, options = ["Scout", "Guard"] }
track.alarm.shared = true
status.broken = {}
dice.weather = { roll = "2d6", results = { "2-12" = "Rain." } }
end = { concede = { result = "lose" }, truce = {} }
ruling.bounty.default = 9
group.primary = {}
[score]
kill = { vp = 1, group = "primary", kinds = { Leader = 2, Other = 0 } }
"""


def test_every_play_in_the_reference_is_understood():
    table = page("scenario-reference").partition("| Play | Means |")[2].partition("\n\n")[0]
    *plays, concede, time_called = re.findall(r"^\| `([^`]+)`", table, re.MULTILINE)
    rules = (
        EVERYTHING.partition("[score]")[0]
        + """[score]
        kill.vp = 1
        takedown.kinds.Leader = { vp = 10, xp = 1 }
        duel = { against-enemy = true, vp = 100 }
        looted = { count = "Gate", vp = 1000 }
        zones = { when = "turn-end", count = "Zones", vp = 10000 }
        hack = { on = "5+", xp = "d3" }"""
    )
    for last in (concede, time_called):
        battle = game(rules, "Blue chooses scheme Guard", *plays[:-1], "end round", plays[-1], last)
        assert points(battle.state) == [4 + 20 + 100 + 1000 + 20000 + 1, 0]
        assert [(a.amount, a.fighter) for a in battle.state.awards if a.currency == "xp"] == [
            (1, ""),
            (1, "Ash"),
            (2, ""),
        ]
        assert battle.state.verdict.winner == (last == concede)


def test_every_name_in_the_reference_reads_what_it_says():
    table = page("scenario-reference").partition("| If the file has |")[2].partition("\n\n")[0]
    shown = re.findall(r"^\|[^|]*\| `([^`]+)`", table, re.MULTILINE)
    plays = (
        *("Red kill Leader", "end round", "Red kill Other x2", "Red holds Gate 2", "alarm +5"),
        *("Red chooses scheme Scout", "Blue chooses scheme Guard", "rolls weather 8", "truce"),
    )
    battle = game(EVERYTHING, *plays).state
    assert {name: battle.worked_out(Formula.parsed(name), 0) for name in shown} == {
        "kill": 3,
        "kill.round": 2,
        "kill.turn": 2,
        "kill.total": 3,
        "kill.vp": 5,
        "kill.leader": 1,
        "primary.vp": 5,
        "held.gate": 1,
        "held.gate.2": 1,
        "attacker": 1,
        "rating": 7,
        "board.ruins": 1,
        "scheme.scout": 1,
        "alarm": 5,
        "broken": 0,
        "weather": 8,
        "truce": 1,
        "bounty": 9,
    }


def test_the_reference_has_every_key_name_and_function():
    text = "\n".join(reference(None, part) for part in ("all", "names", "functions"))
    bases = (vocabulary.Line, vocabulary.Conditional, vocabulary.Kept)
    records = [each for each in vars(vocabulary).values() if hasattr(each, "__dataclass_fields__")]
    for record in (each for each in records if each not in bases):
        for key, field in keys.keys_of(record).items():
            assert f"| `{key}` | {field.metadata['about']}" in text
    assert all(f"| `{name}` |" in text for name in (*names.BUILT_IN, *FUNCTIONS))
    assert "Anything closer is a tie. By default, `1`. | A whole number from 1 to" in text
