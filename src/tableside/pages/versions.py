"""Text that depends on rulings, drawn in every version that a device may need.

A switch has two readings, so both are drawn. Cells and notes can hold anything, so their version
has a slot for each. The site's own version is on show. widgets/site/rulings.js swaps it for another
and fills the slots, and so never works out a rule.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from textwrap import indent
from xml.etree.ElementTree import Element

import htpy as h
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from rules_core.rulings import NO_LIMIT, Note, Ruling, Rulings, Switch, Table
from rules_views.markup.markdown import StandIns
from tableside.pages.page import Page

_ANCHORED = re.compile(r"^ *(#|!!! (?!version))|\{#", re.MULTILINE)
# Six digits each: too long for any real cell, and short enough to be printed in full as a length.
_STAND_INS = range(987_654, 100_000, -1_111)

VEIL = (
    '<script>try{if(Object.keys(localStorage).some(key=>key.startsWith("tableside:rulings"))){'
    'const veil=on=>document.documentElement.toggleAttribute("data-rulings-unread",on);'
    'veil(true);addEventListener("DOMContentLoaded",()=>veil(false))}}catch{}</script>'
)
"""For a page's head. It may be painted before its script runs, but never with a wrong version."""

Render = Callable[[Rulings], str]


@dataclass(frozen=True)
class Traced(Rulings):
    """Notes the name of each value that is looked at: `KEY`, or `KEY.CELL` for a table."""

    read: dict[str, Ruling] = field(default_factory=dict, compare=False)

    def is_switched(self, switch: Switch) -> bool:
        self.read[switch.key] = switch
        return super().is_switched(switch)

    def cell(self, table: Table, key: str) -> int | None:
        self.read[f"{table.key}.{key}"] = table
        return Rulings(self.choices).cell(table, key)

    def cells(self, table: Table) -> dict[str, int | str]:
        self.read.update({f"{table.key}.{cell.key}": table for cell in table.cells})
        return super().cells(table)

    def note(self, note: Note) -> str:
        self.read[note.key] = note
        return super().note(note)


class _TracedStandIns(Traced, StandIns):
    pass


def in_every_version(render: Render, site: Rulings) -> str:
    """`render` gives Markdown, a map or a line of Markup. Raises ValueError if that fails."""
    read: dict[str, Ruling] = {}
    known = None
    # Another reading may look at values that the first did not.
    while known != read.keys():
        known = set(read)
        versions = dict(_versions(render, site, read))
    first, *others = versions.values()
    if all(other == first for other in others):
        return first
    is_block = any("\n" in text or text.startswith("<figure") for text in versions.values())
    if is_block:
        return "\n\n".join(_blocks(versions))
    spans = (h.span(_marks(when))[Markup(text)] for when, text in versions.items() if text)
    joined = "".join(map(str, spans))
    return Markup(joined) if isinstance(first, Markup) else joined


def if_changed(names: Iterable[str]) -> dict[str, str]:
    """Attributes for an element that shows only on a device which has changed one of these."""
    return _marks(f"!{','.join(sorted(names))}")


def with_site_values(html: str, page: Page) -> str:
    """Tells the page's script each value that it names, and what a device may set it to."""
    if "data-when=" not in html:
        return html
    values: dict[str, object] = {}
    for ruling in page.rulings:
        if ruling.key in html:
            values |= _described(ruling, page.settings.rulings)
    described = json.dumps(values, separators=(",", ":"))
    return f"{html}{h.div(hidden=True, data_site_rulings=described)}"


class Versions(Treeprocessor):
    """`!!! version "WHEN"` carries a version through Markdown, since an aside may hold one."""

    def run(self, root: Element) -> None:
        for version in root.findall(".//div[@class='admonition version']"):
            title = version[0]
            version.remove(title)
            version.attrib = _marks(title.text or "")


def _marks(when: str) -> dict[str, str]:
    """`when` has groups of names. All of `a,b` are as the site has them, and not all of `!a,b`."""
    return {"data-when": when} | ({"hidden": "", "data-search-exclude": ""} if "!" in when else {})


def _versions(render: Render, site: Rulings, read: dict[str, Ruling]) -> Iterator[tuple[str, str]]:
    """The site's own comes first. Adds to `read` whatever else is looked at on the way."""
    switches = [each for _, each in sorted(read.items()) if isinstance(each, Switch)]
    slots = sorted(read.keys() - {switch.key for switch in switches})
    for flips in product((False, True), repeat=len(switches)):
        rulings, when = site, []
        for switch, is_flipped in zip(switches, flips, strict=True):
            rulings = rulings.flipped(switch) if is_flipped else rulings
            when.append("!" * is_flipped + switch.key)
        text = render(Traced(rulings.choices, read))
        if not slots:
            yield " ".join(when), text
            continue
        yield " ".join([*when, ",".join(slots)]), text
        # An author's text may hold any number.
        unused = (n for n in _STAND_INS if all(str(n + at) not in text for at in range(len(slots))))
        slotted = _with_slots(render, rulings, slots, next(unused), read)
        if slotted != _with_slots(render, rulings, slots, next(unused), read):
            raise ValueError("it works something out from a table's cells, which takes a widget.")
        yield " ".join([*when, f"!{','.join(slots)}"]), slotted


def _with_slots(
    render: Render, rulings: Rulings, slots: list[str], first: int, read: dict[str, Ruling]
) -> str:
    choices = dict(rulings.choices)
    for number, name in enumerate(slots, first):
        key, _, cell = name.partition(".")
        choices[key] = {**choices.get(key, {}), cell: number} if cell else str(number)
    text = render(_TracedStandIns(choices, read))
    for number, name in enumerate(slots, first):
        text = text.replace(str(number), Markup('<span data-slot="{}"></span>').format(name))
    return text


def _blocks(versions: dict[str, str]) -> Iterator[str]:
    """What every version starts or ends with is written once, and so may hold an anchor."""
    parts = [str(text).strip("\n").split("\n\n") for text in versions.values()]

    def shared(end: int) -> Iterator[str]:
        while all(parts) and len({each[end] for each in parts}) == 1:
            yield parts[0][end]
            for each in parts:
                del each[end]

    yield from shared(0)
    tail = list(shared(-1))
    for when, blocks in zip(versions, parts, strict=True):
        text = "\n\n".join(blocks)
        if _ANCHORED.search(text):
            raise ValueError("a heading or an aside stands among the parts that a ruling changes.")
        if text:
            yield f'!!! version "{when}"\n{indent(text, "    ")}'
    yield from reversed(tail)


def _described(ruling: Ruling, site: Rulings) -> dict[str, object]:
    if isinstance(ruling, Switch):
        readings = [ruling.default.key, ruling.other.key]
        return {ruling.key: {"site": site.reading(ruling).key, "among": readings}}
    if isinstance(ruling, Note):
        return {ruling.key: {"site": site.note(ruling)}}
    return {
        f"{ruling.key}.{cell.key}": {
            "site": site.cells(ruling).get(cell.key),
            "usual": cell.default,
            "among": [NO_LIMIT] * cell.may_be_unlimited,
            "range": [cell.least, cell.most],
        }
        for cell in ruling.cells
    }
