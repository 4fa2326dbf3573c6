"""Slow build steps, remembered by their inputs."""

import hashlib
import os
from collections.abc import Callable

from tableside import project


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:16]


def cached(step: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """Only the latest result of each step is kept."""
    path = project.CACHE / f"{step}.{digest(inputs)}"
    try:
        return path.read_bytes()
    except FileNotFoundError:
        made = make()
    project.CACHE.mkdir(parents=True, exist_ok=True)
    for stale in project.CACHE.glob(f"{step}.*"):
        stale.unlink(missing_ok=True)
    # Written aside first, so that a build running beside this one never reads half a file.
    partial = project.CACHE / f"partial-{os.getpid()}"
    partial.write_bytes(made)
    partial.replace(path)
    return made
