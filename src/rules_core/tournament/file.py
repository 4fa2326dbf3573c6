"""A tournament as a saved file."""

from rules_core import files
from rules_core.files import identity, schema
from rules_core.log import Log, read_events
from rules_core.tournament.events import EVENTS
from rules_core.tournament.programme import Programme
from rules_core.tournament.state import Tournament

KIND = "tournament"


def new_tournament(programme: Programme) -> Log[Tournament]:
    # Going through the file format means that whatever is started can be opened again.
    return _started(schema.read(Programme, schema.write(programme), KIND))


def read_tournament(data: bytes | str) -> Log[Tournament]:
    """Raises an InputError that names the cause, and the event if one is at fault."""
    fields = files.parse(data, KIND)
    known_as = identity.take(fields)
    events = fields.pop("events", [])
    log = _started(schema.read(Programme, fields, KIND)).known_as(known_as)
    return log.extended(read_events(events, EVENTS))


def _started(programme: Programme) -> Log[Tournament]:
    header = {"format": files.FORMAT, "kind": KIND, **schema.write(programme)}
    return Log(header, EVENTS, Tournament(programme))
