"""Dice. Rules take results as arguments; rolling needs a source of chance to be passed in."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, TypeVar

from rules_core.errors import require

if TYPE_CHECKING:
    from fractions import Fraction

T = TypeVar("T")
Odds = Mapping[int, "Fraction"]
"""The exact chance of each result."""


class Chance(Protocol):
    """The part of `random.Random` that the rules use."""

    def randint(self, a: int, b: int) -> int: ...


def _fraction(top: int = 0, bottom: int = 1) -> "Fraction":
    from fractions import Fraction  # Only odds need it, and it is slow to import.

    return Fraction(top, bottom)


def pick(options: Sequence[T], chance: Chance) -> T:
    return options[chance.randint(1, len(options)) - 1]


@dataclass(frozen=True)
class Die:
    sides: int

    def __str__(self) -> str:
        return f"D{self.sides}"

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)

    @property
    def odds(self) -> Odds:
        return dict.fromkeys(self.faces, _fraction(1, self.sides))

    def roll(self, chance: Chance) -> int:
        return chance.randint(1, self.sides)

    def checked(self, result: int, field: str = "roll") -> int:
        require(result in self.faces, f"A {self} shows 1 to {self.sides}, not {result}.", field)
        return result

    def at_least(self, target: int) -> "Fraction":
        return _fraction(sum(face >= target for face in self.faces), self.sides)


D3, D6, D12 = Die(3), Die(6), Die(12)


def combined(first: Odds, second: Odds, rule: Callable[[int, int], int]) -> Odds:
    """The odds of `rule(a, b)` for two independent results."""
    odds: defaultdict[int, Fraction] = defaultdict(_fraction)
    for a, chance_of_a in first.items():
        for b, chance_of_b in second.items():
            odds[rule(a, b)] += chance_of_a * chance_of_b
    return {result: odds[result] for result in sorted(odds) if odds[result]}


def successes(tries: int, chance: "Fraction") -> Odds:
    """The odds of each number of successes in independent tries."""
    odds: Odds = {0: _fraction(1)}
    for _ in range(tries):
        odds = combined(odds, {0: 1 - chance, 1: chance}, int.__add__)
    return odds
