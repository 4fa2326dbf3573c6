"""The first module that the browser's Python imports. Its functions take and return UTF-8."""

import gc
import json
import marshal
import sys
import zlib
from importlib import import_module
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


vars(import_module("dataclasses"))["exec"] = _run_precompiled


def import_widget(request: bytes) -> bytes:
    """Empty if there was nothing left to import."""
    before, fields = len(sys.modules), json.loads(request)
    import_module("rules_views.widgets.protocol")
    import_module("rules_views.widgets.finding").find(
        fields["widget"], fields["scenario"], fields["variant"]
    )
    gc.freeze()  # Code never becomes garbage, so no tap should wait while it is searched.
    return b"imported" if len(sys.modules) > before else b""


def _send_ahead(html: str) -> None:
    """A printed line is the one thing that reaches the worker while Python is still running."""
    print(json.dumps(html), flush=True)


def answer(request: bytes) -> bytes:
    reply: str = import_module("rules_views.widgets.protocol").answer(request.decode(), _send_ahead)
    return reply.encode()
