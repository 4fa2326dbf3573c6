"""The form that changes the players' names, and whatever else the start form asked of each."""

from dataclasses import fields, replace
from typing import Any

from rules_core.battle import Battle
from rules_core.battle.questions import Question, declared
from rules_core.files import schema
from rules_core.log import Edit
from rules_core.words import checked_name
from rules_views.fields import Field, Text
from rules_views.forms.form import Form
from rules_views.forms.questions import answers, field_for
from rules_views.widgets.messages import Request


def title(battle: Battle) -> str:
    asked = declared(type(battle.setup.players[0]))
    more = " and ratings" if "rating" in asked else " and details" if asked else ""
    return f"Change names{more}"


def form(battle: Battle) -> Form:
    shown: list[Field] = []
    for player in battle.players:
        label = f"{battle.scenario.game.side} {player + 1}"
        shown.append(Text(f"name-{player}", label, default=battle.name(player)))
        shown += [field_for(*each) for each in _questions(battle, player).items()]
    return Form("rename", shown, "Save")


def edit(request: Request, battle: Battle) -> Edit:
    """Events know a player by position, so the header is the only place that holds a name."""
    values, players = form(battle).read(request), []
    for position, player in enumerate(battle.setup.players):
        given = answers(_questions(battle, position), values)
        blanks = {field.name: field.default for field in fields(player)}
        changes: dict[str, Any] = {}
        for name, question in declared(type(player)).items():
            value = question.value(given, f"{name}-{position}", battle.setup)
            changes[name] = blanks[name] if value is None else value
        name = checked_name(values[f"name-{position}"], f"name-{position}")
        players.append(schema.write(replace(player, name=name, **changes)))
    return Edit(header={"players": players})


def renaming_only(edit: Edit, battle: Battle) -> Edit:
    """The part of such an edit that changes no score."""
    pairs = zip(battle.setup.players, edit.header["players"], strict=True)
    return Edit(header={"players": [schema.write(a) | {"name": b["name"]} for a, b in pairs]})


def _questions(battle: Battle, position: int) -> dict[str, Question]:
    setup, asked = battle.setup, {}
    player = setup.players[position]
    for name, question in declared(type(player)).items():
        given = dict(question.answers(getattr(player, name), f"{name}-{position}", setup))
        for single, each in question.singles(f"{name}-{position}", setup):
            asked[single] = replace(each, default=given.get(single))
    return asked
