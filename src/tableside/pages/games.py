"""What every page shows of the games: their colours, and who owns them."""

import re
from collections.abc import Iterable

from rules_core.game import Game
from rules_core.words import listed, quoted
from tableside.errors import BuildError


def owners(games: Iterable[Game]) -> str:
    """The footer's sentence, or nothing if no game names an owner."""
    owned = [game for game in games if game.owner]
    claims = (
        f"{game.title} {'to' if place else 'belongs to'} {game.owner}"
        for place, game in enumerate(owned)
    )
    return f"{listed(claims)}." if owned else ""


def stylesheet(games: Iterable[Game]) -> str:
    """A game with no colours keeps the site's."""
    return "".join(map(_style, games))


def _style(game: Game) -> str:
    if game.colours is None:
        return ""
    light, dark, band = game.colours.light, game.colours.dark, game.colours.band
    for colour in (light, dark, band):
        if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
            raise BuildError(f"{game.title}: {quoted(colour)} is not a colour such as #34508c.")
    name = re.sub(r"[^\w-]", lambda mark: f"\\{ord(mark[0]):x} ", game.id)
    marked = f'[data-game="{name}"]'
    # The page's game is marked inside the part that instant navigation replaces.
    return (
        f"body:has(>.md-container>{marked}),body {marked}"
        f"{{--ts-game-light:{light};--ts-game-dark:{dark};--ts-band:{band}}}"
    )
