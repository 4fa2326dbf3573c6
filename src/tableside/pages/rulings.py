"""`{{ ruling KEY }}`, `{{ reading KEY }}` and `{{ store-rulings }}`: the rulings in force."""

from collections.abc import Iterator
from functools import partial
from textwrap import indent

import htpy as h
from markupsafe import Markup

from rules_core.rulings import Note, Ruling, Rulings, Switch, Table
from rules_core.scenarios import find
from rules_core.words import listed
from rules_views.markup.markdown import StandIns, literal, table
from rules_views.rulings.device import differ
from tableside.pages.asides import ANCHOR_CLASS, STORE_CLASS
from tableside.pages.page import Page
from tableside.pages.versions import in_every_version


def aside(page: Page, key: str) -> str:
    ruling = _find(page, key)
    body = in_every_version(partial(_in_aside, page, ruling), page.settings.rulings)
    kind = "ruling" if isinstance(ruling, Switch) else "gap"
    kind = "option" if page.is_from_a_file else kind
    if differ(ruling, page.settings.rulings, Rulings()):
        kind = f"ruling {STORE_CLASS}"
    text = indent(f"{literal(ruling.question)}\n\n{body}", "    ")
    return f'!!! {kind} {ANCHOR_CLASS}ruling-{key} "{literal(ruling.title)}"\n{text}'


def reading(page: Page, key: str) -> str:
    """A switch's reading, as a sentence among the rules."""
    switch = _find(page, key)
    if not isinstance(switch, Switch):
        raise LookupError("only a switch has readings.")
    return in_every_version(
        lambda chosen: literal(chosen.reading(switch).text), page.settings.rulings
    )


def on_paper(page: Page) -> Markup:
    """All of a scenario's rulings, in a box for its printed sheet."""
    store, site = page.settings.store_name, page.settings.rulings
    items = (
        h.li[h.b[f"{each.title}:"], " ", in_every_version(partial(_on_paper, each, site), site)]
        for each in find(page.scenario).rulings
    )
    heading = f"Rulings at {store}" if store else "Store rulings"
    return Markup(h.div(".ts-store-rulings")[h.p[h.b[heading]], h.ul[items]])


def _find(page: Page, key: str) -> Ruling:
    rulings = {ruling.key: ruling for ruling in find(page.scenario).rulings}
    if key not in rulings:
        raise LookupError(f"expected {listed(rulings, 'or')}.")
    return rulings[key]


def _is_devices(ruling: Ruling, chosen: Rulings, site: Rulings) -> bool:
    return isinstance(chosen, StandIns) or differ(ruling, chosen, site)


def _in_aside(page: Page, ruling: Ruling, chosen: Rulings) -> str:
    store, site = literal(page.settings.store_name), page.settings.rulings
    if _is_devices(ruling, chosen, site):
        action = "Change this, or follow the store again"
        paragraphs = list(_as_device_has_it(ruling, chosen, site, store or "The store"))
    else:
        action = "Set this in the store rulings"
        paragraphs = list(_as_site_has_it(ruling, site, store or "This store"))
    if page.sibling("play").exists:
        link = f"[{action}]({page.link(f'{page.folder}/play', 'store-rulings')})"
        paragraphs.append(f"{link}\n{{.ts-aside__action data-search-exclude=1}}")
    return "\n\n".join(paragraphs)


def _as_site_has_it(ruling: Ruling, site: Rulings, store: str) -> Iterator[str]:
    if isinstance(ruling, Note):
        words = literal(site.note(ruling))
        yield f"**{store} plays:** {words}" if words else "**No default.** Agree on it before play."
    elif isinstance(ruling, Table):
        whose = store if differ(ruling, site, Rulings()) else "Default"
        is_set = site.cells(ruling)
        yield _cells(ruling, {whose: site}) if is_set else "**Not set.** There is no default."
    elif site.is_switched(ruling):
        yield f"**{store} plays:** {literal(ruling.other.text)}"
        yield f"*Our usual reading:* {literal(ruling.default.text)} {literal(ruling.why)}"
    else:
        yield f"**We play:** {literal(ruling.default.text)} {literal(ruling.why)}"
        yield f"*The other reading:* {literal(ruling.other.text)}"


def _as_device_has_it(ruling: Ruling, device: Rulings, site: Rulings, store: str) -> Iterator[str]:
    is_stores = differ(ruling, site, Rulings())
    if isinstance(ruling, Table):
        theirs = {store if is_stores else "Default": site} if site.cells(ruling) else {}
        yield _cells(ruling, {"This device": device, **theirs})
    elif isinstance(ruling, Note):
        yield f"**This device plays:** {device.note(ruling)}"
        if is_stores:
            yield f"*{store} plays:* {literal(site.note(ruling))}"
    else:
        yield f"**This device plays:** {literal(device.reading(ruling).text)}"
        usual = f"*Our usual reading:* {literal(ruling.default.text)} {literal(ruling.why)}"
        yield f"*{store} plays:* {literal(ruling.other.text)}" if is_stores else usual


def _cells(ruling: Table, columns: dict[str, Rulings]) -> str:
    rows = (
        (
            literal(cell.label),
            *(each.cells(ruling).get(cell.key, "not set") for each in columns.values()),
        )
        for cell in ruling.cells
    )
    return table(("For", *columns), rows)


def _on_paper(ruling: Ruling, site: Rulings, chosen: Rulings) -> Markup:
    """Whatever is not set is a line to write on."""
    shown: h.Node
    if isinstance(ruling, Switch):
        shown = chosen.reading(ruling).text
    elif isinstance(ruling, Note):
        shown = chosen.note(ruling) or h.span(".ts-blank.ts-blank--long")
    else:
        known = chosen.cells(ruling)
        values = (str(known.get(cell.key, "")) or h.span(".ts-blank") for cell in ruling.cells)
        shown = [
            [
                h.span(".ts-store-rulings__cell")[
                    cell.label != ruling.title and cell.label, " ", h.b[value]
                ],
                " ",
            ]
            for cell, value in zip(ruling.cells, values, strict=True)
        ]
    mark = h.i[" (this device)"] if _is_devices(ruling, chosen, site) else None
    return Markup(h.fragment[shown, mark])
