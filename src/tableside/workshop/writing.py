"""Writes values as an author would, and changes one part of a file's text without the rest."""

import json
import re

from rules_core.errors import FormatError, require
from rules_core.files import schema
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.reading import LINE_END, Source, read_source, value_span
from rules_core.words import LONGEST_NAME


def toml(value: object, gap: str = " ") -> str:
    """On one line and in the order given, which decides the order of scores and buttons."""
    if isinstance(value, dict):
        pairs = f",{gap}".join(pair(key, each, gap) for key, each in value.items())
        return f"{{{gap}{pairs}{gap}}}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{f',{gap}'.join(toml(each, gap) for each in value)}]"
    written = json.dumps(value, ensure_ascii=False)
    return re.sub("[\x7f\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", written)


def pair(key: str, value: object, gap: str = " ") -> str:
    name = key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else toml(key)
    return f"{name}{gap}={gap}{toml(value, gap)}"


def fenced(*lines: str) -> str:
    return "\n".join(["```toml", *lines, "```"])


def checked_name(typed: str, what: str) -> str:
    """A title or a game's name, on one line."""
    name, field = " ".join(typed.split()), what.lower()
    require(slug(name), f"{what}: this needs a letter or a digit.", field)
    require(len(name) <= LONGEST_NAME, f"{what}: at most {LONGEST_NAME} characters.", field)
    checked: str = schema.read(str, name, field)
    return checked


def fits_a_heading(title: str) -> bool:
    """Any other title needs the `title` key as well."""
    return title == " ".join(title.split()).rstrip("#")


def source_of(text: str) -> Source:
    """It may have problems, but it has lines."""
    source = read_source(text)
    if not source.lines:
        raise FormatError(source.problems[0].message)
    return source


def start_of(text: str, line: int) -> int:
    """Where a line starts, counting lines from 1."""
    starts = [0, *(found.end() for found in LINE_END.finditer(text))]
    return starts[line - 1] if line <= len(starts) else len(text)


def with_value(text: str, line: int, value: object) -> str:
    """Gives the key on that line another value, and keeps its comment."""
    start, end = value_span(text, start_of(text, line))
    return text[:start] + toml(value) + text[end:]


def with_section(text: str, section: str, line: int | None = None) -> tuple[str, int]:
    """Puts it before a line, or at the end, between blank lines. Also gives its first line."""
    at = len(text) if line is None else start_of(text, line)
    before, after = text[:at], text[at:]
    end = found[0] if (found := LINE_END.search(text)) else "\n"
    while before and any(each.strip() for each in LINE_END.split(before)[-2:]):
        before += end
    gap = end * bool(LINE_END.split(after, maxsplit=1)[0].strip())
    written = f"{section}\n".replace("\n", end)
    return before + written + gap + after, len(LINE_END.findall(before)) + 1
