"""Short formulas, such as `ceil(count / 2)`. They are a stranger's text, so nothing in one is run:
every name and function is looked up in a table."""

import math
import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Protocol

from rules_core.errors import FormatError
from rules_core.words import quoted

LONGEST_FORMULA = 300
DEEPEST_FORMULA = 20
MOST_DICE = 20

Number = int | Fraction
Node = tuple[Any, ...]
"""("number", 2), ("name", "vp"), ("dice", first, count) or ("call", "min", *arguments)."""

_TOKEN = re.compile(
    r"\s*(?:(?P<dice>\d{0,2}d\d{1,3})(?![\w.])|(?P<number>\d{1,7}(?:\.\d{1,4})?)(?![\w.])"
    r"|(?P<name>\w+(?:[-.]\w+)*)|(?P<sign>[<>!=]=|\S))"
)
_AS_TYPED = str.maketrans({"×": "*", "÷": "/", "−": "-", "–": "-", "≥": ">=", "≤": "<=", "≠": "!="})
_COMPARING = ("=", "==", "!=", "<", "<=", ">", ">=")
_LEVELS = (("or",), ("and",), _COMPARING, ("+", "-"), ("*", "/"))

_OPERATORS: Mapping[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda top, bottom: Fraction(top, bottom) if bottom else 0,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "min": min,
    "max": max,
    "abs": abs,
    "ceil": math.ceil,
    "floor": math.floor,
}
FUNCTIONS = {
    "if": (3, 3, "`if(test, yes, no)` is `yes` when the test holds, and `no` when it does not."),
    "min": (2, 20, "The smallest of two or more values."),
    "max": (2, 20, "The largest of two or more values."),
    "ceil": (1, 1, "Rounded up."),
    "floor": (1, 1, "Rounded down."),
    "abs": (1, 1, "Without its minus sign."),
    "enemy": (1, 1, "The value for your opponent, or the highest among several."),
    "enemies": (1, 1, "The value for all your opponents, added up."),
    "last": (1, 1, "The value as the round before ended, or 0 in round 1."),
}
"""The fewest and most arguments that each takes, and what it does."""
_ABOUT_OTHERS = ("enemy", "enemies")


class Scope(Protocol):
    """Whose values a formula reads, and when."""

    def value(self, name: str) -> Number: ...
    def die(self, position: int) -> int: ...
    def looked_up(self, name: str, arguments: Sequence[Number]) -> Number: ...
    def opponents(self) -> Sequence["Scope"]: ...
    def last_round(self) -> "Scope | None": ...


@dataclass(frozen=True)
class Formula:
    text: str
    tree: Node
    dice: tuple[int, ...] = ()
    """The sides of each die that it rolls, in the order written."""

    @classmethod
    def of(cls, number: int) -> "Formula":
        return cls(str(number), ("number", number))

    @classmethod
    def parsed(cls, text: str) -> "Formula":
        """Raises FormatError."""
        if len(text) > LONGEST_FORMULA:
            raise FormatError(f"A formula has at most {LONGEST_FORMULA} characters.")
        # Inside `min`, it would pass for two numbers.
        if re.search(r"\d,0\d\d", text):
            raise FormatError("Write a number without commas, such as 10000.")
        parser = _Parser(text)
        tree = parser.whole()
        return cls(text.strip(), tree, tuple(parser.dice))

    @property
    def constant(self) -> int | None:
        is_whole = self.tree[0] == "number" and isinstance(self.tree[1], int)
        return self.tree[1] if is_whole else None

    def nodes(self) -> Iterator[Node]:
        waiting = [self.tree]
        while waiting:
            node = waiting.pop()
            waiting += node[:1:-1] if node[0] == "call" else ()
            yield node

    @property
    def is_a_test(self) -> bool:
        return self.tree[0] == "call" and self.tree[1] in (*_COMPARING, "and", "or", "not")

    @property
    def rolls(self) -> list[tuple[int, int]]:
        """Each roll's number of dice and their sides, in the order written."""
        return [(count, self.dice[first]) for _, first, count in sorted(self._of_kind("dice"))]

    def _of_kind(self, kind: str) -> Iterator[Node]:
        return (node for node in self.nodes() if node[0] == kind)

    @cached_property
    def names(self) -> list[str]:
        return [node[1] for node in self._of_kind("name")]

    @property
    def remembered(self) -> list[str]:
        """The names inside any `last`."""
        calls = (node for node in self._of_kind("call") if node[1] == "last")
        return [name for node in calls for name in Formula("", node[2]).names]

    @property
    def compared(self) -> list[str]:
        """The names inside any `enemy` or `enemies`."""
        calls = (node for node in self._of_kind("call") if node[1] in _ABOUT_OTHERS)
        return [name for node in calls for name in Formula("", node[2]).names]

    @property
    def look_ups(self) -> list[tuple[str, int]]:
        """Each call to something that is not built in, with its number of arguments."""
        calls = ((node[1], len(node) - 2) for node in self._of_kind("call"))
        return [call for call in calls if call[0] not in {*FUNCTIONS, *_OPERATORS, "and", "or"}]

    def value(self, scope: Scope) -> Number:
        """A test is 1 when it holds, and otherwise 0. Dividing by 0 gives 0."""
        return _value(self.tree, scope)


def _value(node: Node, scope: Scope) -> Number:
    match node:
        case ("number", number):
            result = number
        case ("name", name):
            result = scope.value(name)
        case ("dice", first, count):
            result = sum([scope.die(position) for position in range(first, first + count)])
        case _:
            result = _called(node[1], node[2:], scope)
    return int(result) if isinstance(result, bool) else result


def _called(name: str, arguments: Sequence[Node], scope: Scope) -> Number:
    first = arguments[0]
    if name == "if":
        return _value(arguments[1 if _value(first, scope) else 2], scope)
    if name in ("and", "or"):
        is_settled = bool(_value(first, scope)) == (name == "or")
        return int(name == "or") if is_settled else int(bool(_value(arguments[1], scope)))
    if name in _ABOUT_OTHERS:
        theirs = [_value(first, other) for other in scope.opponents()]
        return max(theirs, default=0) if name == "enemy" else sum(theirs)
    if name == "last":
        earlier = scope.last_round()
        return _value(first, earlier) if earlier else 0
    values = [_value(each, scope) for each in arguments]
    return _OPERATORS[name](*values) if name in _OPERATORS else scope.looked_up(name, values)


class _Parser:
    def __init__(self, text: str) -> None:
        found = _TOKEN.finditer(text.lower().translate(_AS_TYPED).replace("_", "-"))
        self.tokens = [(each.lastgroup, each[each.lastgroup or 0]) for each in found][::-1]
        self.dice: list[int] = []
        self.depth = 0
        self.within: list[str] = []

    @property
    def next(self) -> str:
        return self.tokens[-1][1] if self.tokens else ""

    def whole(self) -> Node:
        tree = self.level(0)
        if self.tokens:
            raise FormatError(f"{quoted(self.next)} is out of place. Is a sign missing before it?")
        return tree

    def level(self, rank: int) -> Node:
        if rank == len(_LEVELS):
            return self.item()
        tree = self.level(rank + 1)
        while self.next in _LEVELS[rank] or (self.next == "x" and "*" in _LEVELS[rank]):
            sign = self.tokens.pop()[1].replace("x", "*")
            tree = ("call", sign, tree, self.level(rank + 1))
            if sign in _COMPARING and self.next in _COMPARING:
                raise FormatError("Join two comparisons with `and`.")
        return tree

    def inside(self, rank: int) -> Node:
        self.depth += 1
        if self.depth > DEEPEST_FORMULA:
            raise FormatError(f"A formula is nested at most {DEEPEST_FORMULA} deep.")
        tree = self.level(rank)
        self.depth -= 1
        return tree

    def item(self) -> Node:
        if not self.tokens:
            raise FormatError("It stops too soon: a number or a name should come last.")
        kind, text = self.tokens.pop()
        if text == "not":
            return "call", "not", self.inside(_LEVELS.index(_COMPARING))
        if text in ("-", "+"):
            return "call", text, ("number", 0), self.inside(len(_LEVELS))
        if text == "(":
            return self.closed(self.inside(0))
        if kind == "number":
            return "number", Fraction(text) if "." in text else int(text)
        if kind == "dice":
            return self.rolled(text)
        if kind != "name" or text in ("and", "or"):
            raise FormatError(
                f"{quoted(text)} is out of place: a number or a name should be there."
            )
        return self.call(text) if self.next == "(" else ("name", text)

    def closed(self, tree: Node) -> Node:
        if self.next != ")":
            stray = f" before {quoted(self.next)}. Is a hyphen, a comma or a sign missing?"
            raise FormatError("A bracket is not closed" + (stray if self.next else "."))
        self.tokens.pop()
        return tree

    def rolled(self, text: str) -> Node:
        count, sides = (int(each or 1) for each in text.split("d"))
        if not count or sides < 2 or len(self.dice) + count > MOST_DICE:
            raise FormatError(f"A formula rolls 1 to {MOST_DICE} dice, of 2 or more sides.")
        if sides == 66:
            raise FormatError("Write a D66 as `10 * d6 + d6`.")
        self.dice += [sides] * count
        return "dice", len(self.dice) - count, count

    def call(self, name: str) -> Node:
        if name in _ABOUT_OTHERS and set(self.within) & set(_ABOUT_OTHERS):
            raise FormatError("`enemy` and `enemies` cannot be used inside each other.")
        if name == "last" and name in self.within:
            raise FormatError("`last` goes back one round only, so it cannot be inside itself.")
        self.within.append(name)
        arguments: list[Node] = []
        while self.next == ("," if arguments else "("):
            self.tokens.pop()
            arguments.append(self.inside(0))
        self.within.pop()
        fewest, most, _ = FUNCTIONS.get(name, (1, 2, ""))
        if not fewest <= len(arguments) <= most:
            wanted = f"{fewest} or more" if most > 3 else " or ".join(map(str, {fewest, most}))
            raise FormatError(f"`{name}` takes {wanted} in its brackets, not {len(arguments)}.")
        return self.closed(("call", name, *arguments))
