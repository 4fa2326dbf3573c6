import json
import zlib
from base64 import urlsafe_b64encode

import pytest

from rules_core import files, scenarios
from rules_core.awards import Currency
from rules_core.battle_file import read_battle
from rules_core.errors import FormatError, InputError
from rules_core.necromunda.four_corners import rulings
from rules_core.rulings import Switch
from rules_core.rulings_file import read_sheet, write_sheet
from tests.saves import SAMPLES

TEXT = (SAMPLES / "necromunda-four-corners.json").read_text(encoding="utf-8")


def changed(**fields):
    return json.dumps({**json.loads(TEXT), **fields})


def test_a_format_1_battle_opens_whole():
    log = read_battle(TEXT)
    battle = log.state
    assert [battle.victory_points(gang) for gang in battle.players] == [3, 0, 1]
    assert [battle.total(gang, Currency.REPUTATION) for gang in battle.players] == [4, 1, 2]
    # A Champion 2, First Blood, the corner, taking part, surviving and leading.
    assert battle.total(0, Currency.XP) == 7
    assert log.dumps() == TEXT


def test_a_format_1_link_opens_whole():
    assert files.unpack((SAMPLES / "share-link.txt").read_text()) == TEXT


def test_a_format_1_rulings_sheet_opens_whole():
    sheet = read_sheet((SAMPLES / "rulings.json").read_bytes())
    assert sheet.is_switched(rulings.CORNER_AWARD)
    assert sheet.cell(rulings.TAKEDOWN_XP, "leader") == 2
    assert sheet.note(rulings.TACTICS_DRAWS) == "Before each round."
    assert read_sheet(write_sheet(sheet)) == sheet


def test_there_are_ten_switches_and_no_two_rulings_share_a_key():
    every = [ruling for each in scenarios.TITLES for ruling in scenarios.rulings_of(each)]
    assert sum(isinstance(ruling, Switch) for ruling in every) == 10
    assert len({ruling.key for ruling in every}) == len(every)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_bom_utf_16_or_crlf_changes_nothing(encoding):
    assert read_battle(TEXT.replace("\n", "\r\n").encode(encoding)) == read_battle(TEXT)


def test_comments_a_code_fence_or_a_last_comma_change_nothing():
    edited = "```json\n// Friday's game\n" + TEXT.replace("}\n]}", "},\n]}") + "```\n"
    assert read_battle(edited) == read_battle(TEXT)
    assert read_battle(TEXT.replace("Iron Kin", "a // b,]")).state.name(0) == "a // b,]"


def test_a_battle_without_rulings_records_the_defaults():
    saved = json.loads(read_battle(changed(rulings=None)).dumps())
    assert saved["rulings"]["corner-award"] == "once-in-total"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (TEXT[:300], "cut off"),
        ("Red,Blue\n1,2", "not a JSON object"),
        (b"PK\x03\x04....", "zip file"),
        ('{"name": "tableside"}', 'no "format"'),
        (changed(format=2), "newer Tableside"),
        (changed(kind="rulings"), "a rulings sheet, not a battle"),
        (changed(scenario="chess"), "'chess' is not a known scenario"),
        (changed(players=[{"name": str(n)} for n in range(5)]), "2, 3 or 4 players, not 5"),
        (changed(players=[{"name": "A"}, {"name": " a"}]), "used twice"),
        (changed(players=[{"name": "A"}, {}]), '"players" item 2: "name" is missing'),
        (changed(rulings={"corner-awrd": "x"}), "not a known ruling"),
        (changed(rulings={"corner-award": "twice"}), "once-in-total or once-per-enemy"),
        (changed(events=[{"type": "round-ended", "botled_out": [1]}]), "Event 1.*botled_out"),
        (changed(events=[{"type": "corner-held", "by": True, "target": 0}]), "must be a number"),
        (changed(events=[{"type": "corner-held", "by": 1}]), '"target" is missing'),
        (changed(events=[{"type": "round-ended"}] * 5001), "limit is 5000"),
        ('{"format": 1, "format": 1}', "appears twice"),
        ('{"events": ' + "[" * 100_000, "nested too deeply"),
        (TEXT + " " * files.LARGEST_FILE, "1 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_battle(data)


def test_a_link_cut_anywhere_says_so():
    code = files.pack(TEXT)
    for length in range(1, len(code) - 1):
        with pytest.raises(FormatError, match="cut off"):
            files.unpack(f"https://example.org/#battle={code[:length]}")


def test_a_link_that_a_mail_program_wrapped_still_opens():
    code = files.pack(TEXT)
    assert files.unpack(f"<https://example.org/#battle={code[:70]}\r\n{code[70:]}>.") == TEXT


def test_a_link_that_unpacks_to_over_a_megabyte_is_refused():
    code = urlsafe_b64encode(zlib.compress(b" " * 20_000_000, 9)).decode()
    with pytest.raises(FormatError, match="more than the limit of 1 MB"):
        files.unpack(code)
