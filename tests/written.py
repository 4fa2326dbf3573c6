"""Scenario files, and short ways to write and play one in a test."""

import re
from contextlib import contextmanager
from pathlib import Path

from rules_core import scenarios
from rules_core.scenario_files import examples
from rules_core.scenario_files.check import read_file
from rules_core.scenario_files.vocabulary import Example

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "tests" / "scenario_files"
FILES = [
    *sorted(FOLDER.glob("*.md")),
    *sorted((ROOT / "docs" / "examples").glob("*.md")),
    ROOT / "src" / "tableside" / "commands" / "starter.md",
]


def file_with(block):
    """The block's first line is line 3 of the file."""
    return f"# Trial\n```toml\n{block.strip()}\n```\n"


def _recipes():
    text = (ROOT / "docs" / "about" / "scenario-recipes.md").read_text(encoding="utf-8")
    for section in re.split(r"^#+ .*\{#(?=[\w-]+\}$)", text, flags=re.MULTILINE):
        for block in re.findall(r"^```toml\n(.*?)^```", section, re.DOTALL | re.MULTILINE):
            yield f"recipe-{section.partition('}')[0]}", file_with(block)


RECIPES = list(_recipes())
TEXTS = {path.stem: path.read_text(encoding="utf-8") for path in FILES} | dict(RECIPES)


def book_from(text):
    report = read_file(text)
    assert report.problems == []
    return report.book


@contextmanager
def on_the_site(scenario):
    """In the registry, as a page puts it for its widgets."""
    was_known = scenario.id in scenarios.ids()
    scenarios.register(scenario)
    try:
        yield
    finally:
        if not was_known:
            scenarios.unregister(scenario.id)


def game(block, *plays, **start):
    """The log after those plays, by the rules in that block."""
    return examples.played(book_from(file_with(block)), Example(plays=plays, **start))


def points(battle):
    return [battle.victory_points(player) for player in battle.players]
