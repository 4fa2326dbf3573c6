"""The one-minute teach that opens a rules page: the goal, how to score and how it ends."""

from textwrap import indent

from rules_core.battle.awards import VP
from rules_core.words import listed
from rules_views.markup.markdown import rule_list
from tableside.pages.page import Page

_LABELS = {"goal": "The goal", "score": "How to score", "end": "How it ends"}


def card(page: Page) -> str:
    """From `teach` in the front matter. What that leaves out comes from the scenario."""
    written = page.meta.get("teach", {})
    if not isinstance(written, dict) or written.keys() - _LABELS.keys():
        raise LookupError(f"the front matter's teach may have only {listed(_LABELS)}.")
    texts = {**_unwritten(page), **written}
    parts = [
        f"{label}\n:   {indent(str(texts[key]), '    ').strip()}"
        for key, label in _LABELS.items()
        if texts[key]
    ]
    inside = "\n\n".join(["## In one minute {#teach}", *parts])
    # Search should lead to the full rule.
    return f'<div class="ts-teach" data-search-exclude="1" markdown="1">\n{inside}\n</div>'


def _unwritten(page: Page) -> dict[str, object]:
    glance, scenario = page.meta["glance"], page.catalogue.scenarios.get(page.scenario)
    rules = scenario.rules if scenario else ()
    return {
        "goal": glance.get("To win") or page.meta.get("description"),
        "score": rule_list([rule for rule in rules if VP in rule.pays] or rules),
        "end": glance.get("Length"),
    }
