"""Pyodide as the site ships it, less what Tableside never calls, and a way to run Python in it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tableside import project
from tableside.runtime.archive import unzipped, zipped
from tableside.runtime.cache import cached
from tableside.site.output import read_folder

SCRIPT, WASM = "pyodide.js", "pyodide.asm.wasm"
_BUILD = project.ROOT / "widgets" / "build"


def trimmed_pyodide() -> dict[str, bytes]:
    """The script and the wasm, by name."""
    inputs = (
        project.ROOT / "package-lock.json",
        project.ROOT / "widgets" / "runtime" / "interpreter.js",
        _BUILD / "trim.js",
        _BUILD / "glue.js",
    )
    return unzipped(cached("pyodide", b"".join(path.read_bytes() for path in inputs), _trim))


def run_in_pyodide(library: bytes, script: Path, *arguments: str) -> str:
    with TemporaryDirectory() as folder:
        for name, content in {**trimmed_pyodide(), "python_stdlib.zip": library}.items():
            Path(folder, name).write_bytes(content)
        return project.run_node(_BUILD / "python.js", folder, str(script), *arguments)


def _trim() -> bytes:
    project.node_modules()  # Its download, or its failure, is reported first.
    project.progress("Trimming Pyodide, just this once")
    with TemporaryDirectory() as folder:
        project.run_node(_BUILD / "trim.js", folder)
        return zipped(read_folder(Path(folder)), compress=False)
