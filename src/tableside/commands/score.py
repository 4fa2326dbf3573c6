"""The `score` command."""

import json
from pathlib import Path

from rules_core.battle import report
from rules_core.files.battles import read_battle
from tableside.commands.reading import read_file


def score_file(path: Path, *, as_json: bool) -> str:
    log = read_battle(read_file(path))
    return json.dumps(report.as_json(log.state), indent=2) if as_json else report.as_text(log)
