"""A preview reuses what an edit left alone, which must never show."""

import re
from html import unescape
from pathlib import Path

import pytest

from rules_views.markup.markdown import tick_boxes
from tableside.pages.from_file.sheet_page import score_grid
from tableside.project import DOCS
from tableside.workshop import answering, drawing
from tests.written import book_from, file_with

OTHERS = Path(__file__).parents[1] / "scenario_files"
FILES = sorted([*(DOCS / "examples").glob("*.md"), *OTHERS.glob("*.md")])
MORE = """
## Hills

A unit on a **hill** has cover. See [the sheet](sheet.md) and [Woods](#woods).

| Height | Bonus |
| --- | --- |
| Low | +1 |

## Woods

- Nobody <b>runs</b> here.
"""


def drawn(text, name="index", root="/"):
    handout = {"text": text, "edited": 1, "is_whole": True}
    html = answering.draw(name, {"root": root}, "", "1.0", handout)["html"]
    return re.sub(r"\n+", "\n", html)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_page_drawn_after_an_edit_is_the_page_drawn_in_one_piece(file, monkeypatch):
    text = file.read_text("utf-8") + MORE
    drawn(text.replace("+1", "+2"), root="/elsewhere/")
    drawn(text.replace("Nobody", "Anybody"))
    after_edits = drawn(text)
    assert "Nobody <b>runs" in unescape(after_edits)
    assert "/elsewhere/" not in after_edits
    monkeypatch.setattr(drawing, "_LONGEST_KEPT", 0)
    assert drawn(text) == after_edits


def test_a_sheet_drawn_alone_credits_the_author():
    text = '# Ford\n```toml\nauthor = "The club"\nrounds = 3\n[score.crossed]\nvp = 2\n```\n'
    assert "Author: The club" in drawn(text, "sheet")


def test_the_rules_say_which_turn_a_formula_is_about():
    rules = """rounds = { most = 2, take-turns = true }
        score.kill = {}
        score.first = { when = "turn-end", auto = "kill.turn > 0", vp = "if(went-first, 1, 2)" }"""
    page = unescape(drawn(file_with(rules)))
    assert "count in this player’s turn is more than 0" in page
    assert "1 if you had the first turn" in page


def test_the_sheet_has_a_box_only_for_each_round_that_can_score():
    rules = 'rounds = 4\nscore.hold = { when = "round-end", from-round = 3, vp = 1 }'
    assert f"| {tick_boxes(2)} |" in score_grid(book_from(file_with(rules)), 2)
