"""The list of entrants: late arrivals, new names, drops, penalties, and each one's history."""

import htpy as h

from rules_core.battle.awards import VP, XP
from rules_core.errors import require
from rules_core.tournament import ledger
from rules_core.tournament.entrants import HIGHEST_RATING, Entrant
from rules_core.tournament.ledger import Account
from rules_core.tournament.roster_events import Dropped, Entered, Renamed, Returned, Voided
from rules_core.tournament.scoring_events import MOST_IN_A_LINE, POINTS, LineAdded, amount_in_words
from rules_core.tournament.sheets import has_address
from rules_core.tournament.state import Tournament
from rules_core.words import in_turn, signed
from rules_views.fields import Choice, Field, Number, Text
from rules_views.forms.form import Form
from rules_views.markup.boxes import box
from rules_views.markup.parts import button, facts, fold, heading
from rules_views.tournament import standings
from rules_views.tournament.cards import event_button
from rules_views.widgets.messages import Request

_DETAILS = (
    Text("name", "Name"),
    Text("player", "Player", optional=True, hint="if the name is not theirs"),
    Number("rating", "Rating", 0, HIGHEST_RATING, optional=True, placeholder="None"),
)
_LATE = Form("enter", _DETAILS, "Add to the event", action="enter")
_OTHER = "other"


def entered(request: Request, tournament: Tournament) -> Entered:
    return Entered(len(tournament.entrants), _details(request))


def renamed(request: Request, tournament: Tournament) -> Renamed:
    return Renamed(_meant(request), _details(request))


def line(request: Request, tournament: Tournament) -> LineAdded:
    values = _line_form(tournament, _meant(request)).read(request)
    currency = values["currency"]
    if currency == _OTHER:
        currency = values["other"]
        require(currency, "Say what it is.", "other")
    known = (each for each in _currencies(tournament) if each.casefold() == currency.casefold())
    amount = values["amount"] * values["sign"]
    fighter = values.get("fighter", "")
    return LineAdded(_meant(request), amount, next(known, currency), values["note"], fighter)


def render(request: Request, tournament: Tournament) -> h.Node:
    terms = tournament.terms
    late = fold(request.id("late"), f"Add a {terms.one}", _LATE.render(request))
    rows = [_row(request, tournament, each) for each in tournament.everyone]
    return [
        heading(terms.many.capitalize()),
        h.p[f"Choose a name to change it, see its history, or add a {_line_is(tournament)}."],
        late,
        box("ul.ts-entrants", rows),
        h.p[
            h.small[
                f"A {terms.one} that drops keeps its results, and any game that is drawn becomes a "
                "walkover. Void games count for neither side."
            ]
        ],
    ]


def _line_is(tournament: Tournament) -> str:
    return "line to its totals" if tournament.is_league else "penalty or bonus"


def _meant(request: Request) -> int:
    return int(request.form.partition(":")[2])


def _details(request: Request) -> Entrant:
    values = _LATE.read(request)
    for name in ("name", "player"):
        require(not has_address(values[name]), "An email address is not a name.", name)
    return Entrant(**values)


def _currencies(tournament: Tournament) -> list[str]:
    scenario = tournament.plan.scenario.scenario
    own = scenario.currencies if scenario else ()
    more = (
        (*map(str, own), *ledger.currencies(tournament), XP.value) if tournament.is_league else ()
    )
    return list(dict.fromkeys((POINTS, VP.value, *more)))


def _line_form(tournament: Tournament, entrant: int) -> Form:
    options = [(each, standings.label(each)) for each in _currencies(tournament)]
    options += [(_OTHER, "Something else")] * tournament.is_league
    usual = 1 if tournament.is_league else -1
    fields: list[Field] = [
        # A phone's number pad has no minus sign.
        Choice("sign", "Change", ((1, "Add"), (-1, "Take away")), default=usual),
        Number("amount", "Amount", 1, MOST_IN_A_LINE),
        Choice("currency", "Of", options, default=POINTS),
    ]
    if tournament.is_league:
        fields.append(Text("other", "If something else", optional=True, placeholder="credits"))
        fields.append(Text("fighter", "Fighter", optional=True, hint="for XP"))
    fields.append(Text("note", "Why", optional=True))
    return Form(f"line:{entrant}", fields, "Add the line", action="line")


def _row(request: Request, tournament: Tournament, entrant: int) -> h.Node:
    details, is_open = tournament.entrants[entrant], request.memory.get("entrant") == str(entrant)
    state = "Games void" if entrant in tournament.voided else "Dropped"
    remarks = (format(details.player), state * (entrant in tournament.dropped))
    changes: list[tuple[str, Dropped | Returned | Voided]] = [("Drop", Dropped(entrant))]
    if entrant in tournament.dropped:
        changes = [("Bring back", Returned(entrant))]
        changes += [] if entrant in tournament.voided else [("Void games", Voided(entrant))]
    name = button(
        details.name,
        "entrant",
        "" if is_open else str(entrant),
        detail=" · ".join(filter(None, remarks)),
        type="button",
        aria_expanded=str(is_open).lower(),
    )
    buttons = [event_button(said, e, aria_label=f"{said}: {details.name}") for said, e in changes]
    return box(
        "li",
        box("div", name, buttons),
        is_open and _sheet(request, tournament, entrant),
        id=request.id("entrant", entrant),
        data_open=is_open,
    )


def _sheet(request: Request, tournament: Tournament, entrant: int) -> h.Node:
    details, account = tournament.entrants[entrant], ledger.accounts(tournament)[entrant]
    rename = Form(f"rename:{entrant}", _DETAILS, "Save the details", action="rename")
    totals = [(standings.label(each), str(total)) for each, total in account.totals.items()]
    totals += [(f"{name}", f"{xp} XP") for name, xp in account.fighters.items()]
    return h.div(".ts-editor")[
        heading(details.name, focus_id=request.id("about", entrant)),
        fold(
            request.id("rename", entrant), "Change the name", rename.render(request, vars(details))
        ),
        fold(
            request.id("line", entrant),
            f"Add a {_line_is(tournament)}",
            _line_form(tournament, entrant).render(request),
        ),
        facts(totals) if totals else h.p["No games yet."],
        _history(tournament, account),
        bool(totals) and standings.chart(tournament, POINTS, {entrant: account}),
    ]


def _history(tournament: Tournament, account: Account) -> h.Node:
    def paid(item: ledger.Item) -> str:
        amounts = [amount_in_words(n, each) for each, n in item.amounts.items() if n]
        fighters = in_turn(f"{name} {signed(xp)}" for name, xp in item.fighters.items())
        return in_turn(amounts) + (f" ({fighters})" if fighters else "")

    rows = [
        box(
            "li",
            box("b", f"{tournament.stage(item.round)}: "),
            ledger.told(tournament, item),
            box("small", " ", paid(item)),
        )
        for item in account.items
    ]
    return box("ol.ts-history", rows)
