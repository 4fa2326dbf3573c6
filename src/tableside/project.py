"""Where the site's sources are, and the Node tools that bundle them."""

import shutil
import subprocess
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from tableside.errors import BuildError

OLDEST_NODE = 20

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the sources inside the package, which may be read-only.
IS_INSTALLED = (_PACKAGE / "sources").is_dir()
ROOT = _PACKAGE / "sources" if IS_INSTALLED else _PACKAGE.parents[1]
DOCS = ROOT / "docs"
CACHE = user_cache_path("tableside", appauthor=False) if IS_INSTALLED else ROOT / ".cache"

_NPM_FILES = ("package.json", "package-lock.json", ".npmrc")


def progress(step: str) -> None:
    print(f"{step}...", file=sys.stderr, flush=True)


@cache
def node_modules() -> Path:
    """The npm packages, which are downloaded on first use."""
    if (ROOT / "node_modules").is_dir():
        return ROOT / "node_modules"
    folder = CACHE / f"npm-{_digest([ROOT / name for name in _NPM_FILES])}"
    if not folder.is_dir():
        _install(folder)
    return folder / "node_modules"


def run_node(script: Path, *arguments: str) -> str:
    done = _run(_node(), str(_beside_packages() / script.relative_to(ROOT)), *arguments)
    if done.returncode:
        raise BuildError(f"{script.name} failed: {done.stderr.strip()}")
    return done.stdout


def _beside_packages() -> Path:
    """Node looks for packages only in the folders above a script, so the scripts go to them."""
    if node_modules().parent == ROOT:
        return ROOT
    sources = sorted(path for path in (ROOT / "widgets").rglob("*") if path.is_file())
    folder = node_modules().parent / f"sources-{_digest(sources)}"
    if not folder.is_dir():
        with TemporaryDirectory(dir=folder.parent) as partial:
            shutil.copytree(ROOT / "widgets", Path(partial, "copy", "widgets"))
            _settle(Path(partial, "copy"), folder)
    return folder


def _install(folder: Path) -> None:
    _node()
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError("npm is missing: install it (it comes with Node.js), then try again.")
    progress("Downloading Pyodide and the bundler from npm, just this once")
    CACHE.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=CACHE) as partial:
        work = Path(partial, "npm")
        work.mkdir()
        for name in _NPM_FILES:
            shutil.copyfile(ROOT / name, work / name)
        flags = ("--omit=dev", "--ignore-scripts", "--prefer-offline", "--fetch-retries=0")
        done = _run(npm, "ci", *flags, cwd=work)
        if done.returncode:
            lines = (line for line in done.stderr.splitlines() if not line.startswith("npm warn"))
            raise BuildError(
                "The first build needs the internet: check the network connection, then try "
                f"again. ({next(lines, 'npm failed').strip()})"
            )
        _settle(work, folder)


def _settle(finished: Path, folder: Path) -> None:
    """Another build may have got there first, with the same contents."""
    try:
        finished.rename(folder)
    except OSError:
        if not folder.is_dir():
            raise


@cache
def _node() -> str:
    node = shutil.which("node")
    advice = f"install version {OLDEST_NODE} or later from nodejs.org, then try again."
    if node is None:
        raise BuildError(f"Node.js is missing: {advice}")
    major = _run(node, "--version").stdout.removeprefix("v").partition(".")[0]
    if not major.isdecimal() or int(major) < OLDEST_NODE:
        raise BuildError(f"Node.js is too old: {advice}")
    return node


def _run(*command: str, cwd: Path = ROOT) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=False
    )


def _digest(files: list[Path]) -> str:
    return sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()[:16]
