"""The Markdown extension on its own, with a few small pages."""

import re
from html.parser import HTMLParser
from textwrap import dedent

import pytest
from markdown import Markdown

from rules_core.battle.awards import Rule
from rules_core.rulings import Rulings
from rules_core.saga.desacralization.rulings import MELEE_DICE
from rules_views.markup.markdown import rule_list, table
from tableside.errors import BuildError
from tableside.pages import navigation, search
from tableside.pages.extension import TablesideExtension
from tableside.pages.page import Page
from tableside.pages.versions import in_every_version
from tableside.site.settings import Settings

FOUR_CORNERS, TOURNEY = "necromunda/four-corners/index", "necromunda/tourney/index"
HIVE_WAR = "necromunda/open-hive-war/index"
FILES = {
    "necromunda/terms.yml": "Pinned: {definition: Lying down.}\nGang Relic: {definition: Any.}",
    "necromunda/four-corners/terms.yml": (
        "Gang Relic: {definition: 'Has {{ relic-wounds }} Wounds.', anchor: relic, aliases: [idol]}"
    ),
    "necromunda/tourney/terms.yml": (
        "Gang Relic: {definition: 'Helps the [[Pinned]].', anchor: holy, differs: Scores once.}"
    ),
    f"{FOUR_CORNERS}.md": "# Corners\n## The relic {#relic}\nAn [[idol]].",
    f"{TOURNEY}.md": "# Tourney\n## Holy things {#holy}\n[[Gang Relic]]\n## Lying low\n[[Pinned]]",
}
NEEDED = ["admonition", "attr_list", "def_list", "fenced_code", "md_in_html", "tables", "toc"]


def shown(html):
    """The words that a device with no rulings of its own sees."""
    words, hidden = [], [False]
    parser = HTMLParser()
    parser.handle_starttag = lambda _, marks: hidden.append(hidden[-1] or "hidden" in dict(marks))
    parser.handle_endtag = lambda _: hidden.pop()
    parser.handle_data = lambda data: hidden[-1] or words.append(data)
    parser.feed(html)
    return " ".join("".join(words).split())


@pytest.fixture
def docs(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


@pytest.fixture
def render(docs):
    def render(text, path=FOUR_CORNERS, problems=0, **settings):
        extension = TablesideExtension()
        page = extension.page = render.page = Page(docs, path, Settings(**settings))
        page.file.parent.mkdir(parents=True, exist_ok=True)
        page.file.write_text(dedent(text), encoding="utf-8")
        html = Markdown(extensions=[*NEEDED, extension]).convert(page.body)
        assert len(page.problems) == problems, page.problems
        return html

    return render


def test_a_term_carries_its_own_scenarios_definition(render):
    corners, tourney = render("[[gang relic]]"), render("[[Gang Relic|relics]]", TOURNEY)
    assert 'href="index.md#relic">gang relic</a>' in corners
    assert "Has 3 Wounds." in corners
    assert 'href="index.md#holy">relics</a>' in tourney
    assert "Helps the Pinned." in tourney
    assert "Wounds" not in tourney


def test_a_term_that_the_scenario_lacks_comes_from_its_game(render):
    assert 'href="../glossary.md#pinned">Pinned</a>' in render("[[Pinned]]")


def test_another_games_term_is_unknown(render):
    render("[[Pinned]]", "saga/desacralization/index", problems=1)
    assert render.page.problems == ["[[Pinned]] is not a known term."]


def test_a_terms_bar_does_not_split_a_table_cell(render):
    for text in ("|A|B|\n|-|-|\n|[[idol|it]]|2|", table("AB", [("[[idol|it]]", 2)])):
        assert re.search(r'>it</a></td>\s*<td data-label="B">2<', render(text))


def test_code_is_left_as_typed(render):
    html = render("`[[Nothing]]` and `{{ nothing }}`\n\n```\n[[Nothing]] {{ nothing }}\n```")
    assert html.count("[[Nothing]]") == html.count("{{ nothing }}") == 2


def test_a_misspelt_field_in_a_terms_file_is_named(render, docs):
    (docs / "necromunda/terms.yml").write_text("Pinned: {definitoin: Down.}")
    with pytest.raises(BuildError, match=r"necromunda/terms\.yml.*definitoin"):
        render("Text")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("relic-wonds", "not a known fragment"),
        ("ruling no-such-key", "corner-numbering"),
        ("boxes", "count"),
        ("boxes many", "from 1 to 60"),
        ("boxes 100000", "from 1 to 60"),
        ("glance", "no glance"),
        ("rule no-such-key", "relic-wounded"),
        ("rules nowhere", "victory-points"),
        ("rounds", "no set number"),
        ("meta colour", "no colour"),
    ],
)
def test_a_bad_fragment_is_reported_with_its_cause(render, call, cause):
    render(f"{{{{ {call} }}}}", problems=1)
    assert cause in render.page.problems[0]


def test_a_map_can_stand_inside_an_aside(render):
    html = render('!!! gap "Lost"\n    Before.\n    {{ overview-map }}\n\nAfter.')
    maps = r"(<div data-.*>\s*<figure.*</figure>\s*</div>\s*){2}"
    assert re.search(rf"<p>Before.</p>\s*{maps}<p.*</p>\s*</details>\s*<p>After", html)


def test_each_aside_has_a_label_and_an_anchor_of_its_own(render):
    html = render('!!! ruling "Rush \'Em & *run*"\n    A\n\n' + '!!! gap "Cards"\n    B\n\n' * 2)
    anchors = re.findall(r'id="(.+?)"', html)
    assert anchors == ["ruling-rush-em-run", "gap-cards", "gap-cards_1"]
    assert re.findall(r'href="#(.+?)"', html) == anchors
    assert (html.count("Our ruling"), html.count("Source gap")) == (1, 2)


def test_a_ruling_shows_the_stores_choice_first(render):
    rulings = Rulings({"corner-award": "once-per-enemy"})
    html = render("{{ ruling corner-award }}", rulings=rulings, store_name="Dice Den")
    assert 'id="ruling-corner-award"' in html
    assert shown(html).startswith("Store ruling How often a corner scores")
    assert "Dice Den plays:</strong> Each gang scores each enemy's corner once." in html


def test_a_passage_has_every_version_but_one_anchor_and_is_searched_once(render):
    html = render("# Hive\n{{ stand-off }}\n\n{{ ruling centre-line }}", HIVE_WAR)
    assert re.findall(r' id="(.+?)"', html) == ["hive", "stand-off", "ruling-centre-line"]
    assert "at least 6″ from the centre line" in shown(html)
    assert "within 6″ of the centre line" in html
    assert 'within <span data-slot="deployment-distances.stand-off"></span>″ of' in html
    found = " ".join(section.text for section in search.sections(render.page, html))
    assert found.count("The gangs take opposite sides") == 1
    assert "This device" not in found + shown(html)


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda rulings: f"{2 * rulings.number(MELEE_DICE, 'warlord')} dice", "takes a widget"),
        (lambda rulings: f"## {rulings.number(MELEE_DICE, 'warlord')} dice\n", "a heading"),
    ],
)
def test_a_passage_that_a_device_could_not_follow_is_refused(draw, cause):
    with pytest.raises(ValueError, match=cause):
        in_every_version(draw, Rulings())


def test_a_sheet_is_dealt_into_columns_under_its_games_name(render):
    parts = "## A\n{{ overview-map }}\n\n## B\nb\n\n## C\nc\n\n{{ store-rulings }}\n\n{{ qr }}"
    html = render(f"---\nsheet: true\n---\n# Corners\n{parts}", "necromunda/four-corners/sheet")
    title, left, right, foot = re.split(r'<div>|<div class="ts-sheet__foot">', html)
    assert shown(title) == "Necromunda: The Four Corners"
    assert (re.findall('id="(.)"', left), re.findall('id="(.)"', right)) == (["a"], ["b", "c"])
    assert re.match(r'\s*<div class="ts-store-rulings">.*ts-sheet-qr', foot, re.DOTALL)


def test_a_stores_own_words_stay_text(render):
    words = "<b>*Draw*</b> [[two]] {{ cards }}"
    html = render(
        "{{ ruling tactics-draws }}\n\n{{ store-rulings }}",
        rulings=Rulings({"tactics-draws": words}),
        store_name="<i>Den",
    )
    assert not re.search("<b>.Draw|<em>Draw|<i>Den", html)
    assert shown(html).count(words) == shown(html).count("<i>Den") == 2


def test_a_blank_cell_is_a_line_to_write_on_and_zero_is_not_blank(render):
    html = render("{{ store-rulings }}", rulings=Rulings({"takedown-xp": {"merc": 0}}))
    assert "Merc <b>0</b>" in html
    assert 'Last round <b><span class="ts-blank">' in html


def test_the_qr_code_is_drawn_only_for_a_known_address(render):
    html = render("{{ qr }}", address="https://den.example/rules/", from_disk=True)
    assert "<svg" in html
    assert ">https://den.example/rules/necromunda/four-corners/<" in html
    assert "<svg" not in render("{{ qr }}", from_disk=True)


def test_only_a_table_too_wide_for_a_phone_becomes_cards(render):
    assert "ts-table--wide" not in render(table(["Gangs", "Table", "Zone"], [(2, 24, 6)]))
    assert "ts-table--wide" in render(table(["Reinforcements"] * 4, [range(4)]))


def test_html_in_a_table_neither_widens_it_nor_leaks_into_its_labels(render):
    html = render(table(["Loot {{ boxes 1 }}"] * 4, [["{{ boxes 1 }}"] * 4, [""] * 4]))
    assert "ts-table--wide" not in html
    assert html.count('<td data-label="Loot">') == 8


def test_a_rule_list_names_each_rule():
    assert rule_list([Rule("Truce", "Roll a D6.")]) == "- **Truce.** Roll a D6."


def test_the_glossary_compares_scenarios_and_says_where_a_term_is_used(render):
    html = render("{{ glossary }}", "necromunda/glossary")
    relic, pinned = html.split("<h2")[1:]
    assert re.search("The Four Corners.*Has 3 Wounds.*Tourney.*Scores once", relic, re.DOTALL)
    assert '<a href="four-corners/index.md#relic">The relic</a>' in relic
    assert 'Used in Tourney: <a href="tourney/index.md#lying-low">Lying low</a>' in pinned


def test_search_cuts_a_page_at_headings_and_asides_and_skips_definitions(render):
    html = render(
        """
        # Corners
        Intro.
        ## The *relic* {#relic}
        One [[Pinned]].

        !!! gap "Cards"
            Missing.

        Two.
        <div data-search-exclude><h2 id="no">Hidden</h2><input> Hidden</div>
        """
    )
    found = search.sections(render.page, html)
    assert [(s.url.partition("#")[2], s.title, s.text, s.terms) for s in found] == [
        ("", "Necromunda: The Four Corners", "Intro.", ""),
        ("relic", "The relic", "One Pinned. Two.", "Gang Relic;idol"),
        ("gap-cards", "Cards", "Missing.", ""),
    ]


def test_the_menu_lists_the_pages_that_exist(docs):
    (docs / "about").mkdir()
    for name in (
        "index",
        "about/stores",
        "about/speed",
        "necromunda/tourney/play",
        "necromunda/tourney/cup",
    ):
        (docs / f"{name}.md").write_text("# The Cup")
    tourney = {"Rules": "index", "Play": "play", "The Cup": "cup"}
    assert navigation.outline(Page(docs, "index", Settings()), []) == [
        {"Home": "index.md"},
        {
            "Necromunda": [
                {
                    "The Four Corners": [
                        {"Rules": f"{FOUR_CORNERS}.md"},
                        {"Play": "necromunda/four-corners/play.md"},
                    ]
                },
                {"Tourney": [{k: f"necromunda/tourney/{v}.md"} for k, v in tourney.items()]},
                {"Glossary": "necromunda/glossary.md"},
            ]
        },
        "about/stores.md",
        {"Manual": ["about/speed.md"]},
    ]
