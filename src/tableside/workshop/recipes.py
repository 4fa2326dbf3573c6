"""The manual's recipes, and how one joins a file that has rules of its own."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from rules_core.scenario_files import names
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.reading import Source, value_span
from rules_core.scenario_files.vocabulary import Rules
from tableside.workshop.writing import fenced, pair, source_of, with_section, with_value

_IN_MANUAL = re.compile(r"^(##|###) (.+?)(?: \{#.*\})?$|^```toml\n((?s:.*?))\n```$", re.MULTILINE)
_NAMED = tuple(names.sections(Rules()))
"""No two things in these sections may share a name."""


def recipes(manual: str) -> list[dict[str, str]]:
    found, group, title = [], "", ""
    for level, words, block in _IN_MANUAL.findall(manual):
        if block:
            found.append({"group": group, "title": title, "block": block})
        else:
            group, title = words if level == "##" else group, words
    return found


def with_recipe(text: str, title: str, block: str) -> tuple[str, int]:
    """Also gives the new heading's line. What the file has already is left as a comment."""
    source = source_of(text)
    block = _with_sides(block, source)
    text = _making_room(text, source, tomllib.loads(block))
    source = source_of(text)
    parts = (_fitted(each, source) for each in re.split(r"(?m)^(?=\[)", block))
    rules = "\n\n".join(filter(None, parts))
    return with_section(text, f"## {title}\n\n{fenced(rules)}", _worked_games(source))


def _with_sides(block: str, source: Source) -> str:
    """The recipe, speaking of the author's sides."""
    ours, theirs = tomllib.loads(block).get("sides"), source.values.get("sides")
    if not (ours and isinstance(theirs, list) and theirs and all(map(slug, theirs))):
        return block
    if set(map(slug, ours)) <= set(map(slug, theirs)):
        return block
    new = {old: slug(theirs[min(at, len(theirs) - 1)]) for at, old in enumerate(map(slug, ours))}
    return re.sub(rf"(?i)\b({'|'.join(new)})\b", lambda found: new[found[0].lower()], block)


def _making_room(text: str, source: Source, recipe: dict[str, Any]) -> str:
    """Changes the author's own line, where the recipe adds to it."""
    rounds, own = source.values.get("rounds"), source.values.get("currencies")
    if isinstance(recipe.get("rounds"), dict) and isinstance(rounds, int):
        text = with_value(text, source.places[("rounds",)], {"most": rounds})
    if isinstance(own, list | str):
        own = own if isinstance(own, list) else [own]
        if more := [each for each in recipe.get("currencies", ()) if each not in map(slug, own)]:
            text = with_value(text, source.places[("currencies",)], [*map(str, own), *more])
    return text


def _fitted(part: str, source: Source) -> str:
    """One heading with its keys, or the keys above the first."""
    heading = re.match(r"\[+([^\]]+)\]+.*\n?", part)
    path = tuple(heading[1].split(".")) if heading else ()
    if path == ("example",):
        return ""
    if len(path) > 1 or path == ("setup",):
        return _left_out(part) if _is_taken(path, source) else part.strip()
    if path and not isinstance(source.values.get(path[0], {}), dict):
        return _left_out(part)
    statements = _statements(part[heading.end() if heading else 0 :])
    lines = [_fitted_key(each, path, source) for each in statements]
    return "\n".join([heading[0].strip(), *lines] if heading else lines)


def _statements(keys: str) -> Iterator[str]:
    while keys := keys.strip():
        end = f"{keys}\n".index("\n", 0 if keys[0] == "#" else value_span(keys, 0)[1])
        yield keys[:end]
        keys = keys[end:]


def _fitted_key(statement: str, path: tuple[str, ...], source: Source) -> str:
    for key, value in tomllib.loads(statement).items():
        own = _own((*path, slug(key)), source)
        if key == "markers" and isinstance(own, list):
            used = {slug(each.get("name")) for each in own if isinstance(each, dict)}
            new: Any = [each for each in value if slug(each["name"]) not in used]
        elif key == "rounds" and isinstance(own, dict) and isinstance(value, dict):
            new = {name: each for name, each in value.items() if name not in map(slug, own)}
        elif key == "rounds" and isinstance(value, int) and "end" in source.values:
            new = None  # A game that ends in its own way would be cut short.
        elif key == "table" and isinstance(value, dict) and "players" in source.values:
            new = None  # Its sizes are for the recipe's own numbers of players.
        else:
            adds = key == "zones" and isinstance(own, list) and isinstance(value, list)
            new = value if adds or not _is_taken((*path, slug(key)), source) else None
        if new != value:
            return pair(key, new) if new else _left_out(statement)
    return statement


def _own(path: tuple[str, ...], source: Source) -> Any:
    found: Any = source.values
    for step in path:
        entries = found.items() if isinstance(found, dict) else ()
        found = next((each for key, each in entries if slug(key) == step), None)
    return found


def _is_taken(path: tuple[str, ...], source: Source) -> bool:
    if path == ("setup",):
        return not isinstance(source.values.get("setup", []), list)
    rivals = [(section, *path[1:]) for section in _NAMED] if path[0] in _NAMED else [path]
    is_closed = len(path) > 1 and not isinstance(source.values.get(path[0], {}), dict)
    return is_closed or any(_own(n, source) is not None or n in source.unread for n in rivals)


def _left_out(rules: str) -> str:
    first, *rest = rules.strip().split("\n")
    return "\n".join([f"# {first}   (Your file has its own.)", *(f"# {each}" for each in rest)])


def _worked_games(source: Source) -> int | None:
    """The line of the heading over the worked games that close the file."""
    found = None
    for block in reversed(source.blocks):
        if set(block.values) != {"example"}:
            break
        for number in range(block.first - 1, 0, -1):
            line = source.lines[number - 1].lstrip()
            if line.startswith(("```", "~~~")):
                break
            if line.startswith("## "):
                found = number
                break
    return found
