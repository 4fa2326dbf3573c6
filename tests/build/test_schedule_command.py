import json

import pytest

from tableside.cli import main


@pytest.fixture
def schedule(tmp_path, capsys):
    def run(gangs, *flags):
        roster = tmp_path / "roster.csv"
        if gangs is not None:
            roster.write_text("\n".join(gangs), encoding="utf-16")
        return main(["schedule", str(roster), *flags]), *capsys.readouterr()

    return run


def test_eight_gangs_get_six_rounds_as_json_and_the_seed_repeats_them(schedule):
    status, out, _ = schedule("ABCDEFGH", "--json")
    draw = json.loads(out)
    assert status == 0
    assert [sorted(g for game in games for g in game["gangs"]) for games in draw["rounds"]] == [
        list("ABCDEFGH")
    ] * 6
    assert draw["rounds"][1][0]["board"] == "Zone Mortalis"
    assert schedule("ABCDEFGH", "--json", "--seed", str(draw["seed"]))[1] == out


def test_flags_set_the_boards_games_and_tables(schedule):
    flags = "--board", "Sump", "--board", "Spire", "--games", "2,2", "--tables", "1"
    _, out, _ = schedule("ABCDEFG", "--seed", "3", *flags)
    assert out.startswith("7 gangs, 4 games each: 2 on Sump and 2 on Spire. Seed 3.")
    assert "Round 1, sitting 2" in out
    assert "Bye: " in out
    assert "Sump 2" not in out


def test_a_small_field_can_take_the_nearest_format(schedule):
    status, out, err = schedule("ABCDE", "--nearest", "--json")
    assert status == 0
    assert sum(len(games) for games in json.loads(out)["rounds"]) == 10
    assert "each has only 4" in err


@pytest.mark.parametrize(
    ("gangs", "flags", "message"),
    [
        (None, (), "Cannot read"),
        ("ABCDA", (), "A (lines 1 and 5)"),
        ("ABCDE", (), "2 on Zone Mortalis. Add --nearest"),
        ("ABCDEFGH", ("--games", "1,2,3"), "--games has 3 numbers, for 2 boards"),
        ("ABCDEFGH", ("--tables", "0"), "Tables of Sector Mechanicus"),
    ],
)
def test_a_refusal_is_one_line(schedule, gangs, flags, message):
    status, out, err = schedule(gangs, *flags)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err
