"""Checks every link in the built site, including those in calculators, which MkDocs cannot see."""

import posixpath
from collections.abc import Iterable, Iterator
from functools import cache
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


def broken(site: Path, pages: Iterable[str]) -> Iterator[str]:
    """`pages` are paths under `site`."""
    read = cache(lambda path: _Document(site / path))
    is_file = cache(lambda path: not path.startswith(("..", "/")) and (site / path).is_file())
    for path in sorted(pages):
        for link in dict.fromkeys(read(path).links):
            url = urlsplit(link)
            if url.scheme or url.netloc:
                continue
            target = _target(path, unquote(url.path))
            target = target if is_file(target) else posixpath.normpath(f"{target}/index.html")
            anchor = unquote(url.fragment) if target.endswith(".html") else ""
            if not is_file(target):
                yield f"{path} links to {link}, which is not in the site."
            elif _is_anchor(anchor) and anchor not in read(target).anchors:
                yield f"{path} links to {link}, but that page has no anchor #{anchor}."


def _target(page: str, link: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), link) if link else page)


def _is_anchor(fragment: str) -> bool:
    """A fragment such as `battle=…` carries data."""
    return bool(fragment) and "=" not in fragment
