"""A game as a card, which the pairings and the bracket share."""

import json
from dataclasses import dataclass
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from rules_core.battle.awards import Outcome
from rules_core.log import Event
from rules_core.tournament.standings import counting, walkovers
from rules_core.tournament.state import Fixture, Tournament
from rules_core.words import listed
from rules_views.markup.boxes import box
from rules_views.markup.parts import button
from rules_views.widgets.messages import Request


@dataclass(frozen=True)
class Side:
    name: str
    player: str = ""
    score: str = ""
    won: bool = False
    seed: int | None = None
    is_entrant: bool = True


def event_button(
    label: str, event: Event[Tournament], style: str = "", action: str = "event", **more: str
) -> h.Node:
    value = json.dumps(event.to_json())
    return button(label, action, value, detail="", style=style, type="button", **more)


def side_of(
    tournament: Tournament, entrant: int, score: str = "", *, knockout: bool, won: bool = False
) -> Side:
    details = tournament.entrants[entrant]
    seeds = tournament.knockout.seeds if knockout and tournament.knockout else ()
    seed = seeds.index(entrant) + 1 if seeds else None
    return Side(details.name, details.player, score, won, seed)


def outcome_of(tournament: Tournament, game: Fixture) -> tuple[list[int], str]:
    """Who has won, and whatever the scores do not show."""
    result = tournament.results.get(game.key)
    staying = tournament.present(game.round, game.entrants)
    through = tournament.matches[game.key].winner if game.is_knockout else None
    winners = [] if through is None else [through]
    if result is None:
        if len(staying) > 1:
            gone = [tournament.name(each) for each in game.entrants if each not in staying]
            return [], f"Without {listed(gone)}" if gone else ""
        if not game.is_knockout and tournament.voided >= {*game.entrants} - {*staying}:
            return [], "Void"
        if not (winners or staying):
            won = ((number, each) for number, each, _ in walkovers(tournament))
            winners = [
                each for number, each in won if number == game.round and each in game.entrants
            ]
        return winners or list(staying), "Walkover" if winners or staying else "All dropped"
    if not game.is_knockout and not counting(tournament, result):
        return [], "Void"
    winners = winners or [each for each, got in result.outcomes.items() if got is Outcome.WIN]
    if game.is_knockout and through is None:
        return [], "To be settled"
    level = "Draw" if Outcome.DRAW in result.outcomes.values() else "Nobody wins"
    return winners, "Organiser’s ruling" if result.ruling else "" if winners else level


def game_card(request: Request, tournament: Tournament, game: Fixture) -> h.Node:
    """A button that opens the game's result."""
    result, (winners, remark) = tournament.results.get(game.key), outcome_of(tournament, game)
    points = {each.entrant: each.vp for each in result.scores} if result else {}
    present = tournament.present(game.round, game.entrants)

    def side(entrant: int) -> Side:
        vp = points.get(entrant)
        is_out = bool(result) or entrant not in present
        score = str(vp) if vp is not None else "–" * (is_out and entrant not in winners)
        return side_of(
            tournament, entrant, score, knockout=game.is_knockout, won=entrant in winners
        )

    where, is_open = game.table[:1].upper() + game.table[1:], request.memory.get("game") == game.key
    sides = tuple(map(side, game.entrants))
    return card(sides, where, remark, game.key, request.id(game.key), is_open=is_open)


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
    if not side.is_entrant:
        return box("span.ts-game__side.ts-muted", side.name)
    return box(
        "span.ts-game__side",
        box("small", str(side.seed), " ", title="Seed") if side.seed else None,
        box("span.ts-game__name", side.name, " ", side.player and box("small", side.player)),
        " ",
        box("b.ts-game__vp", side.score),
        " ",
        data_won=side.won,
    )
