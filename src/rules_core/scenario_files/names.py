"""What a file's battle remembers, and the names by which a formula reads it."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from rules_core.battle.awards import VP, Outcome
from rules_core.errors import RuleError, require, within
from rules_core.parts.rounds import TURNS_PLAYED
from rules_core.parts.tracks import Span, Track
from rules_core.scenario_files.formula import Formula, Number
from rules_core.scenario_files.keys import Band, in_band, slug
from rules_core.scenario_files.vocabulary import (
    MOST_MARKERS,
    Asked,
    DiceTable,
    Line,
    Markers,
    Pays,
    Rules,
    Score,
    Thing,
    When,
)
from rules_core.words import listed

if TYPE_CHECKING:
    from rules_core.scenario_files.battle import FileBattle

Reader = Callable[["FileBattle", int], Number]

LARGEST_RESULT = 10_000_000

# By player, line and kind, where the kind "" stands for all of them.
IN_ALL = Track("counted in all", 0)
THIS_ROUND = Track("counted this round", 0, Span.ROUND)
THIS_TURN = Track("counted this turn", 0, Span.TURN)
CLAIMED = Track[int | None]("claimed, to be paid when its time comes", None, Span.ROUND)
DICE = Track[tuple[int | None, ...]]("dice for a claim", (), Span.ROUND)
TURN_CLOSING = Track("a turn's scores are being paid", False, Span.TURN)
CHOSEN = Track[tuple[str, ...]]("chosen", ())
REVEALED = Track("revealed", False)
ROLLED = Track("latest roll", 0)
ENDED_BY = Track("ended by", "")
ENDED_FOR = Track[tuple[int, ...]]("players that the ending is about", ())


def _margin(battle: "FileBattle", player: int) -> int:
    others = (battle.total_earned(each, VP) for each in battle.players if each != player)
    return battle.total_earned(player, VP) - max(others, default=0)


def _turn(battle: "FileBattle") -> int:
    return min(TURNS_PLAYED.of(battle) + 1, len(battle.players))


def _is(outcome: Outcome, battle: "FileBattle", player: int) -> bool:
    return battle.verdict is not None and battle.verdict.outcomes[player] is outcome


BUILT_IN: Mapping[str, tuple[Reader, str]] = {
    "count": (lambda battle, _: 0, "In what a score or reward pays: how many it has counted."),
    "vp": (lambda battle, player: battle.total_earned(player, VP), "Your VP so far."),
    "margin": (_margin, "Your VP less your best opponent's."),
    "round": (lambda battle, _: battle.round, "The round's number."),
    "players": (lambda battle, _: len(battle.players), "How many are playing."),
    "remaining": (lambda battle, _: len(battle.remaining), "How many have not left the game."),
    "still-in": (lambda battle, player: not battle.absence(player), "You have not left the game."),
    "your-turn": (lambda battle, player: battle.active == player, "It is your turn."),
    "turn": (lambda battle, _: _turn(battle), "Which of this round's turns it is, from 1."),
    "went-first": (lambda battle, p: battle.setup.first_player == p, "You had the first turn."),
    "won": (partial(_is, Outcome.WIN), "In a reward: you won."),
    "drew": (partial(_is, Outcome.DRAW), "In a reward: you drew."),
    "lost": (partial(_is, Outcome.LOSS), "In a reward: you lost."),
}
OF_THE_RESULT = ("won", "drew", "lost")


def sections(rules: Rules) -> dict[str, Mapping[str, Thing]]:
    """Everything that a formula can name. No two may share a name."""
    known = ("ask", "choice", "score", "group", "track", "status", "dice", "lookup", "end")
    return {name: vars(rules)[name] for name in (*known, "reward", "ruling")}


def markers(rules: Rules) -> dict[str, Markers]:
    return {slug(each.name): each for each in rules.map.markers}


def pays_of(line: Line) -> list[Pays]:
    return [line.pays, *(kind.pays for kind in line.kinds.values())]


def formulas(line: Line) -> list[Formula]:
    """All that it pays."""
    return [formula for pays in pays_of(line) for each in pays.values() for formula in each]


def read_now(score: Score) -> Counter[str]:
    """How often its formulas read each name, other than through `last()`."""
    read = Counter[str]()
    for formula in filter(None, (score.auto, score.if_, *formulas(score))):
        read.update(formula.names)
        read.subtract(formula.remembered)
    return read


def rolls_dice(line: Line) -> bool:
    return bool(line.on) or any(each.dice for each in formulas(line))


def compares(line: Line) -> bool:
    """Whether what it pays one player depends on the others' counts."""
    return line.majority or any("count" in each.compared for each in formulas(line))


def whole(number: Number, *, up: bool = False) -> int:
    """Rounded down, or up. A formula that feeds on its own points could grow without end."""
    is_sane = -LARGEST_RESULT <= number <= LARGEST_RESULT
    require(is_sane, f"A formula came to more than {LARGEST_RESULT:,}.")
    return math.ceil(number) if up else math.floor(number)


def marker_counts(kind: Markers, players: int) -> range:
    """How many of them there may be."""
    if kind.number is None:
        return range(len(kind.at) or 1, (len(kind.at) or 1) + 1)
    dice = kind.number.dice
    scopes = (Dice(each, players) for each in ((1,) * len(dice), dice))
    ends = [math.floor(kind.number.value(scope)) for scope in scopes]
    return range(min(ends), max(ends) + 1)


def answer(ask: Asked, given: object) -> int | str:
    """A number, with 1 for yes, or an option's key. Raises RuleError."""
    if ask.options:
        options = listed((each.name for each in ask.options.values()), "or")
        require(slug(given) in ask.options, f"{ask.name} must be {options}.", ask.key)
        return slug(given)
    if ask.yes_no and slug(given) in ("true", "yes", "false", "no", "none"):
        return int(slug(given) in ("true", "yes"))
    if not isinstance(given, int):
        raise RuleError(f"{ask.name} must be {'yes or no' if ask.yes_no else 'a number'}.", ask.key)
    least, most = (0, 1) if ask.yes_no else (ask.least, ask.most)
    return within(int(given), least, most, ask.name, ask.key)


def readers(rules: Rules) -> dict[str, Reader]:
    found = {name: reader for name, (reader, _) in BUILT_IN.items() if name != "count"}
    for side in rules.sides:
        found[slug(side)] = partial(_is_side, side)
    return found | dict((*_scores(rules), *_picked(rules), *_kept(rules)))


def _is_side(side: str, battle: "FileBattle", player: int) -> bool:
    return battle.is_side(player, side)


def _counted(score: Score, kind: str, battle: "FileBattle", player: int) -> int:
    """In the whole game for a button, and otherwise at this round's count."""
    if score.when is When.ANY_TIME:
        return IN_ALL.of(battle, player, score.key, kind)
    is_over = score.when is When.TURN_END and not TURN_CLOSING.of(battle)
    if is_over and slug(score.count) not in battle.book.markers:
        return THIS_ROUND.of(battle, player, score.key, kind)
    return battle.claimed(score, player, kind)


def _of(track: Track[Any], *keys: str) -> Reader:
    return lambda battle, player: track.of(battle, player, *keys)


def _scores(rules: Rules) -> Iterator[tuple[str, Reader]]:
    for key in (*rules.score, *rules.group):
        yield f"{key}.vp", partial(lambda key, battle, player: battle.paid(player, key), key)
    for key, score in rules.score.items():
        for kind in (*score.kinds, ""):
            name = f"{key}.{kind}" if kind else key
            yield name, partial(_counted, score, kind)
            yield f"{name}.total", _of(IN_ALL, key, kind)
            yield f"{name}.round", _of(THIS_ROUND, key, kind)
            yield f"{name}.turn", _of(THIS_TURN, key, kind)
    for name, marker in markers(rules).items():
        yield f"held.{name}", partial(lambda m, battle, p: battle.holders(m).count(p), marker)
        most = max((marker_counts(marker, each)[-1] for each in rules.players), default=0)
        for index in range(min(most, MOST_MARKERS)):
            holds = partial(
                lambda m, n, battle, p: battle.holders(m)[n : n + 1] == [p], marker, index
            )
            yield f"held.{name}.{index + 1}", holds


def _picked(rules: Rules) -> Iterator[tuple[str, Reader]]:
    for key, ask in rules.ask.items():
        if not ask.options:
            yield key, partial(lambda a, battle, p: battle.answer(a, p), ask)
        for option in ask.options:
            is_given = partial(lambda a, o, battle, p: battle.answer(a, p) == o, ask, option)
            yield f"{key}.{option}", is_given
    for key, choice in rules.choice.items():
        for option in choice.options or ():
            is_held = partial(lambda c, o, battle, p: o in battle.shown(c, p), choice, option)
            yield f"{key}.{option}", is_held
    for key, ruling in rules.ruling.items():
        if ruling.options or ruling.number or ruling.default is not None:
            yield key, partial(lambda k, battle, _: battle.ruled(k), key)


def _kept(rules: Rules) -> Iterator[tuple[str, Reader]]:
    for key, counter in rules.track.items():
        yield key, partial(lambda c, battle, p: battle.counter(c, p), counter)
    for key, state in rules.status.items():
        yield key, partial(lambda s, battle, p: battle.has(s, p), state)
    for key, table in rules.dice.items():
        yield key, partial(_latest_roll, table)
    for key in rules.end:
        yield key, partial(lambda k, battle, _: ENDED_BY.of(battle) == k, key)


def _latest_roll(table: DiceTable, battle: "FileBattle", player: int) -> int:
    return ROLLED.of(battle, table.key, player if table.each_player else None)


class MissingDieError(RuleError):
    def __init__(self) -> None:
        super().__init__("Another die is needed.")


@dataclass(frozen=True)
class Dice:
    """A scope with nothing in it but dice and the number of players."""

    rolls: Sequence[int | None] = ()
    players: int = 0

    def die(self, position: int) -> int:
        roll = self.rolls[position] if position < len(self.rolls) else None
        if roll is None:
            raise MissingDieError
        return roll

    def value(self, name: str) -> Number:
        return self.players if name == "players" else 0

    def looked_up(self, name: str, arguments: Sequence[Number]) -> Number:
        return 0

    def opponents(self) -> "Sequence[Dice]":
        return ()

    def last_round(self) -> "Dice | None":
        return None


@dataclass(frozen=True, kw_only=True)
class PlayerScope(Dice):
    battle: "FileBattle"
    player: int
    counts: Callable[[int], int] | None = None
    """Each player's `count`, in what a line pays."""

    def value(self, name: str) -> Number:
        if name == "count":
            return self.counts(self.player) if self.counts else 0
        return self.battle.book.readers[name](self.battle, self.player)

    def looked_up(self, name: str, arguments: Sequence[Number]) -> Number:
        table = self.battle.rules.lookup[name]
        entries: Any = in_band(table.rows, math.floor(arguments[0]), table.bands or table.steps)
        number = math.floor(arguments[-1])
        if entries and isinstance(entries[0], Band):
            value: int = in_band(entries, number, 0)
            return value
        return sum(number >= step for step in entries)

    def opponents(self) -> "list[PlayerScope]":
        others = (each for each in self.battle.players if each != self.player)
        return [
            PlayerScope(self.rolls, battle=self.battle, player=p, counts=self.counts)
            for p in others
        ]

    def last_round(self) -> "PlayerScope | None":
        earlier = self.battle.previous
        return PlayerScope(self.rolls, battle=earlier, player=self.player) if earlier else None
