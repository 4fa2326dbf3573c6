"""The numbers that a battle lacked, kept on the device for the next one."""

from dataclasses import replace

from rules_core.battle import Battle
from rules_views.rulings.device import choosing
from rules_views.widgets.messages import Change, Request


def remembering_tables(request: Request, before: Battle, after: Battle, change: Change) -> Change:
    """The device keeps the numbers that a battle is given, and lets go of any taken back."""
    tables = {}
    for table in after.scenario.needed_tables:
        old, new = before.rulings.cells(table), after.rulings.cells(table)
        if old == new:
            continue
        held, stores = request.rulings.cells(table), request.store_rulings.cells(table)
        # The sheet may have gained other numbers since this battle began: it keeps them.
        edited = [key for key in old | new if held.get(key) == old.get(key) != new.get(key)]
        if edited:
            tables[table.key] = held | {key: new.get(key, stores.get(key)) for key in edited}
    return replace(change, device_rulings=choosing(request, tables)) if tables else change
