"""Markdown for the fragments that pages take from the core. For the build and the Workshop."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from rules_core.battle.awards import Rule
from rules_core.parts.tracks import Span
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Unit

Fragment = str | int | Callable[[Rulings], str] | Mapping[int, "Fragment"]
"""The build asks a function for each version of its text. A mapping goes by number of players."""
Fragments = Mapping[str, Fragment]
"""What a page's `{{ name }}` becomes."""

MOST_TICKS = 12
BLANK = '<span class="ts-blank"></span>'
LONG_BLANK = '<span class="ts-blank ts-blank--long"></span>'
_BAR = re.compile(r"(?<!\\)\|")
# Signs that act anywhere, then those that would start a list or underline a heading.
_ACTIVE = re.compile(r'[\\`*_{}\[\]<>&#|"~!]|(?:^|(?<=^ ))[-+:=]|(?<=\d)\.(?= |$)')
_GAPS = re.compile(r"[\s\x00-\x1f\x7f]+")

inches = Unit.INCHES.show


class StandIns(Rulings):
    """Given to a fragment for the version in which a device fills in the cells and notes.

    They hold made-up values, which the fragment may print but must not work anything out from.
    """


def literal(text: str) -> str:
    """Somebody's own words on one line, with nothing in them that Markdown or HTML would act on."""
    return _ACTIVE.sub(lambda mark: f"&#{ord(mark[0])};", _GAPS.sub(" ", text))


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


def with_terms(text: str, terms: Iterable[str]) -> str:
    """The core's words are plain, so this links the first use of each term."""
    unlinked = set(terms)
    longest_first = sorted(unlinked, key=len, reverse=True)

    def link(match: re.Match[str]) -> str:
        is_first = match[0] in unlinked
        unlinked.discard(match[0])
        return f"[[{match[0]}]]" if is_first else match[0]

    return re.sub(rf"\b({'|'.join(map(re.escape, longest_first))})\b", link, text)


def score_grid(heading: str, sides: Sequence[str], rows: Iterable[tuple[str, str]]) -> str:
    """Each row is a name, and the marks that every side gets for it."""
    return table((heading, *sides), ((name, *[marks] * len(sides)) for name, marks in rows))


def score_marks(rule: Rule, rounds: int | None = None) -> str:
    """A box for each time that the rule can pay, or a line if there is no telling."""
    if rule.limit is None:
        return BLANK
    periods = {Span.GAME: 1, Span.ROUND: rounds}.get(rule.limit.per)
    most = rule.limit.times * (periods or 0)
    return tick_boxes(most) if 0 < most <= MOST_TICKS else BLANK


def tick_boxes(count: int) -> str:
    return f"{{{{ boxes {count} }}}}"
