"""Pyodide as the site ships it, less what Tableside never calls, and a way to run Python in it."""

import gzip
import json
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from rules_core import scenarios
from tableside import project
from tableside.pages.standard import stages_of
from tableside.runtime.archive import unzipped, zipped
from tableside.runtime.cache import cached
from tableside.site.output import read_folder

SCRIPT, WASM = "pyodide.js", "pyodide.asm.wasm"
_BUILD, _RUNTIME = (project.ROOT / "widgets" / each for each in ("build", "runtime"))


def trimmed_pyodide() -> dict[str, bytes]:
    """The script and the wasm, by name."""
    inputs = (
        project.ROOT / "package-lock.json",
        _RUNTIME / "interpreter.js",
        _BUILD / "trim.js",
        _BUILD / "glue.js",
    )
    return unzipped(cached("pyodide", b"".join(path.read_bytes() for path in inputs), _trim))


def run_in_pyodide(library: bytes, script: Path, *arguments: str) -> str:
    return _run("python.js", library, str(script), *arguments)


def snapshot(library: bytes) -> bytes:
    """Python's memory, gzipped, with the widgets of the built-in scenarios imported."""
    requests = [
        json.dumps({"widget": name, "scenario": scenario.id, "variant": ""})
        for scenario in map(scenarios.find, filter(scenarios.is_built_in, scenarios.ids()))
        for name in stages_of(scenario)
    ]
    scripts = (*sorted(_RUNTIME.glob("*.js")), _BUILD / "snapshot.js", _BUILD / "interpreter.js")
    inputs = (library, *trimmed_pyodide().values(), *(each.read_bytes() for each in scripts))

    def make() -> bytes:
        return gzip.compress(b64decode(_run("snapshot.js", library, *requests)), mtime=0)

    return cached("snapshot", b"".join(inputs), make)


def _run(script: str, library: bytes, *arguments: str) -> str:
    with TemporaryDirectory() as folder:
        for name, content in {**trimmed_pyodide(), "python_stdlib.zip": library}.items():
            Path(folder, name).write_bytes(content)
        return project.run_node(_BUILD / script, folder, *arguments)


def _trim() -> bytes:
    project.node_modules()  # Its download, or its failure, is reported first.
    project.progress("Trimming Pyodide, just this once")
    with TemporaryDirectory() as folder:
        project.run_node(_BUILD / "trim.js", folder)
        return zipped(read_folder(Path(folder)), compress=False)
