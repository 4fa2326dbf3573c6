"""The numbers used in play, and the rules that pay."""

from enum import StrEnum

from rules_core.battle.awards import Rule

RELIC_TOUGHNESS = 5
RELIC_WOUNDS = 3
BAD_AIR_HURTS_UP_TO = 3
ARRIVAL_DEPTH = 4
DETECT_RANGE = 12

DATA_DOWNLOADED = Rule(
    "Valuable Data downloaded",
    "1 VP, and 1 XP for the fighter, for a download from the Control Terminal. "
    "A gang scores this once.",
    "control-terminal",
)
SECURE_ZONE_HELD = Rule(
    "Enemy Secure Zone held",
    "1 VP, and 1 XP for the fighter, when one fighter is in the enemy Secure Zone as a round "
    "starts and as it ends, without being Seriously Injured. A gang scores this once.",
    "secure-zones",
)
RELIC_DESTROYED = Rule(
    "Enemy relic destroyed",
    "1 VP, and 1 XP for the fighter, for taking the enemy Gang Relic's last Wound. "
    "Earlier Wounds score nothing.",
    "gang-relic",
)
CAPTIVE_FREED = Rule(
    "Captive freed",
    "1 VP, and 1 XP for the rescuer, for freeing one of your own fighters. Only a gang's first "
    "rescue scores.",
    "captives",
)
FLAG_CARRIED = Rule(
    "Enemy flag carried",
    "1 VP, and 1 XP for the fighter, when one fighter has the enemy Gang Flag in hand as a round "
    "starts and as it ends. A gang scores this once.",
    "gang-flag",
)
FLAG_POSTED = Rule(
    "Enemy flag posted",
    "1 VP, and 1 XP for the fighter, for putting the enemy Gang Flag on your own Flag Stand. "
    "A gang scores this once.",
    "gang-flag",
)
KILL = Rule(
    "Enemy taken out",
    "Taking an enemy Out of Action pays XP, and may pay VP, by the kind of fighter. The values "
    "come from the store's kill table.",
    "kills",
)

CONTROL_ZONE_MAJORITY = Rule(
    "Control Zone majority",
    "1 VP for having more fighters than the enemy in the Control Zone.",
    "final-count",
)
SECURE_ZONE_MAJORITY = Rule(
    "Secure Zone majority",
    "1 VP for each Secure Zone, your own included, where you have more fighters than the enemy.",
    "final-count",
)
FLAG_ZONE_MAJORITY = Rule(
    "Flag Zone majority",
    "1 VP for each Flag Zone, your own included, where you have more fighters than the enemy.",
    "final-count",
)
OWN_FLAG_HOME = Rule(
    "Own flag at home", "1 VP if your Gang Flag finishes on your Flag Stand.", "final-count"
)
ENEMY_FLAG_KEPT = Rule(
    "Enemy flag kept", "1 VP if the enemy Gang Flag finishes on your Flag Stand.", "final-count"
)
CAPTIVES_KEPT = Rule(
    "Captives kept", "1 VP for every enemy captive still held in your Secure Zone.", "final-count"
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


class Status(StrEnum):
    ACTIVE = "Active"
    PINNED = "Pinned"
    ENGAGED = "Engaged"
    BROKEN = "Broken"
    SERIOUSLY_INJURED = "Seriously Injured"
    CAPTIVE = "captive"


COUNTS_IN_A_ZONE = (Status.ACTIVE, Status.PINNED, Status.ENGAGED)


def after_bad_air(toughness: int, *, immune: bool = False) -> int:
    """A fighter's current Toughness after one End phase of Bad Air. At 0 they are Out Cold."""
    return toughness - 1 if 0 < toughness <= BAD_AIR_HURTS_UP_TO and not immune else toughness
