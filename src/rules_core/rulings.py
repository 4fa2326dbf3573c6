"""A store's rulings: which reading of an unclear rule it uses, and the tables the texts lack."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rules_core.errors import FormatError, within
from rules_core.files import schema
from rules_core.words import listed, quoted

NO_LIMIT = "no limit"
"""How a file spells a cell that is deliberately unlimited, which is not the same as blank."""
UNLIMITED = 1_000_000


@dataclass(frozen=True)
class Reading:
    key: str
    text: str


@dataclass(frozen=True)
class Switch:
    """An unclear rule with two readings. `scoring` says whether it can change who wins."""

    key: str
    title: str
    question: str
    default: Reading
    other: Reading
    why: str
    scoring: bool = False

    def checked(self, value: object) -> str:
        keys = (self.default.key, self.other.key)
        choice = schema.read(str, value, self.key).lower()
        if choice not in keys:
            raise schema.wrong(self.key, listed(keys, "or"), value)
        return choice


@dataclass(frozen=True)
class Cell:
    key: str
    label: str
    default: int | None = None
    least: int = 0
    most: int = 99
    may_be_unlimited: bool = False

    def checked(self, value: object) -> int | str:
        if self.may_be_unlimited and str(value).strip().lower() == NO_LIMIT:
            return NO_LIMIT
        number = schema.read(int, value, self.key)
        return within(number, self.least, self.most, self.label, self.key)


@dataclass(frozen=True)
class Preset:
    name: str
    values: tuple[int, ...]


@dataclass(frozen=True)
class Table:
    """Numbers that a text leans on but does not give. A cell with no default starts blank."""

    key: str
    title: str
    question: str
    cells: tuple[Cell, ...]
    presets: tuple[Preset, ...] = ()

    def checked(self, value: object) -> dict[str, int | str]:
        if not isinstance(value, Mapping):
            raise schema.wrong(self.key, "an object in {braces}", value)
        keys = [cell.key for cell in self.cells]
        for key in value:
            if key not in keys:
                raise FormatError(
                    f'"{self.key}" has no cell {quoted(key)}. Expected {listed(keys, "or")}.'
                )
        filled = (cell for cell in self.cells if value.get(cell.key) not in (None, ""))
        return {cell.key: cell.checked(value[cell.key]) for cell in filled}


@dataclass(frozen=True)
class Note:
    """A missing rule that a store writes out in words."""

    key: str
    title: str
    question: str

    def checked(self, value: object) -> str:
        return schema.read(str, value, self.key)


Ruling = Switch | Table | Note


@dataclass(frozen=True)
class Rulings:
    """Choices by key, as a file spells them. Whatever is absent has its default."""

    choices: Mapping[str, Any] = field(default_factory=dict)

    def reading(self, switch: Switch) -> Reading:
        return switch.other if self.is_switched(switch) else switch.default

    def is_switched(self, switch: Switch) -> bool:
        return bool(self.choices.get(switch.key) == switch.other.key)

    def flipped(self, switch: Switch) -> "Rulings":
        reading = switch.default if self.is_switched(switch) else switch.other
        return self.with_choice(switch, reading.key)

    def cell(self, table: Table, key: str) -> int | None:
        """A number, UNLIMITED, or None where the store has left the cell blank."""
        value = self.cells(table).get(key)
        return UNLIMITED if isinstance(value, str) else value

    def number(self, table: Table, key: str) -> int:
        """A cell that has a default, and so is never blank."""
        value = self.cell(table, key)
        if value is None:
            raise KeyError(key)
        return value

    def cells(self, table: Table) -> dict[str, int | str]:
        defaults = {cell.key: cell.default for cell in table.cells if cell.default is not None}
        return {**defaults, **self.choices.get(table.key, {})}

    def is_complete(self, table: Table) -> bool:
        return len(self.cells(table)) == len(table.cells)

    def note(self, note: Note) -> str:
        return str(self.choices.get(note.key, ""))

    def with_choice(self, ruling: Ruling, value: object) -> "Rulings":
        return Rulings({**self.choices, ruling.key: ruling.checked(value)})

    def spelled_out(self, rulings: Iterable[Ruling]) -> "Rulings":
        """Just these rulings, defaults included, so a later default cannot change a result."""
        return Rulings({key: value for key, value in self._values(rulings) if value})

    def _values(self, rulings: Iterable[Ruling]) -> Iterator[tuple[str, object]]:
        for ruling in rulings:
            if isinstance(ruling, Switch):
                yield ruling.key, self.reading(ruling).key
            elif isinstance(ruling, Table):
                yield ruling.key, self.cells(ruling)
            else:
                yield ruling.key, self.note(ruling)


DEFAULT_RULINGS = Rulings()
