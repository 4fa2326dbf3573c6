"""The first module that the browser's Python imports. Its functions take and return UTF-8."""

import gc
import json
import marshal
import sys
import zlib
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any

METHODS: dict[int, bytes] = {}


def _add_methods(module: str) -> None:
    with suppress(ModuleNotFoundError):  # The build is about to make it.
        METHODS.update(import_module(module).METHODS)


def _run_precompiled(source: str, *scopes: Any) -> None:
    """A dataclass compiles its methods as it is defined, which is most of our import time."""
    key = zlib.crc32(source.encode()) << 32 | zlib.adler32(source.encode())
    if key not in METHODS:
        METHODS[key] = marshal.dumps(compile(source, "<dataclass>", "exec"))
    exec(marshal.loads(METHODS[key]), *scopes)


def _import_dataclasses() -> None:
    """Without `inspect`, which is slow to import and would mostly write docstrings."""
    stand_in = sys.modules["inspect"] = ModuleType("inspect")
    vars(stand_in).update(
        get_annotations=lambda cls: dict(vars(cls).get("__annotations__", {})),
        signature=lambda _: "",
    )
    vars(import_module("dataclasses"))["exec"] = _run_precompiled
    del sys.modules["inspect"]


gc.disable()  # Importing makes no garbage. The first answer turns it on again.
_add_methods("library_methods")
_import_dataclasses()


def add_part(name: bytes) -> bytes:
    """A further zip, which may have more of the packages that are already imported."""
    archive = f"/lib/{name.decode()}.zip"
    for package in (None, "rules_core", "rules_views", "rules_views.markup"):
        paths = import_module(package).__path__ if package else sys.path
        path = f"{archive}/{package.replace('.', '/')}" if package else archive
        if path not in paths:  # A snapshot may remember it.
            paths.append(path)
    sys.path_importer_cache.clear()  # invalidate_caches() needs a module that is not shipped.
    _add_methods(f"{name.decode()}_methods")
    return b""


def import_widget(request: bytes) -> bytes:
    """Empty if there was nothing left to import."""
    before, fields = len(sys.modules), json.loads(request)
    import_module("rules_views.widgets.protocol").prepare(fields)
    gc.freeze()  # Code never becomes garbage, so no tap should wait while it is searched.
    return b"imported" if len(sys.modules) > before else b""


def answer(request: bytes) -> bytes:
    gc.enable()
    reply: str = import_module("rules_views.widgets.protocol").answer(request.decode())
    return reply.encode()


def answer_workshop(request: bytes) -> bytes:
    gc.enable()
    reply: str = import_module("tableside.workshop.answering").answer(
        json.loads(request)["workshop"]
    )
    return reply.encode()
