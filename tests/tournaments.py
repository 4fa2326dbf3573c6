"""Rosters and tournaments for tests."""

from rules_core.tournament.events import KnockoutDrawn, ResultRecorded

from rules_core.tournament.entrants import AUTHORS_BOARDS, Board, Entrant
from rules_core.tournament.file import new_tournament
from rules_core.tournament.programme import Game, Programme
from rules_core.tournament.schedule import schedule
from rules_core.tournament.standings import seeds

A, B, C, D = range(4)


def field(size, couples=0):
    """The first `couples` players have two gangs each."""
    return [
        Entrant(f"Gang {n}", f"Player {n // 2}" if n < 2 * couples else "") for n in range(size)
    ]


def drawn(size=8, boards=AUTHORS_BOARDS, couples=0, seed=1):
    return new_tournament(schedule(field(size, couples), boards, seed=seed))


def round_robin(*results):
    """Gangs A to D, with lots that favour D. A result is (gang, its VP, opponent, their VP)."""
    rounds = (((A, B), (C, D)), ((A, C), (B, D)), ((A, D), (B, C)))
    programme = Programme(
        seed=0,
        gangs=tuple(Entrant(name) for name in "ABCD"),
        boards=(Board("Sump", 3),),
        lots=(D, C, B, A),
        rounds=tuple(tuple(Game(pair, 0) for pair in games) for games in rounds),
    )
    return new_tournament(programme).extended(
        ResultRecorded((a, b), (x, y)) for a, x, b, y in results
    )


def qualified(log):
    """Every qualifier is won 5–3 by the gang that is higher on the roster."""
    return log.extended(ResultRecorded(tuple(sorted(pair)), (5, 3)) for pair in log.state.waiting)


def cut_to(log, cut):
    return log.play(KnockoutDrawn(cut, seeds(log.state, cut)))
