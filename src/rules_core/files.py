"""What every saved file and share link has in common: encoding, size, format and kind."""

import binascii
import json
import re
import zlib
from typing import Any

from rules_core import schema
from rules_core.errors import FormatError
from rules_core.words import quoted

FORMAT = 1
LARGEST_FILE = 1024 * 1024
DEEPEST_NESTING = 20
KINDS = {
    "battle": "a battle",
    "setup": "a set-up",
    "briefing": "a briefing",
    "rulings": "a rulings sheet",
    "tournament": "a tournament",
}

_SIGNATURES = {
    b"PK\x03\x04": "a zip file or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text",
}
_STRING = r'"(?:[^"\\]|\\.)*+"?'
_STRING_OR_BRACKET = re.compile(_STRING + r"|[][{}]")


def decode(data: bytes | str) -> str:
    """Text as people save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252."""
    if len(data) > LARGEST_FILE:
        raise FormatError("The file is over the limit of 1 MB.")
    if isinstance(data, bytes):
        for signature, what in _SIGNATURES.items():
            if data.startswith(signature):
                raise FormatError(f"This is {what}, not a plain text file.")
        data = _text_of(data)
    if "\x00" in data:
        raise FormatError("This is not a text file.")
    return data.lstrip("\ufeff")


def parse(data: bytes | str, kind: str) -> dict[str, Any]:
    """The fields of a saved file of this kind, less `format` and `kind`."""
    fields = _json_object(decode(data), KINDS[kind])
    if "format" not in fields:
        raise FormatError(f'This is not {KINDS[kind]} from Tableside: it has no "format".')
    version = schema.read(int, fields.pop("format"), "format")
    if version > FORMAT:
        raise FormatError(
            f"This was saved by a newer Tableside (format {version}; this copy reads {FORMAT}). "
            "Update this copy to open it."
        )
    if version < 1:
        raise FormatError(f"There is no format {version}.")
    found = schema.read(str, fields.pop("kind", "battle"), "kind")
    if found != kind:
        raise FormatError(f"This is {KINDS.get(found, quoted(found))}, not {KINDS[kind]}.")
    return fields


def pack(text: str) -> str:
    """A saved file as a code that is safe in a link's fragment."""
    packed = binascii.b2a_base64(zlib.compress(text.encode(), 9), newline=False)
    return packed.decode().rstrip("=").replace("+", "-").replace("/", "_")


def unpack(link: str) -> str:
    """The file inside a share link or a bare code. Mail programs wrap lines, so spaces go."""
    if len(link) > 2 * LARGEST_FILE:
        raise FormatError("The link is over the limit of 1 MB.")
    code = "".join(link.split()).rstrip("=.,)>\"'").rpartition("=")[2]
    if not re.fullmatch(r"[A-Za-z0-9_-]*", code) or not "eN".startswith(code[:2]):
        raise FormatError("This is not a Tableside link or code.")
    if len(code) % 4 == 1:
        code = code[:-1]
    inflater = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(code.replace("-", "+").replace("_", "/") + "==")
        data = inflater.decompress(packed, LARGEST_FILE + 1)
    except (binascii.Error, zlib.error) as error:
        raise FormatError("The link is damaged: part of it was changed on the way.") from error
    if len(data) > LARGEST_FILE:
        raise FormatError("The link unpacks to more than the limit of 1 MB.")
    if not inflater.eof:
        raise FormatError("The link is cut off. Ask for the whole link, or for a file.")
    return decode(data)


def pasted(text: str) -> str:
    """The file that someone pasted, as a link, a code or its own text."""
    return text if "{" in text else unpack(text)


def _text_of(data: bytes) -> str:
    head = data[:200]
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        encodings = ["utf-16"]
    elif head.count(0) > len(head) // 4:
        encodings = ["utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise FormatError("This is not a text file in UTF-8, UTF-16 or Windows-1252.")


def _json_object(text: str, expected: str) -> dict[str, Any]:
    text = _as_strict_json(text)
    if not text:
        raise FormatError("The file is empty.")
    if not text.lstrip().startswith("{"):
        raise FormatError(f"This is not {expected} from Tableside: it is not a JSON object.")
    depth = 0
    # In the browser, deep nesting overflows the stack before Python can refuse it.
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST_NESTING:
            raise FormatError(f"This is not {expected} from Tableside: it is nested too deeply.")
    try:
        fields: dict[str, Any] = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        at_the_end = error.msg.startswith("Unterminated") or len(text) - error.pos < len("false")
        cause = "is cut off" if depth > 0 and at_the_end else "is not valid JSON"
        raise FormatError(
            f"The file {cause}: {error.msg} (line {error.lineno}, column {error.colno})."
        ) from error
    except FormatError:
        raise
    except ValueError as error:
        raise FormatError("The file holds a number that is too long.") from error
    return fields


def _as_strict_json(text: str) -> str:
    """Drops what hand editing and chat programs add: comments, code fences and last commas."""
    for extra in (r"//.*|^```.*|^#.*", r",(?=\s*+[]}])"):
        if re.search(extra, text, re.M):
            text = re.sub(f"({_STRING})|{extra}", lambda found: found[1] or "", text, flags=re.M)
    # Ctrl-Z is how some DOS-era tools end a file.
    return text.rstrip("\x1a \t\r\n")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise FormatError(f"{quoted(key)} appears twice in one object.")
        fields[key] = value
    return fields
