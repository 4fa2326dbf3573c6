"""What The Four Corners and the Tourney both keep: relics and named fighters."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from rules_core.battle import Battle
from rules_core.battle.questions import Count
from rules_core.errors import require
from rules_core.parts.tracks import Track
from rules_core.words import checked_name, counted

Wounds = Annotated[int, Count("Wounds", 1, 99)]

FIGHTERS = Track[tuple[str, ...]]("fighters named", ())


@dataclass(frozen=True, kw_only=True)
class RelicBattle(Battle):
    relic: ClassVar[Track[int]]
    """The Wounds that a gang's own relic has left."""

    @property
    def relic_wounds(self) -> tuple[int, ...]:
        return self.relic.each(self)

    def notes(self, player: int) -> list[str]:
        left = self.relic.of(self, player)
        return [f"Relic {left}/{self.relic.start}" if left else "Relic lost"]

    def doer(self, gang: int, fighter: str) -> str:
        """For the log: "Ash (Red)", or just "Red" while the fighter has no name."""
        return f"{fighter} ({self.name(gang)})" if fighter else f"{self.name(gang)}"

    def with_fighter(self, gang: int, name: str) -> tuple[Self, str]:
        """Notes a fighter's name, and gives it back as it was first spelled."""
        if not name:
            return self, ""
        name = checked_name(name, "fighter")
        for known in FIGHTERS.of(self, gang):
            if known.casefold() == name.casefold():
                return self, known
        return FIGHTERS.append(self, gang, item=name), name

    def with_relic_wounded(self, doer: str, owner: int, wounds: int) -> Self:
        """Damage beyond its last Wound is lost."""
        left, relic = self.relic.of(self, owner), f"{self.whose(owner)} relic"
        require(left, f"{relic} is already destroyed.", "target")
        deed = f"dealt {counted(wounds, 'Wound')} to" if left > wounds else "destroyed"
        return self.relic.set(self, owner, to=max(0, left - wounds)).told(f"{doer} {deed} {relic}")
