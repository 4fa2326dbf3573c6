"""The editor's list of keys comes from the code that reads them."""

import json

from rules_core.scenario_files import keys
from rules_core.scenario_files.vocabulary import Rules
from tableside.site.licences import all_licences
from tableside.workshop.vocabulary import described

TABLES = described()["tables"]


def test_it_is_plain_json_and_starts_at_the_top_of_a_block():
    assert json.loads(json.dumps(described())) == described()
    assert list(TABLES[described()["top"]]) == list(keys.keys_of(Rules))


def test_every_key_has_a_meaning_and_every_table_is_reached():
    every = [key for table in TABLES.values() for key in table.values()]
    assert all(key["about"].endswith(".") for key in every)
    assert {key["table"] for key in every if "table" in key} == set(TABLES) - {"Rules"}


def test_a_key_says_how_it_holds_its_tables():
    holds = {name: TABLES["Rules"][name]["holds"] for name in ("win", "setup", "score")}
    assert holds == {"win": "one", "setup": "list", "score": "named"}
    assert TABLES["DiceTable"]["results"]["holds"] == "named"


def test_words_are_written_as_toml_needs_them():
    assert TABLES["Zones"]["edges"]["words"] == ['"long"', '"short"']
    assert TABLES["Score"]["majority"]["words"] == ["true", "false"]


def test_only_what_can_pay_a_currency_offers_it():
    assert {name for name in TABLES if "xp" in TABLES[name]} == {"Score", "Reward", "Paying"}
    assert "vp" in TABLES["Score"]
    assert "vp" not in TABLES["Reward"]


def test_the_licences_cover_the_editor_and_what_it_brings_with_it():
    titles = {line.split(" ")[0] for line in all_licences().splitlines()}
    assert {"@codemirror/view", "@lezer/markdown", "@lezer/common", "style-mod"} <= titles
