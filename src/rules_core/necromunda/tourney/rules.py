"""The numbers used in play, and the rules that pay."""

from enum import StrEnum
from functools import partial

from rules_core.battle.awards import VP, XP, Rule
from rules_core.parts.limits import ONCE_A_GAME
from rules_core.tabletop.geometry import Battlefield

USUAL_TABLE = Battlefield(36, 36)
RELIC_TOUGHNESS = 5
RELIC_WOUNDS = 3
BAD_AIR_HURTS_UP_TO = 3
ARRIVAL_DEPTH = 4
DETECT_RANGE = 12

_once = partial(Rule, pays={VP: 1, XP: 1}, limit=ONCE_A_GAME)
_counted = partial(Rule, anchor="final-count", pays={VP: 1})

DATA_DOWNLOADED = _once(
    "Valuable Data downloaded",
    "$vp, and $xp for the fighter, for a download from the Control Terminal. "
    "A gang scores this once.",
    "control-terminal",
)
SECURE_ZONE_HELD = _once(
    "Enemy Secure Zone held",
    "$vp, and $xp for the fighter, when one fighter is in the enemy Secure Zone as a round "
    "starts and as it ends, without being Seriously Injured. A gang scores this once.",
    "secure-zones",
)
RELIC_DESTROYED = _once(
    "Enemy relic destroyed",
    "$vp, and $xp for the fighter, for taking the enemy Gang Relic's last Wound. "
    "Earlier Wounds score nothing.",
    "gang-relic",
)
CAPTIVE_FREED = _once(
    "Captive freed",
    "$vp, and $xp for the rescuer, for freeing one of your own fighters. Only a gang's first "
    "rescue scores.",
    "captives",
)
FLAG_CARRIED = _once(
    "Enemy flag carried",
    "$vp, and $xp for the fighter, when one fighter has the enemy Gang Flag in hand as a round "
    "starts and as it ends. A gang scores this once.",
    "gang-flag",
)
FLAG_POSTED = _once(
    "Enemy flag posted",
    "$vp, and $xp for the fighter, for putting the enemy Gang Flag on your own Flag Stand. "
    "A gang scores this once.",
    "gang-flag",
)
KILL = Rule(
    "Enemy taken out",
    "Taking an enemy Out of Action pays XP, and may pay VP, by the kind of fighter. The values "
    "come from the store's kill table.",
    "kills",
)

CONTROL_ZONE_MAJORITY = _counted(
    "Control Zone majority", "$vp for having more fighters than the enemy in the Control Zone."
)
SECURE_ZONE_MAJORITY = _counted(
    "Secure Zone majority",
    "$vp for each Secure Zone, your own included, where you have more fighters than the enemy.",
)
FLAG_ZONE_MAJORITY = _counted(
    "Flag Zone majority",
    "$vp for each Flag Zone, your own included, where you have more fighters than the enemy.",
)
OWN_FLAG_HOME = _counted("Own flag at home", "$vp if your Gang Flag finishes on your Flag Stand.")
ENEMY_FLAG_KEPT = _counted(
    "Enemy flag kept", "$vp if the enemy Gang Flag finishes on your Flag Stand."
)
CAPTIVES_KEPT = _counted(
    "Captives kept", "$vp for every enemy captive still held in your Secure Zone."
)

ONCE_ONLY = (
    DATA_DOWNLOADED,
    SECURE_ZONE_HELD,
    RELIC_DESTROYED,
    CAPTIVE_FREED,
    FLAG_CARRIED,
    FLAG_POSTED,
)
WHOLE_ROUND = (SECURE_ZONE_HELD, FLAG_CARRIED)
"""The awards that need a fighter to begin and end a round in the same way."""
FINAL_COUNT = (
    CONTROL_ZONE_MAJORITY,
    SECURE_ZONE_MAJORITY,
    FLAG_ZONE_MAJORITY,
    OWN_FLAG_HOME,
    ENEMY_FLAG_KEPT,
    CAPTIVES_KEPT,
)


class Condition(StrEnum):
    BAD_AIR = "bad-air"
    HAZARD_LIGHTS_ONLY = "hazard-lights-only"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


COUNTS_IN_A_ZONE = ("Active", "Pinned", "Engaged")


def after_bad_air(toughness: int, *, immune: bool = False) -> int:
    """A fighter's current Toughness after one End phase of Bad Air. At 0 they are Out Cold."""
    return toughness - 1 if 0 < toughness <= BAD_AIR_HURTS_UP_TO and not immune else toughness
