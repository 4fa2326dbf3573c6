"""Logs by widget and saved text, so that a tap costs one event instead of a whole replay."""

from typing import Any

from rules_core.log import Log

_LOGS_KEPT = 4
_logs: dict[tuple[str, str], Log[Any]] = {}


def get(widget: str, text: str) -> Log[Any] | None:
    return _logs.get((widget, text))


def keep(widget: str, text: str, log: Log[Any]) -> None:
    forget(widget, text)
    _logs[widget, text] = log
    if len(_logs) > _LOGS_KEPT:
        del _logs[next(iter(_logs))]


def forget(widget: str, text: str) -> None:
    _logs.pop((widget, text), None)
