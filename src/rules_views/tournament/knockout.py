"""The knockout: choosing its format, and the bracket."""

import htpy as h

from rules_core.tournament.bracket import Bracket, Cut, Match
from rules_core.tournament.draw_events import KnockoutDrawn
from rules_core.tournament.entrants import KNOCKOUT_BOARD
from rules_core.tournament.plan import System
from rules_core.tournament.standings import seeding_is_stale, seeds
from rules_core.tournament.state import KNOCKOUT, Tournament, key_of
from rules_views.fields import Choice
from rules_views.forms.form import Form
from rules_views.markup.parts import fold, heading, notice
from rules_views.tournament.cards import Side, card, event_button, game_card, side_of
from rules_views.tournament.pairings import early_warning
from rules_views.tournament.results import Editor
from rules_views.widgets.messages import Request


def _cuts(tournament: Tournament) -> list[Cut]:
    counts, staying = tournament.pick(KNOCKOUT).player_counts, len(tournament.staying())
    is_tourney = tournament.plan.system is System.TOURNEY
    cuts = [cut for cut in Cut if cut.seats in counts and cut.fewest <= staying]
    return sorted(cuts, key=lambda cut: (cut.size is None) != is_tourney)


def _form(tournament: Tournament) -> Form:
    options, drawn = [(cut, cut.label) for cut in _cuts(tournament)], tournament.knockout
    hint = "Alpha and Beta is the author’s format; the rest are house rules"
    choice = Choice(
        "cut",
        "Who goes through",
        options,
        default=drawn.cut if drawn else next(iter(_cuts(tournament)), None),
        hint=hint if tournament.plan.system is System.TOURNEY else "",
    )
    # Two ids, or the host would move the form into its fold. After a print, that move stops
    # Chromium from laying out the bracket.
    form_id, label = ("recut", "Draw it again") if drawn else ("cut", "Draw the knockout")
    return Form(form_id, (choice,), label, action="cut")


def drawn(request: Request, tournament: Tournament) -> KnockoutDrawn:
    cut = _form(tournament).read(request)["cut"]
    return KnockoutDrawn(cut, seeds(tournament, cut))


def controls(request: Request, tournament: Tournament) -> h.Node:
    form = _form(tournament).render(request)
    if not _cuts(tournament):
        form = h.p["Too few are left for a knockout of this scenario. Settings can choose another."]
    early = early_warning(tournament) and notice(early_warning(tournament), warning=True)
    if tournament.knockout is None:
        return [heading("Knockout"), early, form]
    kept = h.p[f"A result is kept if the same {tournament.terms.many} still meet."]
    return fold(request.id("redraw"), "Change the knockout", early, kept, form)


def flag(tournament: Tournament) -> h.Node:
    if tournament.knockout is None or not seeding_is_stale(tournament):
        return None
    again = KnockoutDrawn(tournament.knockout.cut, seeds(tournament, tournament.knockout.cut))
    return notice(
        h.p["The standings have changed since the knockout was drawn from them."],
        h.p[event_button("Draw it from the new standings", again)],
        warning=True,
    )


def render(request: Request, tournament: Tournament) -> h.Node:
    if tournament.knockout is None:
        return None
    champion = tournament.champion
    return [
        champion is not None
        and h.p(".ts-champion")["Champion: ", h.strong[tournament.name(champion)]],
        h.div(".ts-brackets")[[_bracket(request, tournament, b) for b in tournament.brackets]],
    ]


def _bracket(request: Request, tournament: Tournament, bracket: Bracket) -> h.Node:
    key = request.memory.get("game", "")
    is_here = any(key_of(KNOCKOUT, match.opponents) == key for match in bracket.matches)
    editor = Editor.of(request, tournament, key) if is_here else None
    columns = [
        h.div(".ts-bracket__round")[
            matches[0].stage != bracket.name
            and h.h4[matches[0].stage.replace("-final", "-finals")],
            h.ol[[h.li[_match(request, tournament, match)] for match in matches]],
        ]
        for matches in bracket.rounds
    ]
    remarks = [KNOCKOUT_BOARD] if tournament.plan.boards else []
    remarks += [] if bracket.winner is None else [f"won by {tournament.name(bracket.winner)}"]
    return h.section(id=request.id("bracket", bracket.name.replace(" ", "-")))[
        heading([bracket.name, h.small[" ", " · ".join(remarks)]]),
        h.div(".ts-bracket", data_rounds=len(columns))[columns],
        editor.render() if editor else None,
    ]


def _match(request: Request, tournament: Tournament, match: Match) -> h.Node:
    if match.opponents:
        return game_card(request, tournament, tournament.game(key_of(KNOCKOUT, match.opponents)))
    empty = Side("Bye" if match.is_bye else "To be decided", is_entrant=False)
    return card(
        tuple(empty if e is None else side_of(tournament, e, knockout=True) for e in match.entrants)
    )
