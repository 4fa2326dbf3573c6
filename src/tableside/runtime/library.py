"""The Python that the browser runs: the core, the views and just the standard library they use."""

import ast
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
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
# Most visits need none of these, so they are a download of their own.
_EXTRAS = (
    *(
        f"{package}/{part}/"
        for package in OWN_PACKAGES
        for part in ("scenario_files", "tournament")
    ),
    "charset_normalizer/",
)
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


@dataclass(frozen=True)
class Library:
    """Two zips, which are compressed later, each as a whole."""

    usual: bytes
    """It stands in for Pyodide's python_stdlib.zip."""
    extras: bytes

    @property
    def whole(self) -> bytes:
        return zipped(unzipped(self.usual) | unzipped(self.extras), compress=False)


def build_library() -> Library:
    entry = (project.ROOT / "widgets" / "runtime" / "entry.py").read_bytes()
    own, third_party = {"entry.py": entry, **_sources(OWN_PACKAGES)}, _sources(THIRD_PARTY_PACKAGES)
    standard, usual_standard = _standard_library(own, third_party)
    if sys.version_info[:2] == PYODIDE_PYTHON:
        files = _compiled("standard", standard | third_party) | _compiled("own", own)
        files |= _compiled("methods", _dataclass_methods(files, own))
    else:
        print(
            "Warning: calculators will start slowly, since only Python 3.13 can compile for them.",
            file=sys.stderr,
        )
        files = standard | third_party | own
    late = {*map(_top, standard), "extra_dataclass_methods"} - set(map(_top, usual_standard))
    extras = {n: code for n, code in files.items() if n.startswith(_EXTRAS) or _top(n) in late}
    usual = {name: code for name, code in files.items() if name not in extras}
    return Library(zipped(usual, compress=False), zipped(extras, compress=False))


def _top(path: str) -> str:
    return path.partition("/")[0].partition(".")[0]


def _usual(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name: code for name, code in files.items() if not name.startswith(_EXTRAS)}


def _standard_library(
    own: Mapping[str, bytes], third_party: Mapping[str, bytes]
) -> tuple[dict[str, bytes], list[str]]:
    """The files that are used, and the names of those that are used without the extras."""

    def wanted(own: Mapping[str, bytes], third_party: Mapping[str, bytes]) -> list[str]:
        imports = {*_imports(own, inside_functions=True), *_imports(third_party)}
        return sorted(name for name in imports if _top(name) in sys.stdlib_module_names)

    whole = (project.node_modules() / "pyodide" / "python_stdlib.zip").read_bytes()
    first = [*wanted(_usual(own), _usual(third_party)), *_LOADED_LATE]
    usual, rest = _imported("standard", whole, [first, wanted(own, third_party)])
    return {n: code for n, code in unzipped(whole).items() if n in rest["files"]}, usual["files"]


def _dataclass_methods(files: Mapping[str, bytes], own: Mapping[str, bytes]) -> dict[str, bytes]:
    """Importing all of our modules also proves that the cut library lacks nothing they need."""
    groups = [
        sorted(n.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for n in group)
        for group in (_usual(own), own)
    ]
    usual, rest = _imported("own", zipped(files, compress=False), groups)
    return {
        "dataclass_methods.py": usual["dataclass_methods"].encode(),
        "extra_dataclass_methods.py": rest["dataclass_methods"].encode(),
    }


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


def _imported(step: str, library: bytes, groups: list[list[str]]) -> Any:
    """Pyodide itself is asked what each group of modules pulls in: its library is not CPython's."""
    script, names = project.ROOT / "widgets" / "build" / "imports.py", json.dumps(groups)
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
