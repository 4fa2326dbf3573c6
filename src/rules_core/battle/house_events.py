"""Events that every scenario accepts, none of them from an author's text."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from rules_core.battle import Battle, BattleEvent
from rules_core.battle.awards import Award, Currency, Rule
from rules_core.errors import require, within
from rules_core.rulings import Table
from rules_core.words import listed, quoted, signed

LARGEST_ADJUSTMENT = 999
ADJUSTMENT = Rule("Manual adjustment", "The players agreed this change. No rule awards it.")


def back_to_zero(player: int, points: int, entry: int | None = None) -> tuple[Award, ...]:
    """An adjustment can outlast the points that it was taken from, but VP stop at 0."""
    if points >= 0:
        return ()
    return (Award(player, -points, ADJUSTMENT, note="VP stop at 0", entry=entry),)


@dataclass(frozen=True)
class Adjusted(BattleEvent[Battle]):
    type: ClassVar[str] = "adjusted"
    after_the_end: ClassVar[bool] = True

    by: int
    amount: int
    note: str
    currency: Currency = Currency.VP

    def apply(self, battle: Battle) -> Battle:
        battle.require_player(self.by)
        within(self.amount, -LARGEST_ADJUSTMENT, LARGEST_ADJUSTMENT, "The change", "amount")
        require(self.amount, "A change of 0 does nothing.", "amount")
        require(self.note.strip(), "Say why, so that the result explains itself.", "note")
        kept = listed(currency.label for currency in battle.currencies)
        require(self.currency in battle.currencies, f"This scenario keeps {kept}.", "currency")
        if self.amount < 0 and self.currency is Currency.VP:
            points = battle.victory_points(self.by)
            require(
                points is None or points + self.amount >= 0,
                f"With {points} VP, {battle.name(self.by)} cannot go below 0.",
                "amount",
            )
        return battle.award(self.by, self.amount, ADJUSTMENT, self.currency, note=self.note)

    def describe(self, before: Battle, after: Battle) -> str:
        change = f"{signed(self.amount)} {self.currency.label}"
        return f"{before.name(self.by)} adjusted by {change}: {self.note}"


@dataclass(frozen=True)
class TimeCalled(BattleEvent[Battle]):
    type: ClassVar[str] = "time-called"

    def apply(self, battle: Battle) -> Battle:
        require(not battle.time_called, "Time has already been called.")
        return replace(battle, time_called=True).at_closing_time()

    def describe(self, before: Battle, after: Battle) -> str:
        return "Time called: scored as it stood (house rule)"


@dataclass(frozen=True)
class TableSupplied(BattleEvent[Battle]):
    """Fills blanks only, since a battle keeps its rulings. With no values it means "not now"."""

    type: ClassVar[str] = "table-supplied"
    after_the_end: ClassVar[bool] = True

    table: str
    values: Mapping[str, object] = field(default_factory=dict)

    def table_in(self, battle: Battle) -> Table:
        tables = {table.key: table for table in battle.needed_tables()}
        require(self.table in tables, f"This scenario needs no table {quoted(self.table)}.")
        return tables[self.table]

    def apply(self, battle: Battle) -> Battle:
        table = self.table_in(battle)
        known, given = battle.rulings.cells(table), table.checked(self.values)
        for key, value in given.items():
            require(known.get(key, value) == value, "A battle keeps the numbers it has.", key)
        return replace(
            battle,
            supplied=battle.rulings.with_choice(table, known | given),
            tables_asked=battle.tables_asked | {table.key},
        )

    def describe(self, before: Battle, after: Battle) -> str:
        return f"{self.table_in(before).title}: {'filled in' if self.values else 'left blank'}"


HOUSE_EVENTS = (Adjusted, TimeCalled, TableSupplied)
