"""The `score` command."""

import json
from pathlib import Path

from rules_core.battle_file import read_battle
from rules_core.errors import FormatError
from rules_core.files import LARGEST_FILE
from rules_views.tallies import report


def read_file(path: Path) -> bytes:
    """One byte past the limit is enough for a reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FormatError(f"Cannot read {path}: {error.strerror}.") from error


def score_file(path: Path, *, as_json: bool) -> str:
    log = read_battle(read_file(path))
    return json.dumps(report.as_json(log.state), indent=2) if as_json else report.as_text(log)
