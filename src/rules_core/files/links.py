"""A saved file as a code in a link, and back again after mail and chat programs have had it."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from itertools import islice

from rules_core.errors import FormatError
from rules_core.files import identity
from rules_core.files.envelope import FORMAT, KINDS
from rules_core.files.text import LARGEST_FILE, decode

_MOST_CODES_TRIED = 8
_ID_MARK = b"\0id"
_ID_BYTES = 8

# Patterns are compiled when first used, since most visits open no link.
_ESCAPES = r"(?:%(?:25)*[0-9A-Fa-f]{2})+"
_WRAPPING = r"(?m)^[> \t]+|[\s\u00ad\u200b-\u200f\u2060\ufeff]"
_AFTER_A_KIND = rf"(?i)(?:^|[#&])(?:{'|'.join(KINDS)})="
# How zlib's two header bytes can begin in base64, whatever the level and window.
_BARE_CODE = r"(?<![\w-])[CGKOSWae] *+[A-P]"


def pack(text: str) -> str:
    """A saved file as a code that is safe in a link's fragment."""
    data = zlib.compress(identity.stamped(text, "").encode(), 9)
    # The first release refuses a file with an id, but ignores whatever follows zlib's data.
    if known_as := identity.written_in(text):
        data += _ID_MARK + bytes.fromhex(known_as)
    return urlsafe_b64encode(data).decode().rstrip("=")


def unpack(link: str) -> str:
    """The file inside a link, a fragment or a bare code, whatever words surround it."""
    if len(link) > 2 * LARGEST_FILE:
        raise FormatError("The link is over the limit of 1 MB.")
    refusals = []
    for code in islice(_codes(link), _MOST_CODES_TRIED):
        try:
            return _inflated(code)
        except FormatError as error:
            refusals.append(error)
    if refusals:
        raise refusals[0]
    if "://" in link:
        raise FormatError("This is not a Tableside link or code: nothing is saved after a #.")
    raise FormatError("This is not a Tableside link or code.")


def is_link(text: str) -> bool:
    """Whether the text carries a file as a code, rather than being the file."""
    return '"format"' not in text and next(_codes(text), None) is not None


def pasted(text: str) -> str:
    """The file that someone pasted, as a link, a code or its own text."""
    return text if "{" in text and not is_link(text) else unpack(text)


def _codes(link: str) -> Iterator[str]:
    """Likeliest first. Words may be stuck to a code's end: zlib knows where its data stops."""
    spaced = re.sub(_WRAPPING, " ", re.sub(_ESCAPES, _unescaped, link))
    joined = spaced.replace(" ", "")
    for kind in re.finditer(_AFTER_A_KIND, joined):
        yield _code_at(joined[kind.end() :])
    for start in islice(re.finditer(_BARE_CODE, spaced), 100):
        code = _code_at(spaced[start.start() :].replace(" ", ""))
        if int.from_bytes(_bytes_of(code[:3])) % 31 == 0:  # zlib's check on its header.
            yield code
    if joined in ("e", "eN"):
        yield joined


def _unescaped(escapes: re.Match[str]) -> str:
    """A link inside another link is escaped twice."""
    digits = "".join(escape[-2:] for escape in escapes[0].split("%"))
    return bytes.fromhex(digits).decode(errors="replace")


def _code_at(text: str) -> str:
    return re.split(r"[^A-Za-z0-9_-]", text, maxsplit=1)[0]


def _bytes_of(code: str) -> bytes:
    # One character left over holds no whole byte.
    return urlsafe_b64decode((code[:-1] if len(code) % 4 == 1 else code) + "==")


def _inflated(code: str) -> str:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(_bytes_of(code), LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise FormatError("The link unpacks to more than the limit of 1 MB.")
        if not inflater.eof:
            raise FormatError("The link is cut off. Ask for the whole link, or for a file.")
        text = decode(data.decode())
    except (zlib.error, UnicodeDecodeError) as error:
        raise FormatError("The link is damaged: part of it was changed on the way.") from error
    before, _, after = inflater.unused_data.partition(_ID_MARK)
    has_id = not before and len(after) >= _ID_BYTES
    return identity.stamped(text, after[:_ID_BYTES].hex()) if has_id else text


def code_of(kind: str, fields: dict[str, object]) -> str:
    """For a file of this kind."""
    whole = {"format": FORMAT, "kind": kind, **fields}
    return pack(json.dumps(whole, ensure_ascii=False, separators=(",", ":")))
