"""`{{ format PART }}`: the manual's account of saved files, read from the code that reads them."""

import ast
import inspect
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from enum import Enum
from functools import cache
from itertools import pairwise
from types import UnionType
from typing import Any, get_args, get_origin

from rules_core import files, log, scenarios, words
from rules_core.battle import Setup
from rules_core.battle.events import BattleEvent
from rules_core.battle.house_events import HOUSE_EVENTS
from rules_core.battle.scenario import Scenario
from rules_core.battle.state import Stage
from rules_core.files import backup, results, schema, slips
from rules_core.log import Event
from rules_core.necromunda.open_hive_war import briefing
from rules_core.rulings import NO_LIMIT, Cell, Ruling, Rulings, Switch, Table
from rules_core.scenario_files.battle import FileSetup
from rules_core.scenario_files.events import EVENTS as FILE_EVENTS
from rules_core.tournament import entrants, plan, programme, qualifiers_file, sign_up, spreadsheet
from rules_core.tournament.file import EVENTS as TOURNAMENT_EVENTS
from rules_core.words import listed
from rules_views.markup.markdown import table
from rules_views.setups.guide import MOST_STEPS
from tableside.pages.page import Page

_SCALARS = {
    int: "integer",
    float: "number",
    bool: "boolean",
    str: "text",
    object: "JSON value",
    type(None): "`null`",
}


def reference(page: Page, part: str) -> str:
    if part not in _PARTS:
        raise LookupError(f"expected {listed(_PARTS, 'or')}.")
    return _PARTS[part]()


def _scenarios() -> str:
    coded = (each for each in scenarios.every() if each.carried is None)
    return "\n\n".join(section for each in coded for section in _scenario_sections(each))


def _scenario_sections(scenario: Scenario) -> Iterator[str]:
    counts = listed(scenario.player_counts, "or")
    yield f"### {scenario.full_title} {{#{scenario.id.replace('/', '-')}}}"
    yield f'`"scenario": "{scenario.id}"`, for {counts} players.'
    yield _entry("Set-up fields", scenario.setup)
    yield _events(scenario.events)
    if rulings := scenario.rulings:
        yield table(("Ruling", "Value"), map(_ruling, rulings))


def _events(kinds: Iterable[type[Event[Any]]]) -> str:
    return "\n\n".join(_entry(f"`{kind.type}`", kind) for kind in kinds)


def _log_of(header: type, kinds: Iterable[type[Event[Any]]]) -> str:
    return f"{_entry('Fields', header)}\n\n{_events(kinds)}"


def _entry(term: str, record: type) -> str:
    """An item of a definition list."""
    stages = getattr(record, "stages", ())
    late = f" ({'also' if len(stages) > 1 else 'only'} after the end)" * (Stage.OVER in stages)
    paragraphs = (_notes(record).get(""), "\n".join(_bullets(record)))
    text = "\n\n".join(filter(None, paragraphs)) or "No fields."
    return f"{term}{late}\n:   " + re.sub(r"\n(?=.)", "\n    ", text)


def _bullets(record: type) -> Iterator[str]:
    for field in fields(record):
        if field.type is Rulings:
            continue
        inner = _record_in(schema.bare(field.type))
        notes = (_notes(record).get(field.name), inner and _notes(inner).get(""))
        about = "".join(f" {note}" for note in notes if note)
        yield f"- `{field.name}`: {_type(schema.bare(field.type))}{_default(field)}.{about}"
        if inner:
            yield from (f"    {line}" for line in _bullets(inner))


def _record_in(kind: Any) -> type | None:
    if isinstance(kind, type) and is_dataclass(kind):
        return kind
    return next(filter(None, map(_record_in, get_args(kind))), None)


def _type(kind: Any) -> str:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return " or ".join(map(_type, arguments))
    if origin in (tuple, Mapping):
        item = arguments[0 if origin is tuple else 1]
        items = re.sub(r"\b(integer|number|object|list|value)\b", r"\1s", _type(item), count=1)
        items = f"({items})" if get_origin(item) is UnionType else items
        return f"{'list' if origin is tuple else 'map'} of {items}"
    if issubclass(kind, Enum):
        return listed((f"`{member.value}`" for member in kind), "or")
    return "object" if is_dataclass(kind) else _SCALARS[kind]


def _default(field: Field[Any]) -> str:
    value = field.default if field.default_factory is MISSING else field.default_factory()
    return "" if value is MISSING else f"; default `{json.dumps(schema.write(value))}`"


@cache
def _notes(record: type) -> dict[str, str]:
    """Each field's docstring, and the class's own under "". Python keeps only the latter."""
    notes = {}
    for owner in reversed(record.__mro__):
        if is_dataclass(owner) and owner not in (Setup, Event, BattleEvent):
            (source,) = ast.parse(inspect.getsource(owner)).body
            assert isinstance(source, ast.ClassDef)
            if own := ast.get_docstring(source):
                notes[""] = own
            for pair in pairwise(source.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        notes[name] = text
    return {name: re.sub(r"\bNone\b", "`null`", words.tidy(text)) for name, text in notes.items()}


def _ruling(ruling: Ruling) -> tuple[str, str]:
    if isinstance(ruling, Switch):
        value = f"`{ruling.default.key}` (default) or `{ruling.other.key}`"
    elif isinstance(ruling, Table):
        value = "An object of " + listed(map(_cell, ruling.cells))
    else:
        value = "Text"
    return f"`{ruling.key}`", f"{ruling.title}. {value}."


def _cell(cell: Cell) -> str:
    unlimited = f' or `"{NO_LIMIT}"`' if cell.may_be_unlimited else ""
    default = "" if cell.default is None else f"; default {cell.default}"
    return f"`{cell.key}` ({cell.least}–{cell.most}{unlimited}{default})"


def _limits() -> str:
    rows = {
        "A file, or what a link unpacks to": f"{files.LARGEST_FILE:,} bytes",
        "A backup": f"{backup.LARGEST_BACKUP:,} bytes and {backup.MOST_SAVES:,} saves",
        "Events in a file": f"{log.MOST_EVENTS:,}",
        "Items in any other list": f"{schema.LONGEST_LIST:,}",
        "Depth of nesting": files.DEEPEST_NESTING,
        "The name of a player, gang or board": f"{words.LONGEST_NAME} characters",
        "Any other text": f"{schema.LONGEST_TEXT} characters",
        "Steps in a set-up": MOST_STEPS,
        "Lines in a roster": sign_up.MOST_LINES,
        "Columns in a roster": sign_up.MOST_COLUMNS,
        "Lines in a sheet of results": f"{spreadsheet.MOST_LINES:,}",
        "Entrants in an event": entrants.MOST_ENTRANTS,
        "Entrants in a round robin": plan.MOST_IN_A_ROUND_ROBIN,
        "Rounds or weeks": plan.MOST_ROUNDS,
        "Gangs in the Tourney's qualifiers": f"{entrants.FEWEST_GANGS} to {entrants.MOST_GANGS}",
        "Gangs that one player brings": entrants.MOST_GANGS_A_PLAYER,
        "Boards in a tournament": entrants.MOST_BOARDS,
        "Qualifiers for each gang": entrants.MOST_GAMES,
    }
    return table(("What", "Limit"), rows.items())


_PARTS: Mapping[str, Callable[[], str]] = {
    "briefing": lambda: _entry("`draw`", briefing.Rolls),
    "house-events": lambda: _events(HOUSE_EVENTS),
    "limits": _limits,
    "scenario-file": lambda: f"{_entry('Set-up fields', FileSetup)}\n\n{_events(FILE_EVENTS)}",
    "scenarios": _scenarios,
    "tournament": lambda: _log_of(plan.Plan, TOURNAMENT_EVENTS),
    "qualifiers": lambda: _log_of(programme.Programme, qualifiers_file.EVENTS[:-1]),
    "result": lambda: _entry("Fields", results.Report),
    "slip": lambda: _entry("Fields", slips.Slip),
}
