"""Fitting rounds to the store's tables, with no player in two games at once."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rules_core.tournament.lots import Lots
from rules_core.tournament.mixing import mixed_boards
from rules_core.tournament.opponents import Meeting, Sitting

_PACKINGS = 3


def fit_to_tables(
    meetings: list[Meeting], players: Sequence[int], tables: Sequence[int], lots: Lots
) -> list[list[Sitting]]:
    """Each round's sittings. Boards are mixed within rounds only if that shortens the event."""
    no_limit = [len(players)] * len(tables)
    # The sittings that players with several gangs would force even with tables to spare.
    waves = [
        into_sittings([game for game in meetings if game.round == number], players, no_limit, lots)
        for number in sorted({meeting.round for meeting in meetings})
    ]

    def fitted(sittings: list[Sitting]) -> list[Sitting]:
        apart = [part for wave in sittings for part in into_sittings(wave, players, tables, lots)]
        games = [game for wave in sittings for game in wave]
        return min(apart, into_sittings(games, players, tables, lots), key=len)

    plain = [fitted(sittings) for sittings in waves]
    if length(plain) <= length(waves) or len(tables) == 1:
        return plain
    mixed = [fitted(sittings) for sittings in mixed_boards(waves, lots)]
    return min(plain, mixed, key=length)


def length(rounds: list[list[Sitting]]) -> int:
    return sum(len(sittings) for sittings in rounds)


def _chained(games: list[Meeting], players: Sequence[int]) -> list[Meeting]:
    """Games that share a player go next to each other, so that sittings can alternate."""
    games_of = defaultdict(list)
    for game in games:
        for gang in game.gangs:
            games_of[players[gang]].append(game)
    ordered: dict[Meeting, None] = {}
    waiting = sorted(games, key=lambda game: sum(len(games_of[players[g]]) for g in game.gangs))
    while waiting:
        game = waiting.pop()
        if game not in ordered:
            ordered[game] = None
            waiting += [other for gang in game.gangs for other in games_of[players[gang]]]
    return list(ordered)


def into_sittings(
    games: list[Meeting], players: Sequence[int], tables: Sequence[int], lots: Lots
) -> list[Sitting]:
    games = _chained(games, players)
    load = Counter(game.board for game in games)
    busiest = max(Counter(players[gang] for game in games for gang in game.gangs).values())
    count = max(busiest, *(-(-load[board] // tables[board]) for board in load))
    # This ends, since there is always room once each game can have a sitting of its own.
    while True:
        for _ in range(_PACKINGS):
            if sittings := _packed(games, count, players, tables, lots):
                return sorted(sittings, key=len, reverse=True)
        count += 1


def _packed(
    games: list[Meeting], count: int, players: Sequence[int], tables: Sequence[int], lots: Lots
) -> list[Sitting] | None:
    sittings: list[Sitting] = [[] for _ in range(count)]
    busy: list[set[int]] = [set() for _ in range(count)]
    used = [[0] * count for _ in tables]
    for game in games:
        needed = {players[gang] for gang in game.gangs}
        load = used[game.board]
        free = [s for s in range(count) if load[s] < tables[game.board] and not needed & busy[s]]
        if not free:
            return None
        emptiest = min(load[s] for s in free)
        chosen = lots.pick([s for s in free if load[s] == emptiest])
        sittings[chosen].append(game)
        busy[chosen] |= needed
        load[chosen] += 1
    return [sitting for sitting in sittings if sitting]
