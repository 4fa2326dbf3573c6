"""The Python that the browser runs: the core, the views and just the standard library they use."""

import ast
import json
import os
import re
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
from tableside.runtime.archive import packed, unzipped, zipped
from tableside.runtime.cache import cached
from tableside.runtime.pyodide import run_in_pyodide

PYODIDE_PYTHON = (3, 13)
OWN_PACKAGES = ("rules_core", "rules_views")
THIRD_PARTY_PACKAGES = (
    *("charset_normalizer", "htpy", "markupsafe"),
    *("markdown", "markdown_it", "mdurl"),
)
# Most visits need none of these. Each is a download of its own, and needs those before it.
_LATER = {
    "extras": (
        *(f"{own}/{part}/" for own in OWN_PACKAGES for part in ("scenario_files", "tournament")),
        "charset_normalizer/",
    ),
    "workshop": (
        *("tableside/", "rules_views/markup/markdown."),
        *("markdown/", "markdown_it/", "mdurl/"),
    ),
}
PARTS = ("library", *_LATER)
_NOT_SHIPPED = re.compile(
    "|".join(
        (
            r"rules_views/.*/fragments\.py",  # For pages at build time.
            r"tableside/(?!(__init__|errors|site/__init__|site/settings)\.py|pages/|workshop/).*",
            r"tableside/pages/(excerpts|file_keys|formats|games|links|navigation)\.py",
            r"htpy/(django|starlette|html2htpy)\.py",
            r"markdown/(test_tools|extensions/(codehilite|extra|fenced_code|legacy_.*|meta))\.py",
            r".*/(__main__\.py|cli/.*)",
        )
    )
)
# Loaded by name, or from inside a standard function, so none of our imports gives them away.
_CODECS = ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")
_LOADED_LATE = ("heapq", "traceback", *(f"encodings.{codec}" for codec in _CODECS))
_COMPILER_SETTINGS = {
    "PYTHONOPTIMIZE": "2",  # No docstrings.
    "PYTHONNODEBUGRANGES": "1",  # A traceback names lines, but not columns.
    "PYTHONHASHSEED": "0",  # This and the next keep the bytecode the same from build to build.
    "SOURCE_DATE_EPOCH": "0",
}


@dataclass(frozen=True)
class Library:
    parts: Mapping[str, bytes]
    """Zips, to be packed and compressed. The first stands in for Pyodide's python_stdlib.zip."""

    @property
    def whole(self) -> bytes:
        files = {
            name: code for part in self.parts.values() for name, code in unzipped(part).items()
        }
        return packed(zipped(files, compress=False))


def build_library() -> Library:
    own = {file.name: file.read_bytes() for file in project.ROOT.glob("widgets/runtime/*.py")}
    own |= _sources((*OWN_PACKAGES, "tableside"))
    third_party = _sources(THIRD_PARTY_PACKAGES)
    standard, homes = _standard_library(own, third_party)
    if sys.version_info[:2] == PYODIDE_PYTHON:
        files = _compiled("standard", standard | third_party) | _compiled("own", own)
        files |= _compiled("methods", _dataclass_methods(files, own))
    else:
        print(
            "Warning: calculators will start slowly, since only Python 3.13 can compile for them.",
            file=sys.stderr,
        )
        files = standard | third_party | own
    homes |= {f"{part}_methods": part for part in PARTS}
    parts: dict[str, dict[str, bytes]] = {part: {} for part in PARTS}
    for name, code in files.items():
        parts[homes.get(_top(name)) or _part_with(name)][name] = code
    return Library({name: zipped(part, compress=False) for name, part in parts.items()})


def _top(path: str) -> str:
    return path.partition("/")[0].partition(".")[0]


def _part_with(path: str) -> str:
    return next((part for part, starts in _LATER.items() if path.startswith(starts)), PARTS[0])


def _in(part: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name: code for name, code in files.items() if _part_with(name) == part}


def _standard_library(
    own: Mapping[str, bytes], third_party: Mapping[str, bytes]
) -> tuple[dict[str, bytes], dict[str, str]]:
    """The files that are used, and for each package the first part that needs it."""

    def wanted(part: str) -> list[str]:
        imports = {*_imports(_in(part, own), inside_functions=True), *_LOADED_LATE}
        imports.update(_imports(_in(part, third_party)))
        return sorted(name for name in imports if _top(name) in sys.stdlib_module_names)

    whole = (project.node_modules() / "pyodide" / "python_stdlib.zip").read_bytes()
    reports = _imported("standard", whole, list(map(wanted, PARTS)))
    # The interpreter has importlib's own two modules built in.
    names = {name for name in reports[-1]["files"] if not name.startswith("importlib/_bootstrap")}
    used = {name: code for name, code in unzipped(whole).items() if name in names}
    needs = reversed(list(zip(PARTS, reports, strict=True)))
    return used, {_top(name): part for part, report in needs for name in report["files"]}


def _dataclass_methods(files: Mapping[str, bytes], own: Mapping[str, bytes]) -> dict[str, bytes]:
    """Importing all of our modules also proves that the cut library lacks nothing they need."""
    groups = [
        sorted(n.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for n in group)
        for group in (_in(part, own) for part in PARTS)
    ]
    reports = _imported("own", packed(zipped(files, compress=False)), groups)
    return {
        f"{part}_methods.py": report["dataclass_methods"].encode()
        for part, report in zip(PARTS, reports, strict=True)
    }


def _sources(packages: tuple[str, ...]) -> dict[str, bytes]:
    files = {}
    for package in packages:
        spec = find_spec(package)
        assert spec is not None
        assert spec.origin is not None
        folder = Path(spec.origin).parent
        for path in folder.rglob("*.py"):
            if not _NOT_SHIPPED.fullmatch(name := path.relative_to(folder.parent).as_posix()):
                files[name] = path.read_bytes()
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
    inputs = sources + repr(_COMPILER_SETTINGS).encode()
    return unzipped(cached(f"compiled-{step}", inputs, lambda: _py_compile(sources)))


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
