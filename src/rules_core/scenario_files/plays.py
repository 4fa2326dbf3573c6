"""A worked game's plays, such as "Red takedown Leader", to and from events."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from rules_core.battle.house_events import Adjusted, TimeCalled
from rules_core.errors import RuleError, require
from rules_core.log import Event
from rules_core.parts.rounds import TURNS_TAKEN
from rules_core.scenario_files import amounts, events, names
from rules_core.scenario_files.battle import FileBattle
from rules_core.scenario_files.keys import did_you_mean, slug
from rules_core.scenario_files.meaning import dice_of
from rules_core.scenario_files.vocabulary import DiceTable, End, Kept, Line, Thing

PLAYERS = ("Red", "Blue", "Green", "Amber")
_FILLER = {
    "scores",
    "chooses",
    "is",
    "rolls",
    "rolled",
    "roll",
    "the",
    "for",
    "against",
    "and",
    "a",
    "on",
}
_WORD = re.compile(r"(?<![^\W_])[-+−]\d+|[x×]\d+(?![^\W_])|[^\W_]+")
_WITH_FIGHTER = re.compile(r"(.*?)\s+by\s+(.+)", re.IGNORECASE)
_HOLDING = re.compile(r"\s(?:holds?|takes)\s", re.IGNORECASE)
_RUN = re.compile(r"\b([0-9]{1,2}) ?(?:[-–]|to) ?([0-9]{1,2})\b")


@dataclass
class _Words:
    """A play, which is used up from the left."""

    left: list[str]

    def take(self, known: Mapping[str, Any]) -> Any:
        """What the longest run of words from here names, or None."""
        for length in range(min(len(self.left), 12), 0, -1):
            if (name := "-".join(self.left[:length])) in known:
                del self.left[:length]
                return known[name]
        return None

    def took(self, *phrases: str) -> bool:
        return self.take(dict.fromkeys(phrases, True)) is not None

    def skip(self) -> None:
        while self.left and self.left[0] in _FILLER:
            del self.left[0]

    def each(self, known: Mapping[str, Any]) -> list[Any]:
        found: list[Any] = []
        while True:
            if (thing := self.take(known)) is None:
                self.skip()
                thing = self.take(known)
            if thing is None:
                return found
            found.append(thing)

    def dice_aside(self) -> list[str]:
        """Takes off a `rolls 4` and what follows, which must not be read as a count."""
        for at, (word, following) in enumerate(pairwise(self.left)):
            if word in ("roll", "rolls", "rolled") and following.isdecimal():
                self.left, rolled = self.left[:at], self.left[at:]
                return rolled
        return []

    def numbers(self) -> list[int]:
        found = []
        while self.left and (number := re.fullmatch(r"[x×]?([-+−]?[0-9]{1,6})|and", self.left[0])):
            found += [int(number[1].replace("−", "-"))] if number[1] else []
            del self.left[0]
        return found


def _by_name(things: Mapping[str, Thing]) -> dict[str, str]:
    return {slug(each.name): key for key, each in things.items()} | {key: key for key in things}


def players_by_name(battle: FileBattle) -> dict[str, int]:
    sides = {slug(battle.book.side(player)): player for player in reversed(battle.players)}
    return sides | {slug(name): player for player, name in enumerate(battle.names)}


def read_play(play: str, battle: FileBattle) -> list[Event[Any]]:
    """Raises RuleError."""
    lines = {*_by_name(battle.rules.score), *_by_name(battle.rules.reward)}
    with_fighter = _WITH_FIGHTER.fullmatch(play)
    if with_fighter and any("-by-" in f"-{name}-" and name in slug(play) for name in lines):
        with_fighter = None
    text, fighter = with_fighter.groups() if with_fighter else (play, "")
    if _HOLDING.search(text):
        text = _RUN.sub(lambda run: " ".join(map(str, _from_to(*map(int, run.groups())))), text)
    words = _Words(_WORD.findall(text.casefold().replace("'", "").replace("’", "")))
    played = _passing_time(words, battle) or _deed(words, battle, fighter)
    require(not words.left, f"I cannot place `{' '.join(words.left)}`.")
    return played


def _from_to(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)


def _passing_time(words: _Words, battle: FileBattle) -> list[Event[Any]]:
    word, take_turns = slug(battle.rules.rounds.called), battle.rules.rounds.take_turns
    if found := re.fullmatch(
        rf"end-(?:([0-9]{{1,2}})-)?(round|turn|{re.escape(word)})s?(?:-([0-9]+))?",
        "-".join(words.left),
    ):
        require(int(found[3] or battle.round) == battle.round, f"This is {word} {battle.round}.")
        words.left, times = [], int(found[1] or 1)
        if not take_turns:
            return [events.RoundEnded()] * times
        if found[2] != "turn":
            seats = len(battle.players)
            later = range(battle.active + 1, battle.active + seats - TURNS_TAKEN.of(battle))
            to_come = sum(seat % seats in battle.remaining for seat in later)
            times = 1 + to_come + (times - 1) * len(battle.remaining)
        return [events.TurnEnded()] * times
    if found := re.fullmatch(r"roll(?:s|ed)?-([0-9])", "-".join(words.left)):
        words.left = []
        return [events.LastTurnRolled(int(found[1]))]
    if words.left in (["final", "count"], ["time", "called"]):
        return [
            events.FinalCount()
            if words.took("final-count") or not words.took("time-called")
            else TimeCalled()
        ]
    return []


def _deed(words: _Words, battle: FileBattle, fighter: str) -> list[Event[Any]]:
    rules, sections = battle.rules, names.sections(battle.rules)
    things = {
        n: (s, k)
        for s in sections
        if s not in ("ask", "group", "lookup", "ruling")
        for n, k in _by_name(sections[s]).items()
    }
    is_nobody, player = words.took("nobody"), words.take(players_by_name(battle))
    is_named = _Words(list(words.left)).take(things)
    if not is_named and words.took("holds", "hold", "takes"):
        require(player is not None or is_nobody, "Say who holds it, or `nobody`.")
        return _held(words, battle, player)
    if not is_named and words.took("goes-first", "went-first"):
        return [events.WentFirst(_someone(battle, player))]
    if not is_named and words.took("adjusted"):
        by = _someone(battle, player)
        return [Adjusted(by, sum(words.numbers()), "Agreed", battle.currencies[0])]
    is_revealed = not is_named and words.took("reveals")
    is_on = is_named or not words.took("not", "is-not", "no-longer", "is-no-longer")
    section, key = _first(words, things)
    thing = sections[section][key]
    if len(battle.players) == 1 and _is_a_players(thing):
        player = 0
    if section in ("score", "reward"):
        line = {**rules.score, **rules.reward}[key]
        return _scored(words, battle, line, _someone(battle, player), fighter)
    if section == "choice":
        if is_revealed:
            return [events.Revealed(_someone(battle, player), key)]
        options = _by_name(rules.choice[key].options)
        picked = words.each(options)
        require(
            not words.left,
            f"There is no `{' '.join(words.left)}`: {did_you_mean('-'.join(words.left), options)}",
        )
        return [events.Chosen(_someone(battle, player), key, tuple(picked))]
    if section == "dice":
        words.skip()
        table, typed = rules.dice[key], words.numbers()
        typed = (
            list(divmod(typed[0], 10)) if slug(table.roll) == "d66" and len(typed) == 1 else typed
        )
        sides = dice_of(table.roll)
        return [events.Rolled(key, _faces([(len(sides), sides[0])], typed), player)]
    if section == "track":
        return [events.TrackMoved(key, sum(words.numbers()) or 1, player)]
    return [
        events.StatusSet(key, player, bool(is_on))
        if section == "status"
        else events.Ended(key, player)
    ]


def _is_a_players(thing: Thing) -> bool:
    if isinstance(thing, Kept):
        return not thing.shared
    if isinstance(thing, End):
        return thing.result != "score"
    return isinstance(thing, DiceTable) and thing.each_player


def _first(words: _Words, things: Mapping[str, tuple[str, str]]) -> tuple[str, str]:
    while (found := words.take(things)) is None:
        if not words.left or words.left[0] not in _FILLER:
            unknown = "-".join(each for each in words.left if not each.isdecimal())
            raise RuleError(f"There is no `{unknown}`: {did_you_mean(unknown, things)}")
        del words.left[0]
    section, key = found
    return section, key


def _someone(battle: FileBattle, player: int | None) -> int:
    is_clear = player is not None or len(battle.players) == 1
    require(is_clear, "Start with the player: Red, Blue, Green, Amber or a side.")
    return player or 0


def _held(words: _Words, battle: FileBattle, player: int | None) -> list[Event[Any]]:
    words.skip()
    key = words.take({each + end: each for each in battle.book.markers for end in ("", "s")})
    require(
        key, f"That is no marker: {did_you_mean('-'.join(words.left[:1]), battle.book.markers)}"
    )
    is_a_count = any(word[0] in "x×" for word in words.left)
    require(not is_a_count, "Say which ones by their numbers, such as `1 and 2`.")
    return [events.Held(key, number, player) for number in words.numbers() or [1]]


def _scored(
    words: _Words, battle: FileBattle, line: Line, player: int, fighter: str
) -> list[Event[Any]]:
    rolls = amounts.dice_for(line, battle.round)
    rolled = words.dice_aside() if rolls else []
    kind = next(iter(words.each(_by_name(line.kinds))[:1]), "")
    target = next(iter(words.each(players_by_name(battle))[:1]), None)
    if getattr(line, "against_enemy", False) and target is None and len(battle.players) == 2:
        target = 1 - player
    marker = None
    if getattr(line, "when", "") == "any-time" and slug(line.count) in battle.book.markers:
        words.took(slug(line.count))
        marker = (words.numbers() or [1])[0]
    is_counted = bool(line.count or line.kinds) and marker is None
    counts = words.numbers() if is_counted or rolled or not rolls else []
    words.left += rolled
    words.skip()
    dice = _faces(rolls, words.numbers()) if rolls else ()
    require(len(counts) <= 1, "Give one count. Put `rolls` before any dice.")
    if line.kinds and not kind and words.left:
        raise RuleError(
            f"There is no kind `{words.left[0]}`: {did_you_mean(words.left[0], line.kinds)}"
        )
    count = counts[0] if counts else 1
    return [events.Scored(player, line.key, count, kind, target, marker, dice, fighter)]


def _faces(rolls: Sequence[tuple[int, int]], typed: Sequence[int]) -> tuple[int, ...]:
    """Each die as it fell, or one total for each roll, such as 11 for 3D6."""
    if len(typed) > len(rolls):
        return tuple(typed)
    faces: list[int] = []
    for (count, sides), total in zip(rolls, typed, strict=False):
        require(count <= total <= count * sides, f"{count}D{sides} cannot show {total}.")
        faces += [(total + die) // count for die in range(count)]
    return tuple(faces)


def as_plays(played: Sequence[Event[Any]]) -> Iterator[str]:
    """The reverse, for a game that is added to its file. Raises RuleError at one with no words."""
    for event in played:
        by = getattr(event, "by", None)
        yield " ".join(
            str(each)
            for each in (None if by is None else PLAYERS[by], *_said(event))
            if each or each == 0
        )


def _said(event: Event[Any]) -> tuple[object, ...]:
    match event:
        case events.Scored():
            rolls = [roll or 1 for roll in event.dice]
            return (
                *(event.line, event.kind, None if event.target is None else PLAYERS[event.target]),
                *(event.marker, None if event.count == 1 else event.count),
                *(("rolls", *rolls) if rolls else ()),
                event.fighter and f"by {event.fighter}",
            )
        case events.Held():
            return "nobody" * (event.by is None), "holds", event.marker, event.number
        case events.Rolled():
            return "rolls", event.table, *event.dice
        case events.StatusSet():
            return "not" * (not event.on), event.status
        case events.TrackMoved():
            return event.track, f"{event.change:+}"
        case events.Chosen():
            return "chooses", event.choice, *event.options
        case events.Revealed():
            return "reveals", event.choice
        case events.Ended():
            return (event.end,)
        case Adjusted():
            return "adjusted", f"{event.amount:+}"
    said = {"round-ended": "end round", "turn-ended": "end turn", "last-turn-rolled": "roll"}
    return said.get(event.type, event.type.replace("-", " ")), getattr(event, "roll", None)
