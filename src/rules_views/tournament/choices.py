"""The scenarios that an event can play."""

from rules_core import scenarios
from rules_core.errors import InputError
from rules_core.tournament.plan import Pick
from rules_views.fields import Choice
from rules_views.widgets.messages import Request

TYPED = "typed"
"""In a menu, for a game that Tableside has no scenario for."""


def field(request: Request, current: Pick, label: str = "Scenario") -> Choice:
    """An event's own scenario stays on offer, whatever has become of its file."""
    titles = {TYPED: Pick().title, current.id or TYPED: current.title}
    titles |= {offer["id"]: offer["title"] for offer in request.offers}
    return Choice("scenario", label, [*titles.items()], menu=True, default=current.id or TYPED)


def pick(request: Request, chosen: str, current: Pick) -> Pick:
    if chosen in (TYPED, current.id):
        return current if chosen == current.id else Pick()
    offer = next((each for each in request.offers if each["id"] == chosen), {})
    if "text" in offer:
        from rules_core.scenario_files.check import read_file  # Most events need no reader.

        book = read_file(offer["text"]).book
        if book is None:
            raise InputError("That scenario has problems. Mend it in the Workshop.", "scenario")
        return Pick.of(book.scenario)
    return Pick(chosen, offer["rules"]) if "rules" in offer else Pick.of(scenarios.find(chosen))
