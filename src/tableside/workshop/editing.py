"""Changes that the Workshop makes to a file's text, and to the game being tried with it."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from rules_core.battle import Battle
from rules_core.battle.house_events import Adjusted, TableSupplied
from rules_core.battle.state import Stage
from rules_core.errors import InputError, RuleError, require
from rules_core.files.battles import read_battle
from rules_core.log import Log
from rules_core.rulings import Switch, Table
from rules_core.scenario_files import events, examples, names, plays
from rules_core.scenario_files.battle import FileBattle
from rules_core.scenario_files.check import Report, read_file
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.reading import LINE_END
from rules_core.scenario_files.scenario import book_of, rules_to_carry
from tableside.workshop import writing
from tableside.workshop.writing import fenced, pair, toml

_WIDEST = 90
_NO_PROSE = "The code had no room for the author's own words, so ask them for the full file."


def with_worked_game(text: str, battle: str) -> tuple[str, int]:
    """Also gives the line where it went."""
    before = _playable(text)
    block = fenced("[[example]]", *_example(read_battle(battle)))
    last = [each.last for each in before.source.blocks if "example" in each.values][-1:]
    if last:
        text, line = writing.with_section(text, block, last[0] + 1)
    else:
        text, line = writing.with_section(text, f"## Worked games\n\n{block}")
    after = read_file(text)
    known = {each.message for each in before.problems}
    for problem in after.problems:
        require(problem.message in known, f"This game cannot be added. {problem.message}")
    *earlier, added = (replace(each, says="") for each in after.rules.example)
    require(added not in earlier, "The file has this worked game already.")
    return text, line


@lru_cache(maxsize=2)
def report_on(text: str) -> Report:
    """A text is checked, drawn and handed out in turn."""
    return read_file(text)


def _playable(text: str) -> Report:
    report = report_on(text)
    if not report.book:
        first = report.problems[0]
        raise RuleError(f"Put line {first.line} right first. {first.message}")
    return report


def _example(log: Log[Battle]) -> Iterator[str]:
    battle = log.state
    if not isinstance(battle, FileBattle):
        raise RuleError("This game was not played by a scenario file's rules.")
    # A supplied number goes in `rulings`, and only the first currency has words for adjusting it.
    played = [
        each
        for each in log.events
        if not isinstance(each, TableSupplied)
        and not (isinstance(each, Adjusted) and each.currency != battle.currencies[0])
    ]
    require(played, "Nothing has happened in this game yet. Play some of it first.")
    yield pair("players", len(battle.players))
    for key, given in (("start", dict(_start(battle))), ("rulings", dict(_rulings(battle)))):
        yield from [pair(key, given)] * bool(given)
    yield from ("plays = [", *_rows(plays.as_plays(played)), "]")
    # A worked game makes its own final count.
    result = log.play(events.FinalCount()).state if battle.stage is Stage.COUNTING else battle
    yield pair("vp", [result.victory_points(player) or 0 for player in result.players])
    yield pair("winner", examples.winner_of(result))


def _rows(said: Iterator[str]) -> Iterator[str]:
    """Each round starts a line."""
    row = " "
    for play in said:
        if row.strip() and (len(row) + len(play) > _WIDEST or '"end ' in row):
            yield row
            row = " "
        row += f" {toml(play)},"
    yield row


def _start(battle: FileBattle) -> Iterator[tuple[str, object]]:
    setup, book = battle.setup, battle.book
    for key, ask in book.rules.ask.items():
        asked = [player for player in battle.players if book.is_side(player, ask.side)]
        # A list needs an answer even for a player who is not asked.
        given = [setup.answer(ask, n if n in asked else asked[0]) for n in battle.players if asked]
        answers = [bool(each) if ask.yes_no and not ask.options else each for each in given]
        if answers:
            yield key, answers if len(set(answers)) > 1 else answers[0]
    for key, number in setup.markers.items():
        if len(names.marker_counts(book.markers[key], len(battle.players))) > 1:
            yield key, number
    if setup.first_player:
        yield "first", plays.PLAYERS[setup.first_player]


def _rulings(battle: FileBattle) -> Iterator[tuple[str, object]]:
    for key, ruling in battle.book.rulings.items():
        if isinstance(ruling, Switch) and battle.rulings.is_switched(ruling):
            yield key, True
        elif isinstance(ruling, Table):
            cell = ruling.cells[0]
            if (number := battle.rulings.cell(ruling, cell.key)) != cell.default:
                yield key, number


def retitled(text: str, title: str) -> str:
    """The scenario's id follows its new title."""
    title = writing.checked_name(title, "Title")
    for key, value in (("id", slug(title)), ("title", title)):
        source = writing.source_of(text)
        if any(key in block.values for block in source.blocks) and (key,) in source.places:
            text = writing.with_value(text, source.places[(key,)], value)
    source = writing.source_of(text)
    has_key = any("title" in block.values for block in source.blocks)
    if not (has_key or writing.fits_a_heading(title)):
        text = writing.with_section(text, fenced(pair("title", title)))[0]
    if not source.heading:
        return writing.with_section(text, f"# {title}", 1)[0]
    start = writing.start_of(text, source.heading)
    end = LINE_END.search(text, start)
    return f"{text[:start]}# {title}{text[end.start() :] if end else ''}"


def scoring_only(text: str) -> str:
    """For a QR code: the same rules, in as few letters as will do."""
    values = _playable(text).source.values
    rules = {key: values[key] for key in rules_to_carry(values) if key in values}
    title = rules["title"]
    if writing.fits_a_heading(title):
        del rules["title"]
    block = fenced(*(pair(key, each, gap="") for key, each in rules.items()))
    return f"# {' '.join(title.split())}\n{_NO_PROSE}\n{block}\n"


def replayed(battle: str, rules: dict[str, Any]) -> str | None:
    """The same game by other rules, or None if they do not allow it."""
    try:
        log = read_battle(battle)
        old, new = book_of(log.header.get("rules")), book_of(rules)
        # A ruling's key starts with its scenario's id, which may have changed.
        keys = {
            ruling.key: new.rulings[key].key
            for key, ruling in old.rulings.items()
            if type(new.rulings.get(key)) is type(ruling)
        }
        chosen = {keys[key]: each for key, each in log.header["rulings"].items() if key in keys}
        played = [
            replace(each, table=keys.get(each.table, ""))
            if isinstance(each, TableSupplied)
            else each
            for each in log.events
        ]
        header = {**log.header, "scenario": new.scenario.id, "rules": rules, "rulings": chosen}
        return read_battle(json.dumps(header)).extended(played).dumps()
    except InputError:
        return None
