"""The first module that the browser's Python imports. Its functions take and return UTF-8."""

import dataclasses
import inspect
import json
import marshal
import sys
import zlib
from importlib import import_module
from types import SimpleNamespace
from typing import Any

try:
    METHODS: dict[int, bytes] = import_module("dataclass_methods").METHODS
except ModuleNotFoundError:  # The build is about to make it.
    METHODS = {}


def _run_precompiled(source: str, *scopes: Any) -> None:
    """A dataclass compiles its methods as it is defined, which is most of our import time."""
    key = zlib.crc32(source.encode()) << 32 | zlib.adler32(source.encode())
    if key not in METHODS:
        METHODS[key] = marshal.dumps(compile(source, "<dataclass>", "exec"))
    exec(marshal.loads(METHODS[key]), *scopes)


vars(dataclasses).update(
    exec=_run_precompiled,
    # It also works out a signature for each class, only to write a docstring.
    inspect=SimpleNamespace(get_annotations=inspect.get_annotations, signature=lambda _: ""),
)


def import_widget(request: bytes) -> bytes:
    """Empty if there was nothing left to import."""
    before, fields = len(sys.modules), json.loads(request)
    import_module("rules_views.widgets").find(
        fields["widget"], fields["scenario"], fields["variant"]
    )
    return b"imported" if len(sys.modules) > before else b""


def answer(request: bytes) -> bytes:
    reply: str = import_module("rules_views.widgets").answer(request.decode())
    return reply.encode()
