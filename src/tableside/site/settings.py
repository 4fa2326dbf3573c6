"""What differs between one copy of the site and another."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules_core.rulings import DEFAULT_RULINGS, Rulings

if TYPE_CHECKING:
    from rules_core.battle.scenario import Scenario

KIT_FILE = "tableside-kit.zip"


@dataclass(frozen=True)
class Settings:
    rulings: Rulings = DEFAULT_RULINGS
    store_name: str = ""
    address: str = ""
    """Where other devices reach the site, ending in a slash. Blank if that is not known."""
    scenarios: "tuple[Scenario, ...] | None" = None
    """Those from files. None stands for the ones under docs/."""
    is_live: bool = False
    """An author is editing: every reload must show the latest build, so nothing is kept offline."""
    from_disk: bool = False
    """The store kit: links name files, and every page is loaded afresh."""
    offers_kit: bool = False
    """The store kit will be put beside the home page, so pages may link to it."""
