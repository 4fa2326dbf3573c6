"""What the worker and the host say to each other. widgets/host/types.js is the other side."""

import binascii
import json
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from rules_core import scenarios
from rules_core.errors import InputError
from rules_core.files import schema
from rules_core.tabletop.geometry import Unit
from rules_views.logs import texts
from rules_views.rulings import device as device_rulings
from rules_views.widgets.finding import find, respond
from rules_views.widgets.messages import DamagedSaveError, Request
from rules_views.widgets.site import Site


def prepare(message: str) -> bool:
    """Imports whatever the request's widget needs. True if the request holds nobody's game."""
    line, _, document = message.partition("\n")
    fields = json.loads(line)
    with _scenarios_of(fields):
        find(fields["widget"], fields["scenario"], fields["variant"])
    return not (document or any(map(fields.get, ("document", "action", "battles", "opening"))))


def answer(message: str) -> str:
    return answer_bytes(message.encode(errors="replace")).decode()


def answer_bytes(message: bytes) -> bytes:
    """The worker's entry point: a line of JSON in, and one out.

    A save is long and full of quotes, so one that follows the line is answered in the same way.
    A request may instead name the save last sent by its checksum, and then gets only its new end.
    """
    line, _, document = message.partition(b"\n")
    fields, known = json.loads(line), None
    if "known" in fields and not (known := texts.known_by(fields.pop("known"))):
        return b'{"is_unknown": true}'
    if text := known.text if known else document.decode():
        fields["document"] = text
    with _scenarios_of(fields):
        reply = _answer(fields)
    if not (text and "save" in reply):
        return json.dumps(reply).encode()
    saved = texts.from_text(reply["save"].pop("text"))
    reply["known"] = saved.checksum
    reply["cut"], end = saved.after(known) if known else (0, saved.data)
    return b"\n".join([json.dumps(reply).encode(), end])


def _scenarios_of(fields: dict[str, Any]) -> AbstractContextManager[None]:
    """A page brings the rules of any scenario file that it shows, so no other page has to."""
    return scenarios.including(map(scenarios.carrying, fields.pop("rules", None) or ()))


def _answer(fields: dict[str, Any]) -> dict[str, Any]:
    if "opening" in fields:
        from rules_views.copies import opening  # Most visits open nothing.

        return opening.answer(**fields["opening"])
    try:
        rulings = device_rulings.from_host(fields)
    except InputError as error:
        return {"damaged_rulings": str(error)}
    # A page of an earlier release, left open, does not ask for this and could not read it.
    shows_prerendered = fields.pop("shows_prerendered", False)
    request = _request(fields, rulings)
    if shows_prerendered and _is_as_prerendered(request):
        find(request.widget, request.scenario, request.variant)  # It must be ready for a tap.
        return {"memory": {}, "unit": request.unit, "error": ""}
    try:
        change, request, html = respond(request)
    except DamagedSaveError as error:
        return {"damaged": str(error)}
    return {
        **schema.write(replace(change, memory=None, device_rulings=None)),
        "html": html,
        "memory": request.memory,
        "unit": request.unit,
        "error": str(request.error or ""),
        **device_rulings.for_host(change, request),
    }


def _is_as_prerendered(request: Request) -> bool:
    """Whether drawing would only repeat what the page arrived with."""
    is_fresh = not (
        request.action or request.memory or request.battles or request.device_rulings.choices
    )
    is_fresh = is_fresh and not any(offer.get("is_own") for offer in request.offers)
    return is_fresh and request.document is None and request.unit is Unit.INCHES


def _request(fields: dict[str, Any], rulings: dict[str, Any]) -> Request:
    file = fields.get("file")
    converted = {
        "site": Site(**fields["site"]),
        "unit": Unit.CENTIMETRES if fields["unit"] == Unit.CENTIMETRES else Unit.INCHES,
        "file": None if file is None else binascii.a2b_base64(file),
    }
    return Request(**{**fields, **converted, **rulings})
