"""`tableside new` and `check`, and folders of scenario files."""

import json
from functools import partial
from pathlib import Path

import pytest

from tableside import plugin
from tableside.cli import main
from tableside.commands import watching
from tableside.errors import BuildError
from tableside.site import scenario_files
from tableside.site.build import build_site
from tableside.site.output import read_folder
from tableside.site.settings import Settings

TOLL = "# Toll\n\nPay up.\n\n```toml\nrounds = 3\n[score.gate]\nvp = 1\n```\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("docs", "store"):
        Path(folder).mkdir()
    Path("docs/index.md").write_text("# Home\n\n{{ scenarios }}")
    empty = dict.fromkeys(("assets/tableside.js", "assets/tableside.css", "assets/logo.svg"), b"")
    monkeypatch.setattr(plugin, "build_assets", lambda *_: (empty, "assets/tableside.js"))


def ids():
    return [each.id for each in scenario_files.every(Path("docs"), [Path("store")])]


def test_the_starter_passes_its_check(capsys):
    assert main(["new", "Toll Bridge"]) == 0
    capsys.readouterr()
    assert main(["check", "toll-bridge.md", "--json"]) == 0
    (report,) = json.loads(capsys.readouterr().out)
    assert report == {
        "file": "toll-bridge.md",
        "id": "any-game/toll-bridge",
        "examples": 1,
        "problems": [],
        "warnings": [],
    }


def test_new_never_writes_over_a_file(capsys):
    Path("mine.md").write_text("Mine")
    assert main(["new", "Toll Bridge", "--out", "mine.md"]) == 1
    assert "mine.md is there already" in capsys.readouterr().err
    assert Path("mine.md").read_text() == "Mine"


@pytest.mark.parametrize(
    ("title", "cause"),
    [("!!!", "a letter or a digit"), ("x" * 99, "at most"), ("Index", "`index`")],
)
def test_a_title_that_will_not_do_writes_nothing(title, cause, capsys):
    assert main(["new", title]) == 1
    assert cause in capsys.readouterr().err
    assert not list(Path().glob("*.md"))


def test_check_goes_through_every_file_and_names_each_line(capsys):
    Path("a.md").write_text(TOLL.replace("rounds", "playres = 2\nrounds").replace("vp", "pv"))
    Path("b.md").write_text(TOLL)
    assert main(["check", "a.md", "missing.md", "b.md"]) == 1
    first, second, _, missing, _, last = capsys.readouterr().out.splitlines()
    assert first == "a.md:6: `playres`: did you mean `players`?"
    assert second.startswith("a.md:9: `pv`")
    assert missing.startswith("missing.md:1: Cannot read")
    assert last.startswith("b.md: any-game/toll is ready to play")


def test_a_warning_does_not_fail_the_check(capsys):
    Path("a.md").write_text(TOLL.replace("rounds = 3", ""))
    assert main(["check", "a.md"]) == 0
    assert "warning: This game cannot end" in capsys.readouterr().out


def test_a_folder_is_read_as_people_keep_one():
    Path("store/week 2").mkdir()
    Path("store/week 2/Toll.MD.txt").write_text(TOLL, encoding="utf-16")
    for other in ("README.md", "notes.txt", "._Toll.md", "~$Toll.md", "map.png"):
        Path("store", other).write_text("Not a scenario")
    assert ids() == ["any-game/toll"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TOLL, r"b.md:1: .*a.md is any-game/toll too"),
        ("# Notes\n\nNo rules", r"b.md:1: There is no ```toml block"),
        (TOLL.replace("rounds", 'game = "About"\nrounds'), r"b.md:6: The site uses /about/"),
    ],
)
def test_a_file_that_cannot_join_the_site_stops_the_build(text, said):
    Path("store/a.md").write_text(TOLL)
    Path("store/b.md").write_text(text)
    with pytest.raises(BuildError, match=said):
        ids()


def test_a_missing_folder_is_named(capsys):
    assert main(["build", "--scenarios", "nowhere"]) == 1
    assert "nowhere is not one" in capsys.readouterr().err


@pytest.mark.parametrize("path", ["toll.md", "any-game/toll/index.md"])
def test_a_file_under_docs_becomes_a_scenario(path):
    Path("docs", path).parent.mkdir(parents=True, exist_ok=True)
    Path("docs", path).write_text(TOLL)
    build_site(Path("out"), Settings(), docs=Path("docs"))
    pages = {page.parent.as_posix() for page in Path("out").rglob("index.html")}
    assert {"out/any-game/toll", "out/any-game/toll/play", "out/any-game/toll/sheet"} <= pages
    assert "out/toll" not in pages
    assert "[score.gate]" not in Path("out/any-game/toll/index.html").read_text(encoding="utf-8")


def watching_store(monkeypatch, out):
    monkeypatch.setattr(watching, "DOCS", Path("docs"))
    monkeypatch.setattr(watching, "build_site", partial(build_site, docs=Path("docs")))
    return watching.Watcher([Path("store")], Settings(is_live=True), Path(out))


def test_an_edit_rebuilds_only_the_pages_that_show_it_and_gives_the_same_site(monkeypatch):
    Path("docs/index.md").write_text("# Home\n\n{{ scenarios }}")
    Path("docs/events.md").write_text("# Events\n\n{{ widget tournament }}")
    Path("docs/prices.md").write_text("# Our prices")
    with_term = TOLL.replace("[score", '[terms.gate]\nname = "Gate"\ntext = "Oak."\n[score')
    Path("store/toll.md").write_text(with_term)
    Path("store/ford.md").write_text(TOLL.replace("Toll", "Ford"))
    watcher = watching_store(monkeypatch, "out")
    watcher.changes()
    Path("store/toll.md").write_text(with_term.replace("Oak", "Iron").replace("= 1", "= 2"))
    pages = {path for path in watcher.changes() if path.endswith("index.html")}
    assert pages == {
        *(
            f"any-game/{each}/index.html"
            for each in ("toll", "toll/play", "toll/sheet", "glossary")
        ),
        *("index.html", "events/index.html"),
    }
    watching_store(monkeypatch, "whole").changes()
    assert read_folder(Path("out")) == read_folder(Path("whole"))

    Path("store/ford.md").write_text(TOLL.replace("Toll", "Ferry"))
    changes = watcher.changes()
    assert changes["any-game/ford/index.html"] is None
    assert b"Ferry" in changes["prices/index.html"]


def test_a_served_site_follows_edits_and_outlives_a_mistake(monkeypatch, capsys):
    file, shown = Path("store/toll.md"), []
    file.write_text(TOLL)
    edits = [TOLL.replace("Pay up.", "Pay more."), TOLL.replace("vp", "pv")]

    def edit(_):
        if not edits:
            raise KeyboardInterrupt
        file.write_text(edits.pop(0))

    monkeypatch.setattr(watching.time, "sleep", edit)
    watcher = watching_store(monkeypatch, "out")
    assert b"Pay up." in watcher.changes()["any-game/toll/index.html"]
    with pytest.raises(KeyboardInterrupt):
        watcher.follow(shown.append)
    assert b"Pay more." in shown[0]["any-game/toll/index.html"]
    assert b"Pay more." in Path("out/any-game/toll/index.html").read_bytes()
    assert "toll.md:8: `pv`" in capsys.readouterr().err
