"""The save last seen, as text and as UTF-8. The next tap is nearly always about the same one."""

import zlib
from dataclasses import dataclass
from functools import cached_property

_END = 1024
"""A tap changes no more bytes than this, as a rule, and only at the end."""


@dataclass(frozen=True)
class Text:
    text: str
    data: bytes

    @cached_property
    def checksum(self) -> int:
        return zlib.crc32(self.data)

    def after(self, before: "Text") -> tuple[int, bytes]:
        """How much to cut from the end of `before`, as JavaScript counts, and what to add."""
        shared = self.data.rfind(b"\n", 0, -_END) + 1
        if not before.data.startswith(memoryview(self.data)[:shared]):
            shared = 0
        cut = before.data[shared:].decode().encode("utf-16")
        return len(cut) // 2 - 1, self.data[shared:]  # Less the byte order mark.


_last = [Text("", b"")]


def from_text(text: str) -> Text:
    if _last[0].text != text:
        _last[0] = Text(text, text.encode(errors="replace"))
    return _last[0]


def known_by(checksum: int) -> Text | None:
    return _last[0] if _last[0].text and _last[0].checksum == checksum else None
