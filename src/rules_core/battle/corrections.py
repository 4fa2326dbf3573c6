"""The moves on offer in place of a recorded event, opened at what was recorded."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules_core.battle.moves import (
    Ask,
    Draft,
    Grid,
    Item,
    More,
    Move,
    Panel,
    PerPlayer,
    Tap,
    Ticks,
    moves_in,
)
from rules_core.battle.questions import Words
from rules_core.battle.state import Battle

AS_RECORDED = "As recorded"
_SUBMIT = "Correct it"


def instead_of(event: Any, battle: Battle, panels: Sequence[Panel]) -> list[Panel]:
    """`panels` are those of `battle`, which is as it stood before `event`.

    The form that recorded the event comes first, filled in. A secret one stays where it was.
    """
    forms = [m for m in moves_in(panels) if isinstance(m, Ask) and _reopened(m, event, battle)]
    if _has_tap_for(event, panels):
        forms = [m for m in forms if any(isinstance(p, Draft) for p in _makers(m, event, battle))]
    public = [move.id for move in _public(panels) if isinstance(move, Ask)]
    lifted = next((form for form in forms if form.id in public), None)

    def marked(move: Move, *, secret: bool) -> Move | None:
        if isinstance(move, Tap):
            return replace(move, detail=AS_RECORDED) if _is_tap_for(move, event) else move
        if secret:
            return _reopened(move, event, battle) or move
        return None if lifted and move.id == lifted.id else move

    rest = [replace(panel, items=list(_changed(panel.items, marked))) for panel in panels]
    first = _reopened(lifted, event, battle) if lifted else _fighter_form(event)
    recorded = [Panel("recorded", "", [first])] if first else []
    rest.sort(key=lambda panel: not _has_tap_for(event, [panel]))
    return [*recorded, *(panel for panel in rest if next(moves_in([panel]), None))]


def keeping_fighter(event: Any, recorded: Any) -> Any:
    """A button knows no fighter, so one who was named stays with their player's entry."""
    is_unnamed = getattr(event, "fighter", None) == ""
    if is_unnamed and getattr(event, "by", None) == getattr(recorded, "by", None):
        return replace(event, fighter=getattr(recorded, "fighter", ""))
    return event


def _is_tap_for(tap: Tap, event: Any) -> bool:
    return bool(keeping_fighter(tap.event, event) == event)


def _has_tap_for(event: Any, panels: Iterable[Panel]) -> bool:
    return any(isinstance(move, Tap) and _is_tap_for(move, event) for move in moves_in(panels))


def _makers(ask: Ask, event: Any, battle: Battle) -> list[Draft | Ticks]:
    return [part for part in ask.parts if part.answers(event, battle) is not None]


def _reopened(ask: Ask, event: Any, battle: Battle) -> Ask | None:
    """Without the parts whose events have entries of their own, which would then happen twice."""
    maker = next(iter(_makers(ask, event, battle)), None)
    if maker is None:
        return None
    extras = [] if _is_optional(maker) else [part for part in ask.parts if _is_optional(part)]
    parts = [part for part in ask.parts if part is maker or part in extras]
    narrowed = replace(
        ask,
        submit=_SUBMIT,
        title="",
        parts=parts,
        arranged=ask.arranged if len(parts) == len(ask.parts) else None,
        given=maker.answers(event, battle),
    )
    return narrowed if narrowed.questions(battle) else None


def _is_optional(part: Draft | Ticks) -> bool:
    return isinstance(part, Ticks) or bool(part.unless)


def _fighter_form(event: Any) -> Ask | None:
    if not getattr(event, "fighter", ""):
        return None
    known = {name: value for name, value in vars(event).items() if name != "fighter"}
    asked = {"fighter": Words("The fighter’s name", default=event.fighter)}
    return Ask("recorded-fighter", _SUBMIT, [Draft(type(event), known, asked)])


def _public(panels: Iterable[Panel]) -> Iterator[Move]:
    for panel in panels:
        yield from moves_in(_changed(panel.items, lambda move, secret: None if secret else move))


def _changed(
    items: Iterable[Item], change: Callable[..., Any], *, secret: bool = False
) -> Iterator[Any]:
    """The items, with each move changed, or left out if `change` gives None."""
    for item in items:
        if isinstance(item, Move):
            if move := change(item, secret=secret):
                yield move
        elif isinstance(item, Grid | More):
            yield replace(item, items=list(_changed(item.items, change, secret=secret)))
        elif isinstance(item, PerPlayer):
            yield replace(item, items=partial(_changed_for, item, change))
        else:
            yield item


def _changed_for(item: PerPlayer, change: Callable[..., Any], player: int) -> Iterator[Item]:
    return _changed(item.items(player), change, secret=bool(item.secret))
