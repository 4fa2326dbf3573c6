import json

import pytest

from tableside.cli import main

ROUND_1 = "Round,Table,Name,VP\n1,1,A,13\n1,1,B,12\n1,2,C,20\n1,2,D,4\n1,bye,E,\n"


@pytest.fixture
def pair(tmp_path, capsys):
    def run(roster, results=None, *flags):
        (tmp_path / "roster.csv").write_text("\n".join(roster), encoding="utf-8-sig")
        if results is not None:
            (tmp_path / "results.csv").write_text(results, encoding="utf-16")
            flags = (*flags, "--results", str(tmp_path / "results.csv"))
        return main(["pair", str(tmp_path / "roster.csv"), *flags]), *capsys.readouterr()

    return run


def points(out):
    return {row["name"]: row["points"] for row in json.loads(out)["standings"]}


@pytest.mark.parametrize("results", [None, "", "Round,Table,Name,VP\n"])
def test_with_no_results_it_draws_round_1_and_a_seed_repeats_it(pair, results):
    status, out, err = pair("ABCDE", results, "--json")
    draw = json.loads(out)
    assert (status, draw["round"]) == (0, 1)
    assert sorted(sum(draw["tables"], draw["byes"])) == list("ABCDE")
    assert pair("ABCDE", results, "--json", "--seed", str(draw["seed"]))[1] == out
    assert err.startswith("Read 5 names")


def test_the_next_round_pairs_winners_and_gives_the_bye_to_a_loser(pair):
    out = pair("ABCDE", ROUND_1, "--json")[1]
    assert points(out) == {"A": 3, "B": 0, "C": 3, "D": 0, "E": 3}
    assert json.loads(out)["round"] == 2
    assert json.loads(out)["byes"] in (["B"], ["D"])


def test_saga_makes_a_draw_of_13_to_12(pair):
    out = pair("ABCDE", ROUND_1, "--json", "--scenario", "saga/desacralization")[1]
    assert points(out) == {"A": 1, "B": 1, "C": 3, "D": 0, "E": 3}


def test_malifaux_is_seated_in_threes_and_fours(pair):
    out = pair("ABCDEFG", None, "--json", "--scenario", "malifaux/four-corners")[1]
    assert sorted(map(len, json.loads(out)["tables"])) == [3, 4]


def test_someone_who_has_left_is_not_drawn(pair):
    out = pair("ABCDE", ROUND_1, "--drop", "d")[1]
    assert "Standings after round 1" in out
    assert "D" not in out.partition("Round 2")[2]


def test_flags_settle_what_a_roster_leaves_open(pair):
    roster = ["Winter Tourney,", "Ada,Rust Choir", "Ben,Vent Crawlers"]
    flags = "--json", "--name-column", "2", "--player-column", "1", "--skip-line", "1"
    _, out, err = pair(roster, None, *flags)
    assert set(points(out)) == {"Rust Choir", "Vent Crawlers"}
    assert "Names are from column 2" in err


@pytest.mark.parametrize(
    ("roster", "results", "flags", "message"),
    [
        ("ABCD", ROUND_1, (), "Line 6: 'E' is not on the roster"),
        ("AB", "Round,Table,Name,VP\n1,1,A,\n1,1,B,", (), "Round 1 has no result for A v B"),
        ("AB", None, ("--scenario", "saga/nothing"), "saga/nothing"),
        ("AB", None, ("--name-column", "Gang"), "There is no column 'Gang'"),
        (["Winter Tourney,", "A,a", "B,b"], None, (), "--keep-line or --skip-line"),
    ],
)
def test_a_refusal_is_one_line(pair, roster, results, flags, message):
    status, out, err = pair(roster, results, *flags)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err
