"""However a file was saved, and whatever is in it, it is read or refused with a cause."""

import re
import time
from random import Random

import pytest

from rules_core import FormatError, InputError
from rules_core.battle.random_play import random_battle, random_setup
from rules_core.scenario_files import names
from rules_core.scenario_files.check import check_file, read_file
from rules_core.scenario_files.formula import Formula
from tests.written import TEXTS, book_from, file_with

RAID = TEXTS["raid"].replace("Supply Raid", "Razzia à Noël")


def in_blocks(change):
    return re.sub(r"(?<=```toml\n).*?(?=```)", lambda found: change(found[0]), RAID, flags=re.S)


SAVED_AS = {
    "a BOM": RAID.encode("utf-8-sig"),
    "CRLF": RAID.replace("\n", "\r\n").encode(),
    "CR": RAID.replace("\n", "\r").encode(),
    "UTF-16": RAID.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + RAID).encode("utf-16-be"),
    "Windows-1252": RAID.encode("cp1252"),
    "curly quotes": re.sub(r'"([^"\n]*)"', r"“\1”", RAID).encode(),
    "German quotes": re.sub(r'"([^"\n]*)"', r"„\1“", RAID).encode(),
    "no-break spaces": re.sub(r"(?m)^(\S+) = ", "\\1\u00a0=\u00a0", RAID).encode(),
    "trailing spaces": RAID.replace("\n", "  \n").encode(),
    "capital keys": in_blocks(
        lambda block: re.sub(r"^\w", lambda found: found[0].upper(), block, flags=re.M)
    ),
    "capital words": RAID.replace("```toml", "```TOML")
    .replace("true", "True")
    .replace("game-end", "Game End")
    .replace("[score.", "[Score."),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_it_reads_the_same_however_it_was_saved(form):
    assert book_from(SAVED_AS[form]).rules == book_from(RAID).rules


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (rb"{\rtf1\ansi\cocoartf2761 # Raid\ }", "rich text"),
        (b"PK\x03\x04\x14\x00", "not a plain text file"),
        (b"", "There is no ```toml block"),
    ],
)
def test_what_is_not_a_scenario_file_is_named(data, cause):
    (problem,) = read_file(data).problems
    assert cause in problem.message.lower() or cause in problem.message


def test_lengths_can_be_in_feet_or_centimetres():
    table = book_from(file_with('table = "6\' x 127cm"')).scenario.tables[2]
    assert (table.width, table.depth) == pytest.approx((72, 50))


def paying(formula):
    return file_with(f'rounds = 1\n[score.hit]\nvp = "{formula}"')


TOO_MUCH = {
    "minus signs": (paying("-" * 3000 + "1"), "at most 300 characters"),
    "fewer minus signs": (paying("-" * 299 + "1"), "nested at most 20"),
    "a long sum": (paying("1+" * 5000 + "1"), "at most 300 characters"),
    "brackets": (paying("(" * 100 + "1" + ")" * 100), "nested at most 20"),
    "dice": (paying("99d6"), "1 to 20 dice"),
    "code": (paying("__import__('os')"), "out of place"),
    "lists": (file_with("players = " + "[" * 50_000), "nested over 12"),
    "tables": (file_with("cap = " + "{a=" * 50_000), "nested over 12"),
    "dotted keys": (file_with("a." * 50_000 + "a = 1"), "nested over 12"),
    "digits": (file_with("rounds = " + "9" * 100_000), "far too large"),
    "hex digits": (file_with("rounds = 0x" + "f" * 100_000), "far too large"),
    "size": ("#" * 200_001, "200 KB"),
    "blocks": (file_with("") + "```toml\n```\n" * 10_000, "at most 300 blocks"),
    "markers": (
        file_with('map.markers = { name = "A", number = "d999' + " * 9999999" * 25 + '" }'),
        "1 to 20 of each",
    ),
    "a product": (
        paying("9999999*" * 36 + "9") + '```toml\n[[example]]\nplays = ["Red hit"]\n```',
        "more than 10,000,000",
    ),
    "rounds in a worked game": (
        file_with("[[example]]\nplays = [" + '"end 99 rounds",' * 500 + "]"),
        "500 steps at most",
    ),
    "unknown keys": (
        file_with(
            "\n".join(
                f"[score.s{n}]\n" + "".join(f"k{k} = 1\n" for k in range(100)) for n in range(100)
            )
        ),
        "`k0`",
    ),
    "escaped quotes": (file_with('a = "' + '\\"' * 90_000), "cannot be read"),
    "escaped triple quotes": (file_with('a = """' + '\\"""\n' * 35_000), "cannot be read"),
    "opening quotes": (file_with("a = " + "„" * 60_000), "cannot be read"),
    "spaces": (file_with('table = "1' + " " * 150_000 + '1"'), "`table`"),
    "spaces in a range": (
        file_with('[lookup.a]\nbands = { "1' + " " * 150_000 + 'x" = 1 }'),
        "write a number",
    ),
    "a fence": ("```" + "a" * 150_000 + "`", "no ```toml block"),
    "backticks": ("`" * 150_000 + "a`", "no ```toml block"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_beyond_a_limit_it_is_refused_quickly(name):
    text, cause = TOO_MUCH[name]
    began = time.process_time()
    messages = [each.message for each in check_file(text).problems]
    assert time.process_time() - began < 2
    assert any(cause in message for message in messages), messages[:3]
    assert max(map(len, messages)) < 1000


def test_the_longest_sum_is_worked_out():
    assert Formula.parsed("1+" * 149 + "1").value(names.Dice()) == 150


PIECES = [
    *"+-*/(),=<>×. 0179٣²_",
    *("and", "or", "not", "min(", "if(", "enemy(", "last(", "ceil(", "vp", "2d6", "1.5", "x", "!="),
]


def test_any_formula_has_a_value_or_a_reason():
    chance, sound = Random(0), 0
    for _ in range(6000):
        text = chance.choice(("", " ")).join(chance.choices(PIECES, k=chance.randint(0, 7)))
        try:
            formula = Formula.parsed(text)
        except FormatError:
            continue
        sound += 1
        assert formula.value(names.Dice([1] * 20)).denominator
    assert sound > 100


VALUES = [
    *("0", "1", "2", "-1", "99999", "0.5", "nan", "inf", "true", "2020-01-01", "12:00:00"),
    *("[]", "[[]]", "[1, 2]", '["a", 1]', "[{}]", "{}", "{ a = 1 }", "{ 1 = {} }", "{ 1 = [] }"),
    *('""', '"a"', '"🎲"', '"d6"', '"count"', '"vp * vp"', '"last(vp)"', '"1 / 0"', '"\\u0000"'),
    *('"round-end"', '"game-end"', '"turn-end"', '"any-time"', '"win"', '"lose"'),
]
LINES = [line for text in TEXTS.values() for line in text.split("\n") if re.match(r"\S+ = ", line)]


def mangled(text, chance):
    lines = re.sub(r"\[\[example.*?(?=```)" * chance.randint(0, 1), "", text, flags=re.S).split(
        "\n"
    )
    for _ in range(chance.randint(1, 2)):
        at = chance.choice([n for n, line in enumerate(lines) if "=" in line] or [0])
        line, cut = lines[at], chance.randint(0, len(lines[at]))
        lines[at] = chance.choice(
            (
                "",
                f"{line}\n{chance.choice(LINES)}",
                f"{line}\n{chance.choice(LINES)}",
                f"{line.partition('=')[0]}= {chance.choice(VALUES)}",
                re.sub(r'"[^"]*"|\b\d+\b', lambda _: chance.choice(VALUES), line, count=1),
                line[:cut] + chance.choice("\"'[]{}=.,#\\“\n") + line[cut + 1 :],
            )
        )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(8))
def test_a_mangled_file_has_problems_on_its_own_lines_or_plays(seed):
    chance = Random(seed)
    for _ in range(100):
        text = mangled(chance.choice(list(TEXTS.values())), chance)
        report = read_file(text)
        assert all(1 <= each.line <= text.count("\n") + 1 for each in report.problems), text
        assert report.book or report.problems
        if report.book:
            try:
                setup = random_setup(report.book.scenario, chance)
            except InputError:
                continue
            battle = random_battle(setup, chance, 12).state
            assert all(isinstance(award.amount, int) for award in battle.awards), text
