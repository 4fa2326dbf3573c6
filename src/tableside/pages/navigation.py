"""The site's menu, drawn from the registry so that a new scenario needs no entry of its own."""

from collections.abc import Iterator
from pathlib import Path

from rules_core.scenarios import find, ids
from tableside.pages.page import SCENARIO_PAGES, Page, games
from tableside.site.settings import Settings

Entry = str | dict[str, "str | list[Entry]"]

# Within a folder these pages come first, and any others follow by name.
_FIRST = (
    *("index", "stores", "commands", "file-format", "python-api"),
    *("architecture", "adding-a-scenario", "speed"),
)


def outline(docs: Path, listed: list[Entry]) -> list[Entry]:
    """Home, then the games, then what mkdocs.yml lists, then every other page by folder."""
    home = Page(docs, "index", Settings())
    by_game: list[Entry] = [
        {game.title: inside} for game in games().values() if (inside := _game(home, game.id))
    ]
    entries: list[Entry] = [{"Home": "index.md"}, *by_game, *listed]
    return entries + _remaining(docs, docs, set(_files(entries)))


def tabs(page: Page) -> list[Page]:
    """The pages of this page's scenario: rules, play and sheet first."""
    if not page.scenario:
        return []
    others = sorted(file.stem for file in page.file.parent.glob("*.md"))
    pages = (page.sibling(name) for name in dict.fromkeys([*SCENARIO_PAGES, *others]))
    return [page for page in pages if page.exists]


def _game(home: Page, game: str) -> list[Entry]:
    scenarios = (home.other(f"{scenario}/index") for scenario in ids())
    entries: list[Entry] = [
        {find(rules.scenario).title: [_entry(page) for page in pages]}
        for rules in scenarios
        if rules.game == game and (pages := tabs(rules))
    ]
    shared = sorted((home.docs / game).glob("*.md"))
    return entries + [_entry(home.other(f"{game}/{file.stem}")) for file in shared]


def _entry(page: Page) -> Entry:
    return {page.label: f"{page.path}.md"}


def _files(entries: str | list[Entry]) -> Iterator[str]:
    for entry in [entries] if isinstance(entries, str) else entries:
        if isinstance(entry, str):
            yield entry
        else:
            for children in entry.values():
                yield from _files(children)


def _remaining(docs: Path, folder: Path, placed: set[str]) -> list[Entry]:
    files = sorted(
        folder.glob("*.md"), key=lambda file: ((*_FIRST, file.stem).index(file.stem), file)
    )
    paths = (file.relative_to(docs).as_posix() for file in files)
    entries: list[Entry] = [path for path in paths if path not in placed]
    for child in sorted(path for path in folder.iterdir() if path.is_dir()):
        if inside := _remaining(docs, child, placed):
            entries.append({child.name.capitalize(): inside})
    return entries
