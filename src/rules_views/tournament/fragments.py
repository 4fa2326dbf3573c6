"""The parts of the events' pages that come from the core. Used at build time only."""

from rules_core.tournament import entrants
from rules_core.tournament.bracket import Cut
from rules_core.tournament.plan import AUTHORS_TERMS
from rules_core.tournament.schedule import format_in_words
from rules_core.words import listed
from rules_views.markup.markdown import Fragments

FRAGMENTS: Fragments = {
    "field-size": lambda _: f"{entrants.FEWEST_GANGS} to {entrants.MOST_GANGS}",
    "gangs-a-player": lambda _: str(entrants.MOST_GANGS_A_PLAYER),
    "qualifier-format": lambda _: format_in_words(entrants.AUTHORS_BOARDS),
    "most-boards": lambda _: str(entrants.MOST_BOARDS),
    "most-qualifiers": lambda _: str(entrants.MOST_GAMES),
    "league-points": lambda _: AUTHORS_TERMS.points_in_words,
    "plain-cuts": lambda _: listed((cut.size for cut in Cut if cut.size and cut.seats == 2), "or"),
}
