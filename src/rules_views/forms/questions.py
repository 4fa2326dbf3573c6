"""The core's questions as a form's fields, and the form's values as their answers."""

from collections.abc import Mapping
from typing import Any

from rules_core.battle import questions
from rules_core.battle.moves import Ask
from rules_core.battle.questions import Answers, Question
from rules_core.battle.state import Battle
from rules_core.files import schema
from rules_core.rulings import NO_LIMIT
from rules_views.fields import Checks, Choice, Field, Number, Roll, Text, Toggle
from rules_views.forms.form import Form, Values
from rules_views.rulings.fields import Limit

_LONGEST_CHIP, _MOST_LONG_CHIPS = 20, 5


def form_for(ask: Ask, battle: Battle) -> Form:
    fields = [field_for(*each) for each in ask.questions(battle).items()]
    return Form(ask.id, fields, ask.submit, attributes=(("data_event", ask.event_type),))


def field_for(name: str, question: Question) -> Field:
    label = question.label
    given: dict[str, Any] = {
        "default": question.default,
        "optional": question.optional,
        "hint": question.hint,
    }
    match question:
        case questions.SomeOf():
            given["default"] = tuple(map(_key, question.default))
            return Checks(name, label, _options(question), **given)
        case questions.OneOf():
            is_chosen = any(value == question.default for value, _ in question.options)
            given["default"] = _key(question.default) if is_chosen else None
            menu = any(len(text) > _LONGEST_CHIP for _, text in question.options)
            is_long = menu and len(question.options) > _MOST_LONG_CHIPS
            given["notes"] = question.notes
            return Choice(name, label, _options(question), question.random, is_long, **given)
        case questions.Count(may_be_unlimited=True):
            given["hint"] = f"or “{NO_LIMIT}”"
            return Limit(name, label, question.least, question.most, **given)
        case questions.Count():
            return Number(name, label, question.least, question.most, **given)
        case questions.Roll():
            return Roll(name, label, question.die, **given)
        case questions.YesOrNo():
            return Toggle(name, label, **given)
    return Text(name, label, **given)


def answers(asked: Mapping[str, Question], values: Values) -> Answers:
    def answer(question: Question, value: Any) -> Any:
        if not isinstance(question, questions.OneOf):
            return value
        meant = {_key(option): option for option, _ in question.options}
        is_several = isinstance(question, questions.SomeOf)
        return tuple(meant[key] for key in value) if is_several else meant.get(value)

    return {name: answer(question, values[name]) for name, question in asked.items()}


def _options(question: questions.OneOf) -> list[tuple[str, str]]:
    return [(_key(value), label) for value, label in question.options]


def _key(value: object) -> str:
    """An option as a form sends it: `1`, `nobody`, or `0-1` for a value with two fields."""
    plain = schema.write(value)
    if isinstance(plain, dict):
        return "-".join(map(str, plain.values()))
    return "nobody" if plain is None else str(plain)
