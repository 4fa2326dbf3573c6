"""What a battle remembers, and for how long."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from rules_core.battle.state import B, Battle

T = TypeVar("T")
Item = TypeVar("Item")


class Span(IntEnum):
    TURN = 1
    ROUND = 2
    GAME = 3


@dataclass(frozen=True)
class Track(Generic[T]):
    """A value that goes back to `start` when its span ends.

    `whose` is nothing for the whole table, a player, or a player and anything more.
    """

    key: str
    start: T
    lasts: Span = Span.GAME

    def of(self, battle: "Battle", *whose: Hashable) -> T:
        value: T = battle.memory.get((self.lasts, self.key, whose), self.start)
        return value

    def each(self, battle: "Battle") -> tuple[T, ...]:
        return tuple(self.of(battle, player) for player in battle.players)

    def set(self, battle: "B", *whose: Hashable, to: T) -> "B":
        return battle.but(memory={**battle.memory, (self.lasts, self.key, whose): to})

    def add(self: "Track[int]", battle: "B", *whose: Hashable, by: int = 1) -> "B":
        return self.set(battle, *whose, to=self.of(battle, *whose) + by)

    def append(self: "Track[tuple[Item, ...]]", battle: "B", *whose: Hashable, item: Item) -> "B":
        return self.set(battle, *whose, to=(*self.of(battle, *whose), item))


def after(battle: "B", span: Span) -> "B":
    """Without what lasted only that long."""
    return battle.but(memory={key: each for key, each in battle.memory.items() if key[0] > span})
