"""Every key that a scenario file can use. The manual's reference is drawn from here.

Saved battles carry these keys, so none may be removed or change its meaning.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from rules_core.battle.awards import Currency
from rules_core.scenario_files import keys
from rules_core.scenario_files.formula import Formula
from rules_core.scenario_files.keys import (
    FLAG,
    FORMULA,
    LENGTH,
    NAME,
    NUMBER,
    TARGET,
    TEXT,
    Band,
    Kind,
    Place,
    banded,
    either,
    key,
    many,
    named,
    one_of,
    record,
    slug,
    whole,
)

FORMAT = 1
MOST_PLAYERS, MOST_ROUNDS, MOST_MARKERS, MOST_PLAYS = 4, 99, 20, 500

Pays = Mapping[Currency, tuple[Formula, ...]]
"""Each currency's amount: one formula, or one for each round."""
_ROUND = whole(1, MOST_ROUNDS)
_POINT = many(LENGTH, exactly=2)
_ANYTHING = Kind("any value", lambda value, _: value)


class When(StrEnum):
    ANY_TIME = "any-time"
    TURN_END = "turn-end"
    ROUND_END = "round-end"
    GAME_END = "game-end"


@dataclass(frozen=True)
class Thing:
    """Anything that an author names."""

    name: str = key("", NAME, "What to call it, if not its heading.")
    text: str = key("", TEXT, "The rule in your own words.")
    key: str = ""


@dataclass(frozen=True)
class Paying(Thing):
    """One kind of a score, or one result of a dice table. It takes `vp`, `xp` and so on."""

    pays: Pays = field(default_factory=dict)


@dataclass(frozen=True)
class Cap:
    turn: int | None = key(None, whole(), "The most VP in one turn.")
    round: int | None = key(None, whole(), "The most VP in one round.")
    game: int | None = key(None, whole(), "The most VP in the game.")


@dataclass(frozen=True)
class HowOften:
    turn: int | None = key(None, whole(1), "So many times a turn.")
    round: int | None = key(None, whole(1), "So many times a round.")
    game: int | None = key(None, whole(1), "So many times in the game.")
    shared: bool = key(False, FLAG, "Count all the players together, so only the first can score.")
    each: bool = key(False, FLAG, "Count for each marker or enemy separately.")


def _how_often(value: Any, place: Place) -> HowOften:
    found = re.fullmatch(
        r"(once|twice|first)(?:-(?:an?|per|each))?-(turn|round|game|only)", slug(value)
    )
    if not found:
        raise keys.WrongKindError
    times: dict[str, Any] = {found[2].replace("only", "game"): 2 if found[1] == "twice" else 1}
    return HowOften(shared=found[1] == "first", **times)


_CAP = either("a number for the game, or a table of keys", {}, record(Cap, {int: "game"}))
_LIMIT = either(
    '`"once a round"`, `"twice a game"`, `"once a turn"`, `"first only"`, `"first each round"`, '
    "a number for the game, or a table of keys",
    dict.fromkeys((dict, int), record(HowOften, {int: "game"})),
    Kind("", _how_often),
)


@dataclass(frozen=True)
class Conditional(Thing):
    side: str = key("", NAME, "Only this one of the `sides`.")
    if_: Formula | None = key(None, FORMULA, "Only while this is true of the player.")
    from_round: int = key(1, _ROUND, "Not before this round.")
    until_round: int | None = key(None, _ROUND, "Not after this round.")
    rounds: tuple[int, ...] = key((), many(_ROUND), "Only in these rounds.")


@dataclass(frozen=True)
class Line(Conditional):
    """What it pays goes in `vp`, `xp`, `reputation`, `credits` or any of your `currencies`."""

    pays: Pays = field(default_factory=dict)
    count: str = key("", NAME, "A marker's name, or words for whatever the players must count.")
    most: int = key(9999, whole(1), "The highest count that a player can give.")
    auto: Formula | None = key(None, FORMULA, "Ask nothing: this formula gives the count.")
    kinds: Mapping[str, Paying] = key(
        {},
        named(record(Paying, {int: "vp", str: "vp"}), 20),
        "Kinds that each pay their own amount.",
    )
    per: int = key(1, whole(1), "Pay once for every so many counted.")
    round_up: bool = key(False, FLAG, "Round up, not down. With `per`, a part pays too.")
    at_least: int | None = key(None, whole(1), "Pay once, for a count of this or more.")
    majority: bool = key(False, FLAG, "Pay once, to whoever counts more than every opponent.")
    ties: bool = key(False, FLAG, "With `majority`, pay all who are level for the most.")
    bands: tuple[Band, ...] = key((), banded(NUMBER), "The VP for each range of the count.")
    on: int | None = key(None, TARGET, "Pay, and use up a `limit`, only on this roll of a D6.")


@dataclass(frozen=True)
class Score(Line):
    when: When = key(When.ANY_TIME, one_of(When), "When it scores. At `any-time` it is a button.")
    any_turn: bool = key(False, FLAG, "At `turn-end`: everyone scores, whoever's turn it was.")
    separately: bool = key(False, FLAG, "For a button: pay each count by itself, not their total.")
    against_enemy: bool = key(False, FLAG, "A button for each enemy.")
    changes: Mapping[str, Any] = key(
        {},
        Kind("tracks, each with a number", lambda value, place: _by_name(NUMBER, value, place)),
        "Move these tracks: the enemy's with `against-enemy`, and otherwise your own.",
    )
    only_one: bool = key(
        False,
        FLAG,
        "At most one player can claim it. If it is worked out, nobody does when several could.",
    )
    limit: HowOften | None = key(None, _LIMIT, "How often it can score.")
    cap: Cap | None = key(None, _CAP, "The most VP that it pays.")
    group: str = key("", NAME, "A group whose cap or limit it shares.")


@dataclass(frozen=True)
class Reward(Line):
    """What it pays goes in `xp`, `reputation`, `credits` or any of your `currencies`."""

    for_: str = key("everyone", one_of(("everyone", "winner", "loser", "draw")), "Who gets it.")
    ask: bool = key(False, FLAG, "Ask each player whether they earned it.")


def _by_name(kind: Kind, value: Any, place: Place) -> dict[str, Any]:
    if not isinstance(value, dict) or len(value) > keys.MOST_ITEMS:
        raise keys.WrongKindError
    read = ((name, kind.read(each, place.at(name))) for name, each in value.items())
    return {name: each for name, each in read if each is not None}


def _mapping(kind: Kind, about: str) -> Kind:
    return Kind(about, lambda value, place: _by_name(kind, value, place))


@dataclass(frozen=True)
class Group(Thing):
    cap: Cap | None = key(None, _CAP, "The most VP from all its scores together.")
    limit: HowOften | None = key(None, _LIMIT, "How often any of its scores can score.")
    best_only: bool = key(False, FLAG, "Each round, pay only the best of its scores.")


@dataclass(frozen=True)
class Kept(Thing):
    shared: bool = key(False, FLAG, "One for the whole table, not one for each player.")
    side: str = key("", NAME, "Only this one of the `sides`.")


_OPTIONS = named(record(Thing, {str: "text"}), 40)


@dataclass(frozen=True)
class Asked(Kept):
    least: int = key(0, NUMBER, "The lowest answer.")
    most: int = key(9999, NUMBER, "The highest answer.")
    default: Any = key(None, _ANYTHING, "The answer that is filled in to begin with.")
    options: Mapping[str, Thing] = key({}, _OPTIONS, "Ask for one of these, not a number.")
    yes_no: bool = key(False, FLAG, "Ask yes or no, not a number.")


@dataclass(frozen=True)
class Counter(Kept):
    start: Formula | None = key(None, FORMULA, "Its value as the game starts. Otherwise 0.")
    least: int = key(0, NUMBER, "It cannot go below this.")
    most: int = key(999, NUMBER, "It cannot go above this.")
    lasts: str = key("game", one_of(("game", "round")), "When it goes back to its start.")
    buttons: bool = key(True, FLAG, "Whether it has buttons of its own.")


@dataclass(frozen=True)
class State(Kept):
    leaves: bool = key(False, FLAG, "The player is out of the game for good.")
    only_one: bool = key(False, FLAG, "One player at most has it, as with something carried.")
    lasts: str = key("game", one_of(("game", "round")), "When it wears off.")


@dataclass(frozen=True)
class Choice(Thing):
    options: Mapping[str, Thing] = key(..., _OPTIONS, "What each player chooses from.")
    side: str = key("", NAME, "Only this one of the `sides`.")
    pick: int = key(1, whole(1, 10), "How many each player chooses.")
    secret: bool = key(False, FLAG, "Hidden, in links too, until it is revealed or play stops.")
    unique: bool = key(False, FLAG, "No two players can hold the same one.")
    swap: bool = key(False, FLAG, "A player may change it during the game.")


@dataclass(frozen=True)
class DiceTable(Thing):
    roll: str = key("d6", NAME, 'The dice, such as `"d6"`, `"2d6"` or `"d66"`.')
    when: str = key(
        "any-time",
        one_of(("set-up", "round-start", "round-end", "game-end", "any-time")),
        "When it is rolled.",
    )
    each_player: bool = key(False, FLAG, "Each player rolls. Only then can a result pay.")
    times: Formula | None = key(None, FORMULA, "How many rolls there are. A test gives 1 or 0.")
    results: tuple[Band, ...] = key(
        ..., banded(record(Paying, {str: "text"})), "What each roll means."
    )


_STEPS = many(NUMBER)


@dataclass(frozen=True)
class LookUp(Thing):
    """A formula uses it as a function: `name(number)`, or with `rows`, `name(row, number)`."""

    bands: tuple[Band, ...] = key((), banded(NUMBER), "The value for each range. Otherwise 0.")
    steps: tuple[int, ...] = key((), _STEPS, "The value is how many of these have been reached.")
    rows: tuple[Band, ...] = key(
        (),
        banded(either("a list of steps, or a table of bands", {dict: banded(NUMBER)}, _STEPS)),
        "Different steps or bands for each range of a second number.",
    )


@dataclass(frozen=True)
class End(Conditional):
    """It is a button, unless it has `auto` or `last-one-left`."""

    result: str = key(
        "score",
        one_of(("score", "win", "lose")),
        "Whether the score decides, or the player wins or loses outright.",
    )
    auto: Formula | None = key(None, FORMULA, "The game ends once this is true of a player.")
    last_one_left: bool = key(False, FLAG, "The game ends once one player at most is left.")
    when: When = key(
        When.ROUND_END,
        one_of((When.ROUND_END, When.TURN_END, When.ANY_TIME)),
        "When `auto` or `last-one-left` is checked.",
    )


@dataclass(frozen=True)
class Margin:
    name: str = key("", NAME, 'What to call the result, such as `"Major victory"`.')
    winner: int = key(0, NUMBER, "Points for the winner, or in a draw for whoever is ahead.")
    loser: int = key(0, NUMBER, "Points for everyone else.")


@dataclass(frozen=True)
class Win:
    lead: int = key(1, whole(1), "The lead that a win needs. Anything closer is a tie.")
    by: Formula | None = key(None, FORMULA, "What to compare, if not VP.")
    tie_breaks: tuple[Formula, ...] = key(
        (), many(FORMULA, 10), "Tried in order, and the highest wins. A tie after them is a draw."
    )
    goal: Formula | None = key(None, FORMULA, "Only a player of whom this is true can win or draw.")
    margins: tuple[Band, ...] = key(
        (), banded(record(Margin, {str: "name"})), "A name, or points, for each size of lead."
    )
    never_below: int | None = key(None, NUMBER, "A score cannot fall below this.")


@dataclass(frozen=True)
class Ruling(Thing):
    """With neither `options` nor `number`, a store writes its rule in words."""

    options: tuple[str, ...] = key(
        (), many(TEXT, exactly=2), "Two readings. The first is the default, and the second is true."
    )
    number: bool = key(False, FLAG, "A number for the store to fill in.")
    default: int | None = key(None, whole(0, 999), "The number, until a store changes it.")


@dataclass(frozen=True)
class Length:
    most: int | None = key(None, _ROUND, "The number of rounds. Leave it out for no limit.")
    one_more_on: tuple[int, ...] = key(
        (), many(TARGET, 10), "The roll for one more round. A list gives a roll for each."
    )
    keep_rolling: bool = key(False, FLAG, "Make the last of those rolls after every further round.")
    take_turns: bool = key(False, FLAG, "Each round is one turn for each player.")
    initiative: bool = key(False, FLAG, "With `take-turns`: any player may start a later round.")
    called: str = key("round", keys.text(20), "The game's word for a round.")


class Layout(StrEnum):
    EDGES = "edges"
    CORNERS = "corners"
    HALVES = "halves"
    QUARTERS = "quarters"
    CIRCLE = "circle"
    RING = "ring"
    RECTANGLE = "rectangle"
    POLYGON = "polygon"


@dataclass(frozen=True)
class Zones:
    """The first four layouts give each player a zone. The others make one zone."""

    layout: Layout = key(..., one_of(Layout), "The shape.")
    size: tuple[float, ...] = key(
        (),
        many(LENGTH, 2),
        "A strip's depth, a corner's side, a circle's radius, the radius of a ring's hole, or a "
        "rectangle's width and depth. For halves and quarters, the gap from the centre lines.",
    )
    edges: str = key("long", one_of(("long", "short")), "Which edges two players have.")
    at: tuple[float, ...] = key((), _POINT, "The centre of one zone, if not the table's.")
    points: tuple[tuple[float, ...], ...] = key((), many(_POINT, 20), "A polygon's corners.")
    name: str = key("", NAME, "A label for the map.")
    side: str = key("", NAME, "Whose one zone is: one of the `sides`.")
    player: int | None = key(None, whole(1, MOST_PLAYERS), "Or that player, by number.")


def _places(value: Any, place: Place) -> Any:
    is_one = isinstance(value, list) and value and not isinstance(value[0], list)
    return many(_POINT, MOST_MARKERS).convert([value] if is_one else value, place)


@dataclass(frozen=True)
class Markers:
    name: str = key(..., NAME, "What one is called.")
    at: tuple[tuple[float, ...], ...] = key(
        (),
        Kind("`[across, down]` from the top left corner, or a list of those", _places),
        "Where each one stands. Leave it out if the players place them.",
    )
    number: Formula | None = key(None, FORMULA, 'How many are placed, such as `"d3 + players"`.')
    keeps: bool = key(False, FLAG, "Its holder keeps it from round to round.")
    apart: float = key(0, LENGTH, "Each is placed more than this from the others.")
    from_edges: float = key(0, LENGTH, "Each is placed more than this from the table's edges.")
    from_zones: float | None = key(None, LENGTH, "Each is placed more than this outside any zone.")


@dataclass(frozen=True)
class Map:
    zones: tuple[Zones, ...] = key((), many(record(Zones, {str: "layout"}), 20), "The zones.")
    markers: tuple[Markers, ...] = key((), many(record(Markers), 10), "Each kind of marker.")


@dataclass(frozen=True)
class Step:
    """A step does one thing. Whatever the game needs, and no step covers, is added at the end."""

    title: str = key("", NAME, "A heading for the step.")
    say: str = key("", TEXT, "What to tell the players.")
    ask: tuple[str, ...] = key((), many(NAME, 10), "Ask these of your `[ask]` questions.")
    roll: str = key("", NAME, "Roll on this dice table.")
    roll_off: str = key("", NAME, "Roll off, for this.")
    sides: str = key("", one_of(("pick", "roll-off", "draw")), "Settle who takes which side.")
    zones: str = key("", one_of(("pick", "draw")), "Settle who has which zone.")
    place: str = key("", NAME, "Place these markers.")
    pick: str = key("", NAME, "Each player makes this choice.")


@dataclass(frozen=True)
class Example:
    says: str = key("", TEXT, "What this game shows.")
    players: int | None = key(None, whole(1, MOST_PLAYERS), "How many play, if not the fewest.")
    start: Mapping[str, Any] = key(
        {},
        _mapping(_ANYTHING, "questions, each with an answer or a list of one a player"),
        "The answers to your `[ask]` questions.",
    )
    rulings: Mapping[str, Any] = key(
        {},
        _mapping(_ANYTHING, "rulings, each with `true` or a number"),
        "Rulings that are not at their default.",
    )
    plays: tuple[str, ...] = key((), many(TEXT, MOST_PLAYS), "What happens, in order.")
    vp: tuple[int, ...] = key((), many(NUMBER, MOST_PLAYERS), "Each player's VP afterwards.")
    winner: str = key("", NAME, 'A player, `"draw"`, `"nobody"` or `"unfinished"`.')
    rewards: Mapping[str, Any] = key(
        {},
        _mapping(many(NUMBER, MOST_PLAYERS), "currencies, each with a list of one total a player"),
        "Each player's other totals afterwards.",
    )


def _address(value: Any, place: Place) -> str:
    address: str = TEXT.convert(value, place)
    if not re.fullmatch(r"https?://[^\s<>\"'`\\]+", address, re.IGNORECASE):
        raise keys.WrongKindError
    return address


_COUNTS = many(whole(1, MOST_PLAYERS))


def _counts(value: Any, place: Place) -> Any:
    if isinstance(value, str) and (span := re.fullmatch(r"([0-9])-(?:to-)?([0-9])", slug(value))):
        value = list(range(int(span[1]), int(span[2]) + 1))
    return _COUNTS.convert(value, place)


def _tables(value: Any, place: Place) -> Any:
    if isinstance(value, dict):
        return banded(_POINT).convert(value, place)
    sides = re.split("x|×|by", value.lower()) if isinstance(value, str) else value
    return (Band(1, MOST_PLAYERS, _POINT.convert(sides, place)),)


@dataclass(frozen=True)
class Rules:
    """All of a file's blocks together."""

    format: int = key(FORMAT, whole(1), "The version of these keys that the file is written in.")
    title: str = key(..., NAME, "The file's first line gives it: `# Toll Bridge`.")
    game: str = key("Any game", NAME, "The game that it is for.")
    id: str = key("", NAME, "Its name in addresses and saves, if not its title.")
    author: str = key("", keys.text(200), "Who wrote it.")
    source: str = key("", Kind("a web address", _address), "Where the original is.")
    bring: str = key("", TEXT, "What the players need.")
    players: tuple[int, ...] = key(
        (2,), Kind(f'{_COUNTS.about}, or a range such as `"2-4"`', _counts), "How many can play."
    )
    player_called: str = key("Player", keys.text(20), "The game's word for one player's force.")
    sides: tuple[str, ...] = key(
        (), many(NAME, MOST_PLAYERS), "Each player's role, in order. Any more take the last one."
    )
    table: tuple[Band, ...] = key(
        (),
        Kind("`[width, depth]`, or one of those for each number of players", _tables),
        "The table's size, in inches.",
    )
    rounds: Length = key(
        Length(),
        either("a number, or a table of keys", {}, record(Length, {int: "most"})),
        "How long the game lasts.",
    )
    currencies: tuple[str, ...] = key((), many(NAME, 20), "Any rewards besides the usual ones.")
    cap: Cap | None = key(None, _CAP, "The most VP from all scores together.")
    map: Map = key(Map(), record(Map), "Zones and markers.")
    setup: tuple[Step, ...] = key(
        (), many(record(Step, {str: "say"}), 40), "Set-up steps, in order."
    )
    ask: Mapping[str, Asked] = key({}, named(record(Asked), 20), "Questions at the start.")
    choice: Mapping[str, Choice] = key({}, named(record(Choice), 10), "Picks from a list.")
    score: Mapping[str, Score] = key({}, named(record(Score)), "Ways to score.")
    group: Mapping[str, Group] = key({}, named(record(Group)), "Scores that share a cap or limit.")
    track: Mapping[str, Counter] = key({}, named(record(Counter), 20), "Numbers to keep.")
    status: Mapping[str, State] = key({}, named(record(State), 20), "Things that are on or off.")
    dice: Mapping[str, DiceTable] = key({}, named(record(DiceTable), 20), "Dice tables.")
    lookup: Mapping[str, LookUp] = key({}, named(record(LookUp), 20), "Look-up tables.")
    end: Mapping[str, End] = key({}, named(record(End), 20), "Other ways for the game to end.")
    win: Win = key(Win(), record(Win), "Who wins. Otherwise, whoever has most VP.")
    reward: Mapping[str, Reward] = key({}, named(record(Reward)), "What is paid afterwards.")
    terms: Mapping[str, Thing] = key(
        {}, named(record(Thing, {str: "text"})), "Words, each with its definition."
    )
    ruling: Mapping[str, Ruling] = key({}, named(record(Ruling), 20), "What a store can change.")
    example: tuple[Example, ...] = key((), many(record(Example), 50), "Worked games.")
