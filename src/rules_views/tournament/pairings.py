"""The qualifiers, a round at a time."""

from itertools import groupby

import htpy as h

from rules_core.tournament.battles import Fixture
from rules_core.tournament.programme import Game
from rules_core.tournament.state import Tournament
from rules_core.words import listed
from rules_views.markup.parts import heading, tabs
from rules_views.tournament import results
from rules_views.tournament.cards import game_card
from rules_views.widgets.messages import Request

ALL = "all"


def shown_rounds(request: Request, tournament: Tournament) -> range:
    """The round being played, unless the organiser has turned to another."""
    every = range(1, len(tournament.programme.rounds) + 1)
    chosen = request.memory.get("round")
    if chosen == ALL:
        return every
    number = next((n for n in every if str(n) == chosen), tournament.round)
    return range(number, number + 1)


def round_tabs(request: Request, tournament: Tournament) -> h.Node:
    shown = shown_rounds(request, tournament)
    options = [(str(n), str(n)) for n in range(1, len(tournament.programme.rounds) + 1)]
    chosen = ALL if len(shown) > 1 else str(shown[0])
    return h.div(".ts-rounds")[
        tabs("Round", "round", [*options, (ALL, "All")], chosen),
        not tournament.qualifiers and h.p(".ts-muted")["Choose a game to enter its result."],
    ]


def render(request: Request, tournament: Tournament) -> h.Node:
    return [_round(request, tournament, number) for number in shown_rounds(request, tournament)]


def _round(request: Request, tournament: Tournament, number: int) -> h.Node:
    programme = tournament.programme
    byes = [tournament.name(g) for g in programme.byes(number) if g not in tournament.dropped]
    sittings: list[h.Node] = []
    for sitting, games in groupby(programme.tables(number), lambda placed: placed[0].sitting):
        cards = [_game(request, tournament, game, table) for game, table in games]
        title = programme.sittings(number) > 1 and h.h4[f"Sitting {sitting}"]
        sittings.append(h.div(".ts-sitting")[title, h.ul(".ts-games")[cards]])
    return h.section(".ts-round", id=request.id("round", number))[
        heading(f"Round {number} of {len(programme.rounds)}"),
        sittings,
        h.p[h.strong["Bye: "], listed(byes)] if byes else None,
    ]


def _game(request: Request, tournament: Tournament, game: Game, table: int) -> h.Node:
    fixture = Fixture(game.gangs)
    where = f"{tournament.programme.boards[game.board].name}, table {table}"
    is_open = request.memory.get("game") == fixture.key
    return h.li(id=request.id("slot", fixture.key), data_open=is_open)[
        game_card(request, tournament, fixture, where),
        is_open and results.editor(request, tournament, fixture),
    ]
