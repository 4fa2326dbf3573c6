"""What differs between one copy of the site and another."""

from dataclasses import dataclass

from rules_core.rulings import DEFAULT_RULINGS, Rulings

KIT_FILE = "tableside-kit.zip"


@dataclass(frozen=True)
class Settings:
    rulings: Rulings = DEFAULT_RULINGS
    store_name: str = ""
    address: str = ""
    """Where other devices reach the site, ending in a slash. Blank if that is not known."""
    from_disk: bool = False
    """The store kit: links name files, and every page is loaded afresh."""
    offers_kit: bool = False
    """The store kit will be put beside the home page, so pages may link to it."""
