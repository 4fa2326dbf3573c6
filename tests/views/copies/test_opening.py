"""What Open makes of a file, beside the copies that a device already has."""

import json
import re
import zlib
from base64 import b64encode, urlsafe_b64decode

import pytest

from rules_core import files
from rules_core.files import identity
from rules_core.files.battles import read_battle, without_secrets
from rules_views.copies.opening import answer
from tests.saves import BACKUP, SAMPLES, SAVED_FILES
from tests.views.screen import Screen

ID = "0123456789abcdef"
WOUND = {"type": "relic-wounded", "by": 0, "target": 1}
REPLY = {"type": "relic-wounded", "by": 1, "target": 0}


def battle(*events, known_as=ID, red="Red"):
    players = [{"name": red}, {"name": "Blue"}]
    fields = {"id": known_as, "scenario": "necromunda/four-corners", "players": players}
    return read_battle(json.dumps({"format": 1, **fields, "events": events})).dumps()


def unpacked(data, **held):
    return answer("unpack", file=b64encode(data).decode(), held=held)


def placed(text, **held):
    (arrival,) = unpacked(text.encode(), **held)["saves"]
    return answer("place", text=arrival["text"], twins={key: held[key] for key in arrival["twins"]})


@pytest.mark.parametrize(
    ("theirs", "relation"),
    [
        (battle(WOUND, REPLY), "same"),
        (battle(WOUND), "earlier"),
        (battle(WOUND, REPLY, WOUND), "later"),
        (battle(WOUND, WOUND), "diverged"),
        (battle(REPLY, WOUND, REPLY), "diverged"),
        (battle(WOUND, REPLY, WOUND, red="Rod"), "diverged"),
        (battle(WOUND, REPLY, WOUND, known_as="f" * 16), None),
        (battle(WOUND, REPLY, WOUND, known_as=None), None),
    ],
    ids=["same", "earlier", "later", "corrected", "inserted", "renamed", "another", "no id"],
)
def test_a_copy_is_later_only_if_it_holds_all_of_ours(theirs, relation):
    assert placed(theirs, ours=battle(WOUND, REPLY)).get("relation") == relation


def test_after_keeping_both_a_later_copy_updates_its_own_branch():
    reply = placed(battle(REPLY, REPLY), one=battle(WOUND), other=battle(REPLY))
    assert (reply["twin"], reply["relation"]) == ("other", "later")


def test_a_released_file_is_known_again_after_play_has_gone_on():
    old = battle(WOUND, known_as=None)
    screen = Screen("tally", "necromunda/four-corners", document=old)
    played = screen.send("event", json.dumps(REPLY)).request.document
    assert placed(old, ours=played)["relation"] == "earlier"
    assert placed(played, ours=old)["relation"] == "later"


def test_a_link_without_secrets_never_takes_ours_away():
    whole = read_battle((SAMPLES / "necromunda-open-hive-war.json").read_bytes()).known_as(ID)
    ours, later = whole.rewound(3), whole.rewound(4)
    link, later_link = (without_secrets(log).known_as(ID).dumps() for log in (ours, later))
    assert link != ours.dumps()
    assert placed(link, ours=ours.dumps())["relation"] == "same"
    for theirs, held in ((later_link, ours.dumps()), (later.dumps(), link)):
        reply = placed(theirs, ours=held)
        assert (reply["relation"], reply["save"]["text"]) == ("later", later.dumps())


def test_a_link_carries_the_id_where_the_first_release_does_not_look():
    screen = Screen("tally", "necromunda/four-corners", document=battle(WOUND)).send("share")
    assert "hands over a copy" in screen.text
    (code,) = re.findall(r'data-qr="([^"]*)"', screen.html)
    assert files.unpack(f"Look: {code}, thanks") == battle(WOUND)
    assert zlib.decompress(urlsafe_b64decode(code + "==")).decode() == battle(WOUND, known_as=None)


@pytest.mark.parametrize("sample", SAVED_FILES, ids=lambda path: path.stem)
def test_every_kind_of_log_keeps_its_id_and_finds_its_widget(sample):
    fields = json.loads(sample.read_bytes())
    kind = fields.get("kind", "battle")
    assert unpacked(sample.read_bytes())["kind"] == kind
    if kind != "rulings":
        save = placed(json.dumps({**fields, "id": ID.upper()}))["save"]
        assert identity.written_in(save["text"]) == ID
        assert save["widget"] == {"battle": "tally", "briefing": "generator"}.get(kind, kind)
        on_the_desk = "system" in fields
        scenario = "" if on_the_desk else fields.get("scenario", "necromunda/tourney")
        assert save["scenario"] == scenario


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b'{"format": 2}', "newer Tableside"),
        (b'{"format": 1, "kind": "league"}', "not a kind of file"),
        (b'{"format": 1, "id": "7"}', "16 hexadecimal digits"),
        (b'{"format": 1, "kind": "backup", "saves": [{}]}', 'item 1 has no "text"'),
        (BACKUP.read_bytes()[:-40], "cut off"),
        (battle().encode() + b" " * 2**20, "limit of 1 MB"),
    ],
    ids=["newer", "kind", "id", "item", "cut", "large"],
)
def test_a_refusal_names_its_cause(data, said):
    assert said in unpacked(data)["error"]


def test_the_sample_backup_opens_with_every_text_as_it_was():
    backup = unpacked(BACKUP.read_bytes() + b" " * 2**21, ours=battle(WOUND))
    written = json.loads(BACKUP.read_bytes())["saves"]
    assert [save["text"] for save in backup["saves"]] == [save["text"] for save in written]
    assert [save["twins"] for save in backup["saves"]] == [["ours"], [], [], [], []]
    first = answer("place", text=written[0]["text"], twins={})["save"]
    assert first["status"] == "Round 1: Red 2 VP, Blue 0 VP"


def test_rulings_merge_and_only_those_that_both_changed_clash():
    def sheet(changes):
        return json.dumps({"format": 1, "kind": "rulings", "changes": changes})

    ours = {"takedown-xp": {"leader": 7}, "underdog-tie": "nobody", "unheard-of": 2}
    theirs = {"takedown-xp": {"leader": 9}, "corner-award": "once-per-enemy", "unheard-of": 1}
    reply = answer("rulings", store_rulings={}, device_rulings=sheet(ours), text=sheet(theirs))
    clash, unknown = reply["clashes"]
    assert unknown == {"title": "unheard-of", "ours": "2", "theirs": "1"}
    assert (clash["ours"][:9], clash["theirs"][:9]) == ("Leader: 7", "Leader: 9")
    assert json.loads(reply["ours"])["changes"] == theirs | ours
    assert json.loads(reply["theirs"])["changes"] == ours | theirs
