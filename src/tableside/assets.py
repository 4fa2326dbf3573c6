"""The scripts, styles and Python runtime that the pages load."""

import base64
import gzip
import json
from collections.abc import Mapping

from tableside import project
from tableside.cache import cached, digest
from tableside.library import build_library

RUNTIME = "assets/runtime"


def build_assets(*, from_disk: bool) -> dict[str, bytes]:
    """File contents by path in the site. `from_disk` packs the runtime for `file://`."""
    pyodide = project.node_modules() / "pyodide"
    library, wasm = build_library(), (pyodide / "pyodide.asm.wasm").read_bytes()
    scripts = sorted((project.ROOT / "widgets" / "runtime").glob("*.js"))
    settings = {
        "version": digest(library, wasm, *(script.read_bytes() for script in scripts)),
        "packed": from_disk,
        # No package is ever loaded, so the lock file needs only its description of the runtime.
        "lock": {**json.loads((pyodide / "pyodide-lock.json").read_bytes()), "packages": {}},
    }
    bundler = project.ROOT / "widgets" / "build" / "bundle.js"
    bundles = json.loads(project.run_node(bundler, json.dumps(settings)))
    loader = [(pyodide / name).read_bytes() for name in ("pyodide.js", "pyodide.asm.js")]
    runtime = {
        "worker.js": b"\n;".join([*loader, bundles["worker.js"].encode()]).replace(
            b"//# sourceMappingURL=pyodide.js.map", b""
        ),
        "pyodide.asm.wasm": wasm,
        "library.zip": library,
    }
    if from_disk:
        inputs = digest(*runtime.values()).encode()
        runtime = {"packed.js": cached("packed", inputs, lambda: _packed(runtime))}
    return {
        "assets/tableside.js": bundles["main.js"].encode(),
        "assets/tableside.css": bundles["main.css"].encode(),
        **{f"{RUNTIME}/{name}": content for name, content in runtime.items()},
    }


def _packed(files: Mapping[str, bytes]) -> bytes:
    """A classic script is the only thing that a page opened from disk may load."""
    encoded = {
        name: base64.b64encode(gzip.compress(content, mtime=0)).decode()
        for name, content in files.items()
    }
    return f"window.tablesideRuntime = {json.dumps(encoded)};\n".encode()
