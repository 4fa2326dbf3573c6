"""Tableside installed from a wheel or from git, in a fresh environment, far from the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

from tableside import project
from tests import store
from tests.saves import SAMPLES
from tests.servers import served

UV = shutil.which("uv") or project.ROOT / ".tools" / "bin" / "uv"
SAMPLE = SAMPLES / "malifaux-four-corners.json"


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The wheel is made from the source archive, so both must be complete."""
    folder = tmp_path_factory.mktemp("installed")

    def uv(*arguments):
        subprocess.run([UV, "--quiet", *arguments], cwd=project.ROOT, check=True)

    uv("build", "--python", sys.executable, "--out-dir", folder)
    uv("venv", "--python", sys.executable, folder / "env")
    uv("pip", "install", "-p", folder / "env", "-c", "requirements.txt", *folder.glob("*.whl"))
    return folder / "env" / Path(sys.executable).parent.name


@pytest.fixture
def elsewhere(tmp_path):
    return {"cwd": tmp_path, "env": {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")}}


@pytest.fixture
def tableside(scripts, elsewhere):
    def tableside(*arguments, **variables):
        options = {**elsewhere, "env": elsewhere["env"] | variables}
        command = [scripts / "tableside", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", **options)

    return tableside


def test_it_builds_and_serves_a_site_whose_kit_is_the_checkouts_byte_for_byte(
    tableside, scripts, elsewhere, tmp_path, kit_zip
):
    (tmp_path / "rulings.json").write_text(store.SHEET)
    done = tableside("build", "--rulings", "rulings.json", "--store-name", store.NAME)
    assert done.returncode == 0, done.stderr
    assert "Building the store kit..." in done.stderr
    assert "tableside-kit.zip" not in (tmp_path / "site" / "service-worker.js").read_text()
    with served("--site", "site", command=[scripts / "tableside"], **elsewhere) as port:
        guide, fetch = f"http://127.0.0.1:{port}/about/stores/", build_opener(ProxyHandler({})).open
        assert b'href="../../tableside-kit.zip"' in fetch(guide).read()
        is_the_same = fetch(f"http://127.0.0.1:{port}/tableside-kit.zip").read() == kit_zip
    assert is_the_same


def test_score_schedule_and_pair_print_any_name_and_leave_mkdocs_alone(tableside, tmp_path):
    battle = json.loads(SAMPLE.read_bytes())
    battle["players"][0]["name"] = "Zoë 🎲"
    (tmp_path / "battle.json").write_text(json.dumps(battle))
    (tmp_path / "gangs.txt").write_text("\n".join(["Zoë 🎲", *"ABCDEFG"]), encoding="utf-8")
    for arguments in (["score", "battle.json"], ["schedule", "gangs.txt"], ["pair", "gangs.txt"]):
        done = tableside(*arguments, PYTHONIOENCODING="ascii", PYTHONPROFILEIMPORTTIME="1")
        assert "Zoë 🎲" in done.stdout
        assert "rules_core" in done.stderr
        assert "mkdocs" not in done.stderr
    assert tableside("--version").stdout.startswith("Tableside 1.")


def test_a_new_scenario_is_checked_and_goes_into_the_kit(tableside, tmp_path):
    assert tableside("new", "Toll Bridge", "--out", "ours/toll.md").returncode == 0
    assert "is ready to play" in tableside("check", "ours/toll.md").stdout
    done = tableside("kit", "--scenarios", "ours")
    assert done.returncode == 0, done.stderr
    assert "any-game/toll-bridge/play.html" in ZipFile(tmp_path / "tableside-kit.zip").namelist()


def test_installed_from_a_git_address_it_writes_checks_builds_and_pairs(elsewhere, tmp_path):
    def run(*command, **options):
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    # A repository of its own, since this checkout may be shallow, or have changes.
    git = ("git", "-C", project.ROOT, f"--git-dir={tmp_path / 'ours.git'}", "--work-tree=.")
    run("git", "init", "--bare", tmp_path / "ours.git")
    run(*git, "add", "--all")
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All")
    source = f"git+{(tmp_path / 'ours.git').as_uri()}"
    run(UV, "venv", "--python", sys.executable, tmp_path / "env")
    run(
        UV,
        "pip",
        "install",
        "-p",
        tmp_path / "env",
        "-c",
        project.ROOT / "requirements.txt",
        source,
    )
    tableside = tmp_path / "env" / Path(sys.executable).parent.name / "tableside"
    (tmp_path / "roster.csv").write_text("Ash\nBirch\nCedar\n")
    run(tableside, "new", "Toll Bridge", "--out", "ours/toll.md", **elsewhere)
    run(tableside, "check", "ours/toll.md", **elsewhere)
    run(tableside, "build", "--scenarios", "ours", **elsewhere)
    assert (tmp_path / "site" / "any-game" / "toll-bridge" / "play" / "index.html").is_file()
    kit = ZipFile(tmp_path / "site" / "tableside-kit.zip")
    assert "any-game/toll-bridge/play.html" in kit.namelist()
    ours = ("--scenarios", "ours", "--scenario", "any-game/toll-bridge")
    drawn = json.loads(run(tableside, "pair", "roster.csv", *ours, "--json", **elsewhere))
    assert sorted(sum(drawn["tables"], drawn["byes"])) == ["Ash", "Birch", "Cedar"]


def test_a_missing_node_gets_one_line(tableside, scripts):
    done = tableside("kit", PATH=str(scripts))
    assert done.returncode == 1
    assert done.stderr.splitlines()[1:] == [
        "Node.js is missing: install version 20 or later from nodejs.org, then try again."
    ]


def test_a_first_build_with_no_network_gets_one_line(tableside, tmp_path):
    done = tableside("kit", npm_config_offline="true", npm_config_cache=str(tmp_path / "empty"))
    assert done.returncode == 1
    *steps, advice = done.stderr.splitlines()
    assert all(step.endswith("...") for step in steps)
    assert advice.startswith("The first build needs the internet")
    assert not (tmp_path / "tableside-kit.zip").exists()
