"""The pages of a scenario that is written as one Markdown file."""

import zlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from textwrap import shorten

from rules_core.battle.scenario import Scenario
from rules_core.game import Colours, Term
from rules_core.scenario_files import layout, wording
from rules_core.scenario_files.check import Report
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.reading import Problem
from rules_core.scenario_files.scenario import Book
from rules_core.scenario_files.vocabulary import Rules
from rules_core.words import listed
from rules_views.markup.markdown import literal
from rules_views.scenario_files.table_maps import table_map
from tableside.pages.from_file import parts, prose
from tableside.pages.from_file.rules_page import rules_page
from tableside.pages.from_file.sheet_page import score_grid, sheet_page
from tableside.pages.standard import Written

COLOURS = (
    Colours("#1d5aa8", "#9cc4f7", "#12305a"),
    Colours("#a01f45", "#f7a1b8", "#541226"),
    Colours("#3d6612", "#b2d67d", "#22390c"),
    Colours("#775400", "#e8c463", "#412f05"),
    Colours("#0d607d", "#7fd0ec", "#0a3545"),
    Colours("#912a80", "#eda6e1", "#4a1642"),
)
"""A new game's name picks one, so that it stays as other files come and go."""
_LONGEST_SUMMARY, _MOST_TAUGHT = 240, 6
_OWN_FOLDERS = (
    *("about", "assets", "device", "events", "games", "rulings", "templates", "workshop"),
    "maintainers-manual",
)


def scenario_of(report: Report, shown: Collection[str] = ("index", "sheet")) -> Scenario:
    """The file's scenario with its pages, ready to register. The file must have no problems.

    A page that will not be `shown` is left blank.
    """
    assert report.book
    book, rules, scenario = report.book, report.rules, report.book.scenario
    terms = _terms(rules)
    meta: dict[str, object] = {"author": rules.author, "source": prose.address(rules.source)}
    body, sheet = "", sheet_page(book) if "sheet" in shown else ""
    if "index" in shown:
        page = rules_page(report, book, [term.name for term in terms])
        summary, body = shorten(page.summary, _LONGEST_SUMMARY, placeholder="…"), page.body
        meta |= {"description": summary, "glance": _glance(book), "teach": _teach(book)}
    about_sheet = {"description": "The scenario on one printed page.", "sheet": True}
    # Only a sheet has a version for each number of players.
    counts = scenario.player_counts if sheet else scenario.player_counts[-1:] * bool(body)
    fragments = {"grid": {count: score_grid(book, count) for count in counts}}
    if layout.has_map(rules):
        fragments["map"] = {count: table_map(book, count) for count in counts}
    colours = COLOURS[zlib.crc32(scenario.game.id.encode()) % len(COLOURS)]
    return replace(
        scenario,
        game=replace(scenario.game, colours=colours),
        pages={"index": Written.of(meta, body), "sheet": Written.of(about_sheet, sheet)},
        terms=terms,
        fragments=fragments,
    )


def clashes(report: Report, taken: Mapping[str, str] = {}) -> Iterator[Problem]:
    """With the site's own addresses. `taken` says who has each id that is in use."""
    game, _, name = report.id.partition("/")
    title, advice = report.source.line_of(("title",)), "Give another title, or an `id`."
    if game in _OWN_FOLDERS:
        yield Problem(report.source.line_of(("game",)), f"The site uses /{game}/. Rename the game.")
    if name in ("glossary", "index"):
        yield Problem(title, f"The site uses the name `{name}`. {advice}")
    if report.id in taken:
        yield Problem(title, f"{taken[report.id]} already has {report.id}. {advice}")


def _terms(rules: Rules) -> tuple[Term, ...]:
    named = {slug(each.name): each for each in rules.terms.values() if slug(each.name)}
    return tuple(Term(each.name, literal(each.text)) for each in named.values())


def _glance(book: Book) -> dict[str, str]:
    rules, scenario = book.rules, book.scenario
    sides = f": {listed(dict.fromkeys(rules.sides))}" * bool(rules.sides)
    counts: dict[str, list[int]] = {}
    for count, table in scenario.tables.items():
        counts.setdefault(table.size(), []).append(count)
    tables = (size + f" for {listed(n, 'or')}" * (len(counts) > 1) for size, n in counts.items())
    facts = {
        "Players": listed(scenario.player_counts, "or") + sides,
        "Table": "; ".join(tables),
        "Length": wording.length(rules),
        "To win": parts.how_to_win(book),
        "Bring": rules.bring,
    }
    return {name: literal(text) for name, text in facts.items() if text}


def _teach(book: Book) -> dict[str, str]:
    rules = book.rules
    scores = [
        f"[{parts.bold(each.name)}](#score-{key}) {literal(wording.in_brief(rules, each))}"
        for key, each in rules.score.items()
    ]
    if len(scores) > _MOST_TAUGHT:
        rest = list(rules.score)[_MOST_TAUGHT - 1 :]
        scores[_MOST_TAUGHT - 1 :] = [f"And [{len(rest)} more](#score-{rest[0]})."]
    ends = listed((f"[{literal(n.name)}](#end-{key})" for key, n in rules.end.items()), "or")
    opening = "It can also end with" if rules.rounds.most else "It ends with"
    ending = [literal(wording.duration(rules)), ends and f"{opening}: {ends}."]
    return {
        "goal": literal(parts.how_to_win(book)),
        "score": parts.bullets(scores),
        "end": " ".join(filter(None, ending)),
    }
