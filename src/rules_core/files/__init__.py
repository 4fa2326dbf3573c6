"""What every saved file and share link has in common."""

from rules_core.files.envelope import DEEPEST_NESTING, FORMAT, KINDS, parse
from rules_core.files.links import is_link, pack, pasted, unpack
from rules_core.files.text import LARGEST_FILE, decode

__all__ = [
    "DEEPEST_NESTING",
    "FORMAT",
    "KINDS",
    "LARGEST_FILE",
    "decode",
    "is_link",
    "pack",
    "parse",
    "pasted",
    "unpack",
]
