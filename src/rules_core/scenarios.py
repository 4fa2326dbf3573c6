"""The registry. A scenario's code is imported when first asked for, which keeps start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING

from rules_core.errors import FormatError
from rules_core.rulings import Ruling
from rules_core.words import listed, quoted

if TYPE_CHECKING:
    from rules_core.battle import Scenario

TITLES = {
    "necromunda/four-corners": "Necromunda: The Four Corners",
    "necromunda/tourney": "Necromunda: Tourney",
    "necromunda/open-hive-war": "Necromunda: Open Hive War",
    "malifaux/four-corners": "Malifaux: Four Corners",
    "saga/desacralization": "Saga: Desacralization",
}


def package_of(scenario_id: str) -> str:
    """The scenario's package inside `rules_core`, and inside `rules_views`."""
    if scenario_id not in TITLES:
        raise FormatError(
            f"{quoted(scenario_id)} is not a known scenario. Expected {listed(TITLES, 'or')}."
        )
    return scenario_id.replace("/", ".").replace("-", "_")


def scenario(scenario_id: str) -> "Scenario":
    found: Scenario = import_module(f"rules_core.{package_of(scenario_id)}.scenario").SCENARIO
    return found


def rulings_of(scenario_id: str) -> tuple[Ruling, ...]:
    module = import_module(f"rules_core.{package_of(scenario_id)}.rulings")
    rulings: tuple[Ruling, ...] = module.RULINGS
    return rulings
