import json
import zlib
from base64 import urlsafe_b64encode
from itertools import product

import pytest

from rules_core import files, scenarios
from rules_core.battle.awards import Currency
from rules_core.errors import FormatError, InputError
from rules_core.files.battles import read_battle
from rules_core.files.rulings import read_sheet, write_sheet
from rules_core.necromunda.four_corners import rulings
from rules_core.rulings import Switch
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
    every = [ruling for each in scenarios.every() for ruling in each.rulings]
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


CODE = files.pack(TEXT)
PAGE = "https://example.org/necromunda/four-corners/play/"


def wrapped(text, line_break):
    return line_break.join(text[at : at + 30] for at in range(0, len(text), 30))


@pytest.mark.parametrize(
    "start", [f"{PAGE}#battle=", f"{PAGE}?a=b#battle%3D", "#battle=", "battle%253d", "", "Ours: "]
)
@pytest.mark.parametrize(
    "code",
    [
        *(CODE + end for end in ("&fbclid=AbC123", "?utm_source=a&b={c}", ").", "!", "”", "==")),
        *(CODE + end for end in ("%3D%3D", " see you at 7", "thanks", "\n\nSent from my phone")),
        *(wrapped(CODE, gap) for gap in ("\r\n", "\n> ", "%0D%0A", "%20", "%250A", "\u200b")),
    ],
    ids=lambda code: ascii(code[-32:]),
)
def test_a_link_survives_the_journey(start, code):
    assert files.pasted(start + code) == TEXT
    assert files.is_link(start + code)


@pytest.mark.parametrize("level", range(10))
@pytest.mark.parametrize("window", [9, 12, 15])
def test_any_zlib_level_opens(level, window):
    code = urlsafe_b64encode(zlib.compress(TEXT.encode(), level, window)).decode()
    assert files.unpack(code) == files.unpack(f"{PAGE}#battle={code}") == TEXT


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (PAGE, "nothing is saved after a #"),
        (f"{PAGE}#battle=", "cut off"),
        (CODE[:50], "cut off"),
        (f"{PAGE}#battle={CODE[:50]}{CODE[51:]}", "damaged"),
        (f"{PAGE}#battle=hello", "damaged"),
        ("hello there", "not a Tableside link"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_link_that_cannot_open_says_why(link, cause):
    with pytest.raises(FormatError, match=cause):
        files.pasted(link)


def test_a_file_that_mentions_a_link_is_still_the_file():
    assert files.pasted(f"// From {PAGE}#battle=eNp\n{TEXT}").endswith(TEXT)


WESTERN = ["Zoë", "Müller", "“Rats”", "O’Neil", "Áed", "François – Œuvre"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in WESTERN),
        *product([*WESTERN, "🐀", "אבג"], ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]),
    ],
)
def test_a_short_name_is_read_right(name, encoding):
    for text in (
        f"{name}\nAsh\nKin\nRats\n",
        f'{{"format": 1, "players": [{{"name": "{name}"}}]}}',
    ):
        assert files.decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["€uro™", "ÄÖÜ", "¡¿§°!!", "coding: cp1252 ë", "¿!§рççאÜр’2"])
def test_a_file_that_tableside_wrote_is_read_right_however_odd_its_names(name):
    text = read_battle(changed(players=[{"name": name}, {"name": "B"}], events=[])).dumps()
    assert files.decode(text.encode()) == text
