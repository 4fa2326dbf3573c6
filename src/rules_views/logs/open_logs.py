"""Logs by widget and saved text, so that a tap costs one event instead of a whole replay."""

from typing import Any

from rules_core.log import Log

_KEPT_A_WIDGET = 3
# Not a dict: long texts are far quicker to compare than to hash.
_logs: list[tuple[tuple[str, str], Log[Any]]] = []


def get(widget: str, text: str) -> Log[Any] | None:
    return next((log for key, log in _logs if key == (widget, text)), None)


def keep(widget: str, text: str, log: Log[Any]) -> None:
    forget(widget, text)
    _logs.insert(0, ((widget, text), log))
    for key in [key for key, _ in _logs if key[0] == widget][_KEPT_A_WIDGET:]:
        forget(*key)


def forget(widget: str, text: str) -> None:
    _logs[:] = [each for each in _logs if each[0] != (widget, text)]
