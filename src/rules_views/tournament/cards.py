"""A game as a card, which the pairings and the bracket share."""

import json
from dataclasses import dataclass
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from rules_core.log import Event
from rules_core.tournament.battles import Fixture
from rules_core.tournament.state import Tournament
from rules_views.markup.parts import button
from rules_views.widgets.messages import Request


@dataclass(frozen=True)
class Side:
    name: str
    player: str = ""
    score: str = ""
    won: bool = False
    seed: int | None = None
    is_gang: bool = True


def event_button(label: str, event: Event[Tournament], style: str = "", **more: str) -> h.Node:
    value = json.dumps(event.to_json())
    return button(label, "event", value, detail="", style=style, type="button", **more)


def gang_side(
    tournament: Tournament, gang: int, score: str = "", *, knockout: bool, won: bool = False
) -> Side:
    entrant = tournament.programme.gangs[gang]
    seeds = tournament.knockout.seeds if knockout and tournament.knockout else ()
    return Side(entrant.name, entrant.player, score, won, seeds.index(gang) + 1 if seeds else None)


def game_card(request: Request, tournament: Tournament, fixture: Fixture, where: str) -> h.Node:
    """A button that opens the game's result."""
    result = tournament.results(knockout=fixture.knockout).get(fixture.pair)
    winner = result.winner if result else None
    remark = ""
    if fixture.knockout:
        winner = tournament.matches[fixture.pair].winner
    if result and result.is_tie:
        settled = "Tie: to be settled" if winner is None else "Tie, settled"
        remark = settled if fixture.knockout else "Tie"
    elif not result and (staying := tournament.outlasting(fixture.pair)) is not None:
        both_gone = staying in tournament.dropped and not fixture.knockout
        winner, remark = (None, "Both dropped") if both_gone else (staying, "Walkover")
    sides = tuple(
        gang_side(
            tournament,
            gang,
            str(result.vp[gang]) if result else "",
            knockout=fixture.knockout,
            won=gang == winner,
        )
        for gang in fixture.gangs
    )
    is_open = request.memory.get("game") == fixture.key
    return card(sides, where, remark, fixture.key, request.id(fixture.key), is_open=is_open)


# Most cards look the same from one tap to the next, and rendering is the slow part.
@lru_cache(maxsize=512)
def card(
    sides: tuple[Side, ...],
    where: str = "",
    remark: str = "",
    key: str = "",
    element_id: str = "",
    *,
    is_open: bool = False,
) -> Markup:
    inside = [
        (where or remark) and h.span(".ts-game__where")[h.span[where], " ", h.b[remark], " "],
        [_side(side) for side in sides],
    ]
    if not key:
        return Markup(h.div(".ts-game")[inside])
    return Markup(
        h.button(
            ".ts-game",
            id=element_id,
            type="button",
            data_action="game",
            value="" if is_open else key,
            aria_expanded=str(is_open).lower(),
        )[inside]
    )


def _side(side: Side) -> h.Node:
    if not side.is_gang:
        return h.span(".ts-game__side.ts-muted")[side.name]
    return h.span(".ts-game__side", data_won=side.won)[
        h.small(title="Seed")[side.seed, " "] if side.seed else None,
        h.span(".ts-game__name")[side.name, " ", side.player and h.small[side.player]],
        " ",
        h.b(".ts-game__vp")[side.score],
        " ",
    ]
