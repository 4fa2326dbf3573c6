"""A list of events and the state they lead to. Battles, set-ups and tournaments are all logs."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any, ClassVar, Generic, Self, TypeVar

from rules_core.errors import FormatError, InputError, ReplayError, require
from rules_core.files import LARGEST_FILE, schema
from rules_core.words import quoted

MOST_EVENTS = 5000

# Keeping every state would grow without bound; keeping none would make undo a full replay.
_CHECKPOINT_EVERY = 16


class State:
    """An immutable value that events act on."""

    def play(self, event: "Event[Any]") -> Self:
        """The state after `event`. Raises RuleError if the event is illegal here."""
        after: Self = event.played(self)
        return after


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Event(Generic[S]):
    """Something that happened. A subclass's fields are its fields in a saved file."""

    type: ClassVar[str]

    def apply(self, state: S, /) -> S:
        raise NotImplementedError

    def played(self, state: S, /) -> S:
        """`apply`, with whatever every event of its family does."""
        return self.apply(state)

    def describe(self, before: S, after: S, /) -> str:
        """A line for the visible log."""
        raise NotImplementedError

    def to_json(self) -> dict[str, Any]:
        return {"type": self.type, **schema.write(self)}


def read_event(value: object, kinds: Iterable[type[Event[Any]]]) -> Event[Any]:
    if not isinstance(value, dict) or "type" not in value:
        raise FormatError('An event must be an object with a "type".')
    rest = dict(value)
    name = schema.read(str, rest.pop("type"), "type").lower()
    for kind in kinds:
        if kind.type == name:
            return schema.read(kind, rest, "event")
    raise FormatError(f"{quoted(name)} is not an event that can happen here.")


def read_events(values: object, kinds: Iterable[type[Event[Any]]]) -> list[Event[Any]]:
    if not isinstance(values, list):
        raise schema.wrong("events", "a list", values)
    if len(values) > MOST_EVENTS:
        raise FormatError(f"There are {len(values)} events; the limit is {MOST_EVENTS}.")
    events = []
    for number, value in enumerate(values, 1):
        try:
            events.append(read_event(value, kinds))
        except InputError as error:
            name = value.get("type") if isinstance(value, dict) else None
            known = f" ({name})" if any(kind.type == name for kind in kinds) else ""
            raise FormatError(f"Event {number}{known}: {error}") from error
    return events


@dataclass(frozen=True, slots=True)
class Entry:
    event: Event[Any]
    description: str
    line: str
    """The event as JSON, kept so that saving does not slow down as the log grows."""
    trail: int
    """A checksum of the descriptions so far. One of the events could give a secret away."""


@dataclass(frozen=True)
class Log(Generic[S]):
    header: Mapping[str, Any]
    """Everything in the saved file but its events."""
    kinds: tuple[type[Event[Any]], ...]
    state: S
    entries: tuple[Entry, ...] = ()
    checkpoints: tuple[S, ...] = ()
    previous: S | None = field(default=None, compare=False, repr=False)
    """The state before the last entry, if at hand: that is the one most often undone."""

    @property
    def events(self) -> tuple[Event[Any], ...]:
        return tuple(entry.event for entry in self.entries)

    def trail(self, length: int) -> int:
        """Differs between two logs whose first `length` entries read differently."""
        return self.entries[length - 1].trail if length else 0

    def states(self) -> Iterator[S]:
        """The state before each entry, and then the present one."""
        state = self.rewound(0).state
        for entry in self.entries:
            yield state
            state = state.play(entry.event)
        yield state

    def play(self, event: Event[Any]) -> Self:
        require(len(self.entries) < MOST_EVENTS, f"A log holds at most {MOST_EVENTS} entries.")
        # Going through the file format means that whatever is played can be opened again.
        return self._with(read_event(event.to_json(), self.kinds))

    def extended(self, events: Iterable[Event[Any]]) -> Self:
        """Raises ReplayError at the first illegal event."""
        log = self
        for event in events:
            try:
                log = log._with(event)
            except InputError as error:
                raise ReplayError(len(log.entries) + 1, event.type, str(error)) from error
        return log

    def rewound(self, length: int) -> Self:
        """The log as it stood with `length` entries."""
        if length >= len(self.entries):
            return self
        state = self.previous if length == len(self.entries) - 1 else None
        if state is None:
            index = length // _CHECKPOINT_EVERY
            state = self.checkpoints[index]
            for entry in self.entries[index * _CHECKPOINT_EVERY : length]:
                state = state.play(entry.event)
        kept = self.checkpoints[: -(-length // _CHECKPOINT_EVERY)]
        return type(self)(self.header, self.kinds, state, self.entries[:length], kept)

    def spliced(self, index: int, count: int, events: Iterable[Event[Any]] = ()) -> Self:
        """Put `events` in place of `count` entries. Raises ReplayError if a later one breaks."""
        log = self.rewound(index)
        for event in events:
            log = log.play(event)
        return log.extended(entry.event for entry in self.entries[index + count :])

    def known_as(self, identity: str) -> Self:
        """The log with the `id` that its copies share, or with none if that is blank."""
        rest = {key: value for key, value in self.header.items() if key != "id"}
        first = {"format": rest["format"], "id": identity} if identity else {}
        return replace(self, header={**first, **rest})

    def dumps(self) -> str:
        """The saved file: JSON, one event a line."""
        lines = ",\n".join(map(attrgetter("line"), self.entries))
        text = f'{_json(self.header)[:-1]},"events":[\n{lines}\n]}}\n'
        fits = 4 * len(text) <= LARGEST_FILE or len(text.encode()) <= LARGEST_FILE
        require(fits, "The log is full: a save holds at most 1 MB.")
        return text

    def _with(self, event: Event[Any]) -> Self:
        after = self.state.play(event)
        description = event.describe(self.state, after)
        trail = zlib.crc32(description.encode(errors="replace"), self.trail(len(self.entries)))
        entry = Entry(event, description, _json(event.to_json()), trail)
        due = len(self.entries) % _CHECKPOINT_EVERY == 0
        checkpoints = (*self.checkpoints, self.state) if due else self.checkpoints
        entries = (*self.entries, entry)
        return type(self)(self.header, self.kinds, after, entries, checkpoints, self.state)


Reader = Callable[[str], Log[S]]


@dataclass(frozen=True)
class Edit:
    """`events` in place of `count` entries. One that changes the `header` starts at 0."""

    index: int = 0
    count: int = 0
    events: Sequence[Event[Any]] = ()
    header: Mapping[str, Any] = field(default_factory=dict)

    def begun(self, log: Log[S], read: Reader[S]) -> Log[S]:
        """The edited log, as far as the last of the new events."""
        log = log.rewound(self.index)
        if self.header:
            log = read(replace(log, header={**log.header, **self.header}).dumps())
        return log.spliced(self.index, 0, self.events)

    def applied(self, log: Log[S], read: Reader[S]) -> Log[S]:
        """Raises ReplayError if a later entry breaks."""
        later = log.entries[self.index + self.count :]
        return self.begun(log, read).extended(entry.event for entry in later)

    def reverse(self, log: Log[Any]) -> "Edit":
        """The edit that gives `log` back once this one has been applied to it."""
        removed = [entry.event for entry in log.entries[self.index : self.index + self.count]]
        header = {key: log.header.get(key) for key in self.header}
        return Edit(self.index, len(self.events), removed, header)

    def to_json(self) -> list[Any]:
        events = [event.to_json() for event in self.events]
        return [self.index, self.count, events, *([self.header] if self.header else [])]

    @classmethod
    def from_json(cls, value: Sequence[Any], log: Log[Any]) -> "Edit":
        index, count, events, *header = value
        return cls(index, count, read_events(events, log.kinds), *header)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
