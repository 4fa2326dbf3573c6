"""How a scenario says what the players can do now, and how that is drawn."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import htpy as h

from rules_core.awards import Currency
from rules_core.battle import Battle, Events
from rules_core.errors import InputError
from rules_core.log import Event
from rules_core.words import signed
from rules_views.boxes import box
from rules_views.fields import Field
from rules_views.forms import Form, Values
from rules_views.messages import Request
from rules_views.parts import button, fold, heading, tabs


@dataclass(frozen=True)
class Tap:
    """A button for one event. If the core would refuse it, it is disabled with the reason.

    `spent` disables one that is legal but pointless. `detail` replaces the points it would earn.
    """

    label: str
    event: Event[Any]
    _: KW_ONLY
    spent: str = ""
    detail: str = ""
    primary: bool = False


@dataclass(frozen=True)
class Grid:
    """Taps two to a row."""

    taps: Sequence[Tap]


@dataclass(frozen=True)
class Ask:
    """A form whose answers become events. With a `title` it is folded away under that title."""

    id: str
    fields: Sequence[Field]
    submit: str
    event_type: str
    events: Callable[[Values], Events]
    _: KW_ONLY
    title: str = ""
    text: str = ""

    @property
    def form(self) -> Form:
        return Form(
            self.id, self.fields, self.submit, attributes=(("data_event", self.event_type),)
        )


@dataclass(frozen=True)
class More:
    """Items that are seldom needed, folded away."""

    id: str
    title: str
    items: "Sequence[Item]"


@dataclass(frozen=True)
class PerPlayer:
    """Each player's items: side by side for two players, and behind tabs for more."""

    items: "Callable[[int], Sequence[Item]]"
    players: Sequence[int] | None = None


@dataclass(frozen=True)
class Show:
    """Anything else, drawn as it is."""

    draw: Callable[[Request], h.Node]


@dataclass(frozen=True)
class Hidden:
    """Secret items, drawn only in answer to a "peek" whose value is `key`."""

    key: str
    items: "Sequence[Item]"


Item = Tap | Grid | Ask | More | PerPlayer | Show | Hidden | str


@dataclass(frozen=True)
class Panel:
    """One part of the round. A `question` is highlighted as waiting for an answer."""

    id: str
    title: str
    items: Sequence[Item]
    question: bool = False
    reveal: bool = False
    """Scrolls to the title when the panel first appears in a round."""


def asks(items: Sequence[Item], battle: Battle) -> Iterator[Ask]:
    for item in items:
        if isinstance(item, Ask):
            yield item
        elif isinstance(item, More | Hidden):
            yield from asks(item.items, battle)
        elif isinstance(item, PerPlayer):
            for player in _players(item, battle):
                yield from asks(item.items(player), battle)


def draw_panel(request: Request, battle: Battle, panel: Panel) -> h.Node:
    selector = "section.ts-panel.ts-question" if panel.question else "section.ts-panel"
    body = (panel.title and heading(panel.title), _items(request, battle, panel.items))
    if panel.question or panel.reveal:
        # Its id is new each round, which has the host scroll to it.
        panel_id = request.id("panel", panel.id, "in", battle.round)
        return box(selector, body, id=panel_id, tabindex="-1", data_focus=True)
    return box(selector, body, id=request.id("panel", panel.id))


def _items(request: Request, battle: Battle, items: Sequence[Item]) -> h.Node:
    return box("div.ts-items", [_item(request, battle, item) for item in items])


def _item(request: Request, battle: Battle, item: Item) -> h.Node:
    match item:
        case Tap():
            return _tap(battle, item)
        case Grid():
            return box("div.ts-columns", [_tap(battle, tap) for tap in item.taps])
        case Ask():
            form = [item.text and box("p", item.text), item.form.draw(request)]
            return fold(request.id(item.id, "fold"), item.title, form) if item.title else form
        case More():
            return fold(request.id(item.id), item.title, _items(request, battle, item.items))
        case PerPlayer():
            return _per_player(request, battle, item)
        case Show():
            return item.draw(request)
        case Hidden():
            peeking = (request.action, request.value) == ("peek", item.key)
            return peeking and _items(request, battle, item.items)
    return box("p", item)


def _tap(battle: Battle, tap: Tap) -> h.Node:
    reason, detail = tap.spent, tap.detail
    if not reason:
        try:
            after = battle.play(tap.event)
            detail = detail or _gain(battle, after)
        except InputError as error:
            reason = str(error)
    return button(
        tap.label,
        "event",
        json.dumps(tap.event.to_json()),
        detail=reason or detail,
        style="primary" if tap.primary else "event",
        disabled=bool(reason),
        data_event=tap.event.type,
        data_repeats=not tap.primary,
    )


def _gain(before: Battle, after: Battle) -> str:
    gains: dict[Currency, int] = {}
    for award in after.earned[len(before.earned) :]:
        gains[award.currency] = gains.get(award.currency, 0) + award.amount
    return ", ".join(f"{signed(gain)} {kind.label}" for kind, gain in gains.items() if gain)


def _players(item: PerPlayer, battle: Battle) -> Sequence[int]:
    return battle.players if item.players is None else item.players


def _per_player(request: Request, battle: Battle, item: PerPlayer) -> h.Node:
    players = _players(item, battle)

    def column(player: int, *, titled: bool) -> h.Node:
        name = battle.name(player)
        return box(
            "div.ts-column",
            titled and box("p.ts-name", name),
            _items(request, battle, item.items(player)),
            role="group",
            aria_label=name,
            data_player=player,
        )

    if len(players) <= 2:
        return box("div.ts-columns", [column(player, titled=True) for player in players])
    chosen = request.memory.get("player")
    chosen = chosen if chosen in players else players[0]
    return box(
        "div.ts-by-player",
        tabs("Who did it?", "player", [(p, battle.name(p)) for p in players], chosen),
        column(players[players.index(chosen)], titled=False),
    )
