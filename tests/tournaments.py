"""Rosters and tournaments for tests."""

from rules_core.files.results import Score
from rules_core.tournament import drawing
from rules_core.tournament.draw_events import KnockoutDrawn
from rules_core.tournament.entrants import AUTHORS_BOARDS, Board, Entrant
from rules_core.tournament.file import new_tournament
from rules_core.tournament.plan import Pick, System, Terms
from rules_core.tournament.programme import Game, Programme
from rules_core.tournament.schedule import schedule
from rules_core.tournament.scoring_events import ResultRecorded
from rules_core.tournament.standings import seeds
from rules_core.tournament.state import KNOCKOUT, key_of

A, B, C, D = range(4)


def field(size, couples=0):
    """The first `couples` players have two gangs each."""
    return [
        Entrant(f"Gang {n}", f"Player {n // 2}" if n < 2 * couples else "") for n in range(size)
    ]


def drawn(size=8, boards=AUTHORS_BOARDS, couples=0, seed=1):
    return new_tournament(schedule(field(size, couples), boards, seed=seed).plan)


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
    return played(new_tournament(programme.plan), *results)


def event(system=System.SWISS, size=8, scenario="", seed=1, **terms):
    return new_tournament(
        drawing.planned(system, field(size), Terms(**terms), Pick(scenario), seed)
    )


def result(key, entrants, points):
    return ResultRecorded(key, tuple(map(Score, entrants, points)))


def played(log, *results):
    """Each is (entrant, its VP, opponent, their VP), in the first round in which they meet."""
    for a, x, b, y in results:
        game = next(each for each in log.state.games() if {*each.entrants} == {a, b})
        log = log.play(result(game.key, (a, b), (x, y)))
    return log


def knocked_out(entrants, points):
    return result(key_of(KNOCKOUT, entrants), entrants, points)


def qualified(log):
    """Every game that is drawn is won 5–3 by the entrant that is highest on the roster."""
    sides = {game.key: sorted(log.state.staying(game.entrants)) for game in log.state.waiting}
    return log.extended(result(key, each, (5, 3, 3, 3)) for key, each in sides.items())


def next_round(log, seed=1):
    return log.play(drawing.drawn(log.state, len(log.state.rounds) + 1, seed))


def cut_to(log, cut):
    return log.play(KnockoutDrawn(cut, seeds(log.state, cut)))
