"""The rules of Tableside's scenarios: standard library only, with no I/O, clock or hidden dice.

These names are public, and docs/about/python-api.md shows their use. No scenario is imported here.
"""

from rules_core.battle import Battle, replay
from rules_core.battle.awards import Award, Currency, Outcome, Rule, Verdict
from rules_core.errors import FormatError, InputError, ReplayError, RuleError
from rules_core.files.battles import new_battle, read_battle, without_secrets
from rules_core.files.rulings import read_choices, read_sheet, write_sheet
from rules_core.log import Log, read_event
from rules_core.rulings import Rulings

__all__ = [
    "Award",
    "Battle",
    "Currency",
    "FormatError",
    "InputError",
    "Log",
    "Outcome",
    "ReplayError",
    "Rule",
    "RuleError",
    "Rulings",
    "Verdict",
    "new_battle",
    "read_battle",
    "read_choices",
    "read_event",
    "read_sheet",
    "replay",
    "without_secrets",
    "write_sheet",
]
