"""The form that changes the players' names, and whatever else the start form asked of each."""

from dataclasses import replace

from rules_core.battle import Battle
from rules_core.battle.questions import Question
from rules_core.battle.starting import Start
from rules_core.files import schema
from rules_core.log import Edit
from rules_core.words import checked_name
from rules_views.fields import Field, Text
from rules_views.forms.form import Form
from rules_views.forms.questions import answers, field_for
from rules_views.widgets.messages import Request


def title(battle: Battle) -> str:
    asked = " ".join(each.label for each in _questions(battle, 0).values()).casefold()
    return "Change names" + (" and ratings" if "rating" in asked else " and details" * bool(asked))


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
        name = checked_name(values[f"name-{position}"], f"name-{position}")
        changed = _start(battle).answering(replace(player, name=name), position, given)
        players.append(schema.write(changed))
    return Edit(header={"players": players})


def renaming_only(edit: Edit, battle: Battle) -> Edit:
    """The part of such an edit that changes no score."""
    pairs = zip(battle.setup.players, edit.header["players"], strict=True)
    return Edit(header={"players": [schema.write(a) | {"name": b["name"]} for a, b in pairs]})


def _start(battle: Battle) -> Start:
    return battle.scenario.start(battle.scenario, len(battle.players))


def _questions(battle: Battle, position: int) -> dict[str, Question]:
    start = _start(battle)
    given = start.answers_of(battle.setup.players[position], position)
    return {
        name: replace(each, default=given.get(name, each.default))
        for name, each in start.about_player(position)
    }
