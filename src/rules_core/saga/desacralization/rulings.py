"""The tables that the text leans on but does not give."""

from rules_core.rulings import Cell, Ruling, Table

MASSACRE_CAPS = Table(
    "massacre-caps",
    "Caps on massacre points",
    "The cap depends on how many enemy markers are left, but the text gives no numbers. "
    "Agree them before you play: without them there are no VP and no winner.",
    tuple(
        Cell(f"{left}-left", label, most=999, may_be_unlimited=True)
        for left, label in (
            (3, "3 enemy markers left"),
            (2, "2 enemy markers left"),
            (1, "1 enemy marker left"),
            (0, "No enemy markers left"),
        )
    ),
)
MASSACRE_VALUES = Table(
    "massacre-values",
    "Massacre point values",
    "The text gives no values. The defaults are second-hand, from a fan digest of the 2022 "
    "rulebook, so check them against your copy.",
    (
        Cell("hero", "Points for a Hero or Warlord", 4),
        Cell("hearthguard", "Points for a Hearthguard", 1),
        Cell("warriors-per-point", "Warriors for each point", 2, least=1),
        Cell("levies-per-point", "Levies for each point", 3, least=1),
        Cell("unit", "Extra points for a unit wiped out", 1),
        Cell("mercenary-halved", "Extra points for Mercenaries at half strength", 1),
        Cell("mercenary", "Extra points for Mercenaries wiped out", 2),
        Cell("legendary", "Extra points for a Legendary unit wiped out", 4),
    ),
)
TERRAIN_LIMITS = Table(
    "terrain-limits",
    "Most terrain pieces of each type",
    "The text points to a terrain table that it does not include. The defaults are second-hand, "
    "from a fan digest of the 2022 rulebook.",
    (
        Cell("wood", "Woods", 3, most=9),
        Cell("field", "Fields", 2, most=9),
        Cell("marsh", "Marshes", 2, most=9),
        Cell("rocky-ground", "Rocky ground", 1, most=9),
        Cell("ruins", "Ruins", 1, most=9),
        Cell("hill", "Hills", 1, most=9),
        Cell("steep-hill", "Steep hills", 1, most=9),
    ),
)
MELEE_DICE = Table(
    "melee-dice",
    "Attack dice in melee",
    "The marker odds need these core rules. The defaults are second-hand, from a fan digest of "
    "the 2022 rulebook.",
    (
        Cell("warlord", "Attack dice for a Warlord", 8, most=16),
        Cell("hearthguard", "Attack dice for a Hearthguard", 2, most=16),
        Cell("warrior", "Attack dice for a Warrior", 1, most=16),
        Cell("levies-per-die", "Levies for each die", 2, least=1),
        Cell("ranged-levies-per-die", "Levies with ranged weapons for each die", 3, least=1),
        Cell("most-dice", "Most attack dice before bonuses", 16, least=1, most=32),
    ),
)

RULINGS: tuple[Ruling, ...] = (MASSACRE_CAPS, MASSACRE_VALUES, TERRAIN_LIMITS, MELEE_DICE)
