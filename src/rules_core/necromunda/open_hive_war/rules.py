"""The numbers and rewards that every battle shares."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from rules_core.battle.awards import XP, Rule
from rules_core.battle.questions import OneOf
from rules_core.necromunda.gangs import majority
from rules_core.tabletop.dice import D12
from rules_core.tabletop.geometry import TOLERANCE, Battlefield
from rules_core.words import listed

GANGS = (0, 1)
ROLES = ("Attacker", "Defender")
USUAL_SIDE = 36
USUAL_TABLE = Battlefield(USUAL_SIDE, USUAL_SIDE)
LARGE_CREW, SMALL_CREW = 12, 8
TACTICS_CARDS = 2
CREDITS_PER_EXTRA_CARD = 100
CONTROL_RANGE = 2
MARKER_SPACING = 2
FIRST_MARKER_ROUND = 2
FIRST_RESERVES_ROUND = 2
CREDITS_PER_PIP = 10
LATEST_ALARM_ROUND = 3
"""From the 2023 rulebook, so the tally reminds players of it without enforcing it."""


@dataclass(frozen=True)
class Row:
    """One of the twelve results on a D12 table."""

    roll: int
    name: str

    @property
    def anchor(self) -> str:
        return "-".join(self.name.lower().translate(str.maketrans("", "", "’()")).split())


R = TypeVar("R", bound=Row)


def row(table: Sequence[R], roll: int, field: str) -> R:
    return table[D12.checked(roll, field) - 1]


def options(rows: Sequence[Row]) -> tuple[tuple[int, str], ...]:
    return tuple((each.roll, f"{each.roll}. {each.name}") for each in rows)


def one_of(label: str, rows: Sequence[Row]) -> OneOf:
    return OneOf(label, options(rows), default=rows[0].roll)


@dataclass(frozen=True)
class Reward:
    """`credit_dice` are D6s. `reputation_die` is a D3."""

    credit_dice: int = 0
    reputation: int = 0
    reputation_die: bool = False
    survivor_xp: int = 0

    @property
    def needs_dice(self) -> bool:
        return self.credit_dice > 0 or self.reputation_die

    def __str__(self) -> str:
        dice = f"{self.credit_dice}D6" if self.credit_dice > 1 else "D6"
        parts = (
            (self.credit_dice, f"{dice}×{CREDITS_PER_PIP} credits"),
            (self.reputation_die, "D3 Reputation"),
            (self.reputation, f"{self.reputation} Reputation"),
            (self.survivor_xp, f"{self.survivor_xp} XP for each fighter still on the table"),
        )
        return listed(words for paid, words in parts if paid)


FOR_TAKING_PART = Reward(credit_dice=1)
FOR_WINNING = Reward(credit_dice=1, reputation_die=True)
XP_FOR_TAKING_PART = 1

TOOK_PART = Rule(
    "Took part",
    f"Win or lose, each gang gets {FOR_TAKING_PART}, and each fighter who reached the table gets "
    "$xp.",
    "rewards",
    pays={XP: XP_FOR_TAKING_PART},
)


def crew_limit(battlefield: Battlefield) -> int:
    """An oblong table counts as large only if both its sides are."""
    is_large = min(battlefield.width, battlefield.depth) >= USUAL_SIDE - TOLERANCE
    return LARGE_CREW if is_large else SMALL_CREW


def fewest_reserves(crew: int) -> int:
    return math.ceil(crew / 2)


def tactics_cards(rating: int, enemy_rating: int) -> int:
    return TACTICS_CARDS + max(0, enemy_rating - rating) // CREDITS_PER_EXTRA_CARD


def controller(in_range: Sequence[int], seriously_injured: Sequence[int] = (0, 0)) -> int | None:
    """The gang that controls a marker, given how many fighters each has near it."""
    return majority([near - down for near, down in zip(in_range, seriously_injured, strict=True)])
