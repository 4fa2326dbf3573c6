"""`{{ keys PART }}`: the reference for scenario files, drawn from the code that reads them."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, Field
from inspect import cleandoc
from typing import Any

from rules_core import words
from rules_core.files import schema
from rules_core.scenario_files import formula, keys, limits, names, reading, vocabulary
from rules_core.scenario_files.vocabulary import Rules
from rules_views.markup.markdown import table
from tableside.pages.page import Page

# A record that several keys take is described once, under the first.
_HEADINGS: Mapping[type, str] = {
    Rules: "At the top of a block",
    vocabulary.Length: "`rounds = { … }`",
    vocabulary.Cap: "`cap = { … }`",
    vocabulary.Map: "`[map]`",
    vocabulary.Zones: "Each of the `zones`",
    vocabulary.Markers: "Each of the `markers`",
    vocabulary.Step: "`[[setup]]`",
    vocabulary.Thing: "An option, or one of the `[terms]`",
    vocabulary.Paying: "One of the `kinds` or `results`",
    vocabulary.HowOften: "`limit = { … }`",
    vocabulary.Win: "`[win]`",
    vocabulary.Margin: "One of the `margins`",
    vocabulary.Example: "`[[example]]`",
}


def reference(page: Page, part: str) -> str:
    if part not in _PARTS:
        raise LookupError(f"expected {words.listed(_PARTS, 'or')}.")
    return _PARTS[part]()


def _records(record: type, key: str, seen: dict[type, str]) -> dict[type, str]:
    """Each kind of table, with the key that first leads to it."""
    seen[record] = key
    for name, field in keys.keys_of(record).items():
        if (inner := field.metadata["kind"].inner) and inner not in seen:
            _records(inner, name, seen)
    return seen


def _sections() -> Iterator[str]:
    records = _records(Rules, "top", {})
    for record, key in records.items():
        yield f"### {_HEADINGS.get(record, f'`[{key}.NAME]`')} {{#keys-{key}}}"
        about = cleandoc(record.__doc__ or "")
        if record not in (Rules, vocabulary.Thing) and not about.startswith(f"{record.__name__}("):
            yield about
        rows = (_row(*each, records) for each in keys.keys_of(record).items())
        yield table(("Key", "Meaning", "Takes"), rows)


def _row(key: str, field: Field[Any], records: Mapping[type, str]) -> tuple[str, str, str]:
    kind, about = field.metadata["kind"], field.metadata["about"]
    if field.metadata["required"]:
        about += " Required."
    elif field.default and field.default is not MISSING and not kind.inner:
        usual = field.default[0] if isinstance(field.default, tuple) else field.default
        about += f" By default, `{json.dumps(usual)}`."
    takes = kind.about
    if kind.inner:
        takes = takes.replace("table of keys", f"[table of keys](#keys-{records[kind.inner]})")
    return f"`{key}`", about, takes[0].upper() + takes[1:]


def _limits() -> str:
    rows = {
        "A file": f"{reading.LARGEST_FILE // 1000} KB, in {reading.MOST_BLOCKS} blocks",
        "Its prose": f"{limits.MOST_LINES:,} lines and table cells, "
        f"{limits.MOST_BRACKETS:,} links, {limits.MOST_SIGNS:,} signs such as `*` and `&`",
        "Its rules": f"{limits.MOST_VALUES:,} values and parts of formulas, "
        f"{limits.MOST_LETTERS:,} characters of text",
        "Its map": f"{limits.MOST_ZONES} zones, {limits.MOST_ON_MAP} markers with fixed places",
        "Its worked games": f"{limits.MOST_STEPS:,} steps between them, or fewer with long rules",
        "Nesting in a block": f"{reading.DEEPEST_NESTING} deep",
        "A formula": f"{formula.LONGEST_FORMULA} characters, {formula.DEEPEST_FORMULA} brackets "
        f"deep, {formula.MOST_DICE} dice",
        "A number": f"±{keys.LARGEST_NUMBER:,}, or ±{names.LARGEST_RESULT:,} from a formula",
        "A name": f"{words.LONGEST_NAME} characters",
        "Any other text in a block": f"{schema.LONGEST_TEXT} characters",
        "Players": vocabulary.MOST_PLAYERS,
        "A fixed number of rounds": vocabulary.MOST_ROUNDS,
        "Markers of one kind": vocabulary.MOST_MARKERS,
        "Scores, rewards, terms, or ranges in a table": keys.MOST_ITEMS,
        "Plays in a worked game": vocabulary.MOST_PLAYS,
    }
    return table(("What", "Limit"), rows.items())


_PARTS: Mapping[str, Callable[[], str]] = {
    "all": lambda: "\n\n".join(_sections()),
    "functions": lambda: table(
        ("Function", "Gives"), ((f"`{n}`", about) for n, (*_, about) in formula.FUNCTIONS.items())
    ),
    "limits": _limits,
    "names": lambda: table(
        ("Name", "Is"), ((f"`{name}`", about) for name, (_, about) in names.BUILT_IN.items())
    ),
}
