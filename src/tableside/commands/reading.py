"""Reading the files that are named on the command line."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from rules_core.errors import FormatError, InputError
from rules_core.files import LARGEST_FILE

T = TypeVar("T")


def read_file(path: Path) -> bytes:
    """One byte past the limit is enough for a reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FormatError(f"Cannot read {path}: {error.strerror}.") from error


def read_with(reader: Callable[[bytes], T], path: Path) -> T:
    """A refusal names the file."""
    data = read_file(path)
    try:
        return reader(data)
    except InputError as error:
        raise FormatError(f"{path}: {error}") from error
