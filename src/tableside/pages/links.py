"""Checks every link in the built site, including those in calculators, which MkDocs cannot see."""

import posixpath
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class _Document(HTMLParser):
    def __init__(self, file: Path) -> None:
        super().__init__()
        self.anchors: set[str] = set()
        self.links: list[str] = []
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value for name, value in attrs if value}
        if "id" in attributes:
            self.anchors.add(attributes["id"])
        # A download, such as the store kit, is added to the site after its pages are built.
        if "download" not in dict(attrs):
            self.links += [attributes[name] for name in ("href", "src") if name in attributes]


def broken(site: Path) -> Iterator[str]:
    files = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    pages = {path: _Document(site / path) for path in sorted(files) if path.endswith(".html")}
    for path, document in pages.items():
        # The page for a wrong address can be served from anywhere, so its links are absolute.
        if path == "404.html":
            continue
        for link in dict.fromkeys(document.links):
            url = urlsplit(link)
            if url.scheme or url.netloc:
                continue
            target = _target(path, unquote(url.path), files)
            anchor = unquote(url.fragment)
            if target not in files:
                yield f"{path} links to {link}, which is not in the site."
            elif target in pages and _is_anchor(anchor) and anchor not in pages[target].anchors:
                yield f"{path} links to {link}, but that page has no anchor #{anchor}."


def _target(page: str, link: str, files: set[str]) -> str:
    path = posixpath.join(posixpath.dirname(page), link) if link else page
    file = posixpath.normpath(path)
    return file if file in files else posixpath.normpath(f"{file}/index.html")


def _is_anchor(fragment: str) -> bool:
    """A fragment such as `battle=…` carries data."""
    return bool(fragment) and "=" not in fragment
