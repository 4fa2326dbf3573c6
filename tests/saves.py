"""Files saved in the first format, which must open for ever."""

from pathlib import Path

SAMPLES = Path(__file__).parent / "samples" / "format-1"
RANDOM_BATTLES = SAMPLES / "random-battles.json"
"""Not a saved file itself, but a list of them, each with its result in the first release."""
BROWSER_STORAGE = SAMPLES / "browser-storage.json"
BACKUP = SAMPLES / "backup.json"
SCENARIO_LINK = SAMPLES / "scenario-link.txt"
WORKSHOP_STORAGE = SAMPLES / "workshop-storage.json"
"""A browser that has kept that link's scenario, and scored once in it."""
DESK_STORAGE = SAMPLES / "desk-storage.json"
"""A desk with one of two games recorded, and its clock paused. The codes are for the other."""
SLIP_CODE, RESULT_CODE = SAMPLES / "slip-code.txt", SAMPLES / "result-code.txt"
SAVED_FILES = sorted(
    set(SAMPLES.glob("*.json")) - {RANDOM_BATTLES, BACKUP, *SAMPLES.glob("*-storage.json")}
)
