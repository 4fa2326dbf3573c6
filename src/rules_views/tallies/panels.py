"""Draws the core's list of moves as buttons and forms."""

import json
from collections.abc import Iterable

import htpy as h

from rules_core.battle import Battle
from rules_core.battle.awards import Currency
from rules_core.battle.moves import Ask, Facts, Grid, Item, More, Panel, PerPlayer, Reminder, Tap
from rules_core.words import signed
from rules_views.forms.questions import form_for
from rules_views.markup import peeking
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, facts, fold, heading, inside, tabs
from rules_views.tallies.names import short_names
from rules_views.widgets.messages import Request


def render_panel(request: Request, battle: Battle, panel: Panel) -> h.Node:
    selector = "section.ts-panel.ts-question" if panel.question else "section.ts-panel"
    body = (panel.title and heading(panel.title), render_items(request, battle, panel.items))
    panel_id = request.id("panel", panel.id)
    if panel.question or panel.reveal:
        # Its mark is new each round, which has the host scroll to it.
        return box(selector, body, id=panel_id, tabindex="-1", data_focus=str(battle.round))
    return box(selector, body, id=panel_id)


def render_items(request: Request, battle: Battle, items: Iterable[Item]) -> h.Node:
    return box("div.ts-items", [_item(request, battle, item) for item in items])


def folded_items(request: Request, holder: str, battle: Battle, items: Iterable[Item]) -> h.Node:
    return inside(request, holder, lambda: render_items(request, battle, items))


def _ask(request: Request, battle: Battle, ask: Ask) -> h.Node:
    return [ask.text and box("p", ask.text), form_for(ask, battle).render(request)]


def _item(request: Request, battle: Battle, item: Item) -> h.Node:
    match item:
        case Tap():
            return render_tap(battle, item)
        case Grid():
            taps = [render_tap(battle, tap) for tap in item.items]
            return box("div.ts-columns", taps, data_across=item.across)
        case Ask(title=""):
            return _ask(request, battle, item)
        case Ask():
            at = request.id(item.id, "fold")
            return fold(at, item.title, inside(request, at, lambda: _ask(request, battle, item)))
        case More():
            at = request.id(item.id)
            return fold(at, item.title, folded_items(request, at, battle, item.items))
        case PerPlayer():
            return (_secrets if item.secret else _per_player)(request, battle, item)
        case Reminder():
            return _reminder(request, item)
        case Facts():
            return facts(item.rows)
    return box("p", item)


def _reminder(request: Request, reminder: Reminder) -> h.Node:
    rule = request.site.link(f"{request.scenario}/index", reminder.anchor)
    name = box("a", reminder.name, href=rule) if reminder.anchor else reminder.name
    return box("p", box("b", name, "."), " ", reminder.text)


def render_tap(battle: Battle, tap: Tap) -> h.Node:
    after = tap.tried(battle)
    reason, detail = (after, "") if isinstance(after, str) else ("", _gain(battle, after))
    return button(
        tap.label,
        "event",
        json.dumps(tap.event.to_json()),
        detail=reason or tap.detail or detail,
        style="primary" if tap.primary else "event",
        disabled=bool(reason),
        data_event=tap.event.type,
        data_repeats=not tap.primary,
    )


def _gain(before: Battle, after: Battle) -> str:
    """Blank if it pays several players, since nobody gets the sum."""
    awards, gains = after.earned[len(before.earned) :], dict[Currency, int]()
    for award in awards if len({each.player for each in awards}) == 1 else ():
        gains[award.currency] = gains.get(award.currency, 0) + award.amount
    return ", ".join(f"{signed(gain)} {kind.label}" for kind, gain in gains.items() if gain)


def _secrets(request: Request, battle: Battle, item: PerPlayer) -> h.Node:
    """Until a player peeks, it looks the same whatever they hold."""
    buttons = peeking.buttons(request, item.secret, [(p, battle.name(p)) for p in item.players])
    player = peeking.player(request)
    if player is None or player not in item.players:
        return buttons
    title = f"{battle.whose(player)} {item.secret}"
    return [
        buttons,
        peeking.card(request, player, title, render_items(request, battle, item.items(player))),
    ]


def _per_player(request: Request, battle: Battle, item: PerPlayer) -> h.Node:
    players, short = item.players, short_names(battle.names)

    def column(player: int, *, titled: bool) -> h.Node:
        name = battle.name(player)
        return box(
            "div.ts-column",
            titled and box("p.ts-name", short[player]),
            render_items(request, battle, item.items(player)),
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
        tabs("Who did it?", "player", [(p, short[p]) for p in players], chosen),
        column(players[players.index(chosen)], titled=False),
    )
