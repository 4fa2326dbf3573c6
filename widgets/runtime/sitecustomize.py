"""Imports from the packs that tableside/runtime/archive.py makes. Python runs this as it starts.

zipimport would take 80 ms longer over a tally's modules, on the machine in docs/about/speed.md.
"""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

_SIZE_BYTES = 4
_places: dict[str, tuple[str, str, int, int]] = {}


def _read(pack: str, start: int, size: int) -> bytes:
    """The file is not kept open, since a snapshot could not hold that."""
    file = os.open(pack, os.O_RDONLY)
    try:
        return os.pread(file, size, start)
    finally:
        os.close(file)


def add(pack: str) -> None:
    size = int.from_bytes(_read(pack, 0, _SIZE_BYTES))
    for name, path, start, length in marshal.loads(_read(pack, _SIZE_BYTES, size)):
        _places[name] = pack, path, _SIZE_BYTES + size + start, length


class _Importer:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in _places:
            return None
        return ModuleSpec(name, self, is_package="/__init__." in _places[name][1])  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        """The usual kind."""

    def exec_module(self, module: ModuleType) -> None:
        pack, path, start, size = _places[module.__name__]
        data = _read(pack, start, size)
        code = compile(data, path, "exec") if path.endswith(".py") else marshal.loads(data[16:])
        exec(code, vars(module))


add("/lib/python313.zip")
sys.meta_path.insert(0, _Importer())
