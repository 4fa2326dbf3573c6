"""Before the draw: the roster, and the format."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from rules_core.errors import InputError
from rules_core.tournament import drawing, entrants
from rules_core.tournament.entrants import AUTHORS_BOARDS, Board
from rules_core.tournament.plan import AUTHORS_TERMS, MOST_ROUNDS, Pick, Plan, System, Terms
from rules_core.tournament.schedule import FormatTooLongError, format_in_words, schedule
from rules_core.tournament.state import Tournament
from rules_core.words import checked_name, counted
from rules_views.fields import Choice, Field, Number, Text
from rules_views.forms.form import CHANGED, Form, Values
from rules_views.markup.parts import button, heading, notice
from rules_views.tournament import choices, sign_up
from rules_views.widgets.messages import Change, Request, Typed

DRAW = "draw"

_FORMAT = "format"
_SYSTEMS = {
    System.SWISS: "Each round pairs those on like points, and nobody is knocked out.",
    System.TABLES: "Each round seats three or four together, and avoids repeat meetings.",
    System.ROUND_ROBIN: "Everyone plays everyone once.",
    System.LEAGUE: "Anyone plays anyone, week by week. Everything that battles pay is added up.",
    System.TOURNEY: "A set number of games on each kind of board, all drawn at the start.",
}
_SYSTEM = Choice(
    "system",
    "Format",
    [(each, each.label) for each in _SYSTEMS],
    menu=True,
    notes=tuple(_SYSTEMS.values()),
    default=System.SWISS,
)
_BOARD_COUNT = Choice(
    "boards",
    "Qualifier boards",
    [(count, str(count)) for count in range(1, entrants.MOST_BOARDS + 1)],
    default=len(AUTHORS_BOARDS),
    hint="(for each: the games a gang plays, and the tables you have)",
)
_SUGGESTED = (*AUTHORS_BOARDS, Board(entrants.KNOCKOUT_BOARD, 1))
ROUNDS = Number("rounds", "Rounds", 1, MOST_ROUNDS, optional=True, placeholder="Decide later")
_SEED = Number(
    "seed",
    "Seed",
    0,
    entrants.LARGEST_SEED,
    optional=True,
    hint="to repeat a draw",
    placeholder="Any",
)


def edit(request: Request) -> Change:
    """Keep what has been typed or opened so far, so that a reload does not lose it."""
    if change := sign_up.act(request):
        return change
    if request.form != _FORMAT:
        raise InputError("No event is open.")
    if request.action == "nearest":
        try:
            planned(request)
        except FormatTooLongError as error:
            typed = {**request.typed, **_typed_boards(error.nearest)}
            announce = format_in_words(error.nearest)
            return Change(memory=request.remembering(format=typed), announce=announce)
    return Change(memory=request.remembering(format=request.typed))


def again(old: Tournament) -> Change:
    """Back to the start, with this event's roster and format filled in."""
    typed = {
        "name": [old.terms.name],
        "scenario": [old.plan.scenario.id or choices.TYPED],
        "system": [old.plan.system],
        "side": [old.terms.side],
        "rounds": [str(old.terms.rounds or "")],
        **(_typed_boards(old.plan.boards) if old.plan.boards else {}),
    }
    return Change(close=True, memory={**sign_up.memory_for(old.entrants), _FORMAT: typed})


def planned(request: Request) -> Plan:
    form = _form(request, request.typed)
    values, pick = form.read(request), _pick(request, request.typed)
    system, seed = _system(request, request.typed), values.get("seed")
    if seed is None:
        seed = request.chance.randint(entrants.FRESH_SEEDS[0], entrants.FRESH_SEEDS[-1])
    terms = replace(
        AUTHORS_TERMS if system is System.TOURNEY else Terms(),
        name=values["name"],
        side=checked_name(values.get("side") or pick.side, "side"),
        rounds=values.get("rounds"),
    )
    boards = _boards(values) if system is System.TOURNEY else ()
    return drawing.planned(system, sign_up.entrants(request), terms, pick, seed, boards)


def render(request: Request) -> h.Node:
    typed = request.typed if request.form == _FORMAT else request.memory.get(_FORMAT, {})
    if request.action == "nearest" and not request.error:
        typed = request.memory[_FORMAT]
    form, error = _form(request, typed), request.error if request.form == _FORMAT else None
    if isinstance(error, FormatTooLongError):
        error = InputError("Choose the nearest format, or fewer games, and draw again.")
    editing = replace(request, form=_FORMAT, action=CHANGED, typed=typed, error=error)
    try:
        terms = Terms(side=_pick(request, typed).side)
    except InputError:
        terms = Terms()
    fit = _fit(request, form, typed) if _system(request, typed) is System.TOURNEY else None
    return h.div(".ts-entry")[
        h.section[
            heading(
                "New tournament" if request.scenario else "New event", focus_id=request.id("new")
            ),
            sign_up.render(request, terms),
        ],
        h.section[heading("Format"), form.render(editing, form.defaults, fit)],
    ]


def _system(request: Request, typed: Typed) -> System:
    """On a scenario's own page, the format is the one that its author ran."""
    chosen: System = Form("", (_SYSTEM,)).parse(typed, lenient=True)["system"]
    return System.TOURNEY if request.scenario else chosen


def _pick(request: Request, typed: Typed) -> Pick:
    chosen = Form("", (choices.field(request, Pick()),)).parse(typed, lenient=True)["scenario"]
    return choices.pick(request, request.scenario or chosen, Pick())


def _form(request: Request, typed: Typed) -> Form:
    system = _system(request, typed)
    fields: list[Field] = [Text("name", "Name of the event", optional=True)]
    if not request.scenario:
        fields += [choices.field(request, Pick()), _SYSTEM]
        if choices.TYPED in typed.get("scenario", [choices.TYPED]):
            fields.append(Text("side", "An entrant is a", optional=True, placeholder="Player"))
    if system is System.TOURNEY:
        count = Form("", (_BOARD_COUNT,)).parse(typed, lenient=True)["boards"]
        fields += [_BOARD_COUNT, *(each for at in range(count) for each in _board_fields(at))]
    elif system in (System.SWISS, System.TABLES):
        fields.append(ROUNDS)
    submit = {
        System.TOURNEY: "Draw the qualifiers",
        System.ROUND_ROBIN: "Draw the rounds",
        System.LEAGUE: "Start the league",
    }.get(system, "Draw round 1")
    fields += [] if system is System.LEAGUE else [_SEED]
    return Form(_FORMAT, fields, submit, action=DRAW, live=True)


def _fit(request: Request, form: Form, typed: Typed) -> h.Node:
    """Whether the boards fit the field. Tables never stop a draw, and are slow to fit."""
    try:
        values = form.parse({**form.write(form.defaults), **typed})
        boards = [replace(board, tables=None) for board in _boards(values)]
        rounds = len(schedule(sign_up.entrants(request), boards, seed=0).rounds)
    except FormatTooLongError as error:
        use = button("Use the nearest format", "nearest", type="button", id=request.id("nearest"))
        return notice(h.p[str(error)], h.p[use], warning=True)
    except InputError:
        # Half-typed numbers are explained beside their fields when the draw is asked for.
        return None
    return h.p[f"{counted(rounds, 'round')}, {format_in_words(boards)}."]


def _board_fields(position: int) -> tuple[Field, ...]:
    usual = _SUGGESTED[position] if position < len(_SUGGESTED) else Board("", 1)
    most = entrants.MOST_TABLES
    return (
        Text(f"board-{position}", f"Board {position + 1}", default=usual.name),
        Number(f"games-{position}", "Games", 1, entrants.MOST_GAMES, default=usual.games),
        Number(f"tables-{position}", "Tables", 1, most, optional=True, placeholder="Any"),
    )


def _boards(values: Values) -> list[Board]:
    return [
        Board(*(values[field.name] for field in _board_fields(position)))
        for position in range(values["boards"])
    ]


def _typed_boards(boards: Sequence[Board]) -> Typed:
    typed = {"boards": [str(len(boards))]}
    for position, board in enumerate(boards):
        values = (board.name, board.games, board.tables or "")
        typed |= {f.name: [str(v)] for f, v in zip(_board_fields(position), values, strict=True)}
    return typed
