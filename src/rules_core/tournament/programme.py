"""The Tourney's qualifiers, as `schedule` draws them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from rules_core.errors import require, within
from rules_core.tournament import entrants
from rules_core.tournament.entrants import Board, Entrant
from rules_core.tournament.plan import AUTHORS_TERMS, TOURNEY, Pick, Plan, Round, System, Table
from rules_core.words import checked_name, counted, listed

Pair = frozenset[int]
"""Two gangs meet at most once, so this names a game."""


@dataclass(frozen=True)
class Game:
    """Gangs and boards are referred to by position."""

    gangs: tuple[int, ...]
    board: int
    sitting: int = 1


@dataclass(frozen=True, kw_only=True)
class Programme:
    name: str = ""
    seed: int
    gangs: tuple[Entrant, ...]
    boards: tuple[Board, ...]
    lots: tuple[int, ...]
    """Every gang once, in the order that parts those whom no tie-break can."""
    rounds: tuple[tuple[Game, ...], ...]

    def __post_init__(self) -> None:
        if self.name:
            checked_name(self.name)
        entrants.check_gangs(self.gangs)
        entrants.check_boards(self.boards)
        everyone = range(len(self.gangs))
        require(sorted(self.lots) == list(everyone), '"lots" must list every gang once.')
        within(len(self.rounds), 1, entrants.MOST_GAMES + 1, "The number of rounds")
        for number, games in enumerate(self.rounds, 1):
            playing = [gang for game in games for gang in game.gangs]
            require(games, f"Round {number} has no games.")
            require(len(set(playing)) == len(playing), f"Round {number} books a gang twice.")
            for game in games:
                require(
                    len(game.gangs) == 2 and all(gang in everyone for gang in game.gangs),
                    f"Each game in round {number} needs two gangs from the roster.",
                )
                within(game.board, 0, len(self.boards) - 1, f"A board in round {number}")
                within(game.sitting, 1, len(games), f"A sitting in round {number}")
        require(len(self.round_of) == sum(map(len, self.rounds)), "Two gangs meet twice.")

    @property
    def plan(self) -> Plan:
        """As an event that starts with this draw."""
        rounds = [
            Round(tuple(Table(game.gangs, game.board, game.sitting) for game in games))
            for games in self.rounds
        ]
        rounds[-1] = replace(rounds[-1], byes=self.a_game_short)
        return Plan(
            system=System.TOURNEY,
            seed=self.seed,
            terms=replace(AUTHORS_TERMS, name=self.name),
            scenario=Pick(TOURNEY),
            entrants=self.gangs,
            lots=self.lots,
            boards=self.boards,
            rounds=tuple(rounds),
            notes=tuple(self.notes()),
        )

    @cached_property
    def round_of(self) -> dict[Pair, int]:
        """The round of every game, counting from 1."""
        numbered = enumerate(self.rounds, 1)
        return {frozenset(game.gangs): number for number, games in numbered for game in games}

    @cached_property
    def a_game_short(self) -> tuple[int, ...]:
        """An odd field with an odd number of games each leaves one gang without an opponent."""
        games = Counter(gang for pair in self.round_of for gang in pair)
        wanted = entrants.games_each(self.boards)
        return tuple(gang for gang in range(len(self.gangs)) if games[gang] < wanted)

    def byes(self, number: int) -> tuple[int, ...]:
        playing = {gang for game in self.rounds[number - 1] for gang in game.gangs}
        return tuple(gang for gang in range(len(self.gangs)) if gang not in playing)

    def sittings(self, number: int) -> int:
        return max(game.sitting for game in self.rounds[number - 1])

    def tables(self, number: int) -> Iterator[tuple[Game, int]]:
        """A round's games, each with its table's number among those of its board."""
        taken: Counter[tuple[int, int]] = Counter()
        for game in self.rounds[number - 1]:
            taken[game.sitting, game.board] += 1
            yield game, taken[game.sitting, game.board]

    def notes(self) -> Iterator[str]:
        """What an odd field has forced on the draw."""
        if len(self.gangs) % 2 == 0:
            return
        if len(self.rounds) > entrants.games_each(self.boards):
            yield (
                f"With an odd field every gang has a bye. Gangs that sit out an earlier round "
                f"meet in round {len(self.rounds)}, so a bye costs no game and scores nothing."
            )
        for gang in self.a_game_short:
            yield (
                f"{self.gangs[gang].name} will be one game short, and get a walkover in its place. "
                "An even number of games each would avoid this."
            )
        played = Counter((g, game.board) for r in self.rounds for game in r for g in game.gangs)
        for gang, entrant in enumerate(self.gangs):
            if any(played[gang, b] > board.games for b, board in enumerate(self.boards)):
                split = listed(
                    f"{counted(played[gang, b], 'game')} on {board.name}"
                    for b, board in enumerate(self.boards)
                )
                yield (
                    "An odd field cannot all play an odd number of games on a board, "
                    f"so {entrant.name} will have {split}."
                )
