"""The edit that one tab is in the middle of."""

from dataclasses import dataclass, replace
from typing import Any

from rules_core.battle import Battle
from rules_core.battle.corrections import instead_of
from rules_core.battle.moves import Panel, PerPlayer, moves_in
from rules_core.log import Log
from rules_views.tallies import recording

ADD, CORRECT, REMOVE, RENAME = KINDS = ("add", "correct", "remove", "rename")


@dataclass(frozen=True)
class Mend:
    """It holds while the log still begins with the `length` entries that it was begun on."""

    kind: str
    index: int
    length: int
    trail: int

    @classmethod
    def begun(cls, kind: str, index: int, log: Log[Any]) -> "Mend":
        return cls(kind, index, len(log.entries), log.trail(len(log.entries)))

    @classmethod
    def named(cls, key: str, log: Log[Any]) -> "Mend | None":
        """None if there is no such mend, or another tab has edited the entries under it."""
        kind, *numbers = key.split(":")
        if kind not in KINDS:
            return None
        mend = cls(kind, *map(int, numbers))
        holds = mend.length <= len(log.entries) and log.trail(mend.length) == mend.trail
        return mend if holds else None

    @property
    def key(self) -> str:
        return ":".join(map(str, vars(self).values()))

    def panels(self, log: Log[Battle], then: Battle) -> list[Panel]:
        """The moves that were legal `then`, just before the entry at `index`."""
        offered = [
            replace(panel, question=False, reveal=False)
            for panel in sorted(recording.on_offer(then), key=_rarity)
            if next(moves_in([panel]), None)
        ]
        if self.kind == ADD:
            return offered
        return instead_of(log.entries[self.index].event, then, offered)


def _rarity(panel: Panel) -> int:
    """What a player did is what gets forgotten, so it comes first."""
    is_deeds = any(isinstance(item, PerPlayer) and not item.secret for item in panel.items)
    return 2 if panel.aside else 0 if is_deeds else 1
