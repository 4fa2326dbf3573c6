"""Kills that pay by the kind of victim, from a table that a store can change or fill in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules_core.battle.awards import XP, Award, Currency, Rule
from rules_core.battle.state import B, Battle
from rules_core.parts.tracks import Track
from rules_core.rulings import Rulings, Table


@dataclass(frozen=True, slots=True)
class Debt:
    """An award whose amount is a cell that the store has left blank."""

    award: Award
    table: Table
    cell: str


KILLS = Track("kills", 0)
"""By player and kind."""
DEBTS = Track[tuple[Debt, ...]]("debts", ())


@dataclass(frozen=True)
class KillTable:
    """`cells` has each currency's cell key, with `{}` for the kind.

    `per_point` has the cell of each kind that comes several to a point.
    """

    rule: Rule
    table: Table
    cells: Mapping[Currency, str]
    per_point: Mapping[str, str] = field(default_factory=dict)

    def cell(self, kind: str, currency: Currency) -> str:
        return self.per_point.get(kind) or self.cells[currency].format(kind)

    def worth(self, kind: str, currency: Currency, rulings: Rulings, count: int = 1) -> int | None:
        """None while the cell is blank. Part of a point rounds up."""
        value = rulings.cell(self.table, self.cell(kind, currency))
        if value is None:
            return None
        return -(-count // value) if kind in self.per_point else count * value

    def paid(self, battle: B, player: int, kind: str, *, note: str = "", fighter: str = "") -> B:
        """One kill, paid now or as soon as the table says how much."""
        battle = KILLS.add(battle, player, kind)
        for currency in self.cells:
            whose = fighter if currency is XP else ""
            amount = self.worth(kind, currency, battle.rulings)
            award = Award(
                player, amount or 0, self.rule, currency, note, whose, battle.events_played
            )
            if amount is None:
                debt = Debt(award, self.table, self.cell(kind, currency))
                battle = DEBTS.append(battle, item=debt)
            elif amount:
                battle = battle.with_awards(award)
        return battle


def owed(battle: Battle, currency: Currency) -> list[Award]:
    return [debt.award for debt in DEBTS.of(battle) if debt.award.currency == currency]


def debts_paid(battle: B) -> B:
    """A table filled in late pays for the kills already made."""
    due = [(debt, battle.rulings.cell(debt.table, debt.cell)) for debt in DEBTS.of(battle)]
    battle = DEBTS.set(battle, to=tuple(debt for debt, amount in due if amount is None))
    return battle.with_awards(*(replace(debt.award, amount=n) for debt, n in due if n))
