"""How many steps a set-up has left. A script tells only by being run, so it is run on guesses."""

from collections.abc import Generator, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

from rules_core.errors import InputError
from rules_views.fields import Checks, Choice, Field, Number, Roll
from rules_views.forms.form import Values

if TYPE_CHECKING:
    from rules_views.setups.guide import Step

_FURTHEST = 100
_SOME = 3


def total_steps(script: "Generator[Step, Values, Any]", answers: Sequence[Values]) -> int | None:
    """If the rest goes as usual, with no ties. None if the script refuses a guess."""
    step = next(script)
    try:
        for done in count(1):
            step = script.send(answers[done - 1] if done <= len(answers) else _guess(step, done))
            if done > len(answers) + _FURTHEST:
                break
    except StopIteration:
        return done
    except InputError:
        pass
    return None


def _guess(step: "Step", number: int) -> Values:
    usual = step.form(0).defaults
    return {
        field.name: _likely(field, number + at) if usual[field.name] is None else usual[field.name]
        for at, field in enumerate(step.fields)
    }


def _likely(field: Field, turn: int) -> object:
    """`turn` varies it, so that players do not tie."""
    if isinstance(field, Roll):
        return turn % field.die.sides + 1
    if field.optional:
        return None
    if isinstance(field, Number):
        return min(field.most, field.least + _SOME + turn % 2)
    if isinstance(field, Choice) and not isinstance(field, Checks):
        return field.options[0][0]
    return None
