"""Whatever a reader is given, it returns a result or raises an InputError with a one-line cause."""

import json
from contextlib import nullcontext
from random import Random

import pytest

from rules_core import files
from rules_core.errors import InputError
from rules_core.files.battles import read_battle
from rules_core.files.rulings import read_sheet
from rules_core.tournament.sign_up import read_roster
from rules_views.widgets.finding import find, respond
from rules_views.widgets.messages import Request
from tests.saves import SAMPLES, SAVED_FILES
from tests.written import on_the_site

TRIES = 250
ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 3, 5, 13, 64, 10**6, 10**30, 1.5, float("inf"), float("nan")),
    *("", " ", "3", "x\ny", "\ud800", "\x00", "no limit", "x" * 600),
    *([], [None], [0], [-1, 99], [[0]], ["x"], [{}], {}, {"type": []}, {"x\n": 1}),
]
ROSTER = 'Winter league\r\nGang;Player\r\n"Iron; Kin";Ana\r\nAsh;Bo\r\n\r\nRats;Bo\r\nZoë;\r\n'


def with_bytes_changed(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data))
        noise = chance.choice([chance.randbytes(2), b"", b'"', b"\n", b"\r", b"[", b",", b"\t"])
        data[at : at + chance.choice([0, 1, 9])] = noise
    return bytes(data[: chance.choice([None, None, chance.randrange(len(data))])])


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def with_value_changed(data, chance):
    document = json.loads(data)
    spots = list(places(document))
    holder, key = chance.choice(spots)
    other, other_key = chance.choice(spots)
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(chance.choice([*ODD_VALUES, *[other[other_key]] * 9])))
    return json.dumps(document).encode()


def refusals(read, inputs):
    messages = []
    for data in inputs:
        try:
            read(data)
        except InputError as error:
            messages.append(str(error))
    for message in messages:
        assert len(message.splitlines()) == 1
        assert len(message.encode()) < 1000
    return len(messages)


def reader_for(document):
    """Whatever opens must also draw, and save."""
    kind = document.get("kind", "battle")
    if kind == "rulings":
        return lambda data: respond(Request(widget="rulings", device_rulings=read_sheet(data)))
    name = {"battle": "tally", "briefing": "generator"}.get(kind, kind)
    scenario = "" if "system" in document else document.get("scenario", "necromunda/tourney")

    def read(data):
        text = find(name, scenario, "").read(data).dumps()
        respond(Request(widget=name, scenario=scenario, document=text, action="share"))

    return read


@pytest.mark.parametrize("mutate", [with_bytes_changed, with_value_changed])
@pytest.mark.parametrize("sample", SAVED_FILES, ids=lambda path: path.stem)
def test_damaged_files(sample, mutate):
    data, chance = sample.read_bytes(), Random(sample.name)
    read, is_from_a_file = reader_for(json.loads(data)), "rules" in json.loads(data)
    with on_the_site(read_battle(data).state.scenario) if is_from_a_file else nullcontext():
        read(data)
        assert refusals(read, (mutate(data, chance) for _ in range(TRIES)))


def test_damaged_links():
    link, chance = (SAMPLES / "share-link.txt").read_bytes(), Random(1)
    links = (with_bytes_changed(link, chance).decode("latin-1") for _ in range(4 * TRIES))
    assert refusals(lambda text: read_battle(files.pasted(text)), links)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_damaged_rosters(encoding):
    data, chance = ROSTER.encode(encoding), Random(encoding)
    assert len(read_roster(data).gangs) == 4
    assert refusals(read_roster, (with_bytes_changed(data, chance) for _ in range(4 * TRIES)))
