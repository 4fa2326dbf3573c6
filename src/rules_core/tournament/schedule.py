"""Drawing the qualifiers, or saying why the organiser's wishes cannot be met."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.errors import RuleError, within
from rules_core.tournament import entrants
from rules_core.tournament.entrants import AUTHORS_BOARDS, Board, Entrant
from rules_core.tournament.lots import Lots
from rules_core.tournament.opponents import Meeting, draw_opponents
from rules_core.tournament.programme import Game, Programme
from rules_core.tournament.sittings import fit_to_tables, length
from rules_core.words import counted, listed, possessive

_SMALL_FIELD = 32


class FormatTooLongError(RuleError):
    """There are more games than opponents. `nearest` is the closest format that can be drawn."""

    def __init__(self, reason: str, nearest: tuple[Board, ...]) -> None:
        super().__init__(f"{reason} The nearest format is {format_in_words(nearest)}.")
        self.nearest = nearest


def format_in_words(boards: Sequence[Board]) -> str:
    split = listed(f"{board.games} on {board.name}" for board in boards)
    return f"{counted(entrants.games_each(boards), 'game')} each: {split}"


def schedule(
    gangs: Sequence[Entrant], boards: Sequence[Board] = AUTHORS_BOARDS, *, seed: int, name: str = ""
) -> Programme:
    """The same gangs, boards and seed always give the same draw."""
    entrants.check_gangs(gangs)
    entrants.check_boards(boards)
    within(seed, 0, entrants.LARGEST_SEED, "The seed", "seed")
    lots = Lots(seed)
    players = entrants.players_of(gangs)
    tables = [board.tables or len(gangs) for board in boards]
    fits = []
    # A small field has few ways to fit the tables, and is quick to draw, so it gets more tries.
    tries = 1 + _SMALL_FIELD // len(gangs) if any(board.tables for board in boards) else 1
    for _ in range(tries):
        if (meetings := _meetings(gangs, boards, lots)) is None:
            break
        fits.append(fit_to_tables(meetings, players, tables, lots))
    if not fits:
        raise FormatTooLongError(_why_not(gangs, boards), _nearest(gangs, boards, seed))
    rounds = tuple(
        tuple(
            Game(tuple(meeting.gangs), meeting.board, number)
            for number, sitting in enumerate(sittings, 1)
            for meeting in sorted(sitting, key=lambda meeting: meeting.board)
        )
        for sittings in min(fits, key=length)
    )
    order = tuple(lots.shuffled(range(len(gangs))))
    return Programme(
        name=name, seed=seed, gangs=tuple(gangs), boards=tuple(boards), lots=order, rounds=rounds
    )


def _opponents(gangs: Sequence[Entrant]) -> int:
    return len(gangs) - entrants.busiest_player(gangs)[1]


def _meetings(
    gangs: Sequence[Entrant], boards: Sequence[Board], lots: Lots
) -> list[Meeting] | None:
    if entrants.games_each(boards) > _opponents(gangs):
        return None
    return draw_opponents(entrants.players_of(gangs), [b.games for b in boards], lots)


def _why_not(gangs: Sequence[Entrant], boards: Sequence[Board]) -> str:
    games, opponents = entrants.games_each(boards), _opponents(gangs)
    player, stable = entrants.busiest_player(gangs)
    wish = f"{games} games with no rematches take {games} different opponents"
    if games <= opponents:
        theirs = f"{possessive(player)} {stable} gangs"
        return f"{wish}, and no draw was found that also keeps {theirs} apart."
    who = f"each of {possessive(player)} {stable} gangs" if stable > 1 else "each"
    return f"{wish}, but among {len(gangs)} gangs {who} has only {opponents}."


def _nearest(gangs: Sequence[Entrant], boards: Sequence[Board], seed: int) -> tuple[Board, ...]:
    """Take a game at a time from the board with the most, until the rest can be drawn."""
    fewer = list(boards)
    while entrants.games_each(fewer) > 1:
        longest = max(reversed(range(len(fewer))), key=lambda position: fewer[position].games)
        fewer[longest] = replace(fewer[longest], games=fewer[longest].games - 1)
        fewer = [board for board in fewer if board.games]
        # One game fewer is nearer than handing one gang a walkover that nobody asked for.
        pairs_up = len(gangs) * entrants.games_each(fewer) % 2 == 0
        if pairs_up and _meetings(gangs, fewer, Lots(seed)):
            return tuple(fewer)
    raise RuleError("No draw was found that keeps each player's gangs apart.", "roster")
