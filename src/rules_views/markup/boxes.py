"""A quicker way to wrap children in an element, for the parts that are drawn at every tap.

htpy spends most of its time on attributes and on walking nested elements. Here htpy draws each
distinct tag once, and children are escaped and joined at once.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup, escape


def box(selector: str, *children: h.Node, **attributes: str | int | None) -> Markup:
    """`selector` is a tag with any classes, such as `div.ts-row`."""
    opening, closing = _tags(selector, **attributes)
    pieces = [opening]
    _write(children, pieces)
    return Markup("".join(pieces) + closing)


def html_of(node: h.Node) -> str:
    pieces: list[str] = []
    _write((node,), pieces)
    return "".join(pieces)


def _write(nodes: Iterable[Any], pieces: list[str]) -> None:
    for node in nodes:
        kind = type(node)
        if kind is Markup:
            pieces.append(node)
        elif kind is tuple or kind is list:
            _write(node, pieces)
        elif kind is str:
            pieces.append(escape(node))
        elif node is not None and node is not False:
            pieces.append(str(h.fragment[node]))


@lru_cache(maxsize=512, typed=True)
def _tags(selector: str, **attributes: str | int | None) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    closing = f"</{tag}>"
    return f"{getattr(h, tag)(class_=classes, **attributes)}"[: -len(closing)], closing
