"""The rules page: the author's prose, with each block drawn in its place."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from markdown_it.tree import SyntaxTreeNode as Node

from rules_core.scenario_files.check import Report
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.reading import Source
from rules_core.scenario_files.scenario import Book
from rules_core.scenario_files.vocabulary import Rules
from rules_views.markup.markdown import literal
from tableside.pages.from_file import prose
from tableside.pages.from_file.parts import HEADINGS, Parts
from tableside.pages.from_file.prose import Prose

_LISTS, _WHOLES = ("setup", "example"), ("map", "win", "cap")
_AFTER_THE_RESULT = ("reward", "ruling", "terms", "example")
_ABOUT_WINNING = re.compile(
    r"\b(win|wins|winning|winner|victory(?! points)|ending)\b", re.IGNORECASE
)
_DEEPEST_HEADING, _LONGEST_HEADING = 4, 300


@dataclass
class Heading:
    level: int
    words: str
    anchor: str = ""


@dataclass
class Part:
    name: str
    keys: list[Any] = field(default_factory=list)


Item = Heading | Part | Node


@dataclass(frozen=True)
class RulesPage:
    summary: str
    """The first paragraph, as plain words."""
    body: str


def rules_page(report: Report, book: Book, terms: list[str]) -> RulesPage:
    items = list(_items(report))
    opening = next((each for each in items if not isinstance(each, Part)), None)
    is_summary = isinstance(opening, Node) and opening.type == "paragraph"
    summary = prose.words(opening) if isinstance(opening, Node) and is_summary else ""
    if opening and is_summary:
        items.remove(opening)
    items = list(_with_headings(_with_win(items)))
    writer = Prose(_anchored(items), terms)
    parts = Parts(book, report.rules, writer)
    blocks = [f"# {literal(report.rules.title)} {{#title}}"]
    blocks += [writer.block(opening)] if isinstance(opening, Node) and is_summary else []
    blocks.append("{{ glance }}")
    for item in items:
        if isinstance(item, Heading):
            writer.new_section()
            blocks.append(f"{'#' * item.level} {literal(item.words)} {{#{item.anchor}}}")
        elif isinstance(item, Part):
            blocks += [*parts.drawn(item.name, item.keys), prose.APART]
        else:
            blocks.append(writer.block(item))
    return RulesPage(summary, "\n\n".join(filter(None, blocks)))


def _items(report: Report) -> Iterator[Item]:
    source = report.source
    left = {name: _keys(report.rules, name) for name in HEADINGS}
    # TOML needs the cap at the top of a block, but it belongs after the last score.
    cap = [Part("cap")] * len(left.pop("cap"))
    has_heading, is_titled = False, False
    for nodes, block in zip(prose.parsed(_chunks(source)), [*source.blocks, None], strict=True):
        for node in nodes:
            if node.type != "heading":
                yield node
            elif node.tag == "h1" and not is_titled and not has_heading and _is_title(source):
                is_titled = True
            elif words := prose.words(node):
                has_heading = True
                yield Heading(int(node.tag[1]), words[:_LONGEST_HEADING])
        if block is None:
            break
        given = {name.replace("set-up", "setup"): each for name, each in block.values.items()}
        for name in given if has_heading else HEADINGS:
            if name in given and (keys := _taken(left.get(name, []), name, given[name])):
                yield Part(name, keys)
                yield from cap if name == "score" and not left[name] else ()
    # A rule's anchor must be there however its block was written.
    yield from (Part(name, keys) for name, keys in left.items() if keys and name != "win")


def _is_title(source: Source) -> bool:
    """Whether a first level-one heading is still in the prose, because a block gave the title."""
    line = source.places.get(("title",), 0)
    return any(block.first <= line <= block.last for block in source.blocks)


def _chunks(source: Source) -> list[str]:
    """The prose before, between and after the blocks, less the title."""
    title = source.places.get(("title",), 0)
    lines = ["" if number == title else line for number, line in enumerate(source.lines, 1)]
    spans = [(0, 0), *((each.first, each.last) for each in source.blocks), (len(lines) + 1, 0)]
    return ["\n".join(lines[last : first - 1]) for (_, last), (first, _) in pairwise(spans)]


def _keys(rules: Rules, name: str) -> list[Any]:
    value = vars(rules)[name]
    if name in _WHOLES:
        return [name] * (bool(value.zones or value.markers) if name == "map" else bool(value))
    return list(range(len(value)) if name in _LISTS else value)


def _taken(left: list[Any], name: str, given: Any) -> list[Any]:
    """Takes from `left` those that a block holds."""
    if name in _WHOLES or name in _LISTS:
        keys = left[: len(given) if isinstance(given, list) else 1]
    else:
        named = set(map(slug, given)) if left else set()
        keys = [key for key in left if key in named]
    left[:] = [key for key in left if key not in keys]
    return keys


def _with_win(items: list[Item]) -> list[Item]:
    """With no `[win]`, the usual rule goes after the endings, or under a heading about winning."""
    parts = {at: each.name for at, each in enumerate(items) if isinstance(each, Part)}
    if "win" in parts.values():
        return items
    headings = {at: each for at, each in enumerate(items) if isinstance(each, Heading)}
    starts = [at for at, each in headings.items() if _ABOUT_WINNING.search(each.words)]
    added: list[Item] = [Part("win")]
    if ends := [at for at, name in parts.items() if name == "end"]:
        place = ends[-1] + 1
    elif starts:
        place = min((at for at in headings if at > starts[-1]), default=len(items))
    else:
        last = max((at for at, name in parts.items() if name not in _AFTER_THE_RESULT), default=-1)
        if last < min(headings, default=len(items)):
            place = last + 1 if last >= 0 else min([*parts, *headings], default=len(items))
        else:
            later = (at for at, each in headings.items() if at > last and each.level <= 2)
            place = min(later, default=len(items))
            added.insert(0, Heading(2, HEADINGS["win"]))
    return [*items[:place], *added, *items[place:]]


def _with_headings(items: list[Item]) -> Iterator[Item]:
    """Gives one to each part that is above the author's first, and skips no level."""
    ours: str | None = ""
    level = 1
    for item in items:
        if isinstance(item, Heading):
            ours, level = None, max(2, min(item.level, level + 1, _DEEPEST_HEADING))
            item.level = level
        elif isinstance(item, Part) and ours not in (None, HEADINGS[item.name]):
            ours = HEADINGS[item.name]
            yield Heading(2, ours)
        yield item


def _anchored(items: list[Item]) -> set[str]:
    """Gives each heading an anchor that no rule has, and returns all of the page's."""
    parts = [each for each in items if isinstance(each, Part)]
    named = (each for each in parts if each.name not in (*_LISTS, *_WHOLES, "ruling"))
    anchors = {"title", "win", *(f"{part.name}-{key}" for part in named for key in part.keys)}
    uses = Counter([*anchors, "teach"])
    for item in items:
        if isinstance(item, Heading):
            # The site's own ids start in these ways.
            own = re.sub(r"^(?=ts-|ruling-|example-\d+$)", "on-", slug(item.words)[:80].strip("-"))
            own = own or "section"
            item.anchor = f"{own}_{uses[own]}" if uses[own] else own
            uses[own] += 1
            anchors.add(item.anchor)
    return anchors
