"""What an edit to a battle's history would change, worked out before it is made."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules_core.battle import Battle
from rules_core.battle.awards import Currency
from rules_core.errors import InputError
from rules_core.files.battles import read_battle
from rules_core.log import Edit, Log

Paid = Counter[tuple[int, str, Currency]]
"""Amounts by player, rule and currency."""


@dataclass(frozen=True)
class Shift:
    """A rule pays a player `amount` more than it did."""

    player: int
    rule: str
    currency: Currency
    amount: int


@dataclass(frozen=True)
class Affected:
    """An entry that stays, but reads or pays differently. `index` is its place before the edit."""

    index: int
    was: str
    now: str
    shifts: tuple[Shift, ...]


@dataclass(frozen=True)
class Dropped:
    """A later entry that the rules would refuse."""

    index: int
    description: str
    reason: str


@dataclass(frozen=True)
class Consequences:
    edit: Edit
    """The edit that was asked for, widened to leave out the dropped entries."""
    after: Log[Battle]
    own: tuple[Shift, ...]
    """From the entries that are added, replaced or removed."""
    affected: tuple[Affected, ...]
    dropped: tuple[Dropped, ...]
    overall: tuple[Shift, ...]
    """In awards that no one entry earns."""


def consequences(log: Log[Battle], edit: Edit) -> Consequences:
    """Raises InputError if the edit's own events or header are refused."""
    after, first = edit.begun(log, read_battle), edit.index + edit.count
    moved_to: dict[int, int] = {}
    dropped = []
    for index, entry in enumerate(log.entries[first:], first):
        try:
            after = after.play(entry.event)
            moved_to[index] = len(after.entries) - 1
        except InputError as error:
            dropped.append(Dropped(index, entry.description, str(error)))

    # An entry can take back an earlier one's award, so those before the edit are compared too.
    moved_to = {index: index for index in range(edit.index)} | moved_to
    was, now = _by_entry(log.state), _by_entry(after.state)
    stayed = (
        Affected(
            old,
            log.entries[old].description,
            after.entries[new].description,
            _shifts(_paid(was, old), _paid(now, new)),
        )
        for old, new in moved_to.items()
    )
    added = range(edit.index, edit.index + len(edit.events))
    return Consequences(
        _widened(edit, log, [each.index for each in dropped]),
        after,
        _shifts(_paid(was, *range(edit.index, first)), _paid(now, *added)),
        tuple(each for each in stayed if each.shifts or each.was != each.now),
        tuple(dropped),
        _shifts(_paid(was, None), _paid(now, None)),
    )


def _widened(edit: Edit, log: Log[Battle], dropped: list[int]) -> Edit:
    if not dropped:
        return edit
    between = sorted(set(range(edit.index + edit.count, dropped[-1])) - set(dropped))
    events = [*edit.events, *(log.entries[index].event for index in between)]
    return replace(edit, count=dropped[-1] + 1 - edit.index, events=events)


def _by_entry(battle: Battle) -> dict[int | None, Paid]:
    paid: dict[int | None, Paid] = {}
    for award in battle.awards:
        key = award.player, award.rule.name, award.currency
        paid.setdefault(award.entry, Counter())[key] += award.amount
    return paid


def _paid(by_entry: Mapping[int | None, Paid], *entries: int | None) -> Paid:
    total: Paid = Counter()
    for entry in entries:
        total.update(by_entry.get(entry, {}))
    return total


def _shifts(was: Paid, now: Paid) -> tuple[Shift, ...]:
    changes = {key: now[key] - was[key] for key in {**was, **now}}
    return tuple(Shift(*key, amount) for key, amount in changes.items() if amount)
