"""Plays a file's worked games, and says where one goes otherwise than its author expects."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from rules_core.battle import Battle
from rules_core.battle.awards import VP, Outcome
from rules_core.battle.state import Stage
from rules_core.errors import InputError, RuleError, require
from rules_core.files.battles import new_battle
from rules_core.log import Event, Log
from rules_core.rulings import Rulings, Switch, Table
from rules_core.scenario_files import events, names, plays
from rules_core.scenario_files.battle import FileBattle
from rules_core.scenario_files.keys import did_you_mean, slug
from rules_core.scenario_files.limits import Steps, TooLongError
from rules_core.scenario_files.scenario import Book
from rules_core.scenario_files.vocabulary import MOST_PLAYS, Example
from rules_core.words import in_turn, listed, signed


class PlayError(RuleError):
    def __init__(self, index: int, play: str, cause: str) -> None:
        super().__init__(f'"{play}": {cause}')
        self.index = index


@dataclass(frozen=True)
class _Games:
    """A cache's key. Their text tells `1` from `true`, as equality would not."""

    text: str
    examples: tuple[Example, ...] = field(compare=False)


def all_played(book: Book, examples: tuple[Example, ...]) -> tuple[Log[Battle] | InputError, ...]:
    """Each game or its refusal, as far as the one that uses up the file's steps."""
    return _all_played(book, _Games(repr(examples), examples))


@lru_cache(maxsize=4)
def _all_played(book: Book, games: _Games) -> tuple[Log[Battle] | InputError, ...]:
    steps = Steps(book.rules)
    found: list[Log[Battle] | InputError] = []
    for example in games.examples:
        try:
            found.append(played(book, example, steps))
        except TooLongError as error:
            return (*found, error)
        except InputError as error:
            found.append(error)
    return tuple(found)


def played(book: Book, example: Example, steps: Steps | None = None) -> Log[Battle]:
    """The final count needs no play of its own. Raises InputError, or PlayError at a play."""
    log = _started(book, example)

    def take_step(*, is_an_end: bool) -> None:
        if steps:
            steps.take(len(log.state.players), len(log.state.awards), is_an_end=is_an_end)

    take_step(is_an_end=True)  # For the final count and the rewards.
    for index, play in enumerate(example.plays):
        try:
            assert isinstance(log.state, FileBattle)
            for event in plays.read_play(play, log.state):
                require(
                    len(log.entries) < MOST_PLAYS, f"A worked game has {MOST_PLAYS} steps at most."
                )
                is_an_end = isinstance(event, events.RoundEnded | events.TurnEnded)
                take_step(is_an_end=is_an_end or log.state.finished)
                log = (_counted(log) if _comes_afterwards(book, event) else log).play(event)
        except TooLongError:
            raise
        except InputError as error:
            raise PlayError(index, play, str(error)) from error
    return _counted(log)


def _comes_afterwards(book: Book, event: Event[FileBattle]) -> bool:
    if isinstance(event, events.Rolled):
        return book.rules.dice[event.table].when == "game-end"
    return isinstance(event, events.Scored) and event.line in book.rules.reward


def _counted(log: Log[Battle]) -> Log[Battle]:
    return log.play(events.FinalCount()) if log.state.stage is Stage.COUNTING else log


def _started(book: Book, example: Example) -> Log[Battle]:
    scenario, count = book.scenario, example.players or book.scenario.player_counts[0]
    given = {slug(name): each for name, each in example.start.items()}
    known = [*book.rules.ask, *book.markers, "first"]
    for name in given:
        require(name in known, f"`start` has no `{name}`: {did_you_mean(name, known)}")
    answers: dict[str, object] = {}
    for key, ask in book.rules.ask.items():
        usual = next(iter(ask.options), ask.least) if ask.default is None else ask.default
        each = given.get(key, usual)
        each = each if isinstance(each, list) else [each] * count
        require(len(each) == count, f"`{key}` needs one answer for each of the {count} players.")
        answers |= {f"ask-{key}-{player}": each[player] for player in range(count)}
        answers[f"shared-{key}"] = each[0]
    for key, kind in book.markers.items():
        if len(counts := names.marker_counts(kind, count)) > 1:
            answers[f"markers-{key}"] = number = given.get(key, counts[-1])
            require(isinstance(number, int), f"`{key}` takes the number of those markers.")
    first = [slug(name) for name in plays.PLAYERS[:count]]
    require(slug(given.get("first", "red")) in first, "`first` takes a player, such as Blue.")
    answers["first_player"] = first.index(slug(given.get("first", "red")))
    start = scenario.start(scenario, count)
    return new_battle(start.setup(plays.PLAYERS[:count], answers, _rulings(book, example)))


def _rulings(book: Book, example: Example) -> Rulings:
    rulings = Rulings()
    for name, value in example.rulings.items():
        ruling = book.rulings.get(slug(name))
        if isinstance(ruling, Switch):
            rulings = rulings.flipped(ruling) if slug(value) in ("true", "yes") else rulings
        elif isinstance(ruling, Table):
            rulings = rulings.with_choice(ruling, {ruling.cells[0].key: value})
        else:
            raise RuleError(f"`rulings` has no `{name}`: {did_you_mean(slug(name), book.rulings)}")
    return rulings


def surprises(example: Example, battle: Battle) -> Iterator[tuple[str, str]]:
    """Each key that expects something else, and what the game gives instead."""
    points = tuple(battle.victory_points(player) or 0 for player in battle.players)
    if example.vp and example.vp != points:
        pairs = zip(battle.players, example.vp, strict=False)
        sums = [_sum_of(battle, player) for player, meant in pairs if meant != points[player]]
        yield "vp", " ".join([f"this game gives {list(points)}, not {list(example.vp)}.", *sums])
    assert isinstance(battle, FileBattle)
    winner = winner_of(battle)
    named = plays.players_by_name(battle).get(slug(example.winner))
    if example.winner and slug(winner) != slug(
        example.winner if named is None else battle.name(named)
    ):
        reason = battle.verdict.reason if battle.verdict else f"It stops at: {battle.situation}."
        yield "winner", f'this game gives "{winner}", not "{example.winner}". {reason}'
    currencies = {slug(each): each for each in battle.currencies}
    for name, expected in example.rewards.items():
        if slug(name) not in currencies:
            yield name, f"nothing pays this: expected {listed(currencies, 'or')}."
            continue
        totals = tuple(battle.total(player, currencies[slug(name)]) for player in battle.players)
        if totals != expected:
            yield (
                name,
                f"this game gives {list(totals)}, not {list(expected)}. {battle.caveat()}".strip(),
            )


def _sum_of(battle: Battle, player: int) -> str:
    """Where a player's VP came from, to set beside the author's own sum."""
    by_rule = Counter[str]()
    for award in battle.awards:
        if award.player == player and award.currency is VP:
            by_rule[award.rule.name] += award.amount
    parts = in_turn(f"{name} {signed(amount)}" for name, amount in by_rule.items())
    return f"{battle.name(player)}: {parts or 'nothing scored'}."


def winner_of(battle: Battle) -> str:
    """As a worked game's `winner` says it."""
    if battle.verdict is None:
        return "unfinished"
    if battle.verdict.winner is not None:
        return plays.PLAYERS[battle.verdict.winner]
    return "draw" if Outcome.DRAW in battle.verdict.outcomes else "nobody"
