"""The printed sheet: as much of the rules as fits on one page, with the map and a score grid."""

import re
from collections.abc import Iterable, Iterator
from html import unescape

from rules_core.battle.awards import VP
from rules_core.scenario_files import layout, names, wording
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.scenario import Book
from rules_core.scenario_files.vocabulary import Score, Thing, When
from rules_core.words import listed
from rules_views.markup import markdown
from rules_views.markup.markdown import BLANK, MOST_TICKS, literal
from rules_views.scenario_files.table_maps import player_names, table_map
from tableside.pages.from_file import parts
from tableside.pages.from_file.parts import bold, bullets

# In lines of one column. The page has two, and sections are never split between them.
_COLUMN, _LETTERS_A_LINE, _DRAWING = 52, 56, 20
_LEFT_OUT_FIRST = ("Look-up tables", "Rewards", "Dice tables", "Set-up", "Choices", "During play")
_MOST_ROWS = 16


def sheet_page(book: Book) -> str:
    sections = {title: text for title, text in _sections(book) if text}
    sizes = {title: _lines(book, text) for title, text in sections.items()}
    rulings = " ".join(
        f"{n.name} {max(n.options, key=len, default='')}" for n in book.rules.ruling.values()
    )
    room = _COLUMN - max(0, len(book.rulings) + len(rulings) / 100 - 6)
    left_out: list[str] = []
    for title in (*_LEFT_OUT_FIRST, "Scoring", "Ending the game"):
        if title in sections and not _fits(list(sizes.values()), room):
            left_out.append(title)
            del sections[title], sizes[title]
    blocks = [f"## {title}\n\n{text}" if title else text for title, text in sections.items()]
    blocks += [f"*See the full rules for: {listed(left_out).lower()}.*"] * bool(left_out)
    blocks += ["{{ store-rulings }}"] * bool(book.rulings)
    return "\n\n".join([f"# {literal(book.rules.title)} {{#title}}", *blocks, "{{ qr }}"])


def score_grid(book: Book, players: int) -> str:
    """A row for each score and track, and a column for each player."""
    rows = list(_rows(book, by_round=True))
    rows = rows if len(rows) <= _MOST_ROWS else list(_rows(book, by_round=False))
    if len(rows) > _MOST_ROWS:
        rows[_MOST_ROWS - 1 :] = [("Anything else", BLANK, "")]
    rows.append(("**Total VP**" if VP in book.scenario.currencies else "**Result**", BLANK, ""))
    cells = (
        (name, *(marks if book.is_side(player, side) else "–" for player in range(players)))
        for name, marks, side in rows
    )
    return markdown.table(("Score", *map(literal, player_names(book, players))), cells)


def _rows(book: Book, *, by_round: bool) -> Iterator[tuple[str, str, str]]:
    """Each has a name, what a player marks, and the one side that can, if any."""
    length = book.rules.rounds
    for score in book.rules.score.values():
        marks, last = _marks(book, score), (length.most or 0) + len(length.one_more_on)
        rounds = score.rounds or range(score.from_round, (score.until_round or last) + 1)
        is_each_round = score.when in (When.ROUND_END, When.TURN_END) and marks == BLANK
        if by_round and is_each_round and rounds and not length.keep_rolling:
            yield from (
                (literal(f"{score.name}, {length.called} {n}"), BLANK, score.side) for n in rounds
            )
        else:
            yield literal(score.name), marks, score.side
    for track in book.rules.track.values():
        yield from [(literal(track.name), BLANK, track.side)] * (not track.shared)


def _marks(book: Book, score: Score) -> str:
    """A box for each time that it can be claimed, or a line if it needs a number."""
    length, limit = book.rules.rounds, score.limit
    last = 0 if length.one_more_on else length.most or 0
    rounds = len(score.rounds or range(score.from_round, min(score.until_round or last, last) + 1))
    times = {When.ROUND_END: rounds, When.GAME_END: 1}.get(score.when, 0)
    if limit and not limit.each:
        times = limit.game or (limit.round or 0) * rounds or times
    is_flat = all(len(each) == 1 and each[0].constant for each in score.pays.values())
    is_claim = is_flat and not (score.count or score.kinds or score.auto)
    return markdown.tick_boxes(times) if is_claim and 0 < times <= MOST_TICKS else BLANK


def _sections(book: Book) -> Iterator[tuple[str, str]]:
    rules = book.rules

    def item(thing: Thing) -> str:
        return f"{bold(thing.name)} {literal(wording.about(rules, thing))}"

    def items(*things: Iterable[Thing]) -> str:
        return bullets(item(thing) for each in things for thing in each)

    def joined(*blocks: str) -> str:
        return "\n\n".join(filter(None, blocks))

    yield "", "{{ map }}" * layout.has_map(rules)
    steps = [f"{bold(n.title)} {literal(wording.step(rules, n))}" for n in rules.setup]
    placed = {slug(step.place) for step in rules.setup}
    unplaced = (n for key, n in names.markers(rules).items() if not (n.at or key in placed))
    steps += [literal(wording.placing(kind)) for kind in unplaced]
    table = "Play on a table of {{ table-size }}." * bool(rules.table and not layout.has_map(rules))
    yield "Set-up", joined(table, markdown.numbered(steps))
    yield (
        "Choices",
        joined(*(joined(item(n), items(n.options.values())) for n in rules.choice.values())),
    )
    yield (
        "Dice tables",
        joined(*(joined(item(n), parts.dice_table(n, rules)) for n in rules.dice.values())),
    )
    yield "During play", items(rules.track.values(), rules.status.values())
    yield "Scoring", joined(items(rules.score.values()), literal(wording.whole_cap(rules)))
    yield (
        "Look-up tables",
        joined(*(joined(item(n), parts.look_up_table(n)) for n in rules.lookup.values())),
    )
    winning = literal(f"{wording.duration(rules)} {parts.how_to_win(book)}".strip())
    yield "Ending the game", joined(winning, items(rules.end.values()), parts.margins(rules))
    yield "Rewards", items(rules.reward.values())
    rounds = (rules.rounds.most or 0) + len(rules.rounds.one_more_on)
    ticks = f"{bold(rules.rounds.called.capitalize() + 's played:')} {markdown.tick_boxes(rounds)}"
    yield "Score", joined(ticks * (0 < rounds <= MOST_TICKS), "{{ grid }}")


def _lines(book: Book, text: str) -> float:
    """About how much of a column a section takes, with its heading."""
    most = max(book.scenario.player_counts)
    if text == "{{ map }}":
        caption = table_map(book, most).partition("<figcaption>")[2].striptags()
        return _DRAWING + len(caption) / _LETTERS_A_LINE
    text = re.sub(r"<.*?>|\{\{.*?\}\}|\*\*", "", text.replace("{{ grid }}", score_grid(book, most)))
    lines = [unescape(line) for line in text.splitlines() if line]
    return 2 + sum(len(n) // _LETTERS_A_LINE + (1.6 if n[0] == "|" else 1.2) for n in lines)


def _fits(sizes: list[float], room: float) -> bool:
    return any(max(sum(sizes[:at]), sum(sizes[at:])) <= room for at in range(len(sizes) + 1))
