"""What The Four Corners and the Tourney both keep: relics, named fighters and who has bottled."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from rules_core.battle import Battle
from rules_core.battle.awards import Award, Currency
from rules_core.battle.house_events import back_to_zero
from rules_core.errors import require, within
from rules_core.necromunda.gangs import with_item
from rules_core.words import checked_name, counted, possessive

MOST_DAMAGE = 99


@dataclass(frozen=True)
class Fighter:
    gang: int
    name: str


@dataclass(frozen=True, kw_only=True)
class RelicBattle(Battle):
    currencies: ClassVar[tuple[Currency, ...]] = (Currency.VP, Currency.XP)

    relic_wounds: tuple[int, ...]
    """What each gang's own relic has left."""
    fighters: tuple[Fighter, ...] = ()
    """Everyone named so far, in that order."""
    bottled_out: frozenset[int] = frozenset()

    def doer(self, gang: int, fighter: str) -> str:
        """For the log: "Ash (Red)", or just "Red" while the fighter has no name."""
        return f"{fighter} ({self.name(gang)})" if fighter else self.name(gang)

    def with_fighter(self, gang: int, name: str) -> tuple[Self, str]:
        """Notes a fighter's name, and gives it back as it was first spelled."""
        if not name:
            return self, ""
        name = checked_name(name, "fighter")
        for known in self.fighters:
            if known.gang == gang and known.name.casefold() == name.casefold():
                return self, known.name
        return replace(self, fighters=(*self.fighters, Fighter(gang, name))), name

    def with_relic_wounded(self, owner: int, wounds: int) -> Self:
        """Damage beyond its last Wound is lost."""
        within(wounds, 1, MOST_DAMAGE, "Wounds", "wounds")
        left = self.relic_wounds[owner]
        require(left, f"{possessive(self.name(owner))} relic is already destroyed.", "target")
        return replace(
            self, relic_wounds=with_item(self.relic_wounds, owner, max(0, left - wounds))
        )

    def relic_news(self, owner: int, wounds: int) -> str:
        """For the log, once the Wounds have been dealt."""
        deed = f"dealt {counted(wounds, 'Wound')} to" if self.relic_wounds[owner] else "destroyed"
        return f"{deed} {possessive(self.name(owner))} relic"

    def taking_back(self, gang: int, is_lost: Callable[[Award], bool]) -> Self:
        """Without awards that were claimed too soon."""
        kept = tuple(a for a in self.earned if a.player != gang or not is_lost(a))
        if len(kept) == len(self.earned):
            return self
        points = replace(self, earned=kept).total(gang, Currency.VP)
        return replace(self, earned=(*kept, *back_to_zero(gang, points, self.events_played)))
