"""What fails a build, and what a build leaves in its folder."""

import re

import pytest

from tableside import plugin
from tableside.errors import BuildError
from tableside.site.build import build_site
from tableside.site.settings import Settings


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Builds a home page and one other, without the wait for the Python runtime."""
    assets = {"assets/tableside.js": b"", "assets/tableside.css": b"", "assets/logo.svg": b""}
    monkeypatch.setattr(plugin, "build_assets", lambda *_: (assets, "assets/tableside.js"))

    def build(home, **settings):
        docs = tmp_path / "docs"
        docs.mkdir()
        (docs / "index.md").write_text(f"# Home\n\n{home}")
        (docs / "other.md").write_text("# Other\n\n## There")
        build_site(tmp_path / "out", Settings(**settings), docs=docs)
        return (tmp_path / "out" / "index.html").read_text(encoding="utf-8")

    return build


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[Gang Relish]]", "index.md: [[Gang Relish]] is not a known term"),
        ("{{ relish }}", "index.md: {{ relish }} is not a known fragment"),
        ("[gone](gone.md)", "gone.md"),
        ("[gone](other.md#gone)", "no anchor #gone"),
        ("[gone](#gone)", "no anchor #gone"),
        ('<div><a href="other/#gone">gone</a></div>', "no anchor #gone"),
        ('<img src="gone.png" alt="">', "gone.png, which is not in the site"),
    ],
)
def test_a_mistake_in_a_page_fails_the_build_and_is_named(build, text, cause):
    with pytest.raises(BuildError, match=re.escape(cause)):
        build(text)


def test_online_links_name_folders(build):
    html = build("[there](other.md#there)")
    assert 'href="other/#there"' in html
    assert "navigation.instant" in html


def test_from_disk_links_name_files_and_pages_load_afresh(build):
    html = build("[there](other.md#there)", from_disk=True)
    assert 'href="other.html#there"' in html
    assert "navigation.instant" not in html


def test_the_footer_names_the_store_and_says_that_the_site_is_unofficial(build):
    footer = build("", store_name="Dice & <Dens>").partition("<footer")[2]
    assert "Dice &amp; &lt;Dens&gt;" in footer
    assert "unofficial" in footer
    assert re.search(r"Tableside \d+\.\d+", footer)
