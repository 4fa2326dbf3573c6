"""A scenario file's rules page and sheet."""

import shutil
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tableside.project import DOCS
from tableside.site.build import build_site
from tableside.site.settings import Settings
from tests.browser.server import serving
from tests.browser.test_reading import AXE, VIOLATIONS
from tests.build.test_file_pages import FILES, TOLL_BRIDGE, scenario

WORDS = "Do this whenever a model of yours ends a move within three inches of it. "
LONG = TOLL_BRIDGE.replace("# Toll Bridge", "# Long", 1) + "\n".join(
    [
        "```toml",
        *(f'[score.deed-{n}]\ntext = "{WORDS}"\nvp = 1' for n in range(11)),
        *(f'[reward.prize-{n}]\ntext = "{WORDS * 2}"\nxp = 1' for n in range(12)),
        *(f'[[setup]]\nsay = "{WORDS}"' for n in range(8)),
        "```",
    ]
)
RULES = "small-wars/toll-bridge/"


@pytest.fixture(scope="module")
def written():
    return tuple(map(scenario, [TOLL_BRIDGE, LONG, *(n.read_bytes() for n in FILES.glob("*.md"))]))


@pytest.fixture(scope="module")
def site(tmp_path_factory, written):
    docs, folder = tmp_path_factory.mktemp("docs"), tmp_path_factory.mktemp("files")
    shutil.copytree(DOCS / "assets", docs / "assets")
    (docs / "index.md").write_text("# Home\n\n{{ scenarios }}")
    build_site(folder, Settings(scenarios=written, address="https://den.example/"), docs=docs)
    with serving(folder) as address:
        yield address


def test_its_calculators_answer_and_its_dice_roll(phone):
    page = phone.visit(RULES).page
    page.locator('[data-widget="zone-size"]').get_by_label("width").fill("24")
    expect(phone.widget("zone-size").root).to_contain_text("24″ × 24″")
    expect(phone.widget("corner-draw").tap("Draw").root).to_contain_text("Red drew the")
    dice = phone.widget("dice").tap("Roll D6").tap("Roll D6").root
    assert dice.locator(".ts-answer").inner_text() in (
        *(f"Roll 2: {n}. Dry." for n in range(1, 6)),
        "Roll 2: 6. Rain.",
    )


def test_its_terms_pop_up_and_its_rulings_follow_the_device(phone):
    page = phone.visit(f"{RULES}play/#store-rulings").page
    rulings = phone.widget("rulings")
    rulings.root.locator("summary", has_text="Contested").click()
    rulings.root.get_by_label("Its last holder.").check()
    rulings.ready()
    phone.visit(f"{RULES}#ruling-small-wars-toll-bridge--contested")
    expect(page.get_by_text("This device plays: Its last holder.")).to_be_visible()
    page.locator(".ts-term").first.tap()
    expect(page.locator(".ts-definition")).to_contain_text("A marker on the bridge.")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_its_pages_pass_axe_in_every_games_colour(new_phone, written, scheme):
    phone = new_phone(color_scheme=scheme, viewport={"width": 320, "height": 640})
    phone.page.add_init_script(path=AXE)
    phone.page.context.route("**/assets/runtime/**", lambda route: None)
    for path in ("", RULES, f"{RULES}sheet/", "kill-team/approved-ops/"):
        page = phone.visit(path).page
        assert page.evaluate(VIOLATIONS) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path


def test_each_sheet_is_one_page(phone, written):
    for each in written:
        page = phone.visit(f"{each.id}/sheet/").page
        for paper in ("A4", "Letter"):
            assert len(PdfReader(BytesIO(page.pdf(format=paper))).pages) == 1, (each.id, paper)
    expect(phone.visit("small-wars/long/sheet/").page.locator(".ts-sheet")).to_contain_text(
        "See the full rules for: rewards"
    )
