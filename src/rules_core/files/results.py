"""A battle's result, small enough for a QR code that an old webcam can read."""

import zlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from rules_core.battle import Battle
from rules_core.battle.awards import VP, XP, Outcome
from rules_core.errors import require
from rules_core.files import identity, links, schema

KIND = "result"


@dataclass(frozen=True)
class Score:
    """What one side takes from a game."""

    entrant: int
    vp: int | None = None
    outcome: Outcome | None = None
    """By the scenario's own verdict. With none, the most VP wins."""
    pays: Mapping[str, int] | None = None
    """Its total in each other currency."""
    fighters: Mapping[str, int] | None = None
    """Each named fighter's part of the XP."""


@dataclass(frozen=True, kw_only=True)
class Report:
    battle: str
    """The battle's `id`."""
    version: int
    """A checksum of the battle, which changes when it is corrected."""
    scenario: str
    pairing: str = ""
    names: tuple[str, ...]
    scores: tuple[Score, ...]
    """In the order of `names`, with each one's position as its `entrant`."""
    finished: bool = True
    caveat: str = ""

    def __post_init__(self) -> None:
        require(0 < len(self.names) == len(self.scores), "A result has one score for each name.")

    @classmethod
    def of(cls, battle: Battle, text: str) -> Self:
        """`text` is the battle as it is saved."""
        return cls(
            battle=identity.of(text),
            version=version_of(text),
            scenario=battle.scenario.id,
            pairing=battle.setup.pairing,
            names=battle.names,
            scores=tuple(_score(battle, player) for player in battle.players),
            finished=battle.finished,
            caveat=battle.caveat()[: schema.LONGEST_TEXT],
        )

    @property
    def code(self) -> str:
        return links.code_of(KIND, schema.write(self))


def report_from(fields: dict[str, Any]) -> Report:
    """`fields` are the file's, less `format` and `kind`."""
    return schema.read(Report, fields, KIND)


def version_of(text: str) -> int:
    return zlib.crc32(identity.stamped(text, "").encode(errors="replace"))


def _score(battle: Battle, player: int) -> Score:
    pays, fighters = Counter[str](), Counter[str]()
    for award in battle.awards:
        if award.player == player and award.currency is not VP:
            pays[award.currency.value] += award.amount
            if award.currency is XP and award.fighter:
                fighters[award.fighter] += award.amount
    outcome = battle.verdict.outcomes[player] if battle.verdict else None
    return Score(
        player, battle.victory_points(player), outcome, dict(pays) or None, dict(fighters) or None
    )
