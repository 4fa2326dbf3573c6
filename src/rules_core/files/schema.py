"""Frozen dataclasses to and from plain JSON values, checked against their annotations.

A field may be an int, float, bool, str, Enum, another dataclass, `tuple[X, ...]`,
`Mapping[str, X]`, `object` (any value) or `X | None`. Annotations must be real types, not strings.
"""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, get_args, get_origin

from rules_core.errors import FormatError
from rules_core.words import listed, quoted, tidy

T = TypeVar("T")

LONGEST_TEXT = 500
LONGEST_LIST = 2000
LARGEST_NUMBER = 2**53
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\ud800-\udfff]"


def read(kind: type[T], value: object, name: str) -> T:
    """`value` as a `kind`. `name` is what a message calls it."""
    result: T = _read(kind, value, name)
    return result


def write(value: object) -> Any:
    """Plain JSON values. Fields that hold their default are left out."""
    kind: type = type(value)
    if kind in (int, str):
        return value
    if is_dataclass(value):
        return {
            name: write(item)
            for name, default in _defaults(kind)
            if (item := getattr(value, name)) != default
        }
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple | list):
        return [write(item) for item in value]
    if isinstance(value, Mapping):
        return {key: write(item) for key, item in value.items()}
    return value


def bare(kind: Any) -> Any:
    """A type without its `Annotated` notes."""
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def wrong(name: str, expected: str, value: object) -> FormatError:
    found = "null" if value is None else quoted(value)
    return FormatError(f'"{name}" must be {expected}, not {found}.', name)


@cache
def _defaults(kind: Any) -> tuple[tuple[str, object], ...]:
    return tuple((field.name, field.default) for field in fields(kind))


def _read(kind: Any, value: object, name: str) -> Any:
    if kind in _SCALARS:
        return _SCALARS[kind](value, name)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _read(arguments[0], value, name)
    if origin is UnionType:
        (present,) = set(arguments) - {NoneType}
        return None if value is None else _read(present, value, name)
    if origin is tuple:
        if not isinstance(value, list | tuple) or len(value) > LONGEST_LIST:
            raise wrong(name, f"a list of at most {LONGEST_LIST} items", value)
        return tuple(_item(arguments[0], item, name, at) for at, item in enumerate(value))
    if origin is None and issubclass(kind, Enum):
        return _member(kind, value, name)
    if not isinstance(value, Mapping):
        raise wrong(name, "an object in {braces}", value)
    if origin is Mapping:
        items = ((_text(key, name), item) for key, item in value.items())
        return {key: _read(arguments[1], item, key) for key, item in items}
    return _record(kind, value)


def _item(kind: Any, value: object, name: str, position: int) -> Any:
    try:
        return _read(kind, value, name)
    except FormatError as error:
        if not isinstance(value, Mapping) or not is_dataclass(kind):
            raise
        raise FormatError(f'"{name}" item {position + 1}: {error}', error.field) from error


def _record(kind: Any, value: Mapping[str, object]) -> Any:
    known = {field.name: field for field in fields(kind)}
    for key in value:
        # A misspelt field would otherwise change the score in silence.
        if key not in known:
            expected = f" Expected {listed(known, 'or')}." if known else ""
            raise FormatError(f"{quoted(key)} is not a known field.{expected}")
    arguments = {}
    for key, field in known.items():
        if field.default is MISSING and field.default_factory is MISSING:
            if key not in value:
                raise FormatError(f'"{key}" is missing.', key)
        elif value.get(key) is None and not isinstance(bare(field.type), UnionType):
            continue
        if key in value:
            arguments[key] = _read(field.type, value[key], key)
    return kind(**arguments)


def _member(kind: type[Enum], value: object, name: str) -> Enum:
    for member in kind:
        if str(member.value).casefold() == str(value).strip().casefold():
            return member
    try:
        return kind(_text(value, name))  # Some lists are open.
    except ValueError:
        raise wrong(name, listed((member.value for member in kind), "or"), value) from None


def _number(value: object, name: str) -> float:
    if isinstance(value, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,15}(\.[0-9]{1,15})?\s*", value):
        value = float(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise wrong(name, "a number", value)
    if abs(value) > LARGEST_NUMBER or math.isnan(value):
        raise wrong(name, "a number of ordinary size", value)
    return value


def _whole_number(value: object, name: str) -> int:
    number = _number(value, name)
    if number != int(number):
        raise wrong(name, "a whole number", value)
    return int(number)


def _truth(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise wrong(name, "true or false", value)
    return value


def _text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise wrong(name, 'text in "quotes"', value)
    if len(value) > LONGEST_TEXT:
        raise wrong(name, f"text of at most {LONGEST_TEXT} characters", value)
    text = tidy(value)
    if not text.isprintable() and re.search(_UNPRINTABLE, text):  # It is slow to compile.
        raise wrong(name, "text with no control characters", value)
    return text


_SCALARS: dict[type, Callable[[object, str], object]] = {
    int: _whole_number,
    float: _number,
    bool: _truth,
    str: _text,
    object: lambda value, _: value,
}
