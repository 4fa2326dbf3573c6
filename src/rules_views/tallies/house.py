"""The panels that every tally has: missing tables, adjustments and closing time."""

from collections.abc import Iterator
from dataclasses import replace

from rules_core.battle import Battle
from rules_core.battle.house_events import LARGEST_ADJUSTMENT, Adjusted, TableSupplied, TimeCalled
from rules_core.errors import require
from rules_core.rulings import Table
from rules_views.device_rulings import choosing
from rules_views.fields import Choice, Field, Number, Text
from rules_views.forms import Values
from rules_views.messages import Change, Request
from rules_views.ruling_fields import cell_field
from rules_views.tallies.panels import Ask, Item, More, Panel, Tap

_SUPPLY = "Type your store's numbers, and this device will remember them. A blank is not a zero."


def table_questions(battle: Battle) -> Iterator[Panel]:
    """Each missing table is asked for once. After that it waits among the house rules."""
    for table in _missing(battle):
        if table.key not in battle.tables_asked:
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
        if table.key in battle.tables_asked
    ]
    items.append(_adjustment(battle))
    if not battle.finished:
        closing: list[Item] = [
            "Closing time? This ends the battle as it stands. It is not in the author's rules.",
            Tap("Score it now", TimeCalled(), detail="House rule"),
        ]
        items.append(More("closing-time", "Score it now (house rule)", closing))
    return Panel("house", "", items)


def remembering_tables(request: Request, before: Battle, after: Battle, change: Change) -> Change:
    """The device keeps the numbers that a battle is given, and lets go of any taken back."""
    tables = {}
    for table in after.needed_tables():
        old, new = before.rulings.cells(table), after.rulings.cells(table)
        if old == new:
            continue
        held, stores = request.rulings.cells(table), request.store_rulings.cells(table)
        # The sheet may have gained other numbers since this battle began: it keeps them.
        edited = [key for key in old | new if held.get(key) == old.get(key) != new.get(key)]
        if edited:
            tables[table.key] = held | {key: new.get(key, stores.get(key)) for key in edited}
    return replace(change, device_rulings=choosing(request, tables)) if tables else change


def _missing(battle: Battle) -> list[Table]:
    return [table for table in battle.needed_tables() if not battle.rulings.is_complete(table)]


def _supply(battle: Battle, table: Table, title: str) -> Ask:
    def supplied(values: Values) -> list[TableSupplied]:
        filled = {key: value for key, value in values.items() if value is not None}
        require(filled, "Fill in at least one number.")
        return [TableSupplied(table.key, filled)]

    known = battle.rulings.cells(table)
    blanks = [cell_field(cell) for cell in table.cells if cell.key not in known]
    return Ask(
        f"table-{table.key}",
        blanks,
        "Use these numbers",
        TableSupplied.type,
        supplied,
        title=title,
        text=_SUPPLY,
    )


def _adjustment(battle: Battle) -> Ask:
    currencies = [(currency, currency.label) for currency in battle.currencies]
    fields: list[Field] = [
        Choice("by", "For", list(enumerate(battle.names)), default=0),
        Number("amount", "Change", -LARGEST_ADJUSTMENT, LARGEST_ADJUSTMENT, placeholder="+1 or -1"),
        Text("note", "Why"),
    ]
    if len(currencies) > 1:
        fields.insert(1, Choice("currency", "To", currencies, default=battle.currencies[0]))
    return Ask(
        "adjust",
        fields,
        "Adjust",
        Adjusted.type,
        lambda values: [Adjusted(**{"currency": battle.currencies[0], **values})],
        title="Adjust by hand",
    )
