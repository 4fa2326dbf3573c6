"""Answers widgets/host/arrivals.js. Nothing is stored here: the host acts on each answer."""

import binascii
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules_core import files, scenarios
from rules_core.errors import FormatError, InputError
from rules_core.files import identity, schema
from rules_core.files.backup import LARGEST_BACKUP, backup_from
from rules_core.files.copies import Relation, compare, entries_in_common
from rules_core.files.envelope import parse_any
from rules_core.files.handouts import Handout, is_scenario_file
from rules_core.log import Log
from rules_views.copies.rulings import merged_rulings
from rules_views.logs.logbook import Logbook
from rules_views.widgets.finding import find

WIDGETS = {"battle": "tally", "setup": "setup", "briefing": "generator", "tournament": "tournament"}
_ENTRIES_SHOWN = 4


def answer(step: str, **given: Any) -> dict[str, Any]:
    steps: dict[str, Any] = {"unpack": unpack, "place": place, "rulings": merged_rulings}
    try:
        reply: dict[str, Any] = steps[step](**given)
    except InputError as error:
        return {"error": str(error)}
    return reply


def unpack(held: Mapping[str, str], file: str | None = None, pasted: str = "") -> dict[str, Any]:
    """What a file (in base64) or a pasted link holds. `held` is the device's saves, by key."""
    text = pasted if file is None else files.decode(binascii.a2b_base64(file), LARGEST_BACKUP)
    if is_scenario_file(text):
        return {"kind": "scenario", "code": Handout(files.decode(text)).code}
    if file is None or files.is_link(text):
        text = files.pasted(text)
    kind, fields = parse_any(text, largest=LARGEST_BACKUP)
    if kind in ("rulings", "scenario", "slip", "result"):
        event = str(fields.get("pairing", "")).partition("/")[0]
        return {"kind": kind, "code": files.pack(files.decode(text)), "event": event}
    keys: dict[str, list[str]] = {}
    for key, each in held.items():
        keys.setdefault(identity.of(each), []).append(key)

    def twins(text: str) -> list[str]:
        """A save with no id is known by its text, which an earlier release wrote otherwise."""
        if not (identity.written_in(text) or identity.of(text) in keys):
            with suppress(InputError):  # `place` gives the reason.
                text = _read(text)[2].dumps()
        return keys.get(identity.of(text), [])

    if kind == "backup":
        backup = backup_from(fields)
        saves = [{**vars(each), "twins": twins(each.text)} for each in backup.saves]
        return {"kind": kind, "saves": saves, "rulings": backup.rulings}
    tidy = _read(text)[2].dumps()
    found = keys.get(identity.of(text)) or keys.get(identity.of(tidy), [])
    return {"kind": kind, "saves": [{"text": tidy, "twins": found}]}


def place(text: str, twins: Mapping[str, str]) -> dict[str, Any]:
    """The save to keep, and how it stands to the closest of the device's copies, if any."""
    logbook, scenario, theirs = _read(text)
    found = []
    for key, held in twins.items():
        try:
            ours = logbook.read(held)
        except InputError:
            continue  # A save that cannot be read is left as it is.
        found.append((key, ours, *compare(ours, theirs, logbook.shareable)))
    if not found:
        save = logbook.saved(scenario, theirs)
        return {"save": schema.write(save if "id" in theirs.header else replace(save, text=text))}
    key, ours, relation, log = min(
        found, key=lambda each: (list(Relation).index(each[2]), -len(each[1].entries))
    )
    common = entries_in_common(ours, log)
    return {
        "save": schema.write(logbook.saved(scenario, log.known_as(identity.of(twins[key])))),
        "twin": key,
        "relation": relation,
        "common": common,
        "ours": _outline(logbook, ours, common),
        "theirs": _outline(logbook, log, common),
    }


def _read(text: str) -> tuple[Logbook[Any], str, Log[Any]]:
    """The widget that keeps this kind of file, the scenario's id, and the log."""
    kind, fields = parse_any(text)
    if kind not in WIDGETS:
        raise FormatError(f"This is {files.KINDS[kind]}, not a game.")
    name = WIDGETS[kind]
    if kind == "tournament":
        logbook = find(name, "", "")
        assert isinstance(logbook, Logbook)
        log = logbook.read(text)
        return logbook, log.state.plan.home, log
    # One tally serves every scenario, so a battle's own reader says whose it is.
    carried = [fields["rules"]] if kind == "setup" and "rules" in fields else []
    with scenarios.including(map(scenarios.carrying, carried)):
        scenario = "" if kind == "battle" else _scenario_with(name, kind, fields)
        logbook = find(name, scenario, "")
    assert isinstance(logbook, Logbook)
    log = logbook.read(text)
    return logbook, scenario or log.state.setup.scenario, log


def _scenario_with(widget: str, kind: str, fields: Mapping[str, Any]) -> str:
    """A briefing's file need not name its scenario."""
    named = schema.read(str, fields.get("scenario", ""), "scenario").lower()
    for scenario in [named] if named else scenarios.ids():
        if widget in scenarios.find(scenario).widgets:
            return scenario
    raise FormatError(f"This is {files.KINDS[kind]}, and its scenario has no page for one.")


def _outline(logbook: Logbook[Any], log: Log[Any], common: int) -> dict[str, Any]:
    summary, own = logbook.summary(log), log.entries[common:]
    return {
        "title": summary.title,
        "status": summary.status,
        "length": len(log.entries),
        "entries": [entry.description for entry in own[:_ENTRIES_SHOWN]],
    }
