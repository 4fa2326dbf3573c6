"""A file's rules, put together as a scenario like any other."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

from rules_core import scenarios
from rules_core.battle.awards import VP, Currency, Rule
from rules_core.battle.questions import Answers, Count, OneOf, Question, Who, YesOrNo
from rules_core.battle.scenario import Scenario
from rules_core.battle.starting import Start
from rules_core.errors import FormatError
from rules_core.game import Game
from rules_core.parts.rounds import Rounds
from rules_core.rulings import Cell, Note, Reading, Ruling, Rulings, Switch, Table
from rules_core.scenario_files import events, names, rewards, vocabulary, winning, wording
from rules_core.scenario_files.battle import FileBattle, FilePlayer, FileSetup
from rules_core.scenario_files.formula import Formula
from rules_core.scenario_files.keys import in_band, slug
from rules_core.scenario_files.meaning import read_rules
from rules_core.scenario_files.moves import moves
from rules_core.scenario_files.vocabulary import Asked, Line, Paying, Rules, Score, When
from rules_core.tabletop.geometry import Battlefield

_NOT_FOR_PLAY = ("example", "terms")


def rules_to_carry(values: Mapping[str, Any]) -> dict[str, Any]:
    """What a save keeps of a file."""
    kept = {key: each for key, each in values.items() if key not in _NOT_FOR_PLAY}
    return {"format": vocabulary.FORMAT, **kept}


def book_of(values: object) -> "Book":
    """Raises FormatError at the first fault."""
    return _book(json.dumps(values))


@lru_cache(maxsize=32)
def _book(text: str) -> "Book":
    values = json.loads(text)
    rules, faults = read_rules(values)
    if faults:
        fault = " ".join(faults[0].message.split())  # It may quote a key with a line break.
        raise FormatError(f"The scenario's rules cannot be read. {fault}")
    if scenarios.is_built_in(id_of(rules)):
        raise FormatError(f"These rules have the name of Tableside's own {id_of(rules)}.")
    return Book(values, rules)


def id_of(rules: Rules) -> str:
    return f"{slug(rules.game)}/{slug(rules.id or rules.title)}"


@dataclass(frozen=True, eq=False)
class Book:
    """A file's rules, with what is worked out from them once."""

    values: Mapping[str, Any]
    rules: Rules

    @cached_property
    def scenario(self) -> Scenario:
        rules, length = self.rules, self.rules.rounds
        counts = tuple(sorted(set(rules.players)))
        is_counted = any(score.when is When.GAME_END for score in rules.score.values())
        has_secrets = any(choice.secret for choice in rules.choice.values())
        tables = [ruling for ruling in self.rulings.values() if isinstance(ruling, Table)]
        return Scenario(
            id=id_of(rules),
            game=Game(slug(rules.game), rules.game, side=rules.player_called),
            title=rules.title,
            player_counts=counts,
            tables={n: Battlefield(*in_band(rules.table, n)) for n in counts if rules.table},
            currencies=self._currencies(),
            rulings=tuple(self.rulings.values()),
            needed_tables=tuple(table for table in tables if table.cells[0].default is None),
            rules=tuple(self.rule_for.values()),
            rounds=Rounds(
                length.called,
                most=length.most,
                one_more_on=length.one_more_on,
                keeps_rolling=length.keep_rolling,
                take_turns=length.take_turns,
                final_count=is_counted or has_secrets or bool(self.markers_in["win"]),
                endings=(winning.round_closed,),
            ),
            win=winning.verdict,
            by_vp=partial(winning.by_vp, rules.win),
            setup=FileSetup,
            start=lambda scenario, count: FileStart(scenario, count, self),
            battle=FileBattle,
            events=events.EVENTS,
            moves=moves,
            without_secrets=events.without_secrets if has_secrets else None,
            carried=self.values,
            was_corrected=self._was_corrected(),
            widgets={
                "corner-draw": "rules_views.scenario_files.calculators:DRAW",
                "dice": "rules_views.scenario_files.calculators:DICE",
                "setup": "rules_views.scenario_files.setup:guide",
                "zone-size": "rules_views.scenario_files.calculators:ZONE_SIZE",
            },
        )

    def _was_corrected(self) -> bool:
        rules = self.rules
        waiting = (score for score in rules.score.values() if score.when is not When.ANY_TIME)
        return bool(
            any(group.best_only or group.limit for group in rules.group.values())
            or any(score.on for score in rules.score.values())
            or any(score.limit or score.only_one for score in waiting)
            or any(state.leaves for state in rules.status.values())
            or (rules.end and self._read(lambda each: each.remembered))
        )

    @cached_property
    def readers(self) -> dict[str, names.Reader]:
        return names.readers(self.rules)

    @cached_property
    def markers(self) -> dict[str, vocabulary.Markers]:
        return names.markers(self.rules)

    @cached_property
    def markers_in(self) -> dict[str, set[str]]:
        """Those that each score reads. Under "end" and "win", those that decide the game,
        under "last", those that the next round looks back on, and under "dice tables", theirs."""
        rules = self.rules
        found = {
            "": set(),
            **{key: self._markers_in_line(each) for key, each in rules.score.items()},
        }
        found["last"] = {
            key for name in self._read(lambda each: each.remembered) for key in self._behind(name)
        }
        found["end"] = self._held(
            each for end in rules.end.values() for each in (end.auto, end.if_)
        )
        found["dice tables"] = self._held(
            formula
            for table in rules.dice.values()
            for formulas in (
                [table.times],
                *(each for band in table.results for each in band.value.pays.values()),
            )
            for formula in formulas
        )
        found["win"] = self._held([rules.win.by, rules.win.goal, *rules.win.tie_breaks])
        found["win"] |= self._held(each.times for each in rules.dice.values())
        found["win"] |= {
            key for each in rules.reward.values() for key in self._markers_in_line(each)
        }
        return found

    @cached_property
    def undecided(self) -> set[str]:
        """The scores whose `if` reads something that is counted or paid at the same time."""
        rules = self.rules

        def is_open(score: Score, name: str) -> bool:
            first, times = name.partition(".")[0], (score.when, When.TURN_END)
            is_beside = first in rules.score and rules.score[first].when in times
            return is_beside or first in ("vp", "margin", "held", *rules.group)

        return {
            key
            for key, score in rules.score.items()
            if score.if_ and any(is_open(score, name) for name in score.if_.names)
        }

    @cached_property
    def compared(self) -> set[str]:
        """The scores at a turn's end whose count a formula reads for an opponent."""
        read = self._read(lambda each: each.compared)
        return {
            key
            for key, score in self.rules.score.items()
            if score.when is When.TURN_END
            if read & {key, *(f"{key}.{kind}" for kind in score.kinds)}
        }

    @cached_property
    def awaited(self) -> list[vocabulary.DiceTable]:
        """The round-end rolls that a formula reads. Left out, the round before's would count."""
        rules, read = self.rules, self._read(lambda each: each.names)
        counts = (key for key, each in rules.score.items() if each.when is not When.ANY_TIME)
        # These come in the form that ends the round, too late to say whether a roll is due.
        late = {"held", *counts}
        return [
            table
            for key, table in rules.dice.items()
            if table.when == "round-end" and key in read
            if not table.times or late.isdisjoint(n.partition(".")[0] for n in table.times.names)
        ]

    def _read(self, part: Callable[[Formula], list[str]]) -> set[str]:
        lines = (*self.rules.score.values(), *self.rules.reward.values())
        every = [each for line in lines for each in (line.auto, line.if_, *names.formulas(line))]
        every += [each for end in self.rules.end.values() for each in (end.auto, end.if_)]
        return {name for formula in every if formula for name in part(formula)}

    def _behind(self, name: str) -> set[str]:
        """The markers that a name counts."""
        first, *rest = name.split(".")
        if first == "held":
            return {rest[0]}
        score = None if rest else self.rules.score.get(first)
        is_held = score and score.when is not When.ANY_TIME
        return {slug(score.count)} & set(self.markers) if score and is_held else set()

    @cached_property
    def rule_for(self) -> dict[str, Rule]:
        """By the key of each score, reward and dice table that pays."""
        found = {}
        for section in ("score", "reward"):
            for key, line in vars(self.rules)[section].items():
                text = wording.about(self.rules, line)
                found[key] = Rule(line.name, text, f"{section}-{key}", key=key)
        for key, table in self.rules.dice.items():
            if any(band.value.pays for band in table.results):
                found[key] = Rule(table.name, table.text or "By the roll.", f"dice-{key}", key=key)
        return found

    @cached_property
    def rulings(self) -> dict[str, Ruling]:
        """One sheet holds every scenario's, so each key starts with this one's name."""
        prefix = slug(id_of(self.rules))
        return {key: _ruling(f"{prefix}--{key}", each) for key, each in self.rules.ruling.items()}

    def side(self, player: int) -> str:
        sides = self.rules.sides
        return sides[min(player, len(sides) - 1)] if sides else ""

    def is_side(self, player: int, side: str) -> bool:
        return not side or slug(self.side(player)) == slug(side)

    def _markers_in_line(self, line: Line) -> set[str]:
        counted = {slug(line.count)} & set(self.markers)
        if isinstance(line, Score) and line.when is When.ANY_TIME:
            counted = set()  # Its button says which marker, whoever holds it.
        return counted | self._held([line.auto, line.if_, *names.formulas(line)])

    def _held(self, formulas: Iterable[Formula | None]) -> set[str]:
        read = (name for formula in formulas if formula for name in formula.names)
        return {key for name in read for key in self._behind(name)}

    def _currencies(self) -> tuple[Currency, ...]:
        rules = self.rules
        lines: list[Line] = [*rules.score.values(), *rules.reward.values()]
        paying: list[Line | Paying] = [
            *lines,
            *(kind for line in lines for kind in line.kinds.values()),
        ]
        paying += [band.value for table in rules.dice.values() for band in table.results]
        paid = [currency for each in paying for currency in each.pays]
        paid += [VP] * any(line.bands for line in lines)
        paid += [rewards.POINTS] * any(b.value.winner or b.value.loser for b in rules.win.margins)
        # With none at all, a manual adjustment still needs something to be in.
        return tuple(dict.fromkeys([VP] * (VP in paid) + paid)) or (rewards.POINTS,)


def _ruling(key: str, ruling: vocabulary.Ruling) -> Ruling:
    if ruling.options:
        first, second = Reading("first", ruling.options[0]), Reading("second", ruling.options[1])
        return Switch(key, ruling.name, ruling.text, first, second, "", scoring=True)
    if ruling.number or ruling.default is not None:
        return Table(
            key, ruling.name, ruling.text, (Cell("number", ruling.name, ruling.default, most=999),)
        )
    return Note(key, ruling.name, ruling.text)


def question(ask: Asked) -> Question:
    default = None if ask.default is None else names.answer(ask, ask.default)
    if ask.options:
        options = [(key, each.name) for key, each in ask.options.items()]
        return OneOf(ask.name, options, default=default, hint=ask.text)
    if ask.yes_no:
        return YesOrNo(ask.name, default=bool(default), hint=ask.text)
    return Count(ask.name, ask.least, ask.most, default=default, hint=ask.text)


@dataclass(frozen=True)
class FileStart(Start):
    book: Book

    @property
    def names(self) -> list[str]:
        sides = [self.book.side(player) for player in range(self.count)]
        if not self.book.rules.sides:
            return super().names
        return [
            f"{side} {sides[: n + 1].count(side)}" if sides.count(side) > 1 else side
            for n, side in enumerate(sides)
        ]

    def _asks(self, player: int | None) -> list[Asked]:
        asks = self.book.rules.ask.values()
        if player is None:
            return [ask for ask in asks if ask.shared]
        return [ask for ask in asks if not ask.shared and self.book.is_side(player, ask.side)]

    def about_player(self, position: int) -> Iterator[tuple[str, Question]]:
        return ((f"ask-{ask.key}-{position}", question(ask)) for ask in self._asks(position))

    def about_battle(self) -> Iterator[tuple[str, Question]]:
        yield from ((f"shared-{ask.key}", question(ask)) for ask in self._asks(None))
        for key, kind in self.book.markers.items():
            if kind.number and len(counts := names.marker_counts(kind, self.count)) > 1:
                hint = wording.how_many(kind)
                options = [(number, str(number)) for number in counts]
                yield f"markers-{key}", OneOf(f"{kind.name} markers", options, hint=hint)
        if self.book.rules.rounds.take_turns and self.count > 1:
            yield from Who("First turn", default=0).singles("first_player", self)

    def answers_of(self, player: FilePlayer, position: int) -> Answers:
        return {f"ask-{key}-{position}": answer for key, answer in player.answers.items()}

    def answering(self, player: FilePlayer, position: int, answers: Answers) -> FilePlayer:
        given = {ask.key: answers.get(f"ask-{ask.key}-{position}") for ask in self._asks(position)}
        return FilePlayer(player.name, given)

    def setup(self, names: Sequence[str], answers: Answers, rulings: Rulings) -> FileSetup:
        players = (self.answering(FilePlayer(name), at, answers) for at, name in enumerate(names))
        return FileSetup(
            rules=self.book.values,
            players=tuple(players),
            answers={ask.key: answers.get(f"shared-{ask.key}") for ask in self._asks(None)},
            markers={
                k: answers[f"markers-{k}"] for k in self.book.markers if f"markers-{k}" in answers
            },
            first_player=answers.get("first_player", 0),
            rulings=rulings,
        )
