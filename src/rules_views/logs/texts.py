"""A save as text and as UTF-8. The one last sent out comes back with the next tap.

It is long, so it is converted once. That halves what 2,000 events add to Python's part of a tap.
"""

import zlib
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Text:
    text: str
    data: bytes

    @cached_property
    def checksum(self) -> int:
        return zlib.crc32(self.data)


_last = [Text("", b"")]


def from_text(text: str) -> Text:
    if _last[0].text != text:
        _last[0] = Text(text, text.encode(errors="replace"))
    return _last[0]


def from_data(data: bytes) -> Text:
    if _last[0].data != data:
        _last[0] = Text(data.decode(), data)
    return _last[0]
