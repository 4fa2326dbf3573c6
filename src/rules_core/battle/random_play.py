"""Random battles, played from the same moves that a tally offers."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from rules_core.battle.events import Events
from rules_core.battle.house_moves import house_rules, table_questions
from rules_core.battle.moves import Move, Tap, legal_moves, moves_in
from rules_core.battle.questions import Question
from rules_core.battle.scenario import Scenario
from rules_core.battle.setup import Setup
from rules_core.battle.state import Battle
from rules_core.errors import InputError
from rules_core.files.battles import new_battle
from rules_core.log import Log
from rules_core.rulings import DEFAULT_RULINGS, Rulings
from rules_core.tabletop.dice import Chance, pick

_MOST_TRIES = 200
_HOUSE_MOVE_ONE_IN = 16


def random_setup(scenario: Scenario, chance: Chance, rulings: Rulings = DEFAULT_RULINGS) -> Setup:
    """Raises the last refusal if no answers will do."""
    start, tries = scenario.start(scenario, pick(scenario.player_counts, chance)), 0
    while True:
        try:
            return start.setup(start.names, _answers(start.questions, chance), rulings)
        except InputError:
            if (tries := tries + 1) == _MOST_TRIES:
                raise


def random_battle(
    setup: Setup, chance: Chance, moves: int = 80, *, house: bool = False
) -> Log[Battle]:
    """It stops after that many moves, or when there is none to make.

    With `house`, the players now and then adjust a score, fill in a table or call time.
    """
    log = new_battle(setup)
    steps = list(islice(random_steps(log, chance, house=house), moves))
    return steps[-1][0] if steps else log


def random_steps(
    log: Log[Battle], chance: Chance, *, house: bool = False
) -> Iterator[tuple[Log[Battle], int]]:
    """The log after each try at a move, and how many moves there were to choose from."""
    while True:
        if house and chance.randint(1, _HOUSE_MOVE_ONE_IN) == 1:
            legal = list(moves_in([*table_questions(log.state), house_rules(log.state)]))
        else:
            legal = legal_moves(log.state)
        if not legal:
            return
        # Each answer may be allowed, but not all of them together.
        with suppress(InputError):
            events = _events(_any_move(legal, chance), log.state, chance)
            log = log.spliced(len(log.entries), 0, events)
        yield log, len(legal)


def _any_move(legal: Sequence[Move], chance: Chance) -> Move:
    """Each kind of event is as likely as another, or dozens of deeds would keep a round going."""
    by_type: dict[str, list[Move]] = {}
    for move in legal:
        kind = move.event.type if isinstance(move, Tap) else move.event_type
        by_type.setdefault(kind, []).append(move)
    return pick(pick(list(by_type.values()), chance), chance)


def _events(move: Move, battle: Battle, chance: Chance) -> Events:
    if isinstance(move, Tap):
        return [move.event]
    return move.events(_answers(move.questions(battle), chance), battle)


def _answers(asked: Mapping[str, Question], chance: Chance) -> dict[str, Any]:
    return {
        name: None if each.optional and chance.randint(1, 3) == 1 else each.any_answer(chance)
        for name, each in asked.items()
    }
