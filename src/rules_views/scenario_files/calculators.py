"""The calculators on a scenario file's rules page. Each serves whichever file's page it is on."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from rules_core import scenarios
from rules_core.scenario_files import layout, wording
from rules_core.scenario_files.events import total_of
from rules_core.scenario_files.keys import in_band
from rules_core.scenario_files.meaning import dice_of
from rules_core.scenario_files.scenario import Book, book_of
from rules_core.scenario_files.vocabulary import Layout
from rules_core.tabletop.dice import Die
from rules_core.words import listed
from rules_views.maps.calculators import Ground, ZoneDraw, ZoneSize
from rules_views.maps.zones import starting_zones
from rules_views.markup.parts import button
from rules_views.widgets.messages import Change, Request, Widget

_ZONE_WORDS = {Layout.CORNERS: "corner", Layout.QUARTERS: "quarter", Layout.EDGES: "edge"}


def ground(book: Book) -> Ground:
    rules = book.rules
    words = {_ZONE_WORDS.get(zones.layout, "zone") for zones in rules.map.zones}
    return Ground(
        book.scenario.tables,
        lambda table, players: layout.plan(rules, players, table),
        rules.player_called,
        words.pop() if len(words) == 1 else "zone",
    )


def can_draw(book: Book) -> bool:
    """Whether there are several players, and always one zone for each."""
    counts = book.scenario.player_counts
    if not book.rules.map.zones or max(counts) < 2:
        return False
    return all(len(starting_zones(layout.plan(book.rules, count))) == count for count in counts)


def _book(request: Request) -> Book:
    return book_of(scenarios.find(request.scenario).carried)


@dataclass(frozen=True)
class _ForTheFile(Widget):
    widget: Callable[[Book], Widget]

    def act(self, request: Request) -> Change:
        return self.widget(_book(request)).act(request)

    def render(self, request: Request) -> h.Node:
        return self.widget(_book(request)).render(request)


def _zone_size(book: Book) -> Widget:
    parts = book.rules.map
    has_places = any(z.at or z.points for z in parts.zones) or any(m.at for m in parts.markers)
    note = ("On another table", "Places move in proportion")
    return ZoneSize(ground(book), lambda _: [note] * has_places)


def _draw(book: Book) -> Widget:
    return ZoneDraw(ground(book), choose=any(step.zones == "pick" for step in book.rules.setup))


class _Dice(Widget):
    """Rolls on the dice table that its variant names."""

    def act(self, request: Request) -> Change:
        table = _book(request).rules.dice[request.variant]
        dice = [Die(sides).roll(request.chance) for sides in dice_of(table.roll)]
        rolls = request.memory.get("rolls", 0) + 1
        return Change(
            memory={"dice": dice, "rolls": rolls}, announce=" ".join(_said(request, dice))
        )

    def render(self, request: Request) -> h.Node:
        table, memory = _book(request).rules.dice[request.variant], request.memory
        roll = button(f"Roll {table.roll.upper()}", "roll", id=request.id("roll"), style="primary")
        # The file may have been edited since this tab rolled.
        if len(memory.get("dice", ())) != len(dice_of(table.roll)):
            return h.div(".ts-row")[roll]
        rolled, result = _said(request, memory["dice"])
        # Without its number, a roll that repeats the last would look like a missed tap.
        answer = h.p[f"Roll {memory['rolls']}: ", h.strong[rolled], " ", result]
        return [h.div(".ts-row")[roll], h.div(".ts-answer")[answer]]


def _said(request: Request, dice: list[int]) -> tuple[str, str]:
    rules = _book(request).rules
    table = rules.dice[request.variant]
    total = total_of(table, dice)
    rolled = f"{total} ({listed(dice)})." if len(dice) > 1 else f"{total}."
    result = in_band(table.results, total)
    return rolled, wording.result(rules, result) if result else "The table has no result for this."


ZONE_SIZE, DRAW = _ForTheFile(_zone_size), _ForTheFile(_draw)
DICE: dict[str, Widget] = defaultdict(_Dice)
