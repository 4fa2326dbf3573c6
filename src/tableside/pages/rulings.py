"""`{{ ruling KEY }}`: one of the core's rulings, as this store plays it."""

import re
from collections.abc import Iterator

from rules_core.rulings import Note, Rulings, Switch, Table
from rules_core.scenarios import rulings_of
from rules_core.words import listed
from rules_views.markdown import table
from tableside.pages.asides import ANCHOR_CLASS
from tableside.pages.page import Page


def aside(page: Page, key: str) -> str:
    rulings = {ruling.key: ruling for ruling in rulings_of(page.scenario)}
    if key not in rulings:
        raise LookupError(f"expected {listed(rulings, 'or')}.")
    ruling = rulings[key]
    store = _literal(page.settings.store_name) or "This store"
    chosen = page.settings.rulings
    if isinstance(ruling, Switch):
        kind, body = "ruling", _switch(ruling, chosen, store)
    elif isinstance(ruling, Table):
        kind, body = "gap", _table(ruling, chosen, store)
    else:
        kind, body = "gap", _note(ruling, chosen, store)
    paragraphs = [ruling.question, *body]
    if page.sibling("play").exists:
        link = (
            f"[Set this in the store rulings]({page.link(f'{page.folder}/play', 'store-rulings')})"
        )
        paragraphs.append(f"{link}\n{{.ts-aside__action data-search-exclude=1}}")
    text = "\n" + "\n\n".join(paragraphs)
    return f'!!! {kind} {ANCHOR_CLASS}ruling-{key} "{ruling.title}"' + text.replace("\n", "\n    ")


def _switch(switch: Switch, chosen: Rulings, store: str) -> Iterator[str]:
    if chosen.is_switched(switch):
        yield f"**{store} plays:** {switch.other.text}"
        yield f"*Our usual reading:* {switch.default.text} {switch.why}"
    else:
        yield f"**We play:** {switch.default.text} {switch.why}"
        yield f"*The other reading:* {switch.other.text}"


def _table(ruling: Table, chosen: Rulings, store: str) -> Iterator[str]:
    cells = chosen.cells(ruling)
    if not cells:
        yield "**Not set.** There is no default."
        return
    whose = "Default" if cells == Rulings().cells(ruling) else store
    rows = [(cell.label, cells.get(cell.key, "not set")) for cell in ruling.cells]
    yield table(("For", whose), rows)


def _note(note: Note, chosen: Rulings, store: str) -> Iterator[str]:
    words = _literal(chosen.note(note))
    yield f"**{store} plays:** {words}" if words else "**No default.** Agree on it before play."


def _literal(text: str) -> str:
    """A store's own words, with nothing left in them that Markdown or HTML would act on."""
    return re.sub(r"[!-/:-@\[-`{-~]", lambda mark: f"&#{ord(mark[0])};", " ".join(text.split()))
