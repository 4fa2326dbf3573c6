"""What one build leaves for the next, so that an edit to a scenario file costs only its pages."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rules_core.battle.scenario import Scenario
from tableside.pages.page import Page
from tableside.pages.search import Section

_SHOWS_EVERY_SCENARIO = re.compile(r"\{\{ *(scenarios|widget tournament|widget rulings) *\}\}")


@dataclass
class LastBuild:
    scenarios: Mapping[str, Scenario] = field(default_factory=dict)
    """Those from files. Empty until a build has finished."""
    sections: dict[str, list[Section]] = field(default_factory=dict)
    """What search looks through, by page."""
    worker: str = ""
    """The address of Python's script."""

    def edited(self, now: Iterable[Scenario]) -> set[str] | None:
        """None if the menu has changed, and with it every page."""
        now, before = list(now), self.scenarios
        if not before or [*map(_in_menu, now)] != [*map(_in_menu, before.values())]:
            return None
        return {each.id for each in now if each is not before[each.id]}


def _in_menu(scenario: Scenario) -> object:
    return scenario.id, scenario.title, scenario.game, tuple(scenario.pages), bool(scenario.terms)


def follows(page: Page, edited: set[str]) -> bool:
    """Whether the page shows anything of those scenarios."""
    if page.name == "glossary":
        return any(each.startswith(f"{page.game}/") for each in edited)
    if page.is_from_a_file:
        return page.scenario in edited
    shown = {*_SHOWS_EVERY_SCENARIO.findall(page.body)}
    return bool(shown - {"widget rulings"} if page.scenario else shown)
