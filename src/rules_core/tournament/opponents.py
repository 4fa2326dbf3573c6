"""Who meets whom in each round, by the circle method.

The gangs sit in a ring with an odd number of seats. A round takes one seat as its centre and pairs
the seats that mirror each other about it, so no two rounds share a game. In an even field the
centre plays a spare gang outside the ring. In an odd field it has a bye, which it makes up in a
short last round. A player's two gangs sit as mirror images about a centre that is never used.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd

from rules_core.tournament.lots import Lots

_UNUSED_CENTRE = 1
_SEATINGS = 12
_SWAPS_A_SEATING = 500


@dataclass(eq=False)
class Meeting:
    """A game while the draw is still being worked on."""

    gangs: list[int]
    round: int
    board: int


Sitting = list[Meeting]


def draw_opponents(
    players: Sequence[int], games: Sequence[int], lots: Lots
) -> list[Meeting] | None:
    """`players` has an entry a gang, and `games` one a board.

    The caller has checked that there are enough opponents. That is all it takes unless a player
    has three gangs or more; then this is a bounded search, which gives None if it finds nothing.
    """
    for _ in range(_SEATINGS):
        seats = _seating(players, lots)
        meetings = [
            Meeting(lots.shuffled(seats[seat] for seat in pair), number, board)
            for pair, number, board in _ring_games(len(players), games, lots)
        ]
        if _part_stablemates(meetings, players, lots):
            return meetings
    return None


def circle(field: Sequence[int]) -> list[list[tuple[int, int]]]:
    """A whole round robin. In an odd field, each sits out one round."""
    ring = _ring_size(len(field))
    return [
        [
            (field[a], field[b])
            for a, b in (*_mirrored(centre, ring), (centre, ring))
            if b < len(field)
        ]
        for centre in range(ring)
    ]


def _mirrored(centre: int, ring: int) -> list[tuple[int, int]]:
    return [((centre + step) % ring, (centre - step) % ring) for step in range(1, ring // 2 + 1)]


def _ring_size(field: int) -> int:
    return field if field % 2 else field - 1


def _seating(players: Sequence[int], lots: Lots) -> dict[int, int]:
    """The gang in each seat. The spare seat of an even field is the highest."""
    stables = defaultdict(list)
    for gang in lots.shuffled(range(len(players))):
        stables[players[gang]].append(gang)
    couples = [s[i : i + 2] for s in stables.values() for i in range(0, len(s) - 1, 2)]
    singles = [stable[-1] for stable in stables.values() if len(stable) % 2]
    ring = _ring_size(len(players))
    facing = lots.shuffled(_mirrored(_UNUSED_CENTRE, ring))
    seats = [*(seat for pair in facing for seat in pair), _UNUSED_CENTRE, ring]
    gangs = [*(gang for couple in couples for gang in couple), *singles]
    return dict(zip(seats, gangs, strict=False))


def _ring_games(
    field: int, games: Sequence[int], lots: Lots
) -> list[tuple[tuple[int, int], int, int]]:
    """The seats, round and board of every game."""
    ring = _ring_size(field)

    def awkward(centre: int) -> bool:
        # Such a round links two-gang players in odd loops, which takes a third sitting.
        return gcd(centre - _UNUSED_CENTRE, ring) > 1

    # The boards take turns. The list is then sorted so that byes on one board are neighbours.
    turns = [b for turn in range(max(games)) for b, count in enumerate(games) if turn < count]
    rounds = sorted(range(len(turns)), key=lambda number: _bye_order(number, turns))
    if field % 2:
        # Centres c and -c face each other only about seat 0, which is kept for the last round.
        halves = lots.shuffled(range(_UNUSED_CENTRE + 1, ring // 2 + 1))
        halves.sort(key=lambda half: awkward(half) + awkward(-half))
        centres = [side * half % ring for half in (*halves, -_UNUSED_CENTRE) for side in (1, -1)]
    else:
        others = lots.shuffled(seat for seat in range(ring) if seat != _UNUSED_CENTRE)
        centres = [*sorted(others, key=awkward), _UNUSED_CENTRE]
    found = []
    for position, (number, centre) in enumerate(zip(rounds, centres, strict=False)):
        found += [(pair, number, turns[number]) for pair in _mirrored(centre, ring)]
        if field % 2 == 0:
            found.append(((centre, ring), number, turns[number]))
        elif position % 2:
            found.append(((centre, centres[position - 1]), len(turns), turns[number]))
    return found


def _bye_order(number: int, turns: Sequence[int]) -> tuple[bool, int]:
    """Rounds go in twos by board, and any round left over from a board goes last."""
    board = turns[number]
    left_over = turns.count(board) % 2 == 1 and board not in turns[number + 1 :]
    return left_over, board


def _part_stablemates(meetings: list[Meeting], players: Sequence[int], lots: Lots) -> bool:
    """Swap opponents within a round until no player meets themselves and nobody meets twice."""
    met = Counter(frozenset(meeting.gangs) for meeting in meetings)
    alike = defaultdict(list)
    for meeting in meetings:
        alike[meeting.round, meeting.board].append(meeting)

    def faults(meeting: Meeting) -> int:
        first, second = meeting.gangs
        return (players[first] == players[second]) + (met[frozenset(meeting.gangs)] > 1)

    def swap(one: Meeting, other: Meeting) -> None:
        met.subtract((frozenset(one.gangs), frozenset(other.gangs)))
        one.gangs[0], other.gangs[0] = other.gangs[0], one.gangs[0]
        met.update((frozenset(one.gangs), frozenset(other.gangs)))

    faulty: list[Meeting] = []
    for _ in range(_SWAPS_A_SEATING):
        faulty = faulty or [meeting for meeting in meetings if faults(meeting)]
        if not faulty:
            return True
        one = faulty.pop()
        other = lots.pick(alike[one.round, one.board])
        if faults(one):
            one.gangs = lots.shuffled(one.gangs)
            before = faults(one) + faults(other)
            swap(one, other)
            if faults(one) + faults(other) > before:
                swap(one, other)
    return not any(faults(meeting) for meeting in meetings)
