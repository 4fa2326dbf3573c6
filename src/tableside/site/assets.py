"""The scripts, styles and Python runtime that the pages load."""

import base64
import gzip
import json
from collections.abc import Mapping

from tableside import project
from tableside.runtime.archive import packed
from tableside.runtime.cache import cached, digest
from tableside.runtime.library import build_library
from tableside.runtime.pyodide import SCRIPT, WASM, snapshot, trimmed_pyodide
from tableside.site.settings import Settings

RUNTIME = "assets/runtime"
# Takes the place of a service worker that an earlier site left at the same address.
_RETIRING = "skipWaiting(); onactivate = () => registration.unregister();"


def build_assets(
    site: Settings, colours: str = "", supplies: Mapping[str, object] = {}
) -> tuple[dict[str, bytes], str]:
    """By path, and the worker's address.

    `colours` is the games' CSS, and `supplies` go with the scripts that load later.
    """
    pyodide, library = trimmed_pyodide(), build_library()
    scripts = sorted((project.ROOT / "widgets" / "runtime").glob("*.js"))
    version = digest(library.whole, *pyodide.values(), *(each.read_bytes() for each in scripts))
    settings = {"version": version, "packed": site.from_disk, "live": site.is_live}
    bundler = project.ROOT / "widgets" / "build" / "bundle.js"
    bundles = json.loads(project.run_node(bundler, json.dumps(settings)))
    worker, wasm = pyodide[SCRIPT] + bundles["worker.js"].encode(), pyodide[WASM]
    packs = {name: packed(part) for name, part in library.parts.items()}
    # Gzipped here, and not named .gz, so that no host compresses it again or unpacks it.
    gzipped = {f"{name}.bin": _gzipped(name, pack) for name, pack in packs.items()}
    if site.from_disk:
        gzipped |= {"worker.js": _gzipped("worker", worker), "wasm": _gzipped("wasm", wasm)}
        # It would be too large a download, but from disk it costs nothing.
        gzipped["snapshot"] = snapshot(packs["library"])
        runtime = {"packed.js": _as_script(gzipped)}
        offline = {"assets/hub.html": f"<!doctype html><script>{bundles['hub.js']}</script>"}
    else:
        offline = {"service-worker.js": _RETIRING if site.is_live else bundles["service-worker.js"]}
        runtime = {"worker.js": worker, WASM: wasm, **gzipped}
    later = {name: text for name, text in bundles.items() if name.startswith("later/")}
    for name, given in supplies.items():
        path = f"later/{name}.js"
        later[path] = f"{{const SUPPLIES={json.dumps(given)};{later[path]}}}"
    files = {
        **{path: text.encode() for path, text in offline.items()},
        **{f"assets/{name}": text.encode() for name, text in later.items()},
        "assets/tableside.js": bundles["main.js"].encode(),
        # The games' colours come first, so that the styles for print outrank them.
        "assets/tableside.css": (colours + bundles["main.css"]).encode(),
        **{f"{RUNTIME}/{name}": content for name, content in runtime.items()},
    }
    return files, f"{RUNTIME}/worker.js?v={version}"


def _gzipped(step: str, content: bytes) -> bytes:
    return cached(f"gzipped-{step}", content, lambda: gzip.compress(content, mtime=0))


def _as_script(files: Mapping[str, bytes]) -> bytes:
    """A classic script is the only thing that a page opened from disk may load."""
    encoded = {name: base64.b64encode(content).decode() for name, content in files.items()}
    return f"window.tablesideRuntime = {json.dumps(encoded)};\n".encode()
