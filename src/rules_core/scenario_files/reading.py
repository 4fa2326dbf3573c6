"""From a Markdown file to its rules as plain values, remembering the line that each came from."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rules_core import files
from rules_core.errors import FormatError
from rules_core.scenario_files.keys import Path, slug

LARGEST_FILE = 200_000
MOST_BLOCKS = 300
DEEPEST_NESTING = 12

LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")
_FENCE = re.compile(r" {0,3}(`{3,}+|~{3,}+)\s*+([^\s`]*+)[^`]*+")
# A string that is never closed still matches, or each of its quotes would start a search afresh.
_STRING = r'"""(?:[^\\]|\\.?)*?(?:"""|\Z)|' r"'''.*?'''|" r'"(?:[^"\\\n]|\\.)*+"?|' r"'[^'\n]*+'"
_AS_TYPED = re.compile(
    rf"(?P<kept>{_STRING}|#[^\n]*)|[“”„«](?P<curly>[^“”„«»\"\n]*+)[“”»\"]|[‘’](?P<single>[^‘’\n]*+)[‘’]"
    r"|(?P<truth>(?<==)[ \t]*(?i:true|false)\b)|(?P<space>[^\S\n\t ]|\u200b)|(?P<minus>[−–](?=\d))",
    re.DOTALL,
)
_IN_VALUE = re.compile(
    rf"{_STRING}|[“”„«][^“”„«»\"\n]*+[“”»\"]|[‘’][^‘’\n]*+[‘’]|#[^\r\n]*|\S|[\r\n\u2028\u2029]",
    re.DOTALL,
)
_QUOTED_OR_COMMENT = re.compile(rf"{_STRING}|#[^\n]*", re.DOTALL)
_KEY = r"""(?:[\w-]+|"[^"\n]*"|'[^'\n]*')"""
_KEYS = rf"{_KEY}(?:[ \t]*\.[ \t]*{_KEY})*+"
_HEADING_OR_KEY = re.compile(
    rf"[ \t]*(?:(\[\[?)[ \t]*({_KEYS})[ \t]*\]\]?\s*(?:#.*)?$|({_KEYS})[ \t]*=)"
)
_HUGE_NUMBER = re.compile(r"\b(?:0[xob]|[0-9])[0-9a-fA-F_]{200}")
_LISTS = {("example",), ("setup",), ("map", "markers"), ("map", "zones")}
_ADVICE = {
    "Invalid value": 'Put words in "quotes", and a list in [brackets]. Yes is true, and no false.',
    "Expected '='": 'Write `key = value`. A key with spaces or signs needs "quotes".',
    "Expected ']'": (
        "A heading ends with ], and needs hyphens for spaces: [score.gate-held]. "
        'A name with an accent or an apostrophe needs quotes: [score."king\'s well"].'
    ),
    "Expected newline": 'Put words in "quotes", and each key on a line of its own.',
    "Unclosed": (
        'Is a comma or a bracket missing, or the quotes of a value such as "5+"? '
        "A {table in braces} must fit on one line."
    ),
    "Invalid initial": 'A {table in braces} must fit on one line, and an odd key needs "quotes".',
    "Illegal character": "Is a closing quote missing?",
    "Cannot ": "This is given twice. A heading that repeats always has two brackets: [[example]].",
}


@dataclass(frozen=True, order=True)
class Problem:
    line: int
    message: str


@dataclass(frozen=True)
class Block:
    """A fenced block's lines, counted from 1 with its fences, and what it holds."""

    first: int
    last: int
    values: dict[str, Any]


@dataclass
class Source:
    lines: list[str]
    values: dict[str, Any] = field(default_factory=dict)
    """All its blocks added up, with its title."""
    blocks: list[Block] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    is_whole: bool = True
    """Whether every block could be read."""
    places: dict[Path, int] = field(default_factory=dict)
    unread: set[Path] = field(default_factory=set)
    """The headings and keys of blocks with a line that could not be read."""
    heading: int = 0
    """The line of its `# Title`, if it has one."""

    @cached_property
    def _slugs(self) -> list[str]:
        return [f"-{slug(line)}-" for line in self.lines]

    def line_of(self, path: Path, words: str = "", repeat: int = 0) -> int:
        """The line of a value. `words` finds an item in a list, past `repeat` that are alike."""
        steps = tuple(step if isinstance(step, int) else slug(step) for step in path)
        depth = max(n for n in range(len(steps) + 1) if n == 0 or steps[:n] in self.places)
        line = self.places.get(steps[:depth], 1)
        last = next((block.last for block in self.blocks if block.last > line), line)
        wanted = [(step, 0) for step in steps[depth:] if isinstance(step, str)]
        for text, skipped in [*wanted, (slug(words), repeat)]:
            holds = (f"-{text}-" in each for each in self._slugs[line - 1 : last])
            found = [number for number, is_there in enumerate(holds, line) if is_there]
            line = found[min(skipped, len(found) - 1)] if text and found else line
        return line


def read_source(data: bytes | str) -> Source:
    """Whatever is wrong with it is among its problems."""
    if len(data) > LARGEST_FILE:
        too_large = f"The file is over the limit of {LARGEST_FILE // 1000} KB."
        return Source([], problems=[Problem(1, too_large)], is_whole=False)
    try:
        source = Source(LINE_END.split(files.decode(data)))
    except FormatError as error:
        problem = Problem(1, f"{error} Save it as plain text.")
        return Source([], problems=[problem], is_whole=False)
    for first, last in _fenced(source):
        _read_block(source, first, last)
    _find_title(source)
    if not source.blocks and source.is_whole:
        advice = (
            "There is no ```toml block, so there are no rules. `tableside new` writes a starter."
        )
        source.problems.append(Problem(1, advice))
    return source


def value_span(text: str, start: int) -> tuple[int, int]:
    """Where the value lies, of the readable `key = value` that begins at `start`."""
    pieces, depth = [], 0
    for found in _IN_VALUE.finditer(text, text.index("=", start) + 1):
        if not depth and found[0][0] in "#\r\n\u2028\u2029":
            break
        depth += (found[0] in "[{") - (found[0] in "]}")
        pieces.append(found)
    return pieces[0].start(), pieces[-1].end()


def _fenced(source: Source) -> Iterator[tuple[int, int]]:
    opening, first, count = None, 0, 0
    for number, line in enumerate(source.lines, 1):
        fence = _FENCE.fullmatch(line)
        if fence and opening is None:
            opening, first = fence, number
        elif fence and opening and fence[1].startswith(opening[1]):
            if opening[2].lower() == "toml" and (count := count + 1) <= MOST_BLOCKS:
                yield first, number
            elif not opening[2] and any(
                map(_HEADING_OR_KEY.match, source.lines[first : number - 1])
            ):
                _refuse(source, first, "This looks like rules. Start it with ```toml, or ```text.")
            if fence[2]:
                _refuse(source, first, "This block is not closed: end it with ``` on a line alone.")
            opening, first = (fence, number) if fence[2] else (None, 0)
    if opening:
        _refuse(source, first, "This block is not closed: end it with ``` on a line alone.")
    if count > MOST_BLOCKS:
        _refuse(source, 1, f"A file has at most {MOST_BLOCKS} blocks.")


def _refuse(source: Source, line: int, message: str) -> None:
    source.problems.append(Problem(line, message))
    source.is_whole = False


def _as_meant(found: re.Match[str]) -> str:
    """Undoes what a word processor or a phone's keyboard does to typing."""
    if found.lastgroup in ("curly", "single"):
        return json.dumps(found[found.lastgroup], ensure_ascii=False)
    replacements = {"truth": found[0].lower(), "space": " ", "minus": "-"}
    return replacements.get(found.lastgroup or "", found[0])


def _read_block(source: Source, first: int, last: int) -> None:
    text = _AS_TYPED.sub(_as_meant, "\n".join(source.lines[first : last - 1]))
    if found := _HUGE_NUMBER.search(text):
        line = first + 1 + text.count("\n", 0, found.start())
        return _refuse(source, line, "This number is far too large.")
    if line := _too_deep(text):
        return _refuse(source, first + line, f"This is nested over {DEEPEST_NESTING} deep.")
    try:
        values = tomllib.loads(text)
    except ValueError as error:
        cause, _, where = str(error).partition(" (at ")
        found = re.match(r"line (\d+)", where)
        advice = next((each for start, each in _ADVICE.items() if cause.startswith(start)), "")
        source.unread |= {path for path, _ in _places(text, first, {})}
        line = first + int(found[1]) if found else max(first, last - 1)
        return _refuse(source, line, f"This line cannot be read ({cause[:80]}). {advice}".strip())
    places = dict(_places(text, first, source.values))
    source.blocks.append(Block(first, last, {slug(name): each for name, each in values.items()}))
    for path in _merge(source.values, values, ()):
        line, name = places.get(path, first), path[-1]
        source.problems.append(Problem(line, f"`{name}`: this is given twice in the file."))
    source.places = places | source.places
    return None


def _too_deep(text: str) -> int:
    """The line, from 1, or 0. Deep nesting would overflow the browser's stack inside the parser."""
    bare = _QUOTED_OR_COMMENT.sub(lambda found: "s" + "\n" * found[0].count("\n"), text)
    depth = 0
    for number, line in enumerate(bare.split("\n"), 1):
        if any(part.count(".") > DEEPEST_NESTING for part in re.split("[,=]", line)):
            return number
        for bracket in re.findall(r"[][{}]", line):
            depth = max(0, depth + (1 if bracket in "[{" else -1))
            if depth > DEEPEST_NESTING:
                return number
    return 0


def _places(text: str, first: int, earlier: dict[str, Any]) -> Iterator[tuple[Path, int]]:
    heading: Path = ()
    latest: dict[Path, int] = {}
    for number, line in enumerate(text.split("\n"), first + 1):
        if not (found := _HEADING_OR_KEY.match(line)):
            continue
        path: Path = tuple(map(slug, re.findall(_KEY, found[2] or found[3])))
        if found[1] == "[[":
            latest[path] = latest.get(path, _length(earlier, path) - 1) + 1
        if found[1]:
            cut = next((n for n in range(len(path), 0, -1) if path[:n] in latest), 0)
            path = heading = (*path[:cut], latest[path[:cut]], *path[cut:]) if cut else path
        else:
            path = (*heading, *path)
        yield path, number


def _length(values: Any, path: Path) -> int:
    for step in path:
        values = values.get(step) if isinstance(values, dict) else None
    return len(values) if isinstance(values, list) else 0


def _merge(into: dict[str, Any], values: dict[str, Any], path: Path) -> Iterator[Path]:
    """Yields whatever was there already."""
    for typed, value in values.items():
        # The author's own names keep their spelling, since they are shown.
        name = slug(typed) if path in ((), ("map",)) else typed
        name = "setup" if (*path, name) == ("set-up",) else name
        old, here = into.get(name), (*path, slug(name))
        if isinstance(value, dict) and isinstance(old, dict | None) and len(path) < 2:
            yield from _merge(into.setdefault(name, {}), value, here)
        elif old is None:
            into[name] = value
        elif here in _LISTS and isinstance(old, list) and isinstance(value, list):
            into[name] = old + value
        else:
            yield here


def _find_title(source: Source) -> None:
    inside = {line for block in source.blocks for line in range(block.first, block.last + 1)}
    for number, line in enumerate(source.lines, 1):
        if number not in inside and (found := re.match(r" {0,3}#(?!#)\s*(\S.*)", line)):
            source.values.setdefault("title", found[1].rstrip(" \t#"))
            source.places.setdefault(("title",), number)
            source.heading = number
            return
