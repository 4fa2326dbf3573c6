"""Massacre points from casualties, by the store's values."""

from enum import StrEnum

from rules_core.battle.awards import VP
from rules_core.parts.kills import KillTable
from rules_core.rulings import Rulings
from rules_core.saga.desacralization.rules import MASSACRE
from rules_core.saga.desacralization.rulings import MASSACRE_VALUES
from rules_core.words import counted


class Casualty(StrEnum):
    HERO = "hero"
    HEARTHGUARD = "hearthguard"
    WARRIOR = "warrior"
    LEVY = "levy"
    UNIT = "unit"
    MERCENARY_HALVED = "mercenary-halved"
    MERCENARY = "mercenary"
    LEGENDARY = "legendary"

    @property
    def plural(self) -> str:
        words = _NAMES[self][1]
        return words[0].upper() + words[1:]

    def counted(self, number: int) -> str:
        return counted(number, *_NAMES[self])

    def points(self, number: int, rulings: Rulings) -> int:
        """For all of the game's casualties of this kind, since each class rounds up only once."""
        return _VALUES.worth(self, VP, rulings, number) or 0


_VALUES = KillTable(
    MASSACRE,
    MASSACRE_VALUES,
    {VP: "{}"},
    per_point={Casualty.WARRIOR: "warriors-per-point", Casualty.LEVY: "levies-per-point"},
)
_NAMES = {
    Casualty.HERO: ("Hero or Warlord", "Heroes or Warlords"),
    Casualty.HEARTHGUARD: ("Hearthguard", "Hearthguards"),
    Casualty.WARRIOR: ("Warrior", "Warriors"),
    Casualty.LEVY: ("Levy", "Levies"),
    Casualty.UNIT: ("unit wiped out", "units wiped out"),
    Casualty.MERCENARY_HALVED: ("Mercenary unit halved", "Mercenary units halved"),
    Casualty.MERCENARY: ("Mercenary unit wiped out", "Mercenary units wiped out"),
    Casualty.LEGENDARY: ("Legendary unit wiped out", "Legendary units wiped out"),
}
