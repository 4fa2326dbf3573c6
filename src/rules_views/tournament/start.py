"""Before the draw: the roster, as it was read, and the format."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from rules_core.errors import InputError
from rules_core.tournament import entrants
from rules_core.tournament.entrants import AUTHORS_BOARDS, Board, Entrant
from rules_core.tournament.programme import Programme
from rules_core.tournament.roster import (
    Roster,
    read_roster,
    roster_text,
    write_roster,
)
from rules_core.tournament.schedule import (
    FormatTooLongError,
    format_in_words,
    schedule,
)
from rules_core.words import counted
from rules_views.fields import Choice, Field, Lines, Number, Text
from rules_views.forms.form import CHANGED, Form
from rules_views.markup.parts import button, file_picker, heading, notice
from rules_views.widgets.messages import Change, Request, Typed

DRAW = "draw"

_ROSTER = Form(
    "roster",
    (
        Lines(
            "roster",
            "Gangs",
            rows=8,
            optional=True,
            hint="one a line, or pasted from a spreadsheet",
            placeholder="Gang, Player\nIron Kin, Player 1\nSump Rats, Player 2",
        ),
    ),
    live=True,
)
_BOARD_COUNT = Choice(
    "boards",
    "Qualifier boards",
    [(count, str(count)) for count in range(1, entrants.MOST_BOARDS + 1)],
    default=len(AUTHORS_BOARDS),
    hint="(for each: the games a gang plays, and the tables you have)",
)
_SUGGESTED = (*AUTHORS_BOARDS, Board(entrants.KNOCKOUT_BOARD, 1))


def edit(request: Request) -> Change:
    """Keep what has been typed or opened so far, so that a reload does not lose it."""
    if request.file is not None:
        typed: Typed = {"roster": [roster_text(request.file)]}
        return Change(memory=request.remembering(roster=typed), announce="Roster opened.")
    if request.form == _ROSTER.id:
        return Change(memory=request.remembering(roster=request.typed))
    change = Change(memory=request.remembering(format=request.typed))
    if request.action == "nearest":
        try:
            drawn(request)
        except FormatTooLongError as error:
            typed = {**request.typed, **_typed_boards(error.nearest)}
            announce = format_in_words(error.nearest)
            change = Change(memory=request.remembering(format=typed), announce=announce)
    return change


def again(old: Programme) -> Change:
    """Back to the start, with this tournament's roster and format filled in."""
    memory = {
        "roster": {"roster": [write_roster(old.gangs)]},
        "format": {"name": [old.name], "seed": [str(old.seed)], **_typed_boards(old.boards)},
    }
    return Change(close=True, memory=memory)


def drawn(request: Request) -> Programme:
    gangs = _roster(request).gangs
    values = _format_form(request.typed).read(request)
    seed = values["seed"]
    if seed is None:
        seed = request.chance.randint(entrants.FRESH_SEEDS[0], entrants.FRESH_SEEDS[-1])
    return schedule(gangs, _boards(request.typed), seed=seed, name=values["name"])


def render(request: Request) -> h.Node:
    gangs: Sequence[Entrant] = ()
    try:
        roster = _roster(request)
        gangs, preview = roster.gangs, _preview(roster)
    except InputError as error:
        preview = _text(request).strip() and notice(str(error), warning=True)
    is_sent = request.form == "format"
    typed = request.typed if is_sent else request.memory.get("format", {})
    if request.action == "nearest" and not request.error:
        typed = request.memory["format"]
    form = _format_form(typed)
    picker = file_picker(request.id("roster-file"), "Open a CSV file", "roster-file")
    return h.div(".ts-entry")[
        h.section[
            heading("New tournament", focus_id=request.id("new")),
            _as_typed(_ROSTER, request, request.memory.get("roster", {})),
            h.p[picker],
            h.div(id=request.id("preview"), role="status")[preview],
        ],
        h.section[
            heading("Format"),
            _as_typed(form, request, typed, _verdict(request, gangs, typed) if gangs else None),
        ],
    ]


def _as_typed(form: Form, request: Request, typed: Typed, *more: h.Node) -> h.Node:
    error = request.error if request.form == form.id else None
    if isinstance(error, FormatTooLongError):
        error = InputError("Choose the nearest format, or fewer games, and draw again.")
    editing = replace(request, form=form.id, action=CHANGED, typed=typed, error=error)
    return form.render(editing, form.defaults, *more)


def _text(request: Request) -> str:
    return "".join(request.memory.get("roster", {}).get("roster", ()))


def _roster(request: Request) -> Roster:
    return read_roster(_text(request))


def _preview(roster: Roster) -> h.Node:
    players = {gang.player.casefold() for gang in roster.gangs if gang.player}
    named = f" and {counted(len(players), 'player')}" if players else ""
    return [
        h.p[h.strong[f"Read {len(roster.gangs)} gangs{named}."], " ", " ".join(roster.notes)],
        h.ol(".ts-roster")[
            [h.li[gang.name, gang.player and h.small[" ", gang.player]] for gang in roster.gangs]
        ],
    ]


def _verdict(request: Request, gangs: Sequence[Entrant], typed: Typed) -> h.Node:
    """Whether the format fits the field. Tables never stop a draw, and are slow to fit."""
    try:
        boards = [replace(board, tables=None) for board in _boards(typed)]
        rounds = len(schedule(gangs, boards, seed=0).rounds)
    except FormatTooLongError as error:
        use = button("Use the nearest format", "nearest", type="button", id=request.id("nearest"))
        return notice(h.p[str(error)], h.p[use], warning=True)
    except InputError:
        # Half-typed numbers are explained beside their fields when the draw is asked for.
        return None
    return h.p[f"{counted(rounds, 'round')}, {format_in_words(boards)}."]


def _board_count(typed: Typed) -> int:
    count: int = Form("", (_BOARD_COUNT,)).parse(typed, lenient=True)["boards"]
    return count


def _board_fields(position: int) -> tuple[Field, ...]:
    usual = _SUGGESTED[position] if position < len(_SUGGESTED) else Board("", 1)
    return (
        Text(f"board-{position}", f"Board {position + 1}", default=usual.name),
        Number(f"games-{position}", "Games", 1, entrants.MOST_GAMES, default=usual.games),
        Number(
            f"tables-{position}",
            "Tables",
            1,
            entrants.MOST_TABLES,
            optional=True,
            placeholder="Any",
        ),
    )


def _format_form(typed: Typed) -> Form:
    fields = [
        Text("name", "Name of the event", optional=True, placeholder="Tournament"),
        _BOARD_COUNT,
        *(field for position in range(_board_count(typed)) for field in _board_fields(position)),
        Number(
            "seed",
            "Seed",
            0,
            entrants.LARGEST_SEED,
            optional=True,
            hint="to repeat a draw",
            placeholder="Any",
        ),
    ]
    return Form("format", fields, "Draw the qualifiers", action=DRAW, live=True)


def _boards(typed: Typed) -> list[Board]:
    form = _format_form(typed)
    values = form.parse({**form.write(form.defaults), **typed})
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
