"""The moves that every tally has: missing tables, adjustments and closing time."""

from collections.abc import Iterator
from dataclasses import replace

from rules_core.battle.house_events import TABLE_ASKED, Adjusted, TableSupplied, TimeCalled
from rules_core.battle.moves import Ask, Asked, Item, More, Panel, Tap, draft
from rules_core.battle.questions import Count, Group, OneOf
from rules_core.battle.state import Battle
from rules_core.rulings import Table

_SUPPLY = "Type your store's numbers, and this device will remember them. A blank is not a zero."


def table_questions(battle: Battle) -> Iterator[Panel]:
    """Each missing table is asked for once. After that it waits among the house rules."""
    for table in _missing(battle):
        if not TABLE_ASKED.of(battle, table.key):
            items: list[Item] = [
                table.question,
                _supply(battle, table, "Fill it in"),
                Tap("Play without it", TableSupplied(table.key)),
            ]
            yield Panel(f"ask-{table.key}", f"Missing: {table.title}", items, question=True)


def house_rules(battle: Battle) -> Panel:
    items: list[Item] = [
        _supply(battle, table, f"Fill in: {table.title}")
        for table in _missing(battle)
        if TABLE_ASKED.of(battle, table.key)
    ]
    items.append(_adjustment(battle))
    if battle.stage in TimeCalled.stages:
        closing: list[Item] = [
            "Closing time? This ends the battle as it stands. It is not in the author's rules.",
            Tap("Score it now", TimeCalled(), detail="House rule"),
        ]
        items.append(More("closing-time", "Score it now (house rule)", closing))
    return Panel("house", "", items)


def _missing(battle: Battle) -> list[Table]:
    return [each for each in battle.scenario.needed_tables if not battle.rulings.is_complete(each)]


def _supply(battle: Battle, table: Table, title: str) -> Ask:
    known = battle.rulings.cells(table)
    blanks = {
        cell.key: Count(cell.label, cell.least, cell.most, cell.may_be_unlimited, optional=True)
        for cell in table.cells
        if cell.key not in known
    }
    supplied = replace(
        draft(TableSupplied, table=table.key, values=Group("", blanks)), unless=({},)
    )
    return Ask(f"table-{table.key}", "Use these numbers", [supplied], title=title, text=_SUPPLY)


def _adjustment(battle: Battle) -> Ask:
    usual, *others = battle.currencies
    choice = OneOf("To", [(each, each.label) for each in battle.currencies], default=usual)
    adjusted = draft(Adjusted, by=Asked(label="For"), currency=choice if others else usual)
    return Ask("adjust", "Adjust", [adjusted], title="Adjust by hand")
