"""Runs inside Pyodide at build time: imports groups of modules, and reports what each took."""

import json
import sys


def main(groups: bytes) -> bytes:
    reports = []
    for names in json.loads(groups):
        for name in names:
            __import__(name)
        paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
        methods = getattr(sys.modules.get("entry"), "METHODS", {})
        files = sorted(path.partition(".zip/")[2] for path in paths if ".zip/" in path)
        reports.append({"files": files, "dataclass_methods": f"METHODS = {methods!r}\n"})
        methods.clear()
    return json.dumps(reports).encode()
