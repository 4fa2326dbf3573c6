"""The first module that the browser's Python imports. Its functions take and return UTF-8.

Importing is most of a cold start, so this quickens that before it imports anything large. The
gains are for a tally on the machine in docs/about/speed.md.
"""

import gc
import marshal
import sys
import zlib
from importlib import import_module

METHODS: dict[int, bytes] = {}
_WORKSHOP = "tableside.workshop.answering"


def _add_methods(module: str) -> None:
    try:
        METHODS.update(import_module(module).METHODS)
    except ModuleNotFoundError:
        return  # The build is about to make it.


def _run_precompiled(source: str, *scopes: dict[str, object]) -> None:
    """A dataclass compiles its methods as it is defined."""
    key = zlib.crc32(source.encode()) << 32 | zlib.adler32(source.encode())
    if key not in METHODS:
        METHODS[key] = marshal.dumps(compile(source, "<dataclass>", "exec"))
    exec(marshal.loads(METHODS[key]), *scopes)


def _quicken_dataclasses() -> None:
    dataclasses = vars(import_module("dataclasses"))
    define = dataclasses["_process_class"]

    def with_docstring(cls: type, *options: object) -> object:
        """Docstrings are not shipped, and would be made from each signature. This saves 40 ms."""
        cls.__doc__ = cls.__name__
        return define(cls, *options)

    dataclasses.update(exec=_run_precompiled, _process_class=with_docstring)


gc.disable()  # Until the first answer, since importing makes no garbage. This saves 55 ms.
_add_methods("library_methods")
_quicken_dataclasses()


def add_part(name: bytes) -> bytes:
    import_module("sitecustomize").add(f"/lib/{name.decode()}.pack")
    _add_methods(f"{name.decode()}_methods")
    return b""


def import_widget(request: bytes) -> bytes:
    """Says when a snapshot can be taken. Empty if there was nothing left to import."""
    before = len(sys.modules)
    has_no_game = import_module("rules_views.widgets.protocol").prepare(request.decode())
    gc.freeze()  # Code never becomes garbage, so no tap should wait while it is searched.
    return (b"after" if has_no_game else b"before") * (len(sys.modules) > before)


def answer(request: bytes) -> bytes:
    gc.enable()
    reply: bytes = import_module("rules_views.widgets.protocol").answer_bytes(request)
    return reply


def answer_workshop(request: bytes) -> bytes:
    if _WORKSHOP not in sys.modules:
        import_module(_WORKSHOP)
        gc.freeze()
    gc.enable()
    reply: str = import_module(_WORKSHOP).answer(request.decode())
    return reply.encode()
