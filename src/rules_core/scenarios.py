"""The registry of scenarios. Those that come with Tableside are imported when first asked for."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from rules_core.errors import FormatError
from rules_core.words import listed, quoted

if TYPE_CHECKING:
    from rules_core.battle.scenario import Scenario

_BUILT_IN = {
    "necromunda/four-corners": "rules_core.necromunda.four_corners.scenario:SCENARIO",
    "necromunda/tourney": "rules_core.necromunda.tourney.scenario:SCENARIO",
    "necromunda/open-hive-war": "rules_core.necromunda.open_hive_war.scenario:SCENARIO",
    "malifaux/four-corners": "rules_core.malifaux.four_corners.scenario:SCENARIO",
    "saga/desacralization": "rules_core.saga.desacralization.scenario:SCENARIO",
}
_known: dict[str, "Scenario | str"] = dict(_BUILT_IN)


def is_built_in(scenario_id: str) -> bool:
    return scenario_id in _BUILT_IN


def ids() -> tuple[str, ...]:
    return tuple(_known)


def find(scenario_id: str) -> "Scenario":
    if scenario_id not in _known:
        raise FormatError(
            f"{quoted(scenario_id)} is not a known scenario. Expected {listed(_known, 'or')}."
        )
    scenario: Scenario = loaded(_known[scenario_id])
    _known[scenario_id] = scenario
    return scenario


def every() -> list["Scenario"]:
    return [find(scenario_id) for scenario_id in ids()]


def register(scenario: "Scenario") -> None:
    """It takes the place of any with the same id."""
    _known[scenario.id] = scenario


def unregister(scenario_id: str) -> None:
    del _known[scenario_id]


@contextmanager
def including(others: Iterable["Scenario"]) -> Iterator[None]:
    """Registers them for a while."""
    added = {scenario.id: scenario for scenario in others}
    replaced = {key: _known[key] for key in added if key in _known}
    _known.update(added)
    try:
        yield
    finally:
        for key in added.keys() - replaced.keys():
            del _known[key]
        _known.update(replaced)


def carrying(rules: object) -> "Scenario":
    """The scenario with these rules from a file. Raises FormatError."""
    from rules_core.scenario_files.scenario import book_of  # Only a file's scenario needs it.

    return book_of(rules).scenario


def loaded(value: object) -> Any:
    """The value itself, or what it names if it is written `module:NAME`."""
    if not isinstance(value, str):
        return value
    module, _, name = value.partition(":")
    return getattr(import_module(module), name)
