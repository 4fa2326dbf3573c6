"""The rulings sheet as a file, and the rulings inside a saved battle."""

import json
from typing import Any

from rules_core import files, scenarios
from rules_core.battle.scenario import Scenario
from rules_core.errors import FormatError, InputError
from rules_core.files import schema
from rules_core.rulings import Ruling, Rulings, Table
from rules_core.words import quoted


def read_choices(value: object, scenario_id: str | Scenario = "") -> Rulings:
    """Checked rulings. Given a scenario, only its own are kept."""
    if value is None:
        return Rulings()
    if not isinstance(value, dict):
        raise schema.wrong("rulings", "an object in {braces}", value)
    wanted = by_key(scenario_id)
    rulings = Rulings()
    for key, choice in value.items():
        if key in wanted:
            if choice is not None:
                rulings = rulings.with_choice(wanted[key], choice)
        elif key not in by_key():
            raise FormatError(f"{quoted(key)} is not a known ruling.")
    return rulings


def sifted(value: object, scenario_id: str = "") -> tuple[dict[str, Any], dict[str, Any]]:
    """The choices that this release understands, with None for a blank cell, and then the rest.

    Given a scenario, other scenarios' choices are among the rest.
    """
    if not isinstance(value, dict | None):
        raise schema.wrong("rulings", "an object in {braces}", value)
    understood: dict[str, Any] = {}
    rest: dict[str, Any] = {}
    known = by_key(scenario_id)
    for key, choice in (value or {}).items():
        ruling = known.get(key)
        if ruling is None:
            rest[key] = choice
        elif isinstance(ruling, Table) and isinstance(choice, dict):
            understood[key] = {}
            for cell, number in choice.items():
                try:
                    understood[key][cell] = ruling.checked({cell: number}).get(cell)
                except InputError:
                    rest.setdefault(key, {})[cell] = number
        else:
            try:
                understood |= read_choices({key: choice}, scenario_id).choices
            except InputError:
                rest[key] = choice
    return understood, rest


def read_sheet(data: bytes | str) -> Rulings:
    return read_choices(choices_in(data))


def choices_in(data: bytes | str) -> object:
    """A sheet's choices, as yet unchecked."""
    fields = files.parse(data, "rulings")
    choices = fields.pop("rulings", None)
    if fields:
        raise FormatError(f"{quoted(next(iter(fields)))} is not a known field. Expected rulings.")
    return choices


def write_sheet(rulings: Rulings) -> str:
    sheet = {"format": files.FORMAT, "kind": "rulings", "rulings": rulings.choices}
    return json.dumps(sheet, ensure_ascii=False, indent=1) + "\n"


def by_key(scenario: str | Scenario = "") -> dict[str, Ruling]:
    """One scenario's rulings, or every scenario's, which imports them all."""
    if isinstance(scenario, Scenario):
        return {ruling.key: ruling for ruling in scenario.rulings}
    chosen = [scenarios.find(scenario)] if scenario else scenarios.every()
    return {ruling.key: ruling for each in chosen for ruling in each.rulings}
