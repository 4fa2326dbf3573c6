"""Who plays, and on what."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.errors import require, within
from rules_core.words import checked_name, require_distinct

MOST_ENTRANTS = 256
HIGHEST_RATING = 99_999
FEWEST_GANGS, MOST_GANGS = 4, 64
"""In the Tourney's qualifiers."""
MOST_GANGS_A_PLAYER = 4
MOST_BOARDS = 4
MOST_GAMES = 12
MOST_TABLES = 99
LARGEST_SEED = 2**53
FRESH_SEEDS = range(1, 100_000)
"""Where a seed comes from when the organiser gives none: short enough to write down."""


@dataclass(frozen=True)
class Entrant:
    name: str
    player: str = ""
    rating: int | None = None


@dataclass(frozen=True)
class Board:
    """A kind of battlefield, and how many qualifiers each gang plays on it."""

    name: str
    games: int
    tables: int | None = None
    """How many the store can set up at once. None for as many as it takes."""


AUTHORS_BOARDS = (Board("Sector Mechanicus", 3), Board("Zone Mortalis", 3))
KNOCKOUT_BOARD = "Hybrid board"


def games_each(boards: Sequence[Board]) -> int:
    return sum(board.games for board in boards)


def players_of(gangs: Sequence[Entrant]) -> tuple[int, ...]:
    """A number for each gang's player. A gang with no player named has one of its own."""
    first: dict[str, int] = {}
    return tuple(
        first.setdefault(gang.player.casefold(), position) if gang.player else position
        for position, gang in enumerate(gangs)
    )


def busiest_player(gangs: Sequence[Entrant]) -> tuple[str, int]:
    """The player with the most gangs, and how many they have."""
    players = players_of(gangs)
    busiest = max(players, key=players.count)
    return gangs[busiest].player, players.count(busiest)


def check_names(entrants: Sequence[Entrant], field: str = "roster") -> None:
    seen = set()
    for each in entrants:
        name = checked_name(each.name, field)
        require(name.casefold() not in seen, f"The name {name} is used twice.", field)
        seen.add(name.casefold())
        if each.player:
            checked_name(each.player, field)
        within(each.rating or 0, 0, HIGHEST_RATING, "A rating", "rating")


def check_gangs(gangs: Sequence[Entrant]) -> None:
    require(
        FEWEST_GANGS <= len(gangs) <= MOST_GANGS,
        f"A tournament takes {FEWEST_GANGS} to {MOST_GANGS} gangs; this roster has {len(gangs)}.",
        "roster",
    )
    check_names(gangs)
    player, stable = busiest_player(gangs)
    require(
        stable <= min(MOST_GANGS_A_PLAYER, len(gangs) // 2),
        f"{player} has {stable} of the {len(gangs)} gangs. A player may bring up to "
        f"{MOST_GANGS_A_PLAYER}, and no more than half the field.",
        "roster",
    )


def check_boards(boards: Sequence[Board]) -> None:
    within(len(boards), 1, MOST_BOARDS, "The number of boards", "board-0")
    require_distinct((checked_name(b.name, f"board-{i}") for i, b in enumerate(boards)), "board")
    for position, board in enumerate(boards):
        within(board.games, 1, MOST_GAMES, f"Games on {board.name}", f"games-{position}")
        if board.tables is not None:
            within(board.tables, 1, MOST_TABLES, f"Tables of {board.name}", f"tables-{position}")
    within(games_each(boards), 1, MOST_GAMES, "Qualifiers for each gang", "games-0")
