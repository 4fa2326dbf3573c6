"""Spreading the boards over the rounds, so that every kind of table is in use at once."""

from collections import Counter, defaultdict
from dataclasses import replace

from rules_core.tournament.lots import Lots
from rules_core.tournament.opponents import Meeting, Sitting

_LOOPS_A_GAME = 10
_MOST_LOOPS = 900


def mixed_boards(rounds: list[list[Sitting]], lots: Lots) -> list[list[Sitting]]:
    """A copy in which each gang keeps its sittings and its number of games on each board."""
    rounds = [
        [[replace(game, gangs=[*game.gangs]) for game in sitting] for sitting in sittings]
        for sittings in rounds
    ]
    sittings = [sitting for sittings in rounds for sitting in sittings]
    _stir(sittings, lots)
    _even_out(sittings, lots)
    return rounds


def _stir(sittings: list[Sitting], lots: Lots) -> None:
    """Swap some opponents, as the circle method's regular pattern rules out most even spreads."""
    met = {frozenset(game.gangs) for sitting in sittings for game in sitting}
    for sitting in sittings:
        for one in sitting:
            other = lots.pick(sitting)
            (a, b), (c, d) = one.gangs, other.gangs
            fresh = {frozenset((a, d)), frozenset((c, b))}
            if one.board == other.board and not fresh & met:
                met ^= {frozenset((a, b)), frozenset((c, d)), *fresh}
                one.gangs, other.gangs = [a, d], [c, b]


def _even_out(sittings: list[Sitting], lots: Lots) -> None:
    """Swap two boards round loops of games that alternate between them, while that helps.

    Each gang on such a loop gives up one game on each board and gains one on each.
    """
    sitting_of = {game: position for position, games in enumerate(sittings) for game in games}
    games = list(sitting_of)
    boards = sorted({game.board for game in games})
    games_of = defaultdict(list)
    for game in games:
        for gang in game.gangs:
            games_of[gang].append(game)
    load = Counter((sitting_of[game], game.board) for game in games)
    for _ in range(min(_MOST_LOOPS, _LOOPS_A_GAME * len(games))):
        first, second = pair = lots.shuffled(boards)[:2]
        loop = _alternating_loop(lots.pick(games).gangs[0], pair, games_of, lots)
        moved: defaultdict[int, int] = defaultdict(int)
        for game in loop:
            moved[sitting_of[game]] += 1 if game.board == first else -1
        # This is half the change in the sum of the squares of the loads.
        if sum([n * (n + load[s, second] - load[s, first]) for s, n in moved.items()]) <= 0:
            for game in loop:
                load[sitting_of[game], game.board] -= 1
                game.board = first + second - game.board
                load[sitting_of[game], game.board] += 1


def _alternating_loop(
    gang: int, pair: list[int], games_of: dict[int, list[Meeting]], lots: Lots
) -> list[Meeting]:
    """Walk from gang to opponent on each board in turn until the walk closes. May be empty."""
    path: list[Meeting] = []
    reached: dict[tuple[int, int], int] = {}
    while (gang, board := pair[len(path) % 2]) not in reached:
        reached[gang, board] = len(path)
        onward = [game for game in games_of[gang] if game.board == board]
        if not onward:
            return []
        path.append(lots.pick(onward))
        gang = sum(path[-1].gangs) - gang
    loop = path[reached[gang, board] :]
    return loop if len(set(loop)) == len(loop) else []
