"""How much a file may hold, so that a phone can draw it. Saved battles are not held to this."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rules_core.errors import RuleError
from rules_core.scenario_files import names
from rules_core.scenario_files.formula import Formula
from rules_core.scenario_files.layout import FOR_EACH_PLAYER
from rules_core.scenario_files.reading import Problem, Source
from rules_core.scenario_files.vocabulary import Rules

MOST_LINES, MOST_SIGNS, MOST_BRACKETS = 2000, 8000, 1000
MOST_VALUES, MOST_LETTERS, MOST_ON_MAP, MOST_ZONES = 2000, 30_000, 60, 16
MOST_STEPS = 1200

_SIGN = re.compile(r'[\\`*_{}\[\]<>&#|"~!]|\d\.')
_NESTING = re.compile(r"(?:\s*+(?:>|[-+*]\s|\d{1,9}[.)]\s)){0,20}")
_UNDER_HEADINGS = re.compile(r"[\s>]*+[-|:][-|:\s]*+")
# What takes about as long as one step of a game.
_PARTS_A_STEP, _AWARDS_A_STEP = 25, 250


def too_much(source: Source, rules: Rules) -> Iterator[Problem]:
    """Of a file with no other problem."""
    yield from _prose(source)
    values = list(_values({key: n for key, n in source.values.items() if key != "example"}))
    grids = (each.rows for each in rules.lookup.values() if each.rows)
    gaps = (max(len(n.value) for n in rows) - len(row.value) for rows in grids for row in rows)
    if len(values) + _parts(rules) + sum(gaps) > MOST_VALUES:
        yield Problem(1, f"The rules have at most {MOST_VALUES:,} values and parts of formulas.")
    if sum(len(each) for each in values if isinstance(each, str)) > MOST_LETTERS:
        advice = "Move some of it into the prose."
        yield Problem(1, f"The rules have at most {MOST_LETTERS:,} characters of text. {advice}")
    zones = sum(max(rules.players) if n.layout in FOR_EACH_PLAYER else 1 for n in rules.map.zones)
    markers = sum(len(kind.at) for kind in rules.map.markers)
    if zones > MOST_ZONES or markers > MOST_ON_MAP:
        said = f"A map shows at most {MOST_ZONES} zones and {MOST_ON_MAP} markers."
        yield Problem(source.line_of(("map",)), said)


def _prose(source: Source) -> Iterator[Problem]:
    inside = {line for block in source.blocks for line in range(block.first, block.last + 1)}
    lines, signs, brackets, columns = 0, 0, 0, 1
    for number, line in enumerate(source.lines, 1):
        if number in inside or not line.strip(" \t"):
            columns = 1
            continue
        # A short row is filled out with empty cells.
        if _UNDER_HEADINGS.fullmatch(line):
            columns = max(columns, len(re.findall("-+", line)))
        opening = _NESTING.match(line)
        lines += max(columns, len(re.findall(r">|[^\s>]+", opening[0] if opening else "")))
        signs, brackets = signs + len(_SIGN.findall(line)), brackets + line.count("[")
        for count, most, what in (
            (lines, MOST_LINES, "lines and table cells"),
            (signs, MOST_SIGNS, "signs such as * and &"),
            (brackets, MOST_BRACKETS, "links and [brackets]"),
        ):
            if count > most:
                yield Problem(number, f"The prose has at most {most:,} {what}, and passes it here.")
                return


def _values(whole: Any) -> Iterator[object]:
    waiting = [whole]
    while waiting:
        value = waiting.pop()
        inner = list(value.values()) if isinstance(value, dict) else value
        if inner and isinstance(inner, list):
            waiting += inner
        else:
            yield value


def _size(*formulas: Formula | None) -> int:
    return sum(1 for formula in formulas if formula for _ in formula.nodes())


def _endings(rules: Rules) -> int:
    return sum(_size(end.auto, end.if_) for end in rules.end.values())


def _parts(rules: Rules) -> int:
    lines = (*rules.score.values(), *rules.reward.values())
    return _endings(rules) + sum(_size(n.auto, n.if_, *names.formulas(n)) for n in lines)


class TooLongError(RuleError):
    """The worked games have used up their steps."""


@dataclass
class Steps:
    """Counts those of all a file's worked games. One that works out long rules counts as more."""

    rules: Rules
    taken: float = 0

    def __post_init__(self) -> None:
        self._always, self._at_an_end = _endings(self.rules), _parts(self.rules)

    def take(self, players: int, awards: int, *, is_an_end: bool) -> None:
        parts = self._at_an_end if is_an_end else self._always
        self.taken += (1 + players * parts / _PARTS_A_STEP) * (1 + awards / _AWARDS_A_STEP)
        if self.taken > MOST_STEPS:
            raise TooLongError(
                f"Worked games have at most {MOST_STEPS:,} steps between them, and fewer where "
                "the rules are long. Shorten or remove one."
            )
