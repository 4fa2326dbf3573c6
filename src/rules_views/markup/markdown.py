"""Markdown for the fragments that pages take from the core. Used at build time only."""

import re
from collections.abc import Callable, Iterable, Mapping

from rules_core.battle.awards import Rule
from rules_core.rulings import Rulings

Fragments = Mapping[str, Callable[[Rulings], str]]
"""What a page's `{{ name }}` becomes, under any rulings. The build asks for each version."""

BLANK = '<span class="ts-blank"></span>'
LONG_BLANK = '<span class="ts-blank ts-blank--long"></span>'
_BAR = re.compile(r"(?<!\\)\|")


class StandIns(Rulings):
    """Given to a fragment for the version in which a device fills in the cells and notes.

    They hold made-up values, which the fragment may print but must not work anything out from.
    """


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    """Cells are Markdown, and may hold [[terms]]."""
    top = list(headings)
    return "\n".join([_row(top), _row(["---"] * len(top)), *map(_row, rows)])


def _row(cells: Iterable[object]) -> str:
    texts = (_BAR.sub(r"\\|", str(cell).strip().replace("\n", " ")) for cell in cells)
    return f"| {' | '.join(texts)} |"


def rule_list(rules: Iterable[Rule]) -> str:
    return "\n".join(f"- **{rule.name}.** {rule.text}" for rule in rules)


def numbered(steps: Iterable[str]) -> str:
    return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))


def tick_boxes(count: int) -> str:
    return f"{{{{ boxes {count} }}}}"
