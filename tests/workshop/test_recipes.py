from pathlib import Path

import pytest

from rules_core.scenario_files.check import read_file
from tableside.workshop.first_draft import first_draft
from tableside.workshop.recipes import recipes, with_recipe
from tests.workshop.test_first_draft import USUAL

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/about/scenario-recipes.md").read_text()
RECIPES = {each["title"]: each["block"] for each in recipes(MANUAL)}
STARTER = (ROOT / "src/tableside/commands/starter.md").read_text()
TEXTS = {path.stem: path.read_text() for path in sorted(ROOT.glob("docs/examples/*.md"))}
TEXTS |= {"starter": STARTER, "draft": first_draft(USUAL), "bare": "# Bare\n"}


def added(text, title):
    return with_recipe(text, title, RECIPES[title])


def test_every_recipe_is_found():
    assert len(RECIPES) == MANUAL.count("```toml")
    first = recipes(MANUAL)[0]
    assert (first["group"], first["title"]) == ("Players", "One to four players")


@pytest.mark.parametrize("name", TEXTS)
def test_any_recipe_leaves_rules_that_can_be_played(name):
    """A new rule may change what the author's worked game gives, and the check should say so."""
    for title in RECIPES:
        text, line = added(TEXTS[name], title)
        report = read_file(text)
        assert report.book, (title, report.problems)
        assert text.split("\n")[line - 1] == f"## {title}"
        assert text.count("[[example]]") == TEXTS[name].count("[[example]]")


def test_a_second_copy_gives_nothing_twice():
    for title in RECIPES:
        assert read_file(added(added(TEXTS["draft"], title)[0], title)[0]).problems == []


def test_it_goes_before_the_worked_games_and_changes_nothing_else():
    text, _ = added(STARTER, "Tracks")
    before, heading, after = STARTER.partition("## A worked game")
    assert text.startswith(before + "## Tracks")
    assert text.endswith("```\n\n" + heading + after)


def test_a_recipe_about_rounds_adds_to_the_authors():
    rounds = read_file(added(STARTER, "Players take turns")[0]).rules.rounds
    assert (rounds.most, rounds.take_turns) == (4, True)


def test_a_block_that_cannot_be_read_still_keeps_its_keys():
    text, _ = added(STARTER.replace("players = 2 ", "players = two "), "Tracks")
    assert read_file(text.replace("players = two ", "players = 2 ")).book
