"""A battle as a saved file."""

from dataclasses import replace

from rules_core import files, scenarios
from rules_core.battle import Battle, Setup
from rules_core.battle.disallowed import Disallowed
from rules_core.battle.house_events import HOUSE_EVENTS
from rules_core.battle.scenario import Scenario
from rules_core.errors import FormatError, ReplayError
from rules_core.files import identity, schema
from rules_core.files.rulings import read_choices
from rules_core.log import Log, read_events
from rules_core.rulings import DEFAULT_RULINGS
from rules_core.words import quoted


def new_battle(setup: Setup) -> Log[Battle]:
    """An empty log, which records every ruling that the battle is played under."""
    scenario = setup.played_by
    rulings = setup.rulings.spelled_out(scenario.rulings)
    fields = schema.write(replace(setup, rulings=DEFAULT_RULINGS))
    # Going through the file format means that whatever is started can be opened again.
    setup = replace(schema.read(type(setup), fields, "battle"), rulings=rulings)
    header = {
        "format": files.FORMAT,
        "scenario": setup.scenario,
        **schema.write(setup),
        "rulings": rulings.choices,
    }
    kinds = (*scenario.events, *HOUSE_EVENTS)
    return Log(header, kinds, setup.start())


def read_battle(data: bytes | str) -> Log[Battle]:
    """Raises an InputError that names the cause, and the event if one is at fault."""
    fields = files.parse(data, "battle")
    known_as = identity.take(fields)
    if "scenario" not in fields:
        raise FormatError('This is not a battle from Tableside: it has no "scenario".')
    scenario_id = schema.read(str, fields.pop("scenario"), "scenario").lower()
    scenario = scenario_of(scenario_id, fields.pop("rules", None))
    fields |= {"rules": scenario.carried} if scenario.carried else {}
    rulings = read_choices(fields.pop("rulings", None), scenario)
    events = fields.pop("events", [])
    log = new_battle(replace(schema.read(scenario.setup, fields, "battle"), rulings=rulings))
    log, played = log.known_as(known_as), read_events(events, log.kinds)
    # One with an id was saved by Tableside, so each of its entries was legal at the time.
    if not (known_as and scenario.was_corrected):
        return log.extended(played)
    for event in played:
        try:
            log = log.extended([event])
        except ReplayError:
            log = log.extended([Disallowed(event)])
    return log


def scenario_of(scenario_id: str, carried: object) -> Scenario:
    """A save that carries a file's rules is played by them, whatever has become of the file."""
    if carried is None:
        return scenarios.find(scenario_id)
    scenario = scenarios.carrying(carried)
    if scenario.id != scenario_id:
        raise FormatError(f"The rules inside are for {scenario.id}, not {quoted(scenario_id)}.")
    return scenario


def without_secrets(log: Log[Battle]) -> Log[Battle]:
    """The battle as a share link may carry it."""
    redact = log.state.scenario.without_secrets
    if redact is None:
        return log
    setup, events = redact(log.state.setup, log.events)
    return new_battle(setup).extended(events)
