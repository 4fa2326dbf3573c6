"""Puts finished output in place in one step, and never erases what it did not make."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tableside.errors import BuildError

INVENTORY = ".tableside"
"""Marks a folder as a built site, and lists what the build put there."""


def read_folder(folder: Path) -> dict[str, bytes]:
    """A site's files by path. Hidden files, and links that lead out of it, are no part of it."""
    root = folder.resolve()
    paths = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and "/." not in f"/{name}" and path.resolve().is_relative_to(root)
    }


def take_inventory(folder: Path) -> None:
    paths = (path.relative_to(folder).as_posix() for path in folder.rglob("*"))
    made = sorted({INVENTORY, *(path for path in paths if not path.startswith("."))})
    (folder / INVENTORY).write_text(json.dumps(made, indent=0), encoding="utf-8")


@contextmanager
def replacing_folder(out: Path) -> Iterator[Path]:
    """A folder to fill, which takes the place of `out` if the block ends without an error."""
    target = out.resolve()
    made = _made_in(target, out)
    # A drive cannot be renamed, and renaming the current folder would strand the shell in it.
    stays = target == Path.cwd() or os.path.ismount(target)
    with _workspace(target if stays else target.parent) as work:
        new, old = work / "new", work / "old"
        yield new
        take_inventory(new)
        if stays:
            _swap_contents(target, new, old, made)
        else:
            _swap(target, new, old)
        if old.exists():
            _keep_additions(old, target, made)


@contextmanager
def replacing_file(out: Path) -> Iterator[Path]:
    """A path to write, which takes the place of `out` if the block ends without an error."""
    target = out.resolve()
    with _workspace(target.parent) as work:
        yield work / "new"
        (work / "new").replace(target)


@contextmanager
def _workspace(folder: Path) -> Iterator[Path]:
    """On the output's own disk, where a rename is one step."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        work = TemporaryDirectory(prefix=".tableside-", dir=folder)
    except OSError as error:
        raise BuildError(f"Cannot write in {folder}: {error.strerror}.") from error
    with work:
        yield Path(work.name)


def _made_in(target: Path, shown: Path) -> set[str]:
    if target.is_file():
        raise BuildError(f"{shown} is a file. Give --out a new or empty folder.")
    if not target.exists() or not any(target.iterdir()):
        return set()
    try:
        return set(json.loads((target / INVENTORY).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise BuildError(
            f"{shown} holds files that Tableside did not make. Give --out a new or empty folder."
        ) from None


def _swap(target: Path, new: Path, old: Path) -> None:
    try:
        if target.exists():
            target.rename(old)
        new.rename(target)
    finally:
        if old.exists() and not target.exists():
            old.rename(target)


def _swap_contents(target: Path, new: Path, old: Path, made: set[str]) -> None:
    old.mkdir()
    arriving = {entry.name for entry in new.iterdir()}
    for name in arriving:
        _swap(target / name, new / name, old / name)
    for entry in list(target.iterdir()):
        if entry.name in made - arriving:
            entry.rename(old / entry.name)


def _keep_additions(old: Path, new: Path, made: set[str], under: str = "") -> None:
    """What someone has added to a built site, such as CNAME or .git, stays in it."""
    for entry in list((old / under).iterdir()):
        path = f"{under}{entry.name}"
        if path not in made and not (new / path).exists():
            (new / path).parent.mkdir(parents=True, exist_ok=True)
            entry.rename(new / path)
        elif entry.is_dir() and not entry.is_symlink():
            _keep_additions(old, new, made, f"{path}/")
