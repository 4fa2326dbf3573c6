"""Files saved in the first format, which must open for ever."""

from pathlib import Path

SAMPLES = Path(__file__).parent / "samples" / "format-1"
