"""An author's prose, rewritten as Markdown that can do nothing but show it.

markdown-it reads it, with HTML off. Only the kinds of node named here are written out again, and
every piece of text goes through `literal`, so no markup of the author's reaches the site's parser.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import count
from textwrap import indent
from typing import Any
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node

from rules_core.scenario_files.keys import slug
from rules_views.markup.markdown import literal, table

_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 6}).enable("strikethrough")
_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
_Links = frozenset[tuple[str, str]]
_TAGS = {"strong": "strong", "em": "em", "s": "del"}
_WEB = re.compile(r"https?://[^/?#]", re.IGNORECASE)
_OWN_PAGES = ("play.md", "play.md#score", "sheet.md")
_BRACKETED = re.compile(r"\[\[(?:[^\[\]|]{1,60}\|)?([^\[\]|]{1,60})\]\]")
_GAPS = re.compile(r"[\s\x00-\x1f\x7f]+")
_DEEPEST, _LONGEST_BLOCK, _LONGEST_KEPT = 6, 20_000, 4000
_MOST_TERM_LINKS, _MOST_IN_ADDRESSES, _MOST_SEARCHED = 300, 200_000, 1_000_000
APART = "<!-- -->"
"""Keeps a list from running into the next."""


def parsed(chunks: Sequence[str]) -> list[list[Node]]:
    """The blocks of each, to read only. A link may be defined in another chunk than its own."""
    known: dict[str, Any] = {}
    if "]:" in (whole := "\n\n".join(chunks)):
        _BLOCKS.parse(whole, known)
    links = _Links((name, each["href"]) for name, each in known.get("references", {}).items())
    return [(_blocks if len(n) < _LONGEST_KEPT else _blocks.__wrapped__)(n, links) for n in chunks]


# An edit leaves most chunks as they were, and most paragraphs of the one that it changes.
@lru_cache(maxsize=64)
def _blocks(chunk: str, links: _Links) -> list[Node]:
    tokens = _BLOCKS.parse(chunk)
    for token in tokens:
        if token.type == "inline":
            spans = _spans if len(token.content) < _LONGEST_KEPT else _spans.__wrapped__
            token.children = spans(token.content, links) or None
    return Node(tokens).children


@lru_cache(maxsize=256)
def _spans(text: str, links: _Links) -> list[Token]:
    """Only so deep: thousands of nested asterisks would overflow the stack as a tree."""
    known = {name: {"href": url, "title": ""} for name, url in links} if "[" in text else {}
    depth, kept = 0, []
    for child in _PARSER.parseInline(text, {"references": known})[0].children or ():
        depth += max(child.nesting, 0)
        kept += [child] * (depth <= _DEEPEST or not child.nesting)
        depth += min(child.nesting, 0)
        if child.type == "image":
            child.children = None
    return kept


def words(node: Node) -> str:
    """With no markup at all."""
    shown = ("text", "code_inline", "image")
    texts = (n.content if n.type in shown else " " * n.type.endswith("break") for n in node.walk())
    return " ".join(_GAPS.split(_BRACKETED.sub(r"\1", "".join(texts)))).strip()


def address(url: str) -> str:
    """With nothing in it that could end a Markdown link."""
    return quote(url, safe="%/:?=&#@+,;")


@dataclass
class Prose:
    anchors: Collection[str] = ()
    """Those that the page has. A link to anything else on the site stays as plain words."""
    terms: Collection[str] = ()
    _linked: set[str] = field(default_factory=set)
    _term_links: int = 0
    _in_addresses: int = 0
    _searched: int = 0

    def new_section(self) -> None:
        """Each term is linked once a section."""
        self._linked.clear()

    def text(self, text: str) -> str:
        """Plain words, with their terms linked."""
        text, pieces, done = _BRACKETED.sub(r"\1", text), [], 0
        for found in self._mentions.finditer(text) if self.terms else ():
            name = self._names[(found.lastindex or 1) - 1]
            if name not in self._linked and self._term_links < _MOST_TERM_LINKS:
                self._term_links += 1
                self._linked.add(name)
                pieces += [literal(text[done : found.start()]), f"[[{name!s}|{literal(found[0])}]]"]
                done = found.end()
        return "".join([*pieces, literal(text[done:])])

    def block(self, node: Node) -> str:
        """The site's parser takes minutes over a huge block, which therefore loses its markup."""
        written = self._block(node)
        # It goes through a paragraph afresh for each link in it.
        searched = self._searched + sum(n.count("[") * len(n) for n in written.split("\n"))
        is_quick = len(written) <= _LONGEST_BLOCK and searched <= _MOST_SEARCHED
        if is_quick or written.startswith("<pre>"):
            self._searched = searched
            return written
        lines = (literal(words(each)) for each in node.walk() if each.type == "inline")
        return f"<p>{'<br>'.join(lines)}</p>"

    def _block(self, node: Node) -> str:
        if node.type in ("fence", "code_block"):
            lines = "&#10;".join(map(_spaced, node.content.rstrip().split("\n")))
            return f"<pre><code>{lines}</code></pre>"
        if node.type == "table":
            rows = (row for row in node.walk() if row.type == "tr")
            top, *rest = ([self._inline(cell.children) for cell in row.children] for row in rows)
            return table(top, rest)
        if node.type == "hr":
            return "<hr>"
        return (
            f"{self._nested(node, 0)}\n\n{APART}"
            if node.type != "paragraph"
            else self._nested(node, 0)
        )

    @cached_property
    def _names(self) -> list[str]:
        plain = (name for name in self.terms if literal(name) == name)
        return sorted(plain, key=len, reverse=True)

    @cached_property
    def _mentions(self) -> re.Pattern[str]:
        any_name = "|".join(f"({re.escape(name)})" for name in self._names) or "(?!)"
        return re.compile(rf"(?<!\w)(?:{any_name})(?:e?s)?(?!\w)", re.IGNORECASE)

    def _nested(self, node: Node, depth: int) -> str:
        if node.type in ("paragraph", "heading"):
            return self._inline(node.children).strip()
        if node.type in ("fence", "code_block"):
            return f"<code>{'<br>'.join(map(_spaced, node.content.rstrip().splitlines()))}</code>"
        if depth >= _DEEPEST or node.type not in ("bullet_list", "ordered_list", "blockquote"):
            return "<br>".join(
                literal(words(n)) for n in node.walk() if n.type in ("tr", "paragraph")
            )
        if node.type == "blockquote":
            return indent(self._inside(node, depth), "> ", lambda _: True)
        items = [self._inside(item, depth) or "&#8203;" for item in node.children]
        first = int(node.attrs.get("start", 1))
        marks = (f"{n}." if node.type == "ordered_list" else "-" for n in count(first))
        gap = "\n\n" if any("\n" in item for item in items) else "\n"
        return gap.join(
            f"{mark} {indent(item, '    ').lstrip()}"
            for mark, item in zip(marks, items, strict=False)
        )

    def _inside(self, node: Node, depth: int) -> str:
        return "\n\n".join(filter(None, (self._nested(each, depth + 1) for each in node.children)))

    def _inline(self, nodes: Iterable[Node]) -> str:
        return "".join(self._pieces(nodes))

    def _pieces(self, nodes: Iterable[Node]) -> Iterator[str]:
        for node in nodes:
            if node.type == "text":
                yield self.text(node.content)
            elif node.type == "code_inline":
                yield f"<code>{literal(node.content)}</code>"
            elif node.type in ("softbreak", "hardbreak"):
                yield " " if node.type == "softbreak" else "<br>"
            elif node.type in ("link", "image"):
                yield self._link(node)
            elif tag := _TAGS.get(node.type):
                yield f"<{tag}>{self._inline(node.children)}</{tag}>"
            else:
                yield from self._pieces(node.children)

    def _link(self, node: Node) -> str:
        """A picture becomes a link to it, since a page asks nothing of another host."""
        url = str(node.attrs.get("href") or node.attrs.get("src") or "")
        # One long address, defined once, can be used a thousand times.
        self._in_addresses += len(url)
        url *= self._in_addresses <= _MOST_IN_ADDRESSES
        shown, anchor = literal(words(node)), slug(unquote(url))
        if _WEB.match(url) or url in _OWN_PAGES:
            return f"[{shown or literal(url)}]({address(url)})"
        if shown and url.startswith("#") and anchor in self.anchors:
            return f"[{shown}](#{anchor})"
        return shown


def _spaced(line: str) -> str:
    return "&#32;".join(map(literal, line.expandtabs(4).split(" ")))
