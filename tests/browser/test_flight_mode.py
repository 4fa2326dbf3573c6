"""The online site as an app: with no network, and when a new release comes out."""

import os
import re
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tableside.site.offline import SERVICE_WORKER, seal_release
from tests.browser.phone import START_TIMEOUT
from tests.browser.server import serving

PLAY = "necromunda/four-corners/play/"
COUNT_PERSISTS = """
    window.persists = 0;
    navigator.storage.persist = async () => Boolean(++window.persists);
"""
CLEAR_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
CUT_SHORT = """async (name) => {
  const cache = await caches.open((await caches.keys())[0]);
  const key = (await cache.keys()).find(({ url }) => url.includes(`/runtime/${name}`));
  const whole = await cache.match(key);
  await cache.put(key, new Response((await whole.arrayBuffer()).slice(0, 5000), whole));
}"""


class Host:
    """A copy of the site that can be changed or taken down, and a phone that uses it."""

    def __init__(self, site_folder, folder, new_phone):
        self.site = shutil.copytree(site_folder, folder / "shop" / "app")
        self.running = ExitStack()
        address = self.running.enter_context(serving(folder))
        self.phone = new_phone(f"{address}shop/app/", service_workers="allow")

    def release(self):
        """The next release, whose pages and script both say so."""
        for page in self.site.rglob("*.html"):
            page.write_bytes(page.read_bytes().replace(b"<body ", b"<body data-next "))
        with (self.site / "assets" / "tableside.js").open("a") as script:
            script.write(";window.isNext = true")
        self.seal_again()

    def seal_again(self):
        stamps = rb'(?<=tableside\.js)\?v=\w+|(?<=tableside\.css)\?v=\w+|<meta name="revision".*?>'
        for page in self.site.rglob("*.html"):
            page.write_bytes(re.sub(stamps, b"", page.read_bytes()))
        worker = self.site / SERVICE_WORKER
        worker.write_bytes(worker.read_bytes().partition(b"\n")[2])
        seal_release(self.site)


@pytest.fixture
def host(site_folder, tmp_path, new_phone):
    host = Host(site_folder, tmp_path, new_phone)
    with host.running:
        yield host


def status(phone, state):
    strip = phone.page.locator("[data-offline]")
    expect(strip).to_have_attribute("data-offline", state, timeout=START_TIMEOUT)
    return strip


def is_next(phone):
    """Whether the page, and whether its script, is from the next release."""
    return phone.page.evaluate("['next' in document.body.dataset, 'isNext' in window]")


def test_after_one_visit_to_any_page_everything_works_in_flight_mode(host):
    phone = host.phone
    phone.page.add_init_script(COUNT_PERSISTS)
    phone.visit("saga/glossary/")
    expect(status(phone, "ready")).to_be_in_viewport()
    assert phone.page.evaluate("persists") == 1
    app = phone.page.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert (app["errors"], app["manifest"]["startUrl"]) == ([], phone.site)

    host.running.close()
    phone.page.context.set_offline(True)
    phone.page.locator(".md-header__topic a").click()
    phone.page.get_by_label("Play: Necromunda: The Four Corners").click()
    phone.widget("tally").tap("Start the battle").tap("Wounded Blue's relic")

    phone.visit(PLAY.rstrip("/")).widget("tally").expect_scores(1, 0)
    for page in host.site.rglob("index.html"):
        phone.visit(f"{page.relative_to(host.site).as_posix()}?from=poster")
        expect(phone.page.locator("h1")).to_be_visible()
    status(phone, "ready")
    phone.page.locator('.md-header__button[for="__search"]').click()
    phone.page.get_by_role("textbox", name="Search").fill("bottle")
    expect(phone.page.locator(".md-search-result__link").first).to_contain_text("Bottle")


def test_files_that_the_browser_cleared_are_not_promised_until_they_are_back(host):
    phone = host.phone.visit("")
    status(phone, "ready")
    phone.page.evaluate(CLEAR_CACHES)
    script = host.site / "assets" / "search-index.js"
    away = script.rename(host.site / "away")
    phone.page.get_by_label("Sheet: Necromunda: Tourney").click()
    status(phone, "failed")

    away.rename(script)
    status(phone.visit("saga/glossary/"), "ready")
    host.running.close()
    phone.page.context.set_offline(True)
    phone.visit(PLAY).widget("tally").tap("Start the battle")
    phone.problems[:] = [each for each in phone.problems if "search-index.js" not in each]


@pytest.mark.parametrize("name", ["worker.js", "pyodide.asm.wasm", "library.bin"])
def test_a_runtime_file_that_is_stored_short_is_replaced(host, name):
    phone = host.phone.visit("")
    status(phone, "ready")
    phone.page.evaluate(CUT_SHORT, name)
    phone.visit(PLAY).widget("tally")
    host.running.close()
    phone.page.context.set_offline(True)
    status(phone.visit(PLAY), "ready")
    phone.widget("tally").tap("Start the battle")


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "library.bin"])
def test_try_again_gets_past_a_short_file_in_the_http_cache(host, new_phone, name):
    file = host.site / "assets" / "runtime" / name
    whole = file.read_bytes()
    file.write_bytes(whole[:5000])
    # A browser takes a file this old to be fresh, and does not ask for it again.
    os.utime(file, (1e9, 1e9))
    phone = new_phone(host.phone.site).visit(PLAY)
    tally = phone.page.locator('[data-widget="tally"]')
    expect(tally).to_have_attribute("data-state", "failed")
    file.write_bytes(whole)
    tally.get_by_role("button", name="Try again").click()
    phone.widget("tally").tap("Start the battle")


def test_an_update_waits_for_the_battle_and_then_changes_every_tab_at_once(host):
    player = host.phone.visit(PLAY)
    tally = player.widget("tally").tap("Start the battle").tap("Wounded Blue's relic")
    status(player, "ready")
    player.page.evaluate("window.neverReloaded = true")

    host.release()
    reader = player.new_tab().visit("saga/glossary/")
    expect(status(reader, "update")).to_be_in_viewport()
    expect(status(player, "update")).not_to_be_in_viewport()
    reader.page.get_by_role("button", name="Update now").click()
    expect(status(reader, "blocked")).to_contain_text("a game in another tab")
    reader.page.reload()
    status(reader, "update")
    tally.tap("Wounded Red's relic").expect_scores(1, 1)
    assert player.page.evaluate("neverReloaded")
    assert is_next(player) == is_next(reader) == [False, False]

    host.running.close()
    player.page.context.set_offline(True)
    player.page.get_by_role("button", name="Update now").click()
    for tab in (player, reader):
        status(tab, "ready")
        assert is_next(tab) == [True, True]
    tally.ready().tap("Wounded Blue's relic").expect_scores(2, 1)


def test_an_update_downloads_only_the_page_that_changed(host):
    phone, fetched = host.phone.visit(""), []
    status(phone, "ready")
    page = host.site / "saga" / "glossary" / "index.html"
    page.write_bytes(page.read_bytes().replace(b"<body ", b"<body data-next "))
    host.seal_again()
    phone.page.context.on("request", lambda request: fetched.append(request.url))
    phone.page.evaluate("async () => void (await navigator.serviceWorker.ready).update()")
    status(phone, "update")
    paths = {url.removeprefix(phone.site).partition("?")[0] for url in fetched}
    assert paths - {SERVICE_WORKER} == {"saga/glossary/"}


@pytest.mark.parametrize("late", ["index.html", "assets/tableside.js"])
def test_a_release_that_is_only_half_uploaded_is_not_offered(host, late):
    phone = host.phone.visit("")
    status(phone, "ready")
    old = (host.site / late).read_bytes()
    host.release()
    (host.site / late).write_bytes(old)
    outcome = phone.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((changed) => installing.addEventListener("statechange", changed));
        return installing.state;
    }""")
    assert outcome == "redundant"
    status(phone, "ready")
    assert is_next(phone.visit("")) == [False, False]
    # The browser logs the file that it refused.
    phone.problems[:] = [
        each for each in phone.problems if not re.search("integrity|release", each)
    ]
