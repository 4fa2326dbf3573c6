"""What is kept from one edit to the next must never show in the page."""

from rules_core.scenario_files.check import read_file
from tableside.pages.from_file import scenario_of

RULES = "\n```toml\nrounds = 1\n```\n"


def page(text):
    return scenario_of(read_file(f"# Kept\n{text}")).pages["index"]


def test_a_link_follows_its_definition_in_another_chunk():
    for address in ("https://a.example/", "https://b.example/"):
        assert f"[source]({address})" in page(f"See the [source].{RULES}[source]: {address}")


def test_a_repeat_of_the_summary_stays():
    text = page(f"{RULES}Hold on.{RULES.replace('rounds', 'players')}Hold on.")
    assert text.partition("{#title}")[2].count("Hold on.") == 2
