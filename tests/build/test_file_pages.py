"""The pages that a scenario file gets, and what a stranger's text cannot do to them."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from rules_core.scenario_files.check import read_file
from tableside import plugin
from tableside.pages.from_file import scenario_of
from tableside.site.build import build_site
from tableside.site.output import read_folder
from tableside.site.settings import Settings

FILES = Path(__file__).parents[1] / "scenario_files"
TOLL_BRIDGE = """# Toll Bridge

Fight over three **gates**.

```toml
game = "Small Wars"
author = "Dice Den"
source = "https://example.org/toll_(bridge)"
players = [2, 3]
table = [36, 36]
rounds = 5
```

## Win

See [the gates](#score-gate-held), [nothing](#missing), [a file](other.md) and [a site][site].

```toml
[map]
zones = { layout = "corners", size = 9 }
markers = [{ name = "Gate", at = [[18, 9], [18, 27]] }, { name = "Crate", number = 3, apart = 6 }]

[dice.weather]
results = { "1-5" = "Dry.", "6" = "Rain." }
```

#### Win

1. First
   - inside

Each gate pays.

```toml
[score.gate-held]
when = "round-end"
count = "Gate"
vp = 1

[ruling.contested]
text = "Who holds a contested gate?"
options = ["Nobody.", "Its last holder."]

[terms]
Gate = "A marker on the bridge."

[[example]]
says = "One gate, held once"
plays = ["Red holds Gate 1", "end 5 rounds"]
vp = [1, 0]
```

[site]: https://example.org/
"""
HOSTILE = (
    "<img src=//evil.test/a onerror=evil()>",
    '"><script>evil()</script></title></svg>',
    "![x](//evil.test/a) [x](javascript:evil())",
    "{{ format limits }} {{ evil }} [[evil]] `",
    "x\n{: onclick=evil() } {#evil .evil}",
    '--8<-- "/etc/hosts" !!! evil "x" | \\',
    "&lt;evil&gt; &#60;evil&#62; */}{evil:url(//evil.test)}",
    "門 \N{RIGHT-TO-LEFT MARK}שער 987654",
)
PROSE = """---
template: evil.html
hide: [navigation]
---
<script>evil()</script>
<div markdown="1" onclick="evil()">x</div>

![picture](https://evil.test/a.png) ![x](data:image/png;base64,AAAA) <javascript:evil()>
[a](JaVaScRiPt:evil()) [b](//evil.test) [c](/etc/hosts) [d](../../x.md#y) [e](http://[bad) []()
[f](https://evil.test/"onmouseover="evil(){{qr}}) [g](#) ![![h](x)](y)![i](#win)

## {{ glance }} {#win}
## Score thing
## Score thing
##
## Teach
# Again

!!! version "evil"
    text

[TOC]

term
:   definition

\x02wzxhzdk:0\x03 &#2;wzxhzdk:0&#3; [[Unknown]] [[a|b]]

| <evil> | {{ evil }} |
|---|---|
| `<evil>` | [x](javascript:evil()) |

```html
</code></pre><script>evil()</script> {{ evil }}
```

-     <evil>
-
  > # <evil>
""" + "\n\n".join(("", "*" * 3000 + "x" + "*" * 3000, "> " * 500 + "x", "- " * 500 + "x", ""))


def hostile(number, text):
    """A file with the text in every key that takes any."""
    q = json.dumps(text)
    named = f"name = {q}\ntext = {q}"
    return f"""# {" ".join(text.split())}

{text}

```toml
id = "hostile-{number}"
game = {q}
author = {q}
source = "https://evil.test/a)![x](//evil.test/b){{{{qr}}}}"
bring = {q}
player-called = {json.dumps(text[:20])}
sides = [{q}, "Other"]
currencies = [{q}]
table = [36, 36]
rounds = {{ most = 2, called = {json.dumps(text[:20])} }}
cap = {{ round = 3 }}
map.zones = {{ layout = "circle", size = 6, name = {q} }}
map.markers = [{{ name = {q}, at = [9, 9] }}, {{ name = {json.dumps(text + "2")}, number = 2 }}]
setup = [{{ title = {q}, say = {q}, roll-off = {q} }}]
win.margins = {{ "1+" = {q} }}
example = [{{ says = {q}, plays = ["end round"], vp = [0, 0] }}]
```

## {text}

{text}

```toml
[score.thing]
{named}
count = {json.dumps(text + "3")}
vp = 1
group = "all"
[score.kinds]
kinds.one = {{ name = {q}, text = {q}, vp = "count + tally" }}
[group.all]
{named}
cap = 3
[ask.what]
{named}
options = [{q}, "b"]
[choice.which]
{named}
options.one = {{ name = {q}, text = {q} }}
[track.tally]
{named}
[status.state]
{named}
[dice.luck]
{named}
results."1-6" = {{ name = {q}, text = {q} }}
[lookup.chart]
{named}
steps = [1]
[end.stop]
{named}
result = "win"
[reward.prize]
{named}
{q} = 1
[terms.word]
{named}
[ruling.switch]
{named}
options = [{q}, {json.dumps(text + "!")}]
[ruling.number]
{named}
default = 1
[ruling.note]
{named}
```
{PROSE if number == 0 else ""}"""


def scenario(text):
    report = read_file(text)
    assert report.problems == []
    return scenario_of(report)


def built(folder, texts):
    """The site's files, without the wait for the Python runtime."""

    def assets(settings, colours, supplies):
        empty = dict.fromkeys(("assets/tableside.js", "assets/logo.svg"), b"")
        return {**empty, "assets/tableside.css": colours.encode()}, "assets/tableside.js"

    (folder / "docs").mkdir(parents=True)
    (folder / "docs" / "index.md").write_text("# Home\n\n{{ scenarios }}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(plugin, "build_assets", assets)
        settings = Settings(scenarios=tuple(map(scenario, texts)))
        build_site(folder / "out", settings, docs=folder / "docs")
    files = read_folder(folder / "out")
    return {path: data.decode(errors="replace") for path, data in files.items()}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    others = [each.read_bytes() for each in sorted(FILES.glob("*.md"))]
    return built(tmp_path_factory.mktemp("site"), [TOLL_BRIDGE, *others])


@pytest.fixture(scope="module")
def rules(site):
    return Page(site["small-wars/toll-bridge/index.html"])


def test_the_rules_page_draws_each_block_in_its_place(rules):
    in_order = (
        "Fight over three gates.",
        "In one minute",
        "Author: Dice Den. Read the original.",
        "Gate 1 at (18″, 9″) and Gate 2 at (18″, 27″).",
        "Place 3 Crate markers, more than 6″ apart.",
        "Roll D6 when the rules call for it.",
        "Each gate pays.",
        "Gate held. As a round ends: 1 VP for each Gate you hold.",
        "We play: Nobody.",
        "Red: 1 VP. Blue: 0 VP.",
    )
    assert re.search(".*".join(map(re.escape, in_order)), rules.text)
    assert rules.values("data-widget") == ["zone-size", "corner-draw", "dice"]
    assert rules.values("data-definition") == ["gate"]


def test_every_rule_has_its_anchor_whatever_the_headings(site, rules):
    ids = rules.values("id")
    assert len(ids) == len(set(ids))
    assert {"win", "win_1", "win_2", "score-gate-held", "dice-weather"} <= set(ids)
    for each in (scenario(file.read_bytes()) for file in FILES.glob("*.md")):
        ids = Page(site[f"{each.id}/index.html"]).values("id")
        assert {"win", *(rule.anchor for rule in each.rules)} <= set(ids)


def test_a_link_that_leads_nowhere_stays_as_words(rules):
    assert "See the gates, nothing, a file and a site." in rules.text
    links = rules.values("href")
    assert {"https://example.org/", "https://example.org/toll_%28bridge%29"} <= set(links)
    assert not [link for link in links if "missing" in link or "other" in link]


def test_the_sheet_has_a_map_and_a_grid_for_each_number_of_players(site):
    sheet = Page(site["small-wars/toll-bridge/sheet/index.html"])
    assert "The battlefield for 2" in sheet.text
    assert "Score Player 1 Player 2 Player 3 Gate held, round 1" in sheet.text
    assert "Gate held, round 5 Total VP" in sheet.text


def test_it_is_on_the_home_page_in_search_and_in_a_glossary(site):
    card = site["index.html"].partition('<li class="ts-scenario" data-game="small-wars"')[2]
    assert "ts-map-drawing" in card.partition("Fight over three gates.")[0]
    assert "1 VP for each Gate you hold" in site["assets/search-index.js"]
    assert "A marker on the bridge." in site["small-wars/glossary/index.html"]
    assert '[data-game="small-wars"]{--ts-game-light:#' in site["assets/tableside.css"]
    assert "bolt-action/glossary/index.html" not in site


def test_one_with_no_table_fits_any(site):
    assert 'data-game="bolt-action" data-tables="{&#34;2&#34;: [0, 0]}"' in site["index.html"]


def test_a_play_page_does_not_grow_with_other_files(site, tmp_path):
    play = "small-wars/toll-bridge/play/index.html"
    # These docs have no pages of their own, so only files put Tableside's games in the menu.
    texts = (each.read_text(encoding="utf-8") for each in FILES.glob("*.md"))
    kept = (each for each in texts if re.search('game = "(Necromunda|Malifaux|Saga)"', each))
    fewer = built(tmp_path, [TOLL_BRIDGE, *kept])
    assert len(fewer[play]) == len(site[play])
    assert "All scenarios" in site[play]
    assert "Break Out" in site["small-wars/toll-bridge/index.html"]


@pytest.fixture(scope="module")
def hostile_site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("hostile"), [hostile(*n) for n in enumerate(HOSTILE)])


def test_a_strangers_text_adds_no_markup_and_no_request(hostile_site):
    for path, html in hostile_site.items():
        for tag, attributes in Page(html).tags if path.endswith(".html") else ():
            assert "evil" not in tag, path
            assert not [name for name in attributes if name.startswith("on")], path
            assert "evil" not in attributes.get("class", "") + attributes.get("src", ""), path
            assert attributes.get("id") != "evil", path
            link = attributes.get("href", "").lower()
            assert not link.startswith(("javascript:", "data:", "//")), path
            assert tag == "a" or "evil.test" not in link, path
        if path.endswith(".html"):
            assert "<script>evil" not in html, path
            assert not re.search("[\x02\x03]", html), path
    assert "url(" not in hostile_site["assets/tableside.css"]
    assert "evil" not in hostile_site["manifest.webmanifest"]
    json.loads(hostile_site["assets/search-index.js"].partition("=")[2])


@pytest.mark.parametrize(("number", "text"), list(enumerate(HOSTILE)))
def test_a_strangers_text_is_shown_as_it_was_typed(hostile_site, number, text):
    (path,) = (each for each in hostile_site if each.endswith(f"/hostile-{number}/index.html"))
    shown = " ".join(text.split())
    assert f"Author: {shown}." in Page(hostile_site[path]).text
    assert f"Play {shown}" in Page(hostile_site[path.replace("index", "play/index")]).text
