"""The Deployment table. The text has lost it; this one is second-hand, from redrawn cards."""

from dataclasses import dataclass
from enum import StrEnum

from rules_core.necromunda.open_hive_war.rules import Row


class Layout(StrEnum):
    BACKSTAB = "backstab"
    FREE_FOR_ALL = "free-for-all"
    BEATDOWN = "beatdown"
    DOME_RUSH = "dome-rush"
    AMBUSH = "ambush"
    HOME_TURF = "home-turf"
    SNIPING_RANGE = "sniping-range"
    STAND_OFF = "stand-off"
    IN_YOUR_FACE = "in-your-face"


@dataclass(frozen=True)
class Deployment(Row):
    layout: Layout
    sneak_attack: bool = False
    reinforcements: bool = False

    @property
    def special_rules(self) -> tuple[str, ...]:
        named = (("Sneak Attack", self.sneak_attack), ("Reinforcements", self.reinforcements))
        return tuple(name for name, applies in named if applies)

    @property
    def surrounds_defender(self) -> bool:
        """The Defender is in the middle, so nobody chooses a zone."""
        return self.layout in (Layout.AMBUSH, Layout.HOME_TURF)

    @property
    def has_split_zones(self) -> bool:
        return self.layout in (Layout.BACKSTAB, Layout.FREE_FOR_ALL, Layout.BEATDOWN)


DEPLOYMENTS = (
    Deployment(1, "Backstab", Layout.BACKSTAB),
    Deployment(2, "Backstab (Reinforcements)", Layout.BACKSTAB, reinforcements=True),
    Deployment(3, "Free For All", Layout.FREE_FOR_ALL),
    Deployment(4, "Beatdown", Layout.BEATDOWN),
    Deployment(5, "Beatdown (Reinforcements)", Layout.BEATDOWN, reinforcements=True),
    Deployment(6, "Dome Rush", Layout.DOME_RUSH, sneak_attack=True, reinforcements=True),
    Deployment(7, "Ambush", Layout.AMBUSH),
    Deployment(8, "Home Turf", Layout.HOME_TURF, sneak_attack=True, reinforcements=True),
    Deployment(9, "Sniping Range", Layout.SNIPING_RANGE),
    Deployment(10, "Stand-off", Layout.STAND_OFF),
    Deployment(11, "Stand-off (Reinforcements)", Layout.STAND_OFF, reinforcements=True),
    Deployment(12, "In Your Face", Layout.IN_YOUR_FACE),
)
