"""Events that every scenario accepts, none of them from an author's text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from rules_core.battle.awards import VP, Currency
from rules_core.battle.events import ANY_TIME, Anyone, BattleEvent
from rules_core.battle.questions import Count, Words
from rules_core.battle.state import Battle, Stage
from rules_core.errors import require
from rules_core.parts.caps import ADJUSTMENT
from rules_core.parts.kills import debts_paid
from rules_core.parts.tracks import Track
from rules_core.rulings import Table
from rules_core.words import listed, quoted, signed

LARGEST_ADJUSTMENT = 999
TABLE_ASKED = Track("table asked for", False)


@dataclass(frozen=True)
class Adjusted(BattleEvent[Battle]):
    type: ClassVar[str] = "adjusted"
    stages: ClassVar[tuple[Stage, ...]] = ANY_TIME

    by: Anyone
    amount: Annotated[
        int, Count("Change", -LARGEST_ADJUSTMENT, LARGEST_ADJUSTMENT, hint="such as +1 or -1")
    ]
    note: Annotated[str, Words("Why")]
    currency: Currency = VP

    def apply(self, battle: Battle) -> Battle:
        name = battle.name(self.by)
        require(self.amount, "A change of 0 does nothing.", "amount")
        require(self.note.strip(), "Say why, so that the result explains itself.", "note")
        kept = listed(currency.label for currency in battle.currencies)
        require(self.currency in battle.currencies, f"This scenario keeps {kept}.", "currency")
        if self.amount < 0 and self.currency is VP and (least := battle.lowest_vp()) is not None:
            points = battle.victory_points(self.by)
            too_low = f"With {points} VP, {name} cannot go below {least}."
            require(points is None or points + self.amount >= least, too_low, "amount")
        battle = battle.award(self.by, self.amount, ADJUSTMENT, self.currency, note=self.note)
        change = f"{signed(self.amount)} {self.currency.label}"
        return battle.told(f"{name} adjusted by {change}: {self.note}")


@dataclass(frozen=True)
class TimeCalled(BattleEvent[Battle]):
    type: ClassVar[str] = "time-called"
    stages: ClassVar[tuple[Stage, ...]] = (Stage.PLAYING, Stage.ROLLING)

    def apply(self, battle: Battle) -> Battle:
        battle = battle.but(time_called=True).stopped()
        return battle.told("Time called: scored as it stood (house rule)")


@dataclass(frozen=True)
class TableSupplied(BattleEvent[Battle]):
    """Fills blanks only, since a battle keeps its rulings. With no values it means "not now"."""

    type: ClassVar[str] = "table-supplied"
    stages: ClassVar[tuple[Stage, ...]] = ANY_TIME

    table: str
    values: Mapping[str, object] = field(default_factory=dict)

    def table_in(self, battle: Battle) -> Table:
        tables = {table.key: table for table in battle.scenario.needed_tables}
        require(self.table in tables, f"This scenario needs no table {quoted(self.table)}.")
        return tables[self.table]

    def apply(self, battle: Battle) -> Battle:
        table = self.table_in(battle)
        known, given = battle.rulings.cells(table), table.checked(self.values)
        for key, value in given.items():
            require(known.get(key, value) == value, "A battle keeps the numbers it has.", key)
        battle = battle.but(supplied=battle.rulings.with_choice(table, known | given))
        battle = TABLE_ASKED.set(debts_paid(battle), table.key, to=True)
        return battle.told(f"{table.title}: {'filled in' if self.values else 'left blank'}")


HOUSE_EVENTS = (Adjusted, TimeCalled, TableSupplied)
