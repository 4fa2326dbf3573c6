import json
from pathlib import Path
from random import Random

import pytest

from rules_core.battle.random_play import random_battle, random_setup
from rules_core.errors import InputError
from rules_core.files.battles import read_battle
from rules_core.rulings import Rulings, Switch
from rules_core.scenario_files import examples
from rules_core.scenario_files.check import read_file
from rules_core.scenario_files.scenario import book_of
from tableside.workshop.editing import replayed, retitled, scoring_only, with_worked_game

ROOT = Path(__file__).parents[2]
FILES = sorted([*ROOT.glob("docs/examples/*.md"), *ROOT.glob("tests/scenario_files/*.md")])
STARTER = (ROOT / "src/tableside/commands/starter.md").read_text()
every_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def trial(text, seed, moves):
    scenario = book_of({**read_file(text).book.values, "id": "trial"}).scenario
    chance, rulings = Random(seed), Rulings()
    for each in scenario.rulings:
        rulings = rulings.flipped(each) if isinstance(each, Switch) and seed % 2 else rulings
    return random_battle(random_setup(scenario, chance, rulings), chance, moves, house=True)


@every_file
def test_a_tried_game_becomes_a_worked_one(path):
    text = path.read_text()
    for seed, moves in enumerate((6, 15, 30, 60, 90, 90)):
        log = trial(text, seed, moves)
        longer, line = with_worked_game(text, log.dumps())
        report = read_file(longer)
        assert report.problems == []
        assert longer.split("\n")[line - 1] in ("```toml", "## Worked games")
        if log.state.finished:
            assert report.rules.example[-1].winner == examples.winner_of(log.state)
    with pytest.raises(InputError, match="already"):
        with_worked_game(longer, log.dumps())


def test_a_game_needs_plays_and_a_file_that_can_be_read():
    with pytest.raises(InputError, match="Nothing has happened"):
        with_worked_game(STARTER, trial(STARTER, 0, 0).dumps())
    with pytest.raises(InputError, match="line 9"):
        with_worked_game(STARTER.replace("players", "playres", 1), trial(STARTER, 0, 5).dumps())


@pytest.mark.parametrize("title", ["New Name", 'A "B" #'])
@pytest.mark.parametrize(
    "keys", ["", "id = 'old' # Mine\n", 'Title = “Old # 1”\nid = """\nold"""\n']
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_new_title_gives_a_new_id(title, keys, end):
    text = retitled(STARTER.replace("game =", f"{keys}game =").replace("\n", end), title)
    report = read_file(text)
    assert (report.problems, report.rules.title) == ([], title)
    assert report.id == {"N": "any-game/new-name", "A": "any-game/a-b"}[title[0]]
    assert STARTER[STARTER.index("game =") :].replace("\n", end) in text
    assert ("# Mine" in text) == ("# Mine" in keys)


@every_file
def test_the_short_file_has_the_same_rules_in_the_same_order(path):
    text = path.read_text()
    full, short = read_file(text), read_file(scoring_only(text))
    assert (short.problems, short.rules.example) == ([], ())
    assert short.book.values == full.book.values
    assert json.dumps(short.book.values["score"]) == json.dumps(full.book.values["score"])


@every_file
def test_a_game_is_kept_under_another_id(path):
    text = path.read_text()
    log, book = trial(text, 1, 40).known_as("0123456789abcdef"), read_file(text).book
    again = read_battle(replayed(log.dumps(), dict(book.values)))
    assert (again.header["id"], again.state.scenario.id) == ("0123456789abcdef", book.scenario.id)
    assert [n.description for n in again.entries] == [n.description for n in log.entries]


def test_a_game_follows_the_rules_until_they_forbid_it():
    report = read_file(STARTER)
    saved = examples.played(report.book, report.rules.example[0]).dumps()
    richer = read_file(STARTER.replace("vp = 2", "vp = 5")).book.values
    assert read_battle(replayed(saved, richer)).state.victory_points(1) == 1 + 5
    assert replayed(saved, {**richer, "rounds": 2}) is None
