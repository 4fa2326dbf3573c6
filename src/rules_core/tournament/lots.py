"""Drawing lots from a seed."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Lots:
    """Uses only `Random.random`, the one method that Python keeps the same between versions."""

    def __init__(self, seed: int) -> None:
        self._next = Random(seed).random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._next() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())
