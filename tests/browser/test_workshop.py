"""Writing, trying and handing out a scenario."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules_core.files.handouts import Handout, read_handout
from rules_core.scenario_files.check import check_file
from tableside.project import DOCS
from tests.browser.bench import Bench, choose
from tests.browser.phone import START_TIMEOUT
from tests.browser.test_paper import printed

RAID = (DOCS / "examples" / "raid.md").read_text(encoding="utf-8")
FORD = """# The Ford

Cross before the heron does.

```toml
game = "Rivers"
rounds = 1
[score.crossed]
vp = 2
```
"""


@pytest.fixture(params=["served", "from disk"])
def place(request, site):
    """The site's address, and what follows a page's name there."""
    if request.param == "served":
        return site, "/"
    return f"{request.getfixturevalue('kit_folder').as_uri()}/", ".html"


def sent(phone, text, edited=0):
    return phone.visit(f"device/#scenario={Handout(text, edited).code}")


def test_a_form_becomes_a_game_that_a_stranger_scores(new_phone, place):
    site, ending = place
    author = new_phone(site).visit(f"workshop{ending}")
    bench = Bench(author).ready().fill("title", "Toll Bridge").fill("rounds", 1)
    bench.root.get_by_label("Hold objectives").uncheck()
    draft = bench.begin("Write the first draft").file()

    bench.write(draft.replace("vp = 2", "vp = 5"))
    expect(bench.show("Rules")).to_contain_text("5 VP")
    bench.write(draft.replace("vp = 2", "vp = 7").replace("players =", "playres ="))
    bench.expect_text("did you mean players?")
    expect(bench.root.locator(".cm-lintRange-error")).to_contain_text("playres")
    expect(bench.show("Rules")).to_contain_text("5 VP")
    bench.write(draft.replace("vp = 2", "vp = 3")).expect_text("No problems")

    bench.show("Play")
    author.widget("tally").tap("Start the battle").tap("Leader down").expect_scores(3, 0)
    author.widget("tally").tap("End round")
    bench.tap("Add as a worked game").expect_text("Added as a worked game")
    author.page.reload()
    report = check_file(bench.opened().file())
    assert (report.problems, [each.vp for each in report.rules.example]) == ([], [(3, 0)])

    code = bench.show("Sheet").locator("[data-qr]:has(svg)").get_attribute("data-qr")
    (paper,) = printed(author.page, "A4")
    assert "Any game: Toll Bridge" in paper
    assert "Undo" not in paper

    player = new_phone(site).visit(f"games{ending}").open(code)
    expect(player.page.locator("article")).to_contain_text("3 VP", timeout=START_TIMEOUT)
    tally = choose(player, "Keep it and play").widget("tally").tap("Start the battle")
    tally.tap("Leader down").expect_scores(3, 0).tap("End round").expect_text("Red wins")
    assert author.visit(f"games{ending}").page.locator(".ts-saves li").count() == 1


@pytest.mark.parametrize("page", ["", "play/", "sheet/"])
def test_a_devices_pages_are_what_the_build_makes(phone, page):
    shape = """() => [...document.querySelectorAll("article *")]
        .filter(each => !each.closest("[data-later], .ts-sheet-qr, noscript"))
        .map(each => [each.localName, each.id, each.getAttribute("class"),
                      each.children.length ? "" : each.textContent].join())
        .map(each => each.replaceAll(" (copy)", "").replaceAll("raid-copy", "raid"))"""
    phone.visit(f"any-game/raid/{page}")
    built = phone.page.evaluate(shape)
    choose(sent(phone, RAID), "Keep it").visit(f"device/{page}?scenario=any-game/supply-raid-copy")
    expect(phone.page.locator(".ts-whose")).to_be_attached(timeout=START_TIMEOUT)
    assert phone.page.evaluate(shape) == built


def test_a_kept_scenario_is_marked_on_the_home_page_and_in_search(phone):
    sent(phone, FORD).page.get_by_text("someone’s own scenario").wait_for(timeout=START_TIMEOUT)
    assert not phone.page.evaluate("Object.keys(localStorage).some(key => key.includes('save:'))")
    page = choose(phone, "Keep it").visit("").page
    card = page.locator(".ts-scenario", has_text="The Ford")
    expect(card).to_contain_text("This device’s own", timeout=START_TIMEOUT)
    page.get_by_label("Game").first.select_option("Rivers")
    expect(page.locator(".ts-scenario:visible")).to_have_count(1)
    page.locator('header > nav > label[for="__search"]').click()
    page.get_by_role("textbox", name="Search").fill("heron")
    hit = page.get_by_role("link", name=re.compile("The Ford .this device’s own."))
    assert hit.inner_text().count("heron") == 1
    hit.click()
    expect(page.locator("h1")).to_contain_text("The Ford")


def test_an_update_is_offered_and_a_game_in_progress_keeps_its_rules(phone):
    tally = choose(sent(phone, FORD, 100), "Keep it and play").widget("tally")
    tally.tap("Start the battle").tap("Crossed").expect_scores(2, 0)
    newer = FORD.replace("vp = 2", "vp = 9")
    choose(sent(phone, newer, 200), "Update")
    expect(phone.page.locator("article")).to_contain_text("9 VP")
    phone.page.get_by_role("link", name="Play", exact=True).click()
    phone.widget("tally").tap("Crossed").expect_scores(4, 0)
    sent(phone, FORD, 100).page.get_by_text("an older version").wait_for(timeout=START_TIMEOUT)
    expect(choose(phone, "Keep mine").page.locator("article")).to_contain_text("9 VP")


def test_a_draft_follows_a_second_tab_and_travels_in_the_backup(phone, new_phone):
    first = Bench(phone.visit("workshop/")).begin("A starter").write(FORD)
    tab = phone.new_tab()
    tab.page.goto(phone.page.url)
    half_done = FORD.replace("vp = 2", "vp =")
    Bench(tab).opened().write(half_done)
    first.expect_text("1 problem")
    with phone.visit("games/").page.expect_download() as download:
        phone.page.get_by_role("button", name="Back up everything").click()
    other = new_phone().visit("workshop/").open(download.value.path()).answer("Close")
    other.page.reload()
    Bench(other).ready().root.locator("[data-kept]").get_by_role("button", name="Open").click()
    assert Bench(other).opened().file() == half_done


def test_a_recipe_is_inserted_and_a_trial_game_follows_the_rules(new_phone):
    laptop = new_phone(viewport={"width": 1280, "height": 800}).visit("workshop/")
    bench = Bench(laptop).begin("A starter").write(FORD)
    bench.show("Play")
    laptop.widget("tally").tap("Start the battle").tap("Crossed").expect_scores(2, 0)
    bench.write(FORD.replace("vp = 2", "vp = 6"))
    laptop.widget("tally").expect_scores(6, 0).root.get_by_role("link", name="How to win").click()
    expect(laptop.page.locator(".ts-excerpt")).to_contain_text("6 VP")
    laptop.page.get_by_role("link", name="Open the rules page").click()
    bench.root.get_by_label("Insert").select_option(label="Ask something at the start")
    expect(bench.preview).to_contain_text("Underdog")
    bench.write(FORD.replace("rounds = 1\n", "")).expect_text("This game cannot end")


@pytest.mark.parametrize("width", [320, 1280])
def test_a_drafts_buttons_are_whole_and_clear_of_the_header(new_phone, width):
    device = new_phone(viewport={"width": width, "height": 740}).visit("workshop/")
    bench = Bench(device).begin("A starter")
    header = device.page.locator("header").bounding_box()
    for name in ("Share", "Done", "Undo"):
        box = bench.root.get_by_role("button", name=name, exact=True).first.bounding_box()
        assert box["y"] >= header["height"]
        assert box["x"] + box["width"] <= width
        assert box["height"] == 44
    assert device.page.evaluate("document.documentElement.scrollHeight") == 740


def test_a_template_takes_its_id_from_its_title_and_a_problem_never_hides_the_cursor(phone):
    bench = Bench(phone.visit("workshop/")).begin("Supply Raid")
    text = bench.file().replace("Supply Raid (copy)", "Beer Run")
    assert check_file(text).id == "any-game/beer-run"
    bench.write(f"{text}\n```toml\nplayres = 2").expect_text("problem")
    expect(bench.root.get_by_role("button", name="Line").first).to_be_visible()
    expect(bench.editor.locator(".cm-line", has_text="playres")).to_be_in_viewport(ratio=0.5)


def test_long_prose_stays_out_of_the_code_which_says_so(phone):
    prose = " ".join(f"{n * 7919 % 10007:x}" for n in range(900))
    bench = Bench(phone.visit("workshop/")).begin("A starter").write(f"{FORD}\n{prose}\n")
    sheet = bench.show("Sheet")
    expect(sheet).to_contain_text("the prose is too long")
    in_code = read_handout(sheet.locator("[data-qr]").get_attribute("data-qr"))
    assert not in_code.is_whole
    assert check_file(in_code.text).book.values == check_file(FORD).book.values
    assert prose in read_handout(bench.link()).text


@pytest.mark.parametrize("path", sorted((DOCS / "examples").glob("*.md")), ids=lambda p: p.stem)
def test_a_sheet_with_its_code_is_one_page(phone, path):
    choose(sent(phone, path.read_text(encoding="utf-8")), "Keep it")
    phone.page.get_by_role("link", name="Sheet", exact=True).click()
    expect(phone.page.locator("[data-qr] svg")).to_be_visible()
    assert [len(printed(phone.page, paper)) for paper in ("A4", "Letter")] == [1, 1]


def test_a_strangers_text_runs_nothing_and_asks_for_nothing(phone):
    trap = "<img src=picture.png onerror=window.ran=1>"
    prose = f"""{trap}<script>window.ran=1</script><style>*{{display:none}}</style>

[a](javascript:window.ran=1) ![b](picture.png) <picture.png> {{{{ widget tally }}}}
{{: onclick="window.ran=1"}}
"""
    rules = f'game = "{trap}"\nauthor = "{trap}"\nrounds = 1\n[score."{trap}"]\nvp = 1\n'
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    choose(
        sent(phone, f"# {trap}\n\n{prose}\n```toml\n{rules}[terms]\n\"{trap}\" = '{trap}'\n```"),
        "Keep it",
    )
    active = "article :is(img, script, style, [onclick], [onerror], [href^=javascript])"
    for name in ("Sheet", "Play", "Rules"):
        phone.page.get_by_role("link", name=name, exact=True).click()
        expect(phone.page.locator(".ts-page-tabs [aria-current]")).to_have_text(name)
        expect(phone.page.locator("article")).to_contain_text(trap)
        expect(phone.page.locator(active)).to_have_count(0)
    phone.page.get_by_role("link", name="Tableside", exact=True).click()
    expect(phone.page.locator(".ts-scenario:has(.ts-own)")).to_contain_text(trap)
    assert not phone.page.evaluate("window.ran")
    assert not any("picture.png" in url for url in asked)


def test_a_file_past_the_limits_is_refused_by_the_same_worker(phone):
    workers = []
    phone.page.on("worker", lambda worker: workers.append(worker))
    page = phone.visit("games/").open(f"{FORD}{'word ' * 50_000}".encode()).page
    expect(page.locator("article")).to_contain_text("over the limit", timeout=START_TIMEOUT)
    phone.open(FORD.replace("vp = 2", f'vp = "{"-" * 3000}1"').encode())
    expect(page.locator("article")).to_contain_text("Line 9")
    phone.open(FORD.replace("vp = 2", f'vp = "{"+".join("1" * 149)}"').encode("utf-16"))
    choose(phone, "Keep it")
    assert len(workers) == 1


def test_the_five_download_nothing_of_it(phone):
    asked = []
    phone.page.context.on("request", lambda request: asked.append(request.url))
    phone.visit("saga/desacralization/play/").widget("tally")
    assert [Path(url).name for url in asked if "later/" in url or "workshop" in url] == []
