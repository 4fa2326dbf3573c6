"""The big screen, for the whole shop. widgets/desk/ turns its pages and runs the clock."""

import htpy as h

from rules_core.tournament.standings import standings
from rules_core.tournament.state import KNOCKOUT, Fixture, Tournament
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, fold
from rules_views.tournament import pairings
from rules_views.tournament.cards import outcome_of
from rules_views.tournament.standings import caption
from rules_views.tournament.titles import status, title
from rules_views.widgets.messages import Request

_USUAL_MINUTES = 120


def controls(request: Request) -> h.Node:
    minutes = request.id("minutes")
    return fold(
        request.id("room"),
        ["Big screen and round clock ", h.span(data_clock=True)],
        h.div(".ts-row")[
            button("Open a TV window", "", type="button", data_tv=True),
            button("Big screen here", "big", "yes", id=request.id("big")),
        ],
        h.div(".ts-field.ts-number")[
            h.label(for_=minutes)["Minutes in a round"],
            h.input(
                id=minutes,
                type="text",
                inputmode="numeric",
                placeholder=_USUAL_MINUTES,
                autocomplete="off",
                data_minutes=True,
            ),
        ],
        h.div(".ts-row")[
            button("Start the clock", "", type="button", data_clock_does="start"),
            button("Pause", "", type="button", data_clock_does="pause"),
            button("Clear the clock", "", type="button", data_clock_does="clear"),
        ],
    )


def render(request: Request, tournament: Tournament) -> h.Node:
    # With a context, this drawing is not shown to the organiser's other tabs.
    return h.div(".ts-tv", id=request.id("tv"), data_big=True, data_awake=True, data_context="tv")[
        h.header[
            h.h2[
                title(tournament),
                h.small[" ", " · ".join(filter(None, (request.site.store, status(tournament))))],
            ],
            h.span(data_clock=True, role="timer"),
        ],
        h.div(".ts-tv__pages", data_pages=True)[_games(tournament), _standings(tournament)],
        h.footer[
            h.span(data_page_number=True),
            button("Leave big screen", "big", style="quiet", id=request.id("leave-big")),
        ],
    ]


def _games(tournament: Tournament) -> h.Node:
    number = KNOCKOUT if tournament.knockout else tournament.round_reached
    games = tournament.games_of(number)
    is_drawn = number != KNOCKOUT and not tournament.is_league
    drawn = tournament.rounds[number - 1] if is_drawn else None
    sittings = [each.sitting for each in drawn.tables] if drawn and drawn.sittings > 1 else []
    rows = [_game(tournament, game, sittings[at : at + 1]) for at, game in enumerate(games)]
    idle = is_drawn and pairings.idle(tournament, number)
    return bool(games) and box("section", box("h3", tournament.stage(number)), rows, idle)


def _game(tournament: Tournament, game: Fixture, sitting: list[int]) -> h.Node:
    result, (winners, _) = tournament.results.get(game.key), outcome_of(tournament, game)
    points = {each.entrant: each.vp for each in result.scores} if result else {}
    sides: list[h.Node] = []
    for each in game.entrants:
        vp = points.get(each)
        said = f"{tournament.name(each)}" + ("" if vp is None else f" {vp}")
        sides += [
            bool(sides) and box("small", " v "),
            box("b" if each in winners else "span", said),
        ]
    where = game.stage if game.is_knockout else game.table.removeprefix("table ")
    where += "".join(f", sitting {each}" for each in sitting)
    return box("p", where and box("span.ts-tv__where", where), " ", box("span", sides))


def _standings(tournament: Tournament) -> h.Node:
    rows = [
        box(
            "p",
            box("span.ts-tv__where", str(row.place)),
            box("span", " ", tournament.name(row.entrant), " "),
            box("small", f"{row.won}–{row.drawn}–{row.lost} "),
            box("b", str(row.points)),
        )
        for row in standings(tournament)
    ]
    return bool(tournament.results) and box("section", box("h3", caption(tournament)), rows)
