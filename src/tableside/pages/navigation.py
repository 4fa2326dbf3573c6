"""The site's menu, drawn from the registry so that a new scenario needs no entry of its own."""

from collections.abc import Iterator
from pathlib import Path

from tableside.pages.page import SCENARIO_PAGES, Page

Entry = str | dict[str, "str | list[Entry]"]

MANUAL = "Manual"
"""The title of docs/about/. The footer leads there; only its own pages list it in the menu."""
_FOR_EVERYONE = ("about/stores.md",)
_NOT_IN_MENU = ("slip.md", *(f"device/{name}.md" for name in SCENARIO_PAGES))
_MOST_FROM_FILES = 30

# Within a folder these pages come first, and any others follow by name.
_FIRST = (
    *("index", "players", "commands", "write-a-scenario", "scenario-recipes", "scenario-reference"),
    *("architecture", "file-format", "python-api", "adding-a-scenario", "speed"),
)


def outline(home: Page, listed: list[Entry]) -> list[Entry]:
    """Home, then the games, then what mkdocs.yml lists, then every other page by folder."""
    docs, games = home.docs, home.catalogue.games.values()
    by_game: list[Entry] = [
        {game.title: inside} for game in games if (inside := _game(home, game.id))
    ]
    entries: list[Entry] = [{"Home": "index.md"}, *by_game, *listed]
    sources = (path.relative_to(docs).as_posix() for path in home.catalogue.sources)
    placed = {*_files(entries), *sources, *_NOT_IN_MENU}
    kept = [path for path in _FOR_EVERYONE if path not in placed and (docs / path).is_file()]
    rest = _remaining(docs, docs, placed | set(kept))
    return entries + sorted([*rest, *kept], key=lambda entry: isinstance(entry, dict))


def left_out(page: Page) -> set[str]:
    """The games and rules pages that this page's menu leaves to the home page.

    A Play page has to load quickly however many scenario files a store has.
    """
    files = page.catalogue.from_files
    return files if page.name == "play" or len(files) > _MOST_FROM_FILES else set()


def generated(home: Page) -> Iterator[Page]:
    """Every page that has no file."""
    for game, own in home.catalogue.by_game.items():
        pages = [page for each in own for page in home.other(f"{each.id}/index").tabs]
        yield from (page for page in (*pages, *_shared(home, game)) if page.generated is not None)


def _shared(home: Page, game: str) -> list[Page]:
    return home.in_folder(game, (), ["glossary"])


def _game(home: Page, game: str) -> list[Entry]:
    entries: list[Entry] = [
        {scenario.title: [_entry(page) for page in pages]}
        for scenario in home.catalogue.by_game[game]
        if (pages := home.other(f"{scenario.id}/index").tabs)
    ]
    return entries + [_entry(page) for page in _shared(home, game)]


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
            entries.append({MANUAL if child == docs / "about" else child.name.capitalize(): inside})
    return entries
