import pytest

from tableside.pages import search
from tableside.pages.page import Page
from tableside.site.settings import Settings

HTML = '<h1>Tourney</h1><h2 id="rounds">Playing a round</h2>'


def indexed(docs, headings):
    page = Page(docs, "necromunda/tourney/index", Settings())
    page.file.parent.mkdir(parents=True)
    page.file.write_text("# Tourney")
    page.file.with_name(search.HEADINGS_FILE).write_text(headings)
    return [section.terms for section in search.sections(page, HTML)], page.problems


def test_an_authors_headings_become_other_names_for_their_sections(tmp_path):
    found = indexed(tmp_path, "top: [The Cup]\nrounds: [Starting, Sequence]")
    assert found == (["The Cup", "Starting;Sequence"], [])


@pytest.mark.parametrize(
    ("headings", "problem"),
    [
        ("gone: [Starting]", "names #gone"),
        ("rounds: Starting", "needs lines"),
        ("[", "needs lines"),
    ],
)
def test_headings_that_cannot_be_placed_are_a_problem(tmp_path, headings, problem):
    terms, (reported,) = indexed(tmp_path, headings)
    assert terms == ["", ""]
    assert problem in reported
