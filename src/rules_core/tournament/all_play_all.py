"""The rounds still to come in a format that is drawn ahead, whoever has come or gone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules_core.tournament.entrants import Board, games_each
from rules_core.tournament.field import Field
from rules_core.tournament.lots import Lots
from rules_core.tournament.matching import cheapest_pairs
from rules_core.tournament.opponents import Meeting, circle
from rules_core.tournament.plan import Round, Table
from rules_core.tournament.sittings import into_sittings
from rules_core.tournament.state import Tournament

Pairs = list[tuple[int, int]]
_TRIES_TIMES_FIELD = 100


def remaining_rounds(earlier: Tournament, field: Field, lots: Lots) -> tuple[Round, ...]:
    boards = earlier.plan.boards
    tables = [table for each in earlier.rounds for table in each.tables]
    met = {frozenset(table.entrants) for table in tables}
    played = Counter((each, table.board) for table in tables for each in table.entrants)
    opponents = {
        one: {
            other
            for other in field.order
            if other != one and frozenset((one, other)) not in met
            if not boards or field.players[one] != field.players[other]
        }
        for one in field.order
    }
    owed = {each: len(opponents[each]) for each in field.order}
    if boards:
        had = Counter(each for table in tables for each in table.entrants) + field.byes
        owed = {each: games_each(boards) - had[each] for each in field.order}
    short: tuple[int, ...] = ()
    if boards or tables:
        tries = (_matched(opponents, owed, lots) for _ in range(_TRIES_TIMES_FIELD // len(owed)))
        drawn, short = min(tries, key=lambda found: (len(found[1]), len(found[0])))
    else:
        drawn = circle(lots.shuffled(field.order))
    rounds = [_placed(pairs, boards, played, field, lots) for pairs in drawn]
    return (*rounds[:-1], *(replace(last, byes=short) for last in rounds[-1:]))


def _matched(
    opponents: dict[int, set[int]], games: dict[int, int], lots: Lots
) -> tuple[list[Pairs], tuple[int, ...]]:
    """Each round goes first to those owed most games. Also, who is left a game short."""
    free, owed = {each: set(others) for each, others in opponents.items()}, dict(games)
    rounds: list[Pairs] = []
    while len(order := lots.shuffled(each for each in owed if owed[each] > 0)) > 1:
        idle = 2 * max(owed.values()) ** 2
        order += [-1] * (len(order) % 2)
        costs = [
            [idle - (owed[a] ** 2 + owed[b] ** 2 if b in free.get(a, ()) else 0) for b in order]
            for a in order
        ]
        found = [(order[a], order[b]) for a, b in cheapest_pairs(costs) if costs[a][b] < idle]
        if not found:
            break
        for one, other in (*found, *((b, a) for a, b in found)):
            free[one].remove(other)
            owed[one] -= 1
        rounds.append(found)
    return rounds, tuple(each for each in owed if owed[each] > 0)


def _placed(
    pairs: Pairs,
    boards: Sequence[Board],
    played: Counter[tuple[int, int]],
    field: Field,
    lots: Lots,
) -> Round:
    """Each game goes on the board that its two are owed most, and is added to `played`."""
    tables = [board.tables or len(pairs) for board in boards] or [len(pairs)]
    meetings, load = [], Counter[int]()
    for pair in pairs:
        wants = [
            (sum(played[each, at] - board.games for each in pair), load[at] // tables[at], at)
            for at, board in enumerate(boards)
        ]
        *_, at = min(wants, default=(0, 0, 0))
        played.update((each, at) for each in pair)
        load[at] += 1
        meetings.append(Meeting(list(pair), 0, at))
    return Round(
        tuple(
            Table(tuple(meeting.gangs), meeting.board, number)
            for number, sitting in enumerate(
                into_sittings(meetings, field.players, tables, lots), 1
            )
            for meeting in sorted(sitting, key=lambda meeting: meeting.board)
        )
    )
