"""The Peril table: what is wrong with this battlefield."""

from dataclasses import dataclass

from rules_core.necromunda.open_hive_war.rules import Row
from rules_core.tabletop.dice import D3


@dataclass(frozen=True)
class Peril(Row):
    """`markers` go down before deployment. `end_phase` is due in every End phase."""

    summary: str
    effects: tuple[str, ...] = ()
    markers: str = ""
    after_deployment: str = ""
    end_phase: str = ""


def peril_markers(roll: int) -> int:
    """How many lairs or critters a D3 gives, between both players."""
    return D3.checked(roll) + 1


def plague_victims(roll: int, crew: int) -> int:
    """How many of a crew start with a Flesh Wound, on its D3."""
    return min(D3.checked(roll), crew)


PITCH_BLACK = Peril(1, "Pitch Black", "The rulebook’s Pitch Black scenario rules apply.")
HIVE_PLAGUE = Peril(
    12,
    "Hive Plague",
    "Some fighters on each side carry a Flesh Wound from the start.",
    after_deployment="Each gang rolls its own D3. That many of its fighters, picked at random, "
    "take a Flesh Wound.",
)

PERILS = (
    PITCH_BLACK,
    Peril(
        2,
        "Lair of the Beast",
        "Ending an activation within 6″ of a lair may bring out the beast.",
        (
            "Roll a D6 for any fighter whose activation ends within 6″ of a lair. The beast "
            "attacks on a 6, or if the roll beats the fighter’s distance from the lair in inches.",
            "The beast has Weapon Skill 4+, Strength 6, Toughness 4, 3 Wounds and 1 Attack.",
            "Its weapon is Strength 6, AP −2, Damage 3, with Knockback, Melee and Versatile (6″).",
            "A lair is not a fighter. It always counts as Standing, and nothing can make it Prone "
            "or move it.",
            "Fighters may come within 1″ of a lair, or touch it, with no need to Charge.",
            "A lair can be shot or fought in close combat. Remove it at 0 Wounds.",
        ),
        markers="Place D3+1 Beast’s Lair markers. Alternate, Attacker first.",
    ),
    Peril(
        3,
        "Ammo Shortage",
        "Every weapon is Scarce, so it cannot be reloaded.",
        (
            "Weapons with Plentiful lose it.",
            "Re-roll every passed Ammo test for a Special or Heavy weapon.",
        ),
    ),
    Peril(
        4,
        "Hive Critters",
        "Critters roam the table and bite whoever is near. Attacks cannot harm them.",
        markers="Place D3+1 Hive Critters. Alternate, Attacker first. Keep each one out of "
        "impassable terrain, and 2″ or more from other critters and from every table edge.",
        end_phase="Move every critter 2D6″ in a random direction. It stops on meeting impassable "
        "terrain or a fighter, and changes level freely, ignoring height. Each fighter then "
        "within 1″ of it takes a Strength 3 hit.",
    ),
    Peril(
        5,
        "Radioactive Rain",
        "Every weapon has Rad-phage: on a 4+, a fighter who is hit takes an extra Flesh Wound.",
        ("A weapon that already had Rad-phage may re-roll that die.",),
    ),
    Peril(
        6,
        "Poisoned Air",
        "A fighter with no respirator may make only one Move (Simple) action in an activation.",
    ),
    Peril(
        7,
        "Gas Leak",
        "Blaze sets fighters alight on a 3+, not the usual 4+.",
        (
            "If a fighter carrying a Blaze weapon goes Out of Action, put a 3″ Blast over them "
            "before you remove the model. Everyone it hits catches fire on a 3+.",
        ),
    ),
    Peril(
        8,
        "Horrors in the Dark",
        "Roll a D6 for a fighter who activates more than 8″ from every friend and enemy.",
        (
            "On a 1, they take a Strength 6, AP −1, Damage 2 hit. If it leaves them Seriously "
            "Injured, something drags them off and they go Out of Action.",
            "On a 2 or 3, they get no actions this turn.",
            "On a 4 or 5, they get one action this turn.",
            "On a 6, they activate as usual.",
            "Optional house rule from the text: Seriously Injured and Broken fighters do not count "
            "as company when you measure.",
        ),
    ),
    Peril(
        9,
        "Unstable Ground",
        "Falls are likelier and charges are shorter.",
        (
            "Re-roll every passed Initiative test against falling off a ledge or level.",
            "For the distance of a Charge (Double) action, roll two D3 and keep the lower.",
        ),
    ),
    Peril(
        10,
        "Rotten Walls",
        "Fighters may shoot through solid terrain at an enemy within 12″ of them.",
        (
            "Such a shot hits only on a natural 6, whatever the modifiers.",
            "Gas, Template and Blast weapons cannot do this.",
        ),
    ),
    Peril(
        11,
        "Falling Debris",
        "Most Blast weapons bring debris down nearby, each time they are used.",
        (
            "Each fighter within 12″ of the Blast’s rim takes an Initiative test. Those who fail "
            "take a Strength 1 hit and are Pinned.",
            "Blast weapons with Gas, Flash or Smoke do not cause this.",
        ),
    ),
    HIVE_PLAGUE,
)
