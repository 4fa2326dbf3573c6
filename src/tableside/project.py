"""Where the site's sources are, and the Node tools that bundle them."""

import shutil
import subprocess
from pathlib import Path

from tableside.errors import BuildError

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"


def node_modules() -> Path:
    return ROOT / "node_modules"


def run_node(script: Path, *arguments: str) -> str:
    node = shutil.which("node")
    if node is None:
        raise BuildError("Node.js is missing: install version 20 or later, then try again.")
    done = subprocess.run(
        [node, str(script), *arguments],
        cwd=node_modules().parent,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        raise BuildError(f"{script.name} failed: {done.stderr.strip()}")
    return done.stdout
