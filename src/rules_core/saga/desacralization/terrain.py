"""Picking and placing terrain. Here Player 1 is 0, and Player 2 is 1."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest

from rules_core.errors import require
from rules_core.rulings import Rulings
from rules_core.saga.desacralization import rules
from rules_core.saga.desacralization.rulings import TERRAIN_LIMITS

PIECES_EACH = 2
FIRST_TO_PICK = 1
FIRST_TO_PLACE = 0


class Size(StrEnum):
    SMALL = "small"
    LARGE = "large"


class Terrain(StrEnum):
    WOOD = "wood"
    FIELD = "field"
    MARSH = "marsh"
    ROCKY_GROUND = "rocky-ground"
    RUINS = "ruins"
    HILL = "hill"
    STEEP_HILL = "steep-hill"

    @property
    def label(self) -> str:
        return self.replace("-", " ")

    @property
    def sizes(self) -> tuple[Size, ...]:
        """Where there are two, only one piece of the type may be large."""
        if self in (Terrain.HILL, Terrain.STEEP_HILL):
            return (Size.LARGE,)
        return tuple(Size) if self in (Terrain.WOOD, Terrain.FIELD) else (Size.SMALL,)


@dataclass(frozen=True)
class Piece:
    terrain: Terrain
    size: Size

    def __str__(self) -> str:
        return f"{self.size} {self.terrain.label}"


@dataclass(frozen=True)
class Picks:
    """Players pick one piece at a time. `to_pick` is None once both have finished."""

    pieces: tuple[tuple[Piece, ...], ...] = ((), ())
    finished: frozenset[int] = frozenset()
    to_pick: int | None = FIRST_TO_PICK

    @property
    def picker(self) -> int:
        require(self.to_pick is not None, "The terrain has all been picked.")
        return self.to_pick or 0

    def obstacle(self, piece: Piece, rulings: Rulings) -> str:
        """Why the player whose pick it is cannot have this piece, if they cannot."""
        kind, taken = piece.terrain, [each for own in self.pieces for each in own]
        if piece.size not in kind.sizes:
            return f"There is no {piece}."
        most = rulings.number(TERRAIN_LIMITS, kind)
        if sum(each.terrain is kind for each in taken) >= most:
            return f"The table's limit is {most}."
        if piece.size is Size.LARGE:
            if any(each.size is Size.LARGE for each in self.pieces[self.picker]):
                return "You already have a large piece."
            if len(kind.sizes) > 1 and piece in taken:
                return f"Only one {kind.label} may be large."
        return ""

    def after(self, piece: Piece | None, rulings: Rulings) -> "Picks":
        """With no piece, the player is saying that they want no more."""
        player, pieces = self.picker, list(self.pieces)
        if piece:
            obstacle = self.obstacle(piece, rulings)
            require(not obstacle, obstacle, "terrain")
            pieces[player] += (piece,)
        done = piece is None or len(pieces[player]) == PIECES_EACH
        finished = self.finished | {player} if done else self.finished
        waiting = (each for each in (rules.opponent(player), player) if each not in finished)
        return replace(self, pieces=tuple(pieces), finished=finished, to_pick=next(waiting, None))

    @property
    def placing_order(self) -> tuple[int, ...]:
        """Who places each piece. A player may place their own in either order."""
        players = (FIRST_TO_PLACE, rules.opponent(FIRST_TO_PLACE))
        pairs = zip_longest(*([player] * len(self.pieces[player]) for player in players))
        return tuple(player for pair in pairs for player in pair if player is not None)
