"""The manual's examples run, and its lists are whole."""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

import rules_core
from rules_core import scenarios
from rules_core.battle.house_events import HOUSE_EVENTS
from rules_views.widgets.finding import find
from tableside import project
from tableside.cli import main
from tableside.pages.formats import reference

ABOUT = project.ROOT / "docs" / "about"


def page(name):
    return (ABOUT / f"{name}.md").read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def python(code, **options):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_python_examples_print_what_they_show():
    examples = "\n".join(blocks("python-api", "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python-api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted
    assert not failed


def test_every_exported_name_is_documented():
    assert set(rules_core.__all__) <= set(re.findall(r"\w+", page("python-api")))


def test_importing_the_core_loads_no_scenario_and_nothing_outside_the_standard_library():
    code = "import sys; old = set(sys.modules); import rules_core; print(*set(sys.modules) - old)"
    loaded = python(code).split()
    others = {name for name in loaded if name.split(".")[0] not in sys.stdlib_module_names}
    assert {name.split(".")[0] for name in others} == {"rules_core"}
    assert not others & {f"rules_core.{each.split('/')[0]}" for each in scenarios.ids()}


def test_the_example_files_open():
    _, rulings, setup, briefing, *_ = blocks("file-format", "json")
    assert rules_core.read_sheet(rulings).choices["corner-award"] == "once-per-enemy"
    assert find("setup", "malifaux/four-corners", "").read(setup).state.now.key == "names"
    assert find("generator", "necromunda/open-hive-war", "").read(briefing).state.loot == (6, 7)


def test_the_commands_print_the_json_that_the_manual_shows(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["new", "Toll Bridge"]) == 0
    capsys.readouterr()
    battle, roster = tmp_path / "battle.json", tmp_path / "roster.txt"
    battle.write_text(blocks("file-format", "json")[0])
    roster.write_text("Iron Kin\nSump Rats\nAsh Wolves\nRed Hand")
    players, results = tmp_path / "players.txt", tmp_path / "results.csv"
    players.write_text("A\nB\nC")
    results.write_text(blocks("commands", "csv")[0])
    commands = (
        ["check", "toll-bridge.md"],
        ["score", str(battle)],
        ["schedule", str(roster), "--seed", "1", "--board", "Zone Mortalis", "--games", "1"],
        ["pair", str(players), "--results", str(results), "--seed", "1"],
    )
    for command, shown in zip(commands, blocks("commands", "json"), strict=True):
        assert main([*command, "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == json.loads(shown)


@pytest.mark.parametrize(
    "command", ["build", "kit", "serve", "new", "check", "score", "schedule", "pair"]
)
def test_every_flag_is_documented(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    assert flags <= set(re.findall(r"--[a-z-]+", page("commands")))


def test_the_file_reference_has_every_event_and_ruling_with_types_defaults_and_notes():
    text = "\n".join(reference(None, part) for part in ("scenarios", "house-events"))
    for each in scenarios.every():
        events = (*each.events, *HOUSE_EVENTS)
        assert all(f"\n`{event.type}`" in text for event in events)
        assert all(f"| `{ruling.key}` |" in text for ruling in each.rulings)
    assert "- `wounds`: integer; default `1`." in text
    assert "- `first_player`: integer; default `0`. The position of Player 1." in text


def test_the_guides_scenario_scores_and_its_pages_expand(tmp_path):
    shutil.copytree(project.ROOT / "src", tmp_path / "src")
    guide = page("adding-a-scenario")
    for path, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", guide, re.DOTALL | re.MULTILINE):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
    registry = tmp_path / "src" / "rules_core" / "scenarios.py"
    line = blocks("adding-a-scenario", "python")[0]
    registry.write_text(registry.read_text().replace(" = {\n", " = {\n" + line, 1))
    code = """
from pathlib import Path
from rules_views.widgets.messages import Request
from rules_views.widgets.finding import respond
from tableside.pages.fragments import Fragments
from tableside.pages.page import SCENARIO_PAGES, Page
from tableside.site.settings import Settings

for name in SCENARIO_PAGES:
    page = Page(Path("docs"), f"skirmish/hilltop/{name}", Settings())
    Fragments(page, protect=str).expand(page.body)
    assert not page.problems, page.problems
sample = Path("tests/samples/format-1/skirmish-hilltop.json").read_text()
print(ascii(respond(Request(widget="tally", scenario=page.scenario, document=sample))[2]))
"""
    assert "Red wins with 2 VP." in python(
        code, cwd=tmp_path, env={**os.environ, "PYTHONPATH": "src"}
    )
