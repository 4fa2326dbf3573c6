"""What a field of an event or a set-up may hold, said once, beside the field.

`wounds: Annotated[int, Count("Wounds", 1, 9)]` checks every event that is played, makes the
form's field, and gives a random game its answers.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cache
from typing import Any, Protocol

from rules_core.errors import RuleError, require, within
from rules_core.tabletop.dice import Chance, Die, pick
from rules_core.words import listed, possessive

Answers = Mapping[str, Any]
"""By the name of each single question. None is a blank."""


class Seats(Protocol):
    """Who a question can be about."""

    @property
    def names(self) -> Sequence[str]: ...

    def absence(self, player: int) -> str:
        """Why the player can no longer act, if they cannot."""


@dataclass(frozen=True)
class Question:
    """A single question, unless a subclass has parts."""

    label: str
    _: KW_ONLY
    default: Any = None
    optional: bool = False
    hint: str = ""

    def check(self, value: Any, name: str, seats: Seats) -> None:
        """Raises RuleError against `name`."""

    def singles(self, name: str, seats: Seats) -> Iterator[tuple[str, "Question"]]:
        """What a form must ask."""
        yield name, self

    def value(self, answers: Answers, name: str, seats: Seats) -> Any:
        return answers.get(name, self.default)

    def answers(self, value: Any, name: str, seats: Seats) -> Iterator[tuple[str, Any]]:
        """The reverse of `value`."""
        yield name, value

    def any_answer(self, chance: Chance) -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class Count(Question):
    least: int = 0
    most: int = 99
    may_be_unlimited: bool = False

    def check(self, value: int, name: str, seats: Seats) -> None:
        within(value, self.least, self.most, self.label, name)

    def any_answer(self, chance: Chance) -> int:
        """Small, as most real answers are."""
        least = max(self.least, -2)
        return chance.randint(least, min(self.most, least + 12))


@dataclass(frozen=True)
class Roll(Question):
    die: Die

    def check(self, value: int, name: str, seats: Seats) -> None:
        self.die.checked(value, name)

    def any_answer(self, chance: Chance) -> int:
        return self.die.roll(chance)


@dataclass(frozen=True)
class Words(Question):
    def any_answer(self, chance: Chance) -> str:
        return f"Name {chance.randint(1, 3)}"


@dataclass(frozen=True)
class YesOrNo(Question):
    def any_answer(self, chance: Chance) -> bool:
        return chance.randint(0, 1) == 1


@dataclass(frozen=True)
class OneOf(Question):
    """Each option is a value and its label. With none declared, a draft supplies them."""

    options: Sequence[tuple[Any, str]] = ()
    random: bool = False
    """Whether the form offers to draw one."""
    notes: tuple[str, ...] = ()
    """What each option means, for a form to show when it is chosen."""

    def check(self, value: Any, name: str, seats: Seats) -> None:
        allowed = [option for option, _ in self.options]
        if not allowed or value in allowed:
            return
        first = allowed[0]
        is_run = isinstance(first, int) and allowed == list(range(first, first + len(allowed)))
        expected = f"from {first} to {allowed[-1]}" if is_run else listed(allowed, "or")
        raise RuleError(f"{self.label} must be {expected}, not {value}.", name)

    def singles(self, name: str, seats: Seats) -> Iterator[tuple[str, Question]]:
        if self.options:
            yield name, self

    def any_answer(self, chance: Chance) -> Any:
        return pick(self.options, chance)[0]


@dataclass(frozen=True)
class SomeOf(OneOf):
    default: Any = field(default=(), kw_only=True)

    def check(self, value: Sequence[Any], name: str, seats: Seats) -> None:
        for each in value:
            super().check(each, name, seats)

    def any_answer(self, chance: Chance) -> tuple[Any, ...]:
        return tuple(option for option, _ in self.options if chance.randint(1, 10) == 1)


@dataclass(frozen=True)
class Who(Question):
    """A player's position, or with `several`, any number of them."""

    several: bool = False
    present: bool = True
    """Whether they must still be able to act."""
    among: Sequence[int] | None = None
    """Those worth offering, if not all."""
    nobody: str = ""
    """The label for None, if that is an answer."""
    somebody: str = ""
    """A label in place of the name, where only one player can be the answer."""

    def check(self, value: Any, name: str, seats: Seats) -> None:
        last = len(seats.names) - 1
        for player in value if self.several else (value,):
            if not 0 <= player <= last:
                raise RuleError(f"There is no player {player}: use 0 to {last}.", name)
            if self.present and (absence := seats.absence(player)):
                raise RuleError(absence, name)

    def singles(self, name: str, seats: Seats) -> Iterator[tuple[str, Question]]:
        players = range(len(seats.names)) if self.among is None else self.among
        options: list[tuple[int | None, str]] = [(None, self.nobody)] if self.nobody else []
        able = (p for p in players if not (self.present and seats.absence(p)))
        options += [(player, self.somebody or seats.names[player]) for player in able]
        kind, default = (SomeOf, self.default or ()) if self.several else (OneOf, self.default)
        return kind(self.label, options, default=default, hint=self.hint).singles(name, seats)

    def value(self, answers: Answers, name: str, seats: Seats) -> Any:
        return answers.get(name, () if self.several else self.default)


@dataclass(frozen=True)
class Each(Question):
    """A tuple with `item` once for each player, whose name fills `{}` and `{'s}` in `label`.

    With one inside another, `{'s}` is the outer one's player: "{} in {'s} zone".
    """

    item: Question
    count: int | None = None
    """So many items instead, or 0 for any number."""
    present: bool = False
    """Whether only those who can still act are asked."""
    blank: Any = None
    """What stands for an item that is blank or not asked."""
    tailor: Callable[[int], Mapping[str, Any]] | None = None
    """Changes to one player's question."""
    owner: int | None = None
    """The outer one's player, which it fills in."""

    def check(self, value: Sequence[Any], name: str, seats: Seats) -> None:
        count = len(seats.names) if self.count is None else self.count or len(value)
        require(len(value) == count, f'"{name}" must list {count}, not {len(value)}.', name)
        for at, each in enumerate(value):
            if self.present and (absence := seats.absence(at)):
                require(each == self.blank, absence, f"{name}-{at}")
            elif each is None:
                missing = f'"{name}" has nothing for {seats.names[at]}.'
                require(not self.present, missing, f"{name}-{at}")
            else:
                self._item(at, seats).check(each, f"{name}-{at}", seats)

    def singles(self, name: str, seats: Seats) -> Iterator[tuple[str, Question]]:
        for at in self._positions(seats):
            if not (self.present and seats.absence(at)):
                yield from self._item(at, seats).singles(f"{name}-{at}", seats)

    def value(self, answers: Answers, name: str, seats: Seats) -> tuple[Any, ...]:
        places = self._positions(seats)
        values = (self._item(at, seats).value(answers, f"{name}-{at}", seats) for at in places)
        return tuple(self.blank if each is None else each for each in values)

    def answers(self, value: Any, name: str, seats: Seats) -> Iterator[tuple[str, Any]]:
        for at, each in zip(self._positions(seats), value or (), strict=False):
            yield from self._item(at, seats).answers(each, f"{name}-{at}", seats)

    def _positions(self, seats: Seats) -> range:
        return range(len(seats.names) if self.count is None else self.count)

    def _item(self, at: int, seats: Seats) -> Question:
        def named(found: re.Match[str]) -> str:
            if not found[1]:
                return format(seats.names[at])
            whose = possessive(seats.names[at if self.owner is None else self.owner])
            return "their own" if self.owner == at else whose

        changes = self.tailor(at) if self.tailor else {}
        if isinstance(self.item, Each):
            # Names go in last and at once, since they may have braces of their own.
            return replace(self.item, **{"label": self.label, "owner": at, **changes})
        label = re.sub(r"\{('s)?\}", named, self.label)
        return replace(self.item, **{"label": label, **changes})


@dataclass(frozen=True)
class Group(Question):
    """A mapping of whichever `items` were answered."""

    items: Mapping[str, Question]

    def singles(self, name: str, seats: Seats) -> Iterator[tuple[str, Question]]:
        return iter(self.items.items())

    def value(self, answers: Answers, name: str, seats: Seats) -> dict[str, Any]:
        return {key: answers[key] for key in self.items if answers.get(key) is not None}

    def answers(self, value: Any, name: str, seats: Seats) -> Iterator[tuple[str, Any]]:
        yield from value.items()


def declared(record: Any) -> dict[str, Question]:
    """The questions of a dataclass, by field."""
    return _declared(record)


@cache
def _declared(record: Any) -> dict[str, Question]:
    notes = ((f.name, getattr(f.type, "__metadata__", ())) for f in fields(record))
    return {name: note[0] for name, note in notes if note}


def check(record: Any, seats: Seats, suffix: str = "") -> None:
    """A field that is None, or an empty list by default, has not been given."""
    kind: Any = type(record)
    for name, question in declared(kind).items():
        value = getattr(record, name)
        if value is not None and (value != () or getattr(kind, name, None) != ()):
            question.check(value, name + suffix, seats)
