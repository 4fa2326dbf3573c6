"""What the first release documented. Add to this list, and never take from it."""

from importlib import import_module

import pytest

RELEASED = {
    "rules_core": (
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
    ),
    "rules_core.battle": ("Player",),
    "rules_core.malifaux.four_corners.battle": ("Crew", "FourCornersSetup"),
    "rules_core.necromunda.core_rules": ("bottle_test_passes", "wounds_dealt"),
    "rules_core.necromunda.four_corners.battle": ("FourCornersSetup", "Gang"),
    "rules_core.necromunda.open_hive_war.battle": ("HiveWarSetup",),
    "rules_core.necromunda.open_hive_war.gangs": ("Gang",),
    "rules_core.necromunda.tourney.battle": ("Gang", "TourneySetup"),
    "rules_core.necromunda.tourney.odds": ("terminal_works",),
    "rules_core.necromunda.tourney.tournament.entrants": ("Board",),
    "rules_core.necromunda.tourney.tournament.roster": ("read_roster",),
    "rules_core.necromunda.tourney.tournament.schedule": ("schedule",),
    "rules_core.saga.desacralization.battle": ("DesacralizationSetup",),
    "rules_core.saga.desacralization.melee": ("chance_to_destroy",),
}


@pytest.mark.parametrize(("module", "names"), RELEASED.items(), ids=list(RELEASED))
def test_every_released_import_still_works(module, names):
    assert [name for name in names if not hasattr(import_module(module), name)] == []
