"""Answers widgets/device/python.js. Nothing is stored here: the page acts on each answer."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from itertools import count
from typing import Any

from rules_core import scenarios
from rules_core.errors import InputError
from rules_core.files.handouts import Handout, read_handout
from rules_core.scenario_files.check import Report, check_file
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.reading import Source
from rules_core.scenario_files.scenario import book_of
from rules_core.words import LONGEST_NAME
from rules_views.widgets.site import Site
from tableside.pages.from_file import clashes, scenario_of
from tableside.site.settings import Settings
from tableside.workshop import drawing, editing, handing_out
from tableside.workshop.first_draft import first_draft
from tableside.workshop.recipes import with_recipe


def answer(message: str) -> str:
    given = json.loads(message)["workshop"]
    try:
        return json.dumps({"result": _STEPS[given.pop("step")](**given)})
    except InputError as error:
        return json.dumps({"error": str(error)})


def read(text: str, taken: Mapping[str, str]) -> dict[str, Any]:
    report = editing.report_on(text)
    problems = report.problems or clashes(report, taken)
    return {
        "id": report.id,
        "title": report.rules.title or str(report.source.values.get("title", ""))[:LONGEST_NAME],
        "game": report.rules.game,
        "author": report.rules.author,
        "rules": report.book and report.book.values,
        "problems": [asdict(each) for each in problems],
    }


def warnings(text: str) -> list[dict[str, Any]]:
    return [asdict(each) for each in check_file(text).warnings]


def draw(
    name: str,
    site: dict[str, Any],
    store_name: str,
    release: str,
    handout: dict[str, Any] | None = None,
    rules: dict[str, Any] | None = None,
) -> dict[str, Any]:
    """One page, or the `listing`. `rules` outrank the text's, and are enough without it."""
    given = Handout(**handout) if handout else None
    report = editing.report_on(given.text) if given else Report(Source([]))
    if rules:
        book = book_of(rules)
        report = replace(report, book=book, rules=report.rules if given else book.rules)
    if report.problems:
        raise InputError(f"Line {report.problems[0].line}: {report.problems[0].message}")
    scenario = scenario_of(report, ["index" if name == "listing" else name])
    place = Site(**site, guest=scenario.id)
    if name == "sheet":
        code = handing_out.on_sheet(handing_out.handed(given, place)) if given else ""
        scenario = replace(scenario, fragments={**scenarios.loaded(scenario.fragments), "qr": code})
    with scenarios.including([scenario]):
        page = drawing.rules_page(scenario, place, Settings(store_name=store_name))
        if name == "listing":
            made = drawing.listing(page)
        else:
            made = {"html": drawing.drawn(page.sibling(name), release)}
        colours = scenario.game.colours and vars(scenario.game.colours)
        return {**made, "title": page.sibling("index").title, "colours": colours}


def hand_out(handout: dict[str, Any], site: dict[str, Any]) -> dict[str, str]:
    return asdict(handing_out.handed(Handout(**handout), Site(**site)))


def unpack(link: str) -> dict[str, Any]:
    handout = read_handout(link)
    return asdict(replace(handout, text=re.sub(r"\r\n?", "\n", handout.text)))


def under_free_title(text: str, taken: Mapping[str, str]) -> str:
    """The text itself, unless its id is taken."""
    report = editing.report_on(text)
    if report.id not in taken:
        return text
    stem = re.sub(r" \(copy( \d+)?\)$", "", report.rules.title)[: LONGEST_NAME - 12]
    titles = (f"{stem} (copy{f' {n}' * (n > 1)})" for n in count(1))
    game = report.id.partition("/")[0]
    return editing.retitled(text, next(n for n in titles if f"{game}/{slug(n)}" not in taken))


_STEPS: Mapping[str, Callable[..., object]] = {
    each.__name__: each
    for each in (
        *(read, warnings, draw, hand_out, unpack, under_free_title, first_draft, with_recipe),
        *(editing.with_worked_game, editing.replayed),
    )
}
