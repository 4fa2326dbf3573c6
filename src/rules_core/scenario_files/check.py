"""Reads a scenario file and tries it out, listing everything that is wrong at once."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from rules_core import scenarios
from rules_core.battle import Battle
from rules_core.battle.random_play import random_setup, random_steps
from rules_core.errors import InputError
from rules_core.files.battles import new_battle
from rules_core.log import Log
from rules_core.rulings import Rulings, Switch, Table
from rules_core.scenario_files import examples, layout, limits, names
from rules_core.scenario_files.doubts import doubts
from rules_core.scenario_files.keys import Fault, slug
from rules_core.scenario_files.meaning import read_rules
from rules_core.scenario_files.reading import Problem, Source, read_source
from rules_core.scenario_files.scenario import Book, book_of, id_of, rules_to_carry
from rules_core.scenario_files.vocabulary import Line, Rules

MOST_PROBLEMS = 100
_MOST_GAMES, _MOVES_A_GAME, _MOST_WORK = 60, 150, 2500
_WORK_AN_EVENT, _SMALL = 4, 10


@dataclass
class Report:
    """A problem stops the file from being used. A warning is for its author to weigh."""

    source: Source
    rules: Rules = field(default_factory=Rules)
    book: Book | None = None
    """None if the rules cannot be played."""
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def id(self) -> str:
        return id_of(self.rules) if self.rules.title else ""

    def placed(self, fault: Fault) -> Problem:
        return Problem(self.source.line_of(fault.path), fault.message)


def read_file(data: bytes | str) -> Report:
    """Reads it and plays its worked games."""
    source = read_source(data)
    report = Report(source, problems=list(source.problems))
    if source.blocks:
        report.rules, faults = read_rules(source.values)
        # A block that could not be read may hold whatever seems to be missing.
        sure = (each for each in faults if source.is_whole or not each.is_about_others)
        report.problems += map(report.placed, islice(sure, MOST_PROBLEMS))
    if not report.problems and scenarios.is_built_in(report.id):
        taken = f"Tableside has its own {report.id}. Give this one another title, or an `id`."
        report.problems.append(report.placed(Fault(("title",), taken)))
    if not report.problems:
        report.problems += limits.too_much(source, report.rules)
    if not report.problems:
        report.book = book_of(rules_to_carry(source.values))
        report.problems += _worked_games(report, report.book)
    report.problems = sorted(set(report.problems))
    return report


def check_file(data: bytes | str) -> Report:
    """`read_file`, and then random games too."""
    report = read_file(data)
    if report.book:
        found = [
            *doubts(report.rules),
            *layout.doubts(report.rules),
            *_random_games(report, report.book),
        ]
        report.warnings = sorted(map(report.placed, found))
    return report


def _worked_games(report: Report, book: Book) -> Iterator[Problem]:
    line_of = report.source.line_of
    for index, game in enumerate(examples.all_played(book, report.rules.example)):
        path, example = ("example", index), report.rules.example[index]
        if isinstance(game, examples.PlayError):
            play = example.plays[game.index]
            repeats = example.plays[: game.index].count(play)
            yield Problem(line_of((*path, "plays"), play, repeats), str(game))
        elif isinstance(game, InputError):
            yield Problem(line_of(path), f"This worked game cannot be played. {game}")
        else:
            for key, said in examples.surprises(example, game.state):
                where = (key,) if key in ("vp", "winner") else ("rewards", key)
                yield Problem(line_of((*path, *where)), f"`{key}`: {said}")
            if not (example.vp or example.winner or example.rewards):
                yield Problem(line_of(path), "Say what this game should give: `vp` or `winner`.")


def _random_games(report: Report, book: Book) -> Iterator[Fault]:
    """Seeded, and bounded by work done, so that the same file always gets the same answer."""
    rules, chance, scenario = book.rules, Random(0), book.scenario
    paying = {key for key in book.rule_for if key in rules.dice or _should_pay(book, key)}
    logs = [examples.played(book, each) for each in report.rules.example if not report.problems]
    work, games = 0, 0

    def unpaid() -> set[str]:
        return paying - {award.rule.key for log in logs for award in log.state.awards}

    def is_in_doubt() -> bool:
        return not games or bool(unpaid()) or not (rules.rounds.most or _ends(logs))

    while work < _MOST_WORK and games < _MOST_GAMES and is_in_doubt():
        try:
            start = new_battle(random_setup(scenario, chance, _any_rulings(book, chance)))
            log, spent = _random_game(book, start, chance, _MOST_WORK - work)
        except InputError as error:
            yield Fault(("title",), f"A game cannot start. {error}")
            return
        logs.append(log)
        work, games = work + spent, games + 1
    if not (rules.rounds.most or _ends(logs)):
        advice = "Give `rounds` a number, or add an [end] that can happen."
        doubt = f"may never end: none of {games} random games did" if rules.end else "cannot end"
        advice += " If one can, show it in a worked game." * bool(rules.end)
        yield Fault(("rounds",), f"This game {doubt}. {advice}")
    for key in sorted(unpaid()):
        section = next(name for name, things in names.sections(rules).items() if key in things)
        # A long game that was cut short says nothing of what it would have paid later.
        if _ends(logs) or (section == "score" and not rules.rounds.most):
            said = f"`{key}` may never score: it paid nothing in {games} random games."
            yield Fault(
                (section, key), f"{said} Check its conditions, or show it in a worked game."
            )


def _random_game(
    book: Book, log: Log[Battle], chance: Random, most_work: int
) -> tuple[Log[Battle], int]:
    """Also the work done: the rules read, the buttons tried and the events played."""
    work = 0
    for after, offered in islice(random_steps(log, chance), _MOVES_A_GAME):
        played, log = len(after.entries) - len(log.entries), after
        work += len(book.rule_for) + offered + _WORK_AN_EVENT * max(played, 1)
        if work >= most_work:
            break
    return log, work


def _ends(logs: list[Log[Battle]]) -> bool:
    return any(log.state.finished for log in logs)


def _should_pay(book: Book, key: str) -> bool:
    line = {**book.rules.score, **book.rules.reward}[key]
    return bool(line.bands or names.formulas(line)) and not _needs_large_answers(book.rules, line)


def _needs_large_answers(rules: Rules, line: Line) -> bool:
    """Random players type small numbers, so they never destroy 100 points of anything."""
    formulas = list(filter(None, (line.auto, line.if_, *names.formulas(line))))
    typed = {key for key, ask in rules.ask.items() if not (ask.options or ask.yes_no)}
    lines = {**rules.score, **rules.reward}.items()
    typed |= {
        key for key, each in lines if each.count and slug(each.count) not in names.markers(rules)
    }
    read = {line.key, *(name.partition(".")[0] for each in formulas for name in each.names)}
    sizes = [line.per, line.at_least or 0, *(band.least for band in line.bands)]
    sizes += [node[1] for each in formulas for node in each.nodes() if node[0] == "number"]
    return bool(read & typed) and (max(sizes) > _SMALL or any(each.look_ups for each in formulas))


def _any_rulings(book: Book, chance: Random) -> Rulings:
    rulings = Rulings()
    for ruling in book.scenario.rulings:
        if isinstance(ruling, Table) and not rulings.is_complete(ruling):
            rulings = rulings.with_choice(ruling, {ruling.cells[0].key: chance.randint(1, 6)})
        elif isinstance(ruling, Switch) and chance.randint(0, 1):
            rulings = rulings.flipped(ruling)
    return rulings
