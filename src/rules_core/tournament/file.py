"""An event as a saved file."""

from rules_core import files
from rules_core.files import identity, schema
from rules_core.log import Log, read_events
from rules_core.tournament import draw_events, qualifiers_file, roster_events, scoring_events
from rules_core.tournament.plan import Plan
from rules_core.tournament.state import Tournament

KIND = "tournament"
EVENTS = (
    scoring_events.ResultRecorded,
    scoring_events.ResultCleared,
    scoring_events.Overruled,
    scoring_events.LineAdded,
    roster_events.Entered,
    roster_events.Renamed,
    roster_events.Dropped,
    roster_events.Voided,
    roster_events.Missed,
    roster_events.Returned,
    draw_events.RoundsDrawn,
    draw_events.SeatsSwapped,
    draw_events.KnockoutDrawn,
    draw_events.WeekBegun,
    draw_events.ScenarioChosen,
    draw_events.TermsChanged,
)


def new_tournament(plan: Plan) -> Log[Tournament]:
    # Going through the file format means that whatever is started can be opened again.
    return _started(schema.read(Plan, schema.write(plan), KIND))


def read_tournament(data: bytes | str) -> Log[Tournament]:
    """Raises an InputError that names the cause, and the event if one is at fault."""
    fields = files.parse(data, KIND)
    known_as = identity.take(fields)
    written = fields.pop("events", [])
    if "gangs" in fields:
        plan, events = qualifiers_file.upgraded(fields, written)
    else:
        plan, events = schema.read(Plan, fields, KIND), read_events(written, EVENTS)
    return _started(plan).known_as(known_as).extended(events)


def _started(plan: Plan) -> Log[Tournament]:
    header = {"format": files.FORMAT, "kind": KIND, **schema.write(plan)}
    return Log(header, EVENTS, Tournament.begun(plan))
