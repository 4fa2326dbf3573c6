"""Names that fit side by side, and can still be told apart."""

from functools import lru_cache

_ROOM = 14


@lru_cache(maxsize=4)
def short_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """A long name is cut off at its end, so it loses any start that it shares with another."""
    if len(names) == 1:
        return names
    short = tuple(_distinct(name, names) for name in names)
    return short if len(set(short)) == len(names) else names


def _distinct(name: str, names: tuple[str, ...]) -> str:
    others = [other for other in names if other != name]
    starts = (name[:end] for end in range(len(name), -1, -1))
    shared = next(each for each in starts if any(other.startswith(each) for other in others))
    if len(name) <= _ROOM or len(shared) < _ROOM // 2:
        return name
    word = shared.rfind(" ") + 1
    return f"…{name[max(word, len(shared) - _ROOM // 2) :]}"
