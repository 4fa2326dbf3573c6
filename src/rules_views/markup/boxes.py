"""A quicker way to wrap children in an element, for the parts that are drawn at every tap.

htpy spends most of its time on attributes and on walking nested elements. Here htpy draws each
distinct tag once, and children are escaped and joined at once.
"""

from functools import lru_cache

import htpy as h
from markupsafe import Markup, escape


def box(selector: str, *children: h.Node, **attributes: str | int | None) -> Markup:
    """`selector` is a tag with any classes, such as `div.ts-row`."""
    opening, closing = _tags(selector, **attributes)
    return Markup(f"{opening}{html_of(children)}{closing}")


def html_of(node: h.Node) -> str:
    if isinstance(node, Markup):
        return node
    if isinstance(node, tuple | list):
        return "".join([html_of(child) for child in node])
    if isinstance(node, str):
        return escape(node)
    return "" if node is None or node is False else str(h.fragment[node])


@lru_cache(maxsize=512, typed=True)
def _tags(selector: str, **attributes: str | int | None) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    closing = f"</{tag}>"
    return f"{getattr(h, tag)(class_=classes, **attributes)}"[: -len(closing)], closing
