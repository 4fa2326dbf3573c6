"""The scenario's numbers, its Strategy and its six Schemes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules_core.battle.awards import VP, Rule
from rules_core.tabletop.geometry import Battlefield

SOULSTONES = {3: 20, 4: 15}
"""Encounter size by number of players."""
PLAYER_COUNTS = tuple(SOULSTONES)
USUAL_TABLE = Battlefield(36, 36)
TURNS = 4
QUARTERS = 4
VP_FOR_A_KILLED_LEADER = 2

# Inches.
MESSAGE_RANGE = 1
GRAVE_RANGE = 1
BREAKTHROUGH_RANGE = 1
PRISONER_RANGE = 2
CLAIM_RANGE = 2

STRATEGY = Rule(
    "Strategy: Four Corners",
    "When a turn ends, count the quarters that have one of your scheme markers wholly inside. "
    "Score $vp if that is more than the Strategy VP you already have.",
    "strategy",
    pays={VP: 1},
)


@dataclass(frozen=True)
class Scheme:
    number: int
    rule: Rule
    at_end_of_turn: bool = False

    @property
    def name(self) -> str:
        return self.rule.name

    def __str__(self) -> str:
        return f"{self.name} ({self.number})"


def _scheme(number: int, name: str, text: str, *, at_end_of_turn: bool = False) -> Scheme:
    anchor = name.lower().replace(" ", "-")
    return Scheme(number, Rule(name, text, anchor, pays={VP: 1}), at_end_of_turn)


DELIVER_A_MESSAGE = _scheme(
    1,
    "Deliver a Message",
    "$vp when one of your models, other than your Leader, takes the Interact Action in its "
    f"Activation while within {MESSAGE_RANGE}″ of an enemy Leader. That Leader must be outside "
    "the quarter you started in.",
)
DIG_THEIR_GRAVES = _scheme(
    2,
    "Dig Their Graves",
    f"$vp when you kill an enemy that stands within {GRAVE_RANGE}″ of one of your scheme "
    "markers. Take that marker off the table.",
)
BREAKTHROUGH = _scheme(
    3,
    "Breakthrough",
    f"$vp if the turn ends with any of your models within {BREAKTHROUGH_RANGE}″ of the "
    "centre of a quarter that you did not start in.",
    at_end_of_turn=True,
)
ASSASSINATE = _scheme(
    4,
    "Assassinate",
    "$vp when one of your models ends an Activation in which it damaged an enemy Leader, "
    "if that Leader is now at or below half its maximum Health. If the Leader it damaged "
    f"was killed, score {VP_FOR_A_KILLED_LEADER} VP in place of the 1.",
)
TAKE_PRISONER = _scheme(
    5,
    "Take Prisoner",
    "$vp if the turn ends with one of your models engaging an enemy, and no other enemy "
    f"within {PRISONER_RANGE}″ of either of the two.",
    at_end_of_turn=True,
)
CLAIM_JUMP = _scheme(
    6,
    "Claim Jump",
    "$vp if the turn ends with one of your models, other than your Leader, within "
    f"{CLAIM_RANGE}″ of the table's centre and no enemy engaging it.",
    at_end_of_turn=True,
)
SCHEMES = (
    DELIVER_A_MESSAGE,
    DIG_THEIR_GRAVES,
    BREAKTHROUGH,
    ASSASSINATE,
    TAKE_PRISONER,
    CLAIM_JUMP,
)
SCORED_IN_AN_ACTIVATION = (DELIVER_A_MESSAGE, ASSASSINATE)


def scheme(number: int) -> Scheme:
    return SCHEMES[number - 1]


def pool(held: Iterable[int]) -> tuple[Scheme, ...]:
    """The Schemes that nobody holds."""
    taken = set(held)
    return tuple(each for each in SCHEMES if each.number not in taken)


def lowest_first(held: Sequence[int]) -> tuple[int, ...]:
    """Players in order of their Scheme's number, for deployment and for initiative."""
    return tuple(sorted(range(len(held)), key=held.__getitem__))


def quarters_needed(strategy_points: int) -> int:
    return strategy_points + 1
