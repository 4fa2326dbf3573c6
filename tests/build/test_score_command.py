import json

from tableside.cli import main
from tests.saves import SAMPLES

SAMPLE = SAMPLES / "necromunda-four-corners.json"


def test_json_gives_each_players_points_outcome_and_reputation(capsys):
    assert main(["score", str(SAMPLE), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["finished"] is True
    standings = [(p["vp"], p["outcome"], p["reputation"]) for p in result["players"]]
    assert standings == [(3, "win", 4), (0, "loss", 1), (1, "loss", 2)]


def test_text_gives_the_reason_for_every_point(capsys):
    assert main(["score", str(SAMPLE)]) == 0
    text = capsys.readouterr().out
    for line in ("Iron Kin wins with 3 VP.", "+1 Enemy corner held: <b>Ash</b>", "Grub: 7 XP"):
        assert line in text


def test_an_unfinished_battle_has_no_outcomes(tmp_path, capsys):
    path = tmp_path / "battle.json"
    path.write_text(json.dumps({**json.loads(SAMPLE.read_bytes()), "events": []}))
    assert main(["score", str(path), "--json"]) == 0
    assert [p["outcome"] for p in json.loads(capsys.readouterr().out)["players"]] == [None] * 3


def test_a_bad_file_gets_one_line_naming_the_event(tmp_path, capsys):
    path = tmp_path / "battle.json"
    path.write_bytes(SAMPLE.read_bytes().replace(b"[5,null,2]", b"[7,null,2]"))
    assert main(["score", str(path)]) == 1
    assert capsys.readouterr().err == "Event 15 (truce): A D6 shows 1 to 6, not 7.\n"


def test_a_missing_file_gets_one_line(tmp_path, capsys):
    assert main(["score", str(tmp_path / "lost.json")]) == 1
    assert capsys.readouterr().err.endswith("lost.json: No such file or directory.\n")
