"""A module missing from the cut library fails only when imported, so everything is run there."""

import json
from pathlib import Path

import pytest

from rules_core import scenarios
from rules_core.scenario_files.check import read_file
from tableside.errors import BuildError
from tableside.runtime.archive import unzipped
from tableside.runtime.library import build_library
from tableside.runtime.pyodide import run_in_pyodide
from tests.views.monkey import WIDGETS, session

ROOT = Path(__file__).parents[2]
INSIDE = Path(__file__).with_name("inside.py")


@pytest.fixture(scope="module")
def library():
    return build_library().whole


def test_the_library_is_compiled_and_cut():
    names = {name for part in build_library().parts.values() for name in unzipped(part)}
    assert {"rules_core/log.pyc", "rules_views/widgets/finding.pyc", "json/__init__.pyc"} <= names
    assert not [name for name in names if name.endswith(".py") or name.startswith("asyncio")]


def test_every_worked_case_passes_there(library):
    paths = sorted((ROOT / "tests" / "core").rglob("test_*cases.py"))
    modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    passed = json.loads(run_in_pyodide(library, INSIDE, json.dumps({"cases": modules}), str(ROOT)))
    assert sum("scoring" in module for module in passed) >= len(scenarios.ids())
    assert all(passed[module] for module in modules)


def test_every_widget_answers_there_as_it_does_here(library, tmp_path):
    exchanges = [each[:2] for widget in WIDGETS for each in session(*widget, seed=7, taps=40)]
    (tmp_path / "requests.json").write_text(json.dumps([request for request, _ in exchanges]))
    replies = json.loads(run_in_pyodide(library, INSIDE, "{}", str(tmp_path)))
    for (request, expected), reply in zip(exchanges, replies, strict=True):
        assert json.loads(reply) == json.loads(expected), request


def test_a_files_widgets_answer_there_as_they_do_here(library, tmp_path):
    exchanges = []
    for path in sorted(ROOT.glob("docs/examples/*.md")):
        scenario = read_file(path.read_bytes()).book.scenario
        with scenarios.including([scenario]):
            for widget in ("setup", "tally"):
                for request, reply, _ in session(widget, scenario.id, "", seed=7, taps=20):
                    sent = {**json.loads(request), "rules": [scenario.carried]}
                    exchanges.append((json.dumps(sent), json.loads(reply)))
    (tmp_path / "requests.json").write_text(json.dumps([request for request, _ in exchanges]))
    replies = json.loads(run_in_pyodide(library, INSIDE, "{}", str(tmp_path)))
    assert list(map(json.loads, replies)) == [reply for _, reply in exchanges]


def test_an_error_there_is_reported_with_its_traceback(library, tmp_path):
    script = tmp_path / "broken.py"
    script.write_text("def main(name):\n    raise KeyError(name.decode())\n")
    with pytest.raises(BuildError, match=r"(?s)Traceback.*line 2, in main.*KeyError: 'Zoë'"):
        run_in_pyodide(library, script, "Zoë")
