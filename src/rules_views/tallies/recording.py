"""The moves that a tally offers, and the events that a tap on one of them means."""

import json
from collections.abc import Iterable, Iterator

from rules_core.battle import Battle
from rules_core.battle.events import Events
from rules_core.battle.house_moves import house_rules, table_questions
from rules_core.battle.moves import Ask, Panel, moves_in
from rules_core.errors import InputError
from rules_core.log import Log, read_event
from rules_views.forms.questions import answers, form_for
from rules_views.logs.logbook import STALE
from rules_views.widgets.messages import Request


def panels(battle: Battle) -> list[Panel]:
    return [*table_questions(battle), *battle.scenario.moves(battle)]


def on_offer(battle: Battle) -> Iterator[Panel]:
    yield from panels(battle)
    yield house_rules(battle)


def events_meant(request: Request, log: Log[Battle], offered: Iterable[Panel]) -> Events:
    if request.action == "event":
        return [read_event(json.loads(request.value), log.kinds)]
    for move in moves_in(offered):
        if isinstance(move, Ask) and move.id == request.form:
            values = form_for(move, log.state).read(request)
            return move.events(answers(move.questions(log.state), values), log.state)
    raise InputError(STALE)
