"""`{{ scenarios }}`: the home page's cards, their filters, and its other ways in."""

import json
import re
from collections.abc import Iterator, Mapping

import htpy as h
from markupsafe import Markup

from rules_core.scenarios import find
from rules_core.tabletop.geometry import Battlefield, Unit
from rules_core.words import listed
from rules_views.widgets.finding import prerender
from rules_views.widgets.site import EVENTS
from tableside.pages.fragments import Fragments
from tableside.pages.page import Page

Tables = Mapping[int, Battlefield | None]
"""For each number of players, the usual table if there is one."""

_MOST_IN_FULL = 24
_NAME = re.compile(r"\{\{ *([\w-]+) *\}\}")
_DRAWING = re.compile(
    r'<svg class="ts-map-drawing" viewBox="(?P<box>.*?)".*?>(?P<inside>.*?)</svg>'
)
_WRITING = re.compile(r'<text\b.*?</text>|<path class="ts-map-dimension".*?</path>')


def chooser(fragments: Fragments) -> Markup:
    home = fragments.page
    games = home.catalogue.games
    scenarios = [rules for game in games for rules in home.scenarios(game)]
    counts = sorted({count for rules in scenarios for count in _tables(rules)})
    sizes = sorted(
        {_sides(table) for rules in scenarios for table in _tables(rules).values() if table}
    )
    are_many = len(scenarios) > _MOST_IN_FULL
    return Markup(
        h.div(".ts-chooser", data_search_exclude=True)[
            h.p(".ts-ways-in")[_ways_in(home)],
            h.form(
                ".ts-filters",
                aria_label="Narrow down the scenarios",
                autocomplete="off",
                method="dialog",
            )[
                are_many and h.label[h.span["Name"], h.input(type="search", name="name")],
                _filter("Game", "game", {game.id: game.title for game in games.values()}),
                _filter("Players", "players", {str(count): str(count) for count in counts}),
                _filter("Your table", "table", {json.dumps(size): _size(size) for size in sizes}),
            ],
            h.p(".ts-chooser__count", role="status")[f"All {len(scenarios)} scenarios"],
            h.ul(".ts-cards")[(card(home, rules, brief=are_many) for rules in scenarios)],
        ]
    )


def _ways_in(home: Page) -> Iterator[h.Element]:
    ways = {EVENTS: "Run an event", "workshop": "Write a scenario", "games": "Saved games"}
    for path, label in ways.items():
        if home.other(path).exists:
            yield h.a(".ts-link-button", href=home.site.link(path))[label]


def _map(rules: Page) -> h.Node:
    """The first map on a rules page, less the writing, which would be too small to read."""
    try:
        drawing = next(filter(None, map(_DRAWING.search, _passages(rules))))
    except (StopIteration, ValueError):  # A map that cannot be drawn is its own page's problem.
        return None
    picture = h.svg(".ts-map-drawing", viewBox=drawing["box"], role="img", aria_label="Map")
    return h.div(".ts-map.ts-scenario__map")[picture[Markup(_WRITING.sub("", drawing["inside"]))]]


def _passages(rules: Page) -> Iterator[str]:
    """Whatever may hold a map: the text and its own fragments, and failing those its calculator."""
    own, rulings = rules.fragments, rules.settings.rulings
    for at, text in enumerate(_NAME.split(rules.body)):
        value = own.get(text, "") if at % 2 else text
        while isinstance(value, Mapping):
            value = value[max(value)]
        yield str(value(rulings) if callable(value) else value)
    scenario = find(rules.scenario)
    if scenario.tables and "zone-size" in scenario.widgets:
        yield prerender("zone-size", rules.scenario, "", rules.site, rulings)


def _tables(rules: Page) -> Tables:
    scenario = find(rules.scenario)
    return {count: scenario.tables.get(count) for count in scenario.player_counts}


def _sides(table: Battlefield | None) -> tuple[float, float]:
    if table is None:
        return 0, 0
    return max(table.width, table.depth), min(table.width, table.depth)


def _size(sides: tuple[float, float]) -> str:
    if not any(sides):
        return "Any"
    return "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}".join(map(Unit.INCHES.show, sides))


def _filter(label: str, name: str, options: Mapping[str, str]) -> h.Element:
    choices = (h.option(value=value)[text] for value, text in {"": "Any", **options}.items())
    return h.label[h.span[label], h.select(name=name)[choices]]


def card(home: Page, rules: Page, *, brief: bool = False) -> h.Element:
    """A `brief` one, for a long list, has only what the filters look at."""
    tables = {count: _sides(table) for count, table in sorted(_tables(rules).items())}
    sizes = [f"{_size(sides)} for {count}" for count, sides in tables.items()]
    if len(set(tables.values())) == 1:
        sizes = [_size(tables[min(tables)])]
    scenario = find(rules.scenario)
    buttons = (
        h.a(
            f".ts-link-button.ts-link-button--{page.name}",
            href=home.site.link(page.path),
            aria_label=f"{page.label}: {rules.title}",
        )[page.label]
        for page in (rules, rules.sibling("play"), rules.sibling("sheet"))
        if page.exists
    )
    return h.li(".ts-scenario", data_game=rules.game, data_tables=json.dumps(tables))[
        h.div(".ts-scenario__about")[
            not brief and _map(rules),
            h.p(".ts-eyebrow")[rules.game_title],
            h.h2[h.a(href=home.site.link(rules.path))[scenario.title]],
            not brief and h.p[rules.meta.get("description")],
        ],
        h.dl[
            h.dt["Players"],
            h.dd[listed(tables, "or")],
            h.dt["Table"],
            h.dd[(h.div[size] for size in sizes)],
        ],
        h.p(".ts-scenario__buttons")[buttons],
    ]
