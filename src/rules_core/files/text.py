"""A file's bytes as text."""

from math import inf

from rules_core.errors import FormatError

LARGEST_FILE = 1024 * 1024

# Only once it has tried ASCII does the library settle for plausible UTF-8 without looking further.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_SAMPLE = 32
"""Every byte must decode, but only these first few are judged. A saved file has no names so early,
and an odd name can make good UTF-8 look like Windows-1252."""
_SIGNATURES = {
    b"PK\x03\x04": "a zip file or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text",
}


def decode(data: bytes | str, largest: int = LARGEST_FILE) -> str:
    """Text as people save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252."""
    if len(data) > largest:
        raise FormatError(f"The file is over the limit of {largest // 2**20} MB.")
    if isinstance(data, bytes):
        for signature, what in _SIGNATURES.items():
            if data.startswith(signature):
                raise FormatError(f"This is {what}, not a plain text file.")
        data = _text_of(data)
    if "\x00" in data:
        raise FormatError("This is not a text file.")
    return data.lstrip("\ufeff")


def _text_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and most visits open no file.

    # No threshold: a short list of names is never too untidy to be text.
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        threshold=inf,
        steps=1,
        chunk_size=_SAMPLE,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise FormatError("This is not a text file in UTF-8, UTF-16 or Windows-1252.")
    return str(match)
