"""Runs inside Pyodide at build time: imports the named modules and reports what that took."""

import json
import sys


def main(names: bytes) -> bytes:
    for name in names.decode().split():
        __import__(name)
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    methods = getattr(sys.modules.get("entry"), "METHODS", {})
    report = {
        "files": sorted(path.partition(".zip/")[2] for path in paths if ".zip/" in path),
        "dataclass_methods": f"METHODS = {methods!r}\n",
    }
    return json.dumps(report).encode()
