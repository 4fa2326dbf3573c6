"""The rulings sheet as a file, and the rulings inside a saved battle."""

import json

from rules_core import files, scenarios, schema
from rules_core.errors import FormatError
from rules_core.rulings import Ruling, Rulings
from rules_core.words import quoted


def read_choices(value: object, scenario_id: str = "") -> Rulings:
    """Checked rulings. Given a scenario, only its own are kept."""
    if value is None:
        return Rulings()
    if not isinstance(value, dict):
        raise schema.wrong("rulings", "an object in {braces}", value)
    wanted = _by_key([scenario_id] if scenario_id else list(scenarios.TITLES))
    rulings = Rulings()
    for key, choice in value.items():
        if key in wanted:
            if choice is not None:
                rulings = rulings.with_choice(wanted[key], choice)
        elif key not in _by_key(list(scenarios.TITLES)):
            raise FormatError(f"{quoted(key)} is not a known ruling.")
    return rulings


def read_sheet(data: bytes | str) -> Rulings:
    fields = files.parse(data, "rulings")
    choices = fields.pop("rulings", None)
    if fields:
        raise FormatError(f"{quoted(next(iter(fields)))} is not a known field. Expected rulings.")
    return read_choices(choices)


def write_sheet(rulings: Rulings) -> str:
    sheet = {"format": files.FORMAT, "kind": "rulings", "rulings": rulings.choices}
    return json.dumps(sheet, ensure_ascii=False, indent=1) + "\n"


def _by_key(scenario_ids: list[str]) -> dict[str, Ruling]:
    return {ruling.key: ruling for each in scenario_ids for ruling in scenarios.rulings_of(each)}
