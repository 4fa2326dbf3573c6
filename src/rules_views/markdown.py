"""Markdown for the fragments that pages take from the core. Used at build time only."""

import re
from collections.abc import Iterable

from rules_core.awards import Rule

_BAR = re.compile(r"(?<!\\)\|")


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    """Cells are Markdown, and may hold [[terms]]."""
    top = list(headings)
    return "\n".join([_row(top), _row(["---"] * len(top)), *map(_row, rows)])


def _row(cells: Iterable[object]) -> str:
    texts = (_BAR.sub(r"\\|", str(cell).strip().replace("\n", " ")) for cell in cells)
    return f"| {' | '.join(texts)} |"


def rule_list(rules: Iterable[Rule]) -> str:
    return "\n".join(f"- **{rule.name}.** {rule.text}" for rule in rules)
