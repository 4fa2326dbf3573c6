"""What the editor offers at `|`, run under Node."""

import json
import subprocess

import pytest

from tableside import project
from tableside.workshop.vocabulary import described

_SCRIPT = """
import { readFileSync } from "node:fs";
import { offer } from "./widgets/workshop/completion.js";
const [vocabulary, cases] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map((each) => offer(vocabulary, ...each))));
"""
OPEN = "# Title\n\n```toml\n"
# What is typed, and what it becomes with the first option.
ACCEPTED = {
    "pla|": "players = ",
    "[sc|": "[score.NAME]",
    "[sc|]": "[score.NAME]",
    "[sc|.gate]": "[score.gate]",
    "[ter|": "[terms]",
    "[set|": "[[setup]]",
    "[[|": "[[setup]]",
    "[[map.ma|": "[[map.markers]]",
    "[dice.loot.re|": "[dice.loot.results]",
    "[score.gate]\nwh|": "[score.gate]\nwhen = ",
    "[score.gate]\nwh|n = 1": "[score.gate]\nwhen = 1",
    '[Score."The gate"]\nAt_L|': '[Score."The gate"]\nat-least = ',
    "[score.gate]\nenem|": "[score.gate]\nagainst-enemy = ",
    "[score.gate]\ncap.ga|": "[score.gate]\ncap.game = ",
    "[score.gate]\nwhen = |": '[score.gate]\nwhen = "any-time"',
    "[score.gate]\nwhen = ro|": '[score.gate]\nwhen = "round-end"',
    "[score.gate]\nwhen = “ro|": '[score.gate]\nwhen = "round-end"',
    '[score.gate]\nwhen = "g|" # why': '[score.gate]\nwhen = "game-end" # why',
    "[[setup]]\nsa|": "[[setup]]\nsay = ",
    "rounds = { most = 5, ta| }": "rounds = { most = 5, take-turns =  }",
    "rounds = { take-turns = f|": "rounds = { take-turns = false",
    "rounds = { most = 5 }\nau|": "rounds = { most = 5 }\nauthor = ",
    "[map]\nzones = { layout = co|": '[map]\nzones = { layout = "corners"',
    "[map]\nmarkers = [\n{ at = [1] },\n{ k|": "[map]\nmarkers = [\n{ at = [1] },\n{ keeps = ",
    "[score.a]\nkinds = { Leader = { x|": "[score.a]\nkinds = { Leader = { xp = ",
    '[dice.a.results]\n"1-2" = { cr|': '[dice.a.results]\n"1-2" = { credits = ',
    'bring = "[win] { #" # [map] {\nau|': 'bring = "[win] { #" # [map] {\nauthor = ',
    "[win]\n```\n```toml\nau|": "[win]\n```\n```toml\nauthor = ",
}
NOTHING = [
    "|",
    "[score.gate]\n  |",
    "[score.gate]|",
    "[score.ga|",
    "[score]\nwh|",
    "players|",
    "players |",
    "players = 2|",
    "players = 2\nplayers|",
    "# pla|",
    'bring = "pla|',
    'bring = """\npla|',
    "rounds = { most = 5 }|",
    "rounds = { take-turns = true|",
    "rounds = { take-turns = True|",
    '[score.gate]\nwhen = "round-end"|',
    '[score.gate]\nwhen = "round-end" |',
    "[score.a]\nkinds = { |",
    "[map]\nmarkers = [|",
    "[nonsense]\nna|",
    "[constructor]\nna|",
    "```\npla|",
    "```\n```text\npla|",
    "```\n```toml|",
]


def offers(texts, *, is_asked=False):
    cases = [[*(OPEN + text).split("|"), is_asked] for text in texts]
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", _SCRIPT],
        input=json.dumps([described(), cases]),
        cwd=project.ROOT,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return dict(zip(texts, json.loads(done.stdout), strict=True))


@pytest.fixture(scope="module")
def offered():
    return offers([*ACCEPTED, *NOTHING])


@pytest.mark.parametrize("typed", ACCEPTED)
def test_the_first_option_finishes_what_is_typed(offered, typed):
    (before, after), offer = typed.split("|"), offered[typed]
    kept = before[: len(before) - offer["back"]]
    assert kept + offer["options"][0]["insert"] + after[offer["ahead"] :] == ACCEPTED[typed]


@pytest.mark.parametrize("typed", NOTHING)
def test_nothing_is_offered_in_an_authors_own_words_or_where_enter_ends_the_line(offered, typed):
    assert offered[typed] is None


def test_asking_on_an_empty_line_lists_the_keys_not_yet_given_with_their_meanings():
    (offer,) = offers(["[win]\nlead = 2\n|"], is_asked=True).values()
    meanings = {each["label"]: each["about"] for each in offer["options"]}
    assert list(meanings) == ["by", "tie-breaks", "goal", "margins", "never-below"]
    assert meanings["by"] == "What to compare, if not VP."
