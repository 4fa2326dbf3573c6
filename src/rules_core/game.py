"""A game that scenarios are written for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Colours:
    """Text in the game's colour on a light page and on a dark one, and the header's band."""

    light: str
    dark: str
    band: str


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    owner: str = ""
    side: str = "Player"
    """What it calls one player's force."""
    colours: Colours | None = None
