"""A game that scenarios are written for, and the terms that it uses."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Colours:
    """Text in the game's colour on a light page and on a dark one, and the header's band."""

    light: str
    dark: str
    band: str


@dataclass(frozen=True)
class Term:
    """A word that pages link as `[[name]]`. Its texts are Markdown."""

    name: str
    definition: str
    anchor: str = ""
    """Where the full rule is on its scenario's page."""
    aliases: tuple[str, ...] = ()
    differs: str = ""
    """How it differs from another scenario's term of this name."""


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    owner: str = ""
    side: str = "Player"
    """What it calls one player's force."""
    colours: Colours | None = None
    terms: tuple[Term, ...] = ()
    """Any that are not in its terms.yml."""
    terms_credit: str = ""
    """A sentence for its glossary, on where the definitions come from."""
