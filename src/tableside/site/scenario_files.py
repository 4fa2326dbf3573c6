"""Finds scenario files, in docs/ and in a store's folders, and makes scenarios of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from rules_core.battle.scenario import Scenario
from rules_core.scenario_files.check import Report, read_file
from rules_core.scenario_files.reading import LARGEST_FILE, Problem
from tableside.errors import BuildError
from tableside.pages.from_file import clashes, scenario_of

MOST_FILES = 1000
_MANUAL = "about"
# Notepad adds .txt, and TextEdit saves .rtf unless it is told not to.
_ALWAYS_MEANT, _PERHAPS_MEANT = (".md", ".markdown", ".md.txt", ".md.rtf"), (".txt",)


@dataclass
class Collection:
    scenarios: dict[Path, Scenario] = field(default_factory=dict)
    problems: dict[Path, list[Problem]] = field(default_factory=dict)

    @property
    def complaints(self) -> list[str]:
        return [located(path, each) for path, own in self.problems.items() for each in own]


def located(path: Path, problem: Problem, kind: str = "") -> str:
    """As editors and terminals make a link of it."""
    return f"{path}:{problem.line}: {kind}{problem.message}"


def found(docs: Path, folders: Iterable[Path] = ()) -> list[Path]:
    """Under docs/, only a page with a toml block is one. In a folder, any page but a README is."""
    pages = (each for each in _files_in(docs) if each.relative_to(docs).parts[0] != _MANUAL)
    paths = [page for page in pages if page.suffix.lower() == ".md" and _has_rules(page)]
    for folder in folders:
        if not folder.is_dir():
            raise BuildError(
                f"--scenarios takes a folder of scenario files, and {folder} is not one."
            )
        paths += filter(_is_meant, _files_in(folder))
    if len(paths) > MOST_FILES:
        raise BuildError(f"There are {len(paths):,} scenario files. The limit is {MOST_FILES:,}.")
    return list({path.resolve(): path for path in paths}.values())


def collected(paths: Iterable[Path]) -> Collection:
    collection, first_with = Collection(), dict[str, Path]()
    for path in paths:
        report, problems, scenario = _read(bytes_of(path))
        if not problems and (other := first_with.setdefault(report.id, path)) != path:
            said = f"{other} is {report.id} too. Give another title, or an `id`."
            problems = [Problem(report.source.line_of(("title",)), said)]
        if problems or scenario is None:
            collection.problems[path] = problems
        else:
            collection.scenarios[path] = scenario
    return collection


@lru_cache(maxsize=2 * MOST_FILES)
def _read(data: bytes) -> tuple[Report, list[Problem], Scenario | None]:
    """An unchanged file gives the very same scenario, which is how a rebuild knows it."""
    report = read_file(data)
    problems = report.problems or [*clashes(report)]
    return report, problems, None if problems else scenario_of(report)


def every(docs: Path, folders: Iterable[Path] = ()) -> tuple[Scenario, ...]:
    """Raises BuildError with every problem in every file."""
    collection = collected(found(docs, folders))
    if collection.problems:
        raise BuildError("\n".join(collection.complaints))
    return tuple(collection.scenarios.values())


def bytes_of(path: Path) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BuildError(f"Cannot read {path}: {error.strerror}.") from error


def _files_in(folder: Path) -> Iterator[Path]:
    """Editors keep their locks and backups under names that start with a dot or a tilde."""
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not any(part[0] in ".~" for part in path.relative_to(folder).parts):
            yield path


def _is_meant(path: Path) -> bool:
    name = path.name.lower()
    if name.endswith(_ALWAYS_MEANT) and not name.startswith("readme"):
        return True
    return name.endswith(_PERHAPS_MEANT) and _has_rules(path)


def _has_rules(path: Path) -> bool:
    # Without its zero bytes, UTF-16 reads as any other text does.
    text = bytes_of(path).replace(b"\0", b"").replace(b" ", b"").lower()
    return b"```toml" in text or b"~~~toml" in text
