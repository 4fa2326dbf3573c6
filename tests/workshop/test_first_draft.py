import re
from itertools import combinations, product
from random import Random

import pytest

from rules_core.errors import InputError
from rules_core.scenario_files.check import check_file, read_file
from tableside.workshop.first_draft import first_draft, form_html

USUAL = {
    "title": ["Toll Bridge"],
    "players": ["2"],
    "table": ["48x48"],
    "rounds": ["4"],
    "zones": ["edges"],
    "scores": ["objectives", "leader"],
}


def offered(name):
    return re.findall(rf'name="{name}" value="([^"]+)"', form_html())


def some_of(options):
    return [each for size in range(len(options)) for each in combinations(options, size + 1)]


def test_the_answers_become_the_rules():
    rules = read_file(first_draft(USUAL | {"players": ["3", "2"], "game": ["Mordheim"]})).rules
    assert (rules.title, rules.game, rules.players) == ("Toll Bridge", "Mordheim", (2, 3))
    assert (rules.rounds.most, list(rules.score)) == (4, ["objectives-held", "leader-down"])


def test_every_table_layout_and_set_of_scores_is_sound():
    tables = re.findall(r'<option value="([^"]+)"', form_html())
    scores, players = some_of(offered("scores")), some_of(offered("players"))
    assert (len(tables), len(scores), len(players)) == (8, 63, 15)
    chance = Random(1)
    answers = [
        {"table": [table], "zones": [zones], "players": offered("players")}
        for table, zones in product(tables, offered("zones"))
    ]
    answers += [
        {"scores": each, "players": players[at % 15], "rounds": [chance.choice(["1", "5", "99"])]}
        for at, each in enumerate(scores)
    ]
    for given in answers:
        report = check_file(first_draft(USUAL | given))
        assert report.problems + report.warnings == [], given


@pytest.mark.parametrize("title", ["C#", "# 1", '```toml "x" \\', "<b>*Hi*</b> [a](b)", "Été 夏"])
def test_any_title_stays_as_typed(title):
    rules = read_file(first_draft(USUAL | {"title": [title], "game": [title]})).rules
    assert (rules.title, rules.game) == (title, title)


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        *[("title", [each]) for each in ("", "!!", "x" * 200)],
        *[("game", ["?"]), ("players", []), ("players", ["5"]), ("rounds", ["0"]), ("scores", [])],
    ],
)
def test_a_refusal_names_its_field(field, typed):
    with pytest.raises(InputError) as refusal:
        first_draft(USUAL | {field: typed})
    assert refusal.value.field == field
