"""What `build` and `kit` accept, and what they do to the place that --out names."""

import pytest

from tableside.cli import main
from tableside.commands import publish
from tableside.errors import BuildError
from tableside.runtime.archive import unzipped
from tableside.site.output import read_folder
from tests import store


class Builder:
    """Stands in for the slow part. A page called `broken` fails the build half way."""

    pages = ("index.html",)

    def site(self, out, settings):
        self.settings = settings
        for page in self.pages:
            if page == "broken":
                raise BuildError("A page is broken.")
            (out / page).parent.mkdir(parents=True, exist_ok=True)
            (out / page).write_text(page)

    def kit(self, settings):
        if "broken" in self.pages:
            raise BuildError("A page is broken.")
        return b"kit"


@pytest.fixture(autouse=True)
def builder(monkeypatch, tmp_path):
    builder = Builder()
    monkeypatch.setattr(publish, "build_site_with_kit", builder.site)
    monkeypatch.setattr(publish, "build_kit", builder.kit)
    monkeypatch.chdir(tmp_path)
    return builder


def test_a_failed_build_leaves_the_previous_output_whole(builder, tmp_path):
    assert main(["build"]) == main(["kit"]) == 0
    before = sorted(tmp_path.rglob("*")), read_folder(tmp_path)
    builder.pages = ("new.html", "broken")
    assert main(["build"]) == main(["kit"]) == 1
    assert (sorted(tmp_path.rglob("*")), read_folder(tmp_path)) == before


def test_a_rebuild_drops_old_pages_and_keeps_what_the_owner_added(builder, tmp_path):
    builder.pages = ("index.html", "old/index.html", "saga/index.html")
    main(["build"])
    site = tmp_path / "site"
    (site / ".git" / "refs").mkdir(parents=True)
    (site / "CNAME").write_text("example.org")
    (site / "saga" / "photo.jpg").write_text("photo")
    builder.pages = ("index.html",)
    assert main(["build"]) == main(["build"]) == 0
    assert set(read_folder(site)) == {"index.html", "CNAME", "saga/photo.jpg"}
    assert (site / ".git" / "refs").is_dir()


def test_the_current_folder_can_take_a_site_if_it_is_empty(builder, tmp_path):
    for pages in [("index.html", "old/index.html"), ("index.html",)]:
        builder.pages = pages
        assert main(["build", "--out", "."]) == 0
    assert tmp_path.samefile(".")
    assert set(read_folder(tmp_path)) == {"index.html"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["build", "--out", "photos"], "photos holds files that Tableside did not make"),
        (["build", "--out", "."], "did not make"),
        (["build", "--out", "photos/cat.jpg"], "is a file"),
        (["build", "--out", "photos/cat.jpg/site"], "Cannot write in"),
        (["kit", "--out", "photos"], "not a zip file"),
        (["kit", "--out", "photos/cat.jpg"], "not a zip file"),
        (["kit", "--rulings", "gone.json"], "Cannot read gone.json"),
        (["kit", "--rulings", "photos/cat.jpg"], "cat.jpg: "),
        (["kit", "--site-url", "file:///kit/"], "needs the web address"),
        (["kit", "--site-url", "example.org"], "needs the web address"),
        (["kit", "--site-url", "https://example.org/#top"], "needs the web address"),
        *(
            (["build", "--site-url", f"http://{host}/"], "back to itself")
            for host in ("localhost", "Shop.LOCALHOST.:8000", "127.0.0.2", "127.1", "0.0.0.0")
        ),
        (["kit", "--site-url", "http://[::1]:8000/"], "back to itself"),
        (["kit", "--site-url", "http://[::ffff:127.0.0.1]/"], "back to itself"),
        (["kit", "--store-name", "x" * 61], "limit of 60"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(tmp_path, capsys, arguments, cause):
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "cat.jpg").write_text("cat")
    assert main(arguments) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert read_folder(tmp_path) == {"photos/cat.jpg": b"cat"}


def test_a_stores_settings_reach_the_build(builder, tmp_path):
    (tmp_path / "rulings.json").write_text(store.SHEET, encoding="utf-8-sig")
    address = "https://example.org/games"
    main(["build", "--rulings", "rulings.json", "--store-name", store.NAME, "--site-url", address])
    assert builder.settings.rulings.choices == {"corner-award": "once-per-enemy"}
    assert (builder.settings.store_name, builder.settings.address) == (store.NAME, f"{address}/")


def test_the_kit_is_small_and_carries_its_licences_and_the_stores_rulings(kit_zip):
    files = unzipped(kit_zip)
    assert len(kit_zip) <= 10_000_000
    assert not [name for name in files if name.endswith((".map", ".zip", "service-worker.js"))]
    for owner in ("Games Workshop", "Mozilla Public License", "PYTHON SOFTWARE", "Martin Donath"):
        assert owner.encode() in files["licences.txt"]
    assert store.RULING in files["necromunda/four-corners/sheet.html"].decode().replace(
        "&#39;", "'"
    )
    assert b"You are reading the store kit" in files["about/stores.html"]
    assert b"tableside-kit.zip" not in files["about/stores.html"]
