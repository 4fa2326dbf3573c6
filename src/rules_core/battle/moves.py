"""What the players can do now. The same list makes a tally's buttons and plays random games."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

from rules_core.battle.events import BattleEvent, Events
from rules_core.battle.questions import Answers, Question, SomeOf, declared
from rules_core.battle.state import Battle
from rules_core.errors import InputError, require
from rules_core.parts.rounds import LastTurnRolled


@dataclass(frozen=True)
class Tap:
    """A move that is one event.

    `spent` bars one that a saved file may hold, but that would be pointless or a slip.
    `detail` is shown in place of the points that it would earn.
    """

    label: str
    event: BattleEvent[Any]
    _: KW_ONLY
    spent: str = ""
    detail: str = ""
    primary: bool = False

    def tried(self, battle: Battle) -> Battle | str:
        """The battle after it, or why it cannot be played."""
        try:
            return self.spent or battle.play(self.event)
        except InputError as error:
            return str(error)


class Asked(dict[str, Any]):
    """In a draft: ask this field's declared question, with these changes."""


@dataclass(frozen=True)
class Draft:
    """An event with some fields still to be asked. See `draft`."""

    kind: type[BattleEvent[Any]]
    known: Mapping[str, Any]
    asked: Mapping[str, Question]
    suffix: str = ""
    """Tells its questions from those of the form's other drafts."""
    unless: tuple[Any, ...] = ()
    """Answers which mean that it did not happen."""
    so_far: Mapping[str, Any] = field(default_factory=dict)
    """Answers that only repeat the log. They are recorded as None, so they follow a correction."""

    def singles(self, battle: Battle) -> Iterator[tuple[str, Question]]:
        for name, question in self.asked.items():
            yield from question.singles(name + self.suffix, battle)

    def events(self, answers: Answers, battle: Battle) -> Events:
        given = {n: q.value(answers, n + self.suffix, battle) for n, q in self.asked.items()}
        if self.unless and all(value in self.unless for value in given.values()):
            return ()
        return [self._without_repeats(self.kind(**self.known, **given))]

    def _without_repeats(self, event: Any) -> Any:
        same = {name: None for name, each in self.so_far.items() if getattr(event, name) == each}
        return replace(event, **same) if same else event

    def answers(self, event: BattleEvent[Any], battle: Battle) -> Answers | None:
        """The reverse of `events`, or None if no answers would give `event`."""
        if not isinstance(event, self.kind):
            return None
        values = {name: getattr(event, name) for name in self.asked}
        values |= {name: each for name, each in self.so_far.items() if values[name] is None}
        given = {
            single: answer
            for name, question in self.asked.items()
            for single, answer in question.answers(values[name], name + self.suffix, battle)
        }
        made = [each.to_json() for each in self.events(given, battle)]
        return given if made == [self._without_repeats(event).to_json()] else None

    def repeating(self, **so_far: Any) -> "Draft":
        return replace(self, so_far={name: so_far[name] for name in so_far.keys() & self.asked})

    def beside_others(self, tag: object, *, unless: tuple[Any, ...] = ()) -> "Draft":
        return replace(self, suffix=f"-{tag}", unless=unless)


def draft(kind: type[BattleEvent[Any]], /, **fields: Any) -> Draft:
    """Asks each of the event's questions, except those that `fields` answers or changes."""
    asked: dict[str, Question] = dict(declared(kind))
    known = {}
    for name, given in fields.items():
        if isinstance(given, Asked):
            asked[name] = replace(asked[name], **given)
        elif isinstance(given, Question):
            asked[name] = given
        else:
            known[name] = given
            asked.pop(name, None)
    return Draft(kind, known, asked)


def for_each(
    battle: Battle, players: Iterable[int], kind: type[BattleEvent[Any]], *, optional: bool = False
) -> list[Draft]:
    """A draft for each player, of an event with one question. It is asked by the player's name."""
    (name,) = set(declared(kind)) - {"by"}
    return [
        draft(kind, by=p, **{name: Asked(label=battle.name(p), optional=optional)}).beside_others(
            p, unless=(None,)
        )
        for p in players
    ]


@dataclass(frozen=True)
class Ticks:
    """Whole events to tick off in a form, each with its label."""

    name: str
    label: str
    options: Sequence[tuple[BattleEvent[Any], str]]

    def singles(self, battle: Battle) -> Iterator[tuple[str, Question]]:
        return SomeOf(self.label, self.options).singles(self.name, battle)

    def events(self, answers: Answers, battle: Battle) -> Events:
        ticked: Events = answers.get(self.name, ())
        return ticked

    def answers(self, event: object, battle: Battle) -> Answers | None:
        """The reverse of `events`, or None if `event` is not on offer."""
        return {self.name: (event,)} if any(event == each for each, _ in self.options) else None


@dataclass(frozen=True)
class Ask:
    """A move that needs answers. With a `title` it is folded away under that title."""

    id: str
    submit: str
    parts: Sequence[Draft | Ticks]
    _: KW_ONLY
    title: str = ""
    text: str = ""
    first: Sequence[str] = ()
    """Questions that come first in play, and so in the form, whichever part they belong to."""
    arranged: Callable[[Events], Events] | None = None
    """Which of its events happen, and in what order, if not all as they are asked."""
    given: Answers | None = None
    """Answers to open with, in place of the questions' defaults."""

    @property
    def event_type(self) -> str:
        drafted = [part.kind.type for part in self.parts if isinstance(part, Draft)]
        ticks = (part.options for part in self.parts if isinstance(part, Ticks))
        return drafted[0] if drafted else next(event.type for each in ticks for event, _ in each)

    def questions(self, battle: Battle) -> dict[str, Question]:
        asked = {name: each for part in self.parts for name, each in part.singles(battle)}
        for name in asked.keys() & (given := self.given or {}):
            asked[name] = replace(asked[name], default=given[name])
        return {name: asked[name] for name in self.first if name in asked} | asked

    def events(self, answers: Answers, battle: Battle) -> Events:
        events = [event for part in self.parts for event in part.events(answers, battle)]
        require(events, "There is nothing to record yet: fill something in.")
        return self.arranged(events) if self.arranged else events


Move = Tap | Ask


@dataclass(frozen=True)
class Grid:
    """Taps in rows."""

    items: Sequence[Tap]
    across: int = 2


@dataclass(frozen=True)
class More:
    """Items that are seldom needed, folded away."""

    id: str
    title: str
    items: "Sequence[Item]"


@dataclass(frozen=True)
class PerPlayer:
    """Each player's items. With `secret`, its name, they show only while that player peeks."""

    items: "Callable[[int], Iterable[Item]]"
    players: Sequence[int]
    secret: str = ""


@dataclass(frozen=True)
class Reminder:
    """A rule to bear in mind. `anchor` is its place on the scenario's page."""

    name: str
    text: str
    anchor: str = ""


@dataclass(frozen=True)
class Facts:
    rows: Sequence[tuple[str, str]]


Item = Move | Grid | More | PerPlayer | Reminder | Facts | str


@dataclass(frozen=True)
class Panel:
    """One part of the round. A `question` is waiting for an answer."""

    id: str
    title: str
    items: Sequence[Item]
    question: bool = False
    reveal: bool = False
    """Scrolls to the title when the panel first appears in a round."""
    aside: str = ""
    """If it is out of the way until asked for, the label of the button that opens it."""


END = "end"
"""The id of the panel that ends a round or a turn. A tally keeps it in reach."""


def last_roll(battle: Battle) -> Panel:
    """For a battle whose length a die decides."""
    word, target = battle.scenario.rounds.word, battle.scenario.rounds.roll_needed(battle)
    text = f"On a {target}+ there is one more {word}. Otherwise the game ends."
    roll = Ask("last-turn", "Record the roll", [draft(LastTurnRolled)], text=text)
    return Panel("roll", f"One more {word}?", [roll], question=True)


def moves_in(items: Iterable[Item | Panel]) -> Iterator[Move]:
    for item in items:
        if isinstance(item, Move):
            yield item
        elif isinstance(item, Panel | Grid | More):
            yield from moves_in(item.items)
        elif isinstance(item, PerPlayer):
            for player in item.players:
                yield from moves_in(item.items(player))


def legal_moves(battle: Battle) -> list[Move]:
    """Every button of the scenario's that is not disabled, and every form."""
    moves = moves_in(battle.scenario.moves(battle))
    return [m for m in moves if isinstance(m, Ask) or not isinstance(m.tried(battle), str)]
