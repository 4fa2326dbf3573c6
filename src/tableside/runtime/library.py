"""The Python that the browser runs: the core, the views and just the standard library they use."""

import ast
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tableside import project
from tableside.errors import BuildError
from tableside.runtime.archive import unzipped, zipped
from tableside.runtime.cache import cached
from tableside.runtime.pyodide import run_in_pyodide

PYODIDE_PYTHON = (3, 13)
OWN_PACKAGES = ("rules_core", "rules_views")
THIRD_PARTY_PACKAGES = ("charset_normalizer", "htpy", "markupsafe")
_NOT_SHIPPED = {
    *("fragments.py", "markdown.py"),  # Ours, for pages at build time.
    *("django.py", "starlette.py", "html2htpy.py"),  # htpy's, for servers.
    "__main__.py",  # A command line.
}
# Loaded by name, or from inside a standard function, so none of our imports gives them away.
_CODECS = ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")
_LOADED_LATE = ("heapq", "traceback", *(f"encodings.{codec}" for codec in _CODECS))
_COMPILER_SETTINGS = {
    "PYTHONOPTIMIZE": "2",  # No docstrings.
    "PYTHONHASHSEED": "0",  # This and the next keep the bytecode the same from build to build.
    "SOURCE_DATE_EPOCH": "0",
}


def build_library() -> bytes:
    """A zip that stands in for Pyodide's python_stdlib.zip. It is compressed later, as a whole."""
    entry = (project.ROOT / "widgets" / "runtime" / "entry.py").read_bytes()
    own, third_party = {"entry.py": entry, **_sources(OWN_PACKAGES)}, _sources(THIRD_PARTY_PACKAGES)
    imports = {*_imports(own, inside_functions=True), *_imports(third_party)}
    wanted = sorted(name for name in imports if name.split(".")[0] in sys.stdlib_module_names)
    whole = (project.node_modules() / "pyodide" / "python_stdlib.zip").read_bytes()
    used = _imported("standard", whole, [*wanted, *_LOADED_LATE])["files"]
    others = {name: code for name, code in unzipped(whole).items() if name in used} | third_party
    if sys.version_info[:2] != PYODIDE_PYTHON:
        print(
            "Warning: calculators will start slowly, since only Python 3.13 can compile for them.",
            file=sys.stderr,
        )
        return zipped(others | own, compress=False)
    files = _compiled("standard", others) | _compiled("own", own)
    # Importing all of our modules also proves that the cut library lacks nothing they need.
    modules = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in own]
    methods = _imported("own", zipped(files, compress=False), sorted(modules))["dataclass_methods"]
    files |= _compiled("methods", {"dataclass_methods.py": methods.encode()})
    return zipped(files, compress=False)


def _sources(packages: tuple[str, ...]) -> dict[str, bytes]:
    files = {}
    for package in packages:
        spec = find_spec(package)
        assert spec is not None
        assert spec.origin is not None
        folder = Path(spec.origin).parent
        for path in folder.rglob("*.py"):
            if path.name not in _NOT_SHIPPED and path.parent.name != "cli":
                files[path.relative_to(folder.parent).as_posix()] = path.read_bytes()
    return files


def _imports(files: Mapping[str, bytes], *, inside_functions: bool = False) -> Iterator[str]:
    for source in files.values():
        tree = ast.parse(source)
        for node in ast.walk(tree) if inside_functions else tree.body:
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module


def _imported(step: str, library: bytes, modules: list[str]) -> Any:
    """Pyodide itself is asked what the modules pull in, since its library is not CPython's."""
    script, names = project.ROOT / "widgets" / "build" / "imports.py", " ".join(modules)
    inputs = library + script.read_bytes() + names.encode()
    return json.loads(
        cached(f"imports-{step}", inputs, lambda: run_in_pyodide(library, script, names).encode())
    )


def _compiled(step: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    sources = zipped(files, compress=False)
    return unzipped(cached(f"compiled-{step}", sources, lambda: _py_compile(sources)))


def _py_compile(sources: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        archive = Path(folder) / "library.zip"
        archive.write_bytes(sources)
        done = subprocess.run(
            [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(archive)],
            env={**os.environ, **_COMPILER_SETTINGS},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode:
            raise BuildError(f"pyodide py-compile failed: {done.stderr.strip()}")
        return archive.read_bytes()
