"""The registry of scenarios. Those that come with Tableside are imported when first asked for."""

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


def loaded(value: object) -> Any:
    """The value itself, or what it names if it is written `module:NAME`."""
    if not isinstance(value, str):
        return value
    module, _, name = value.partition(":")
    return getattr(import_module(module), name)
