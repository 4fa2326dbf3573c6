"""One text file with the licence of everything that a built site contains."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution

from tableside import project

LICENCES = "licences.txt"
_PYTHON_PACKAGES = (
    "charset-normalizer",
    "htpy",
    "markdown",
    "markdown-it-py",
    "markupsafe",
    "mdurl",
    "mkdocs-material",
)
# The build's tools ship nothing, and Pyodide's package has no licence file.
_NPM_NOT_READ = ("binaryen", "esbuild", "pyodide")


def all_licences() -> str:
    rule = "=" * 78
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in _texts())


def _texts() -> Iterator[tuple[str, str]]:
    own = {"Notice": project.ROOT / "NOTICE.md", "Tableside": project.ROOT / "LICENSE"}
    kept = {file.stem: file for file in sorted((project.ROOT / "licences").glob("*.txt"))}
    from_npm = {
        f"{name} {version}": min((project.node_modules() / name).glob("LICENSE*"))
        for name, version in sorted(_npm_packages().items())
    }
    for title, file in (own | kept | from_npm).items():
        yield title, file.read_text(encoding="utf-8")
    for package in map(distribution, _PYTHON_PACKAGES):
        files = (file for file in package.files or () if file.parts[0].endswith(".dist-info"))
        licence = next(file for file in files if file.name.startswith("LICENSE"))
        yield f"{package.name} {package.version}", licence.read_text(encoding="utf-8")


def _npm_packages() -> dict[str, str]:
    """The version of each package that is bundled, and of all that those bring with them."""
    locked = json.loads((project.ROOT / "package-lock.json").read_bytes())["packages"]
    names = [name for name in locked[""]["dependencies"] if name not in _NPM_NOT_READ]
    for name in names:
        needed = locked[f"node_modules/{name}"].get("dependencies", ())
        names += [each for each in needed if each not in names]
    return {name: locked[f"node_modules/{name}"]["version"] for name in names}
